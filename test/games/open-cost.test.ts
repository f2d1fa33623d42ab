import { first, staged } from '@tiny-tables/rules/games/open/testing/table';
import { diff } from '@tiny-tables/sdk/protocol/patch';

/** How many objects `after` has that `before` lacks: each was made by the move, and must be compared. */
function newObjects(before, after) {
  const known = new Set();
  const walk = (value) => {
    if (typeof value !== 'object' || value === null || known.has(value)) return;
    known.add(value);
    Object.values(value).forEach(walk);
  };
  walk(before);
  const old = known.size;
  walk(after);
  return known.size - old;
}

function costOf(cards, seenBy, kind, answer) {
  const table = staged({ gm: true }).move('p1', 'add-deck', { kind: 'standard' });
  for (let card = 0; card < cards; card++) {
    table.move('p1', 'add-card', { title: `Card ${card}`, counter: 'counter', seenBy });
  }
  const sent = () => table.state.seats.map((seat) => [table.seen(seat), table.prompts(seat)]);
  const before = sent();
  table.move('p1', kind, answer, first);
  const after = sent();
  return {
    bytes: JSON.stringify(diff(before, after, true)).length,
    objects: newObjects(before, after),
  };
}

test.each([
  ['everyone', 'count', { card: 4, field: 1 }],
  ['everyone', 'add-card', { title: 'One more' }],
  ['everyone', 'remove', { card: 4 }],
  ['gm', 'add-card', { title: 'One more', seenBy: 'gm' }],
  ['me', 'reveal', { card: '4' }],
  ['me', 'rename', { card: 4, title: 'Another' }],
  ['me', 'draw', { deck: 1, to: 'hand' }],
])('among 500 cards seen by %s, %s makes and sends about as much as among 10', (...move) => {
  const [few, many] = [10, 500].map((cards) => costOf(cards, ...move));
  expect(many.bytes).toBeLessThan(few.bytes * 1.5);
  expect(many.objects).toBeLessThan(few.objects * 1.5);
});
