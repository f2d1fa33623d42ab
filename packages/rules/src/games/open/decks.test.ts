import { first, hand, staged, titles } from './testing/table.js';

const withDeck = (deck = { cards: 'Fox\nOwl\nHare\nElk' }) =>
  staged({ gm: true }).move('p1', 'add-deck', { name: 'Beasts', ...deck });
const heldBy = (table, seat) => table.seen(seat).own.hand[0].id;
const drawn = (to) => withDeck().move('p1', 'draw', { deck: 1, to }, first);

test('playing cards are 52 different cards, and their jokers', () => {
  const table = withDeck({ kind: 'standard', jokers: 2 });
  for (const count of [26, 26, 2]) table.move('p1', 'draw', { deck: 1, count }, first);
  const all = titles(table, null);
  expect(new Set(all).size).toBe(54);
  expect([all[0], all[24], all[53]]).toEqual(['Ace of spades', 'Queen of hearts', 'Black joker']);
  expect(() => table.move('p1', 'draw', { deck: 1 })).toThrow('That deck has no cards left.');
});

test('a typed list can give copies and text', () => {
  const { cards } = withDeck({ cards: 'Wolf x2\r\n\n Seer: peek at 10:30\n村人×2\nBox' }).open
    .decks[0];
  expect(cards.map(({ title }) => title)).toEqual(['Wolf', 'Wolf', 'Seer', '村人', '村人', 'Box']);
  expect(cards[2].text).toBe('peek at 10:30');
  expect(() => withDeck({ cards: 'Wolf x999999' })).toThrow(/at most 500 cards/);
});

test('a draw is a roll among the cards that are left', () => {
  const table = withDeck().move('p1', 'draw', { deck: 1, count: 2 }, [2, 3]);
  expect(titles(table, null)).toEqual(['Owl', 'Elk']);
  expect(table.open.decks[0].left).toBe(2);
});

test('a deal gives each player a hand, of which the others know only the size', () => {
  const table = withDeck().move('gm', 'deal', { deck: 1 }, first);
  expect(['p1', 'p2', 'p3', 'gm'].map((seat) => hand(table, seat))).toEqual([
    ['Fox'],
    ['Owl'],
    ['Hare'],
    [],
  ]);
  expect(table.log('gm')).toEqual(['Each player is dealt a card from Beasts.']);
  expect(table.open.decks[0].hands).toEqual({ p1: 1, p2: 1, p3: 1 });
  expect(() => table.move('gm', 'deal', { deck: 1 })).toThrow(/only 1 card left/);
});

test('a card in a hand is played by its title', () => {
  const table = drawn('hand');
  const [{ value, label }] = table.prompt('p1', 'reveal').fields[0].options;
  expect(label).toBe('Fox');
  expect(table.move('p1', 'reveal', { card: value }).log()).toEqual(['Player 1 plays “Fox”.']);
  expect([titles(table, null), hand(table, 'p1')]).toEqual([['Fox'], []]);
});

test('nobody can tell which card of a hand is passed on, played face down or discarded', () => {
  for (const [kind, more] of [['give', { to: 'p2' }], ['hide'], ['remove']]) {
    const [one, other] = [0, 1].map((place) => {
      const table = withDeck().move('p1', 'draw', { deck: 1, to: 'hand', count: 2 }, first);
      table.move('p1', kind, { card: table.seen('p1').own.hand[place].id, ...more });
      const told = table.events.filter(
        ({ type }) => !/^(let-go|taken|face-set|stocked)$/.test(type),
      );
      return [table.seen('p3'), told];
    });
    expect(one).toEqual(other);
  }
});

test('a card in another’s hand is refused like one that does not exist', () => {
  const table = drawn('p2');
  for (const card of [heldBy(table, 'p2'), 99]) {
    expect(() => table.move('gm', 'remove', { card })).toThrow('That card is no longer there.');
  }
});

test('a card on the table can be taken into a hand', () => {
  const table = drawn('face-down').move('p2', 'give', { card: 2, to: 'p2' });
  expect([titles(table, 'p2'), hand(table, 'p2')]).toEqual([[], ['Fox']]);
});

test('a card is discarded the way up that it was', () => {
  const table = drawn('table').move('p1', 'draw', { deck: 1, to: 'hand' }, first);
  table.move('p1', 'remove', { card: 2 }).move('p1', 'remove', { card: heldBy(table, 'p1') });
  expect(table.open.decks[0].discards).toMatchObject([{ title: { text: 'Fox' } }, null]);
});

test.each([
  ['discards', 2],
  ['table', 3],
  ['all', 4],
])('shuffling in %s leaves %i cards to draw', (gather, left) => {
  const table = drawn('table').move('p1', 'remove', { card: 2 });
  for (const to of ['face-down', 'gm']) table.move('p1', 'draw', { deck: 1, to }, first);
  table.move('p2', 'shuffle', { deck: 1, gather });
  expect(table.open.decks[0]).toMatchObject({ left, discards: [] });
  expect(table.state.vault.piles[0].left).toHaveLength(left);
});

test('a card that is written in secret is unknown until drawn, and then unsigned', () => {
  const [one, other] = [
    ['p1', 'p2'],
    ['p2', 'p1'],
  ].map(([a, b]) =>
    withDeck({})
      .move(a, 'write-card', { deck: 1, title: 'Bride' })
      .move(b, 'write-card', { deck: 1, title: 'Uncle' }),
  );
  expect(JSON.stringify(one.seen('gm'))).not.toContain('Bride');
  for (const table of [one, other]) table.move('gm', 'draw', { deck: 1 }, first);
  expect(titles(one, null)).toEqual(['Bride']);
  expect(one.seen('p3')).toEqual(other.seen('p3'));
});

test('a deck is put away with all its cards', () => {
  const table = drawn('table')
    .move('p1', 'deal', { deck: 1 }, first)
    .move('p2', 'put-away', { id: 1 });
  expect([table.open.decks, titles(table, 'p1'), hand(table, 'p1')]).toEqual([[], [], []]);
});

test('a kit deals secret roles, filled up for the players and for one who comes late', () => {
  const [traitor, fill] = ['Traitor', 'Loyal'].map((title) => ({ title, text: '' }));
  const decks = [{ name: 'Roles', cards: [traitor], jokers: 0, deal: 1, fill }];
  const table = staged({ kit: { decks }, dice: [2, 1, 1] }).seat('p4', [1]);
  expect(table.open.players.flatMap((seat) => hand(table, seat))).toEqual([
    'Loyal',
    'Traitor',
    'Loyal',
    'Loyal',
  ]);
});

test('one who starts before enough have come is not sure to get the rare role', () => {
  const [traitor, fill] = ['Traitor', 'Loyal'].map((title) => ({ title, text: '' }));
  const decks = [{ name: 'Roles', cards: [traitor], jokers: 0, deal: 1, fill }];
  const table = staged({ players: 1, kit: { decks, players: { min: 3, max: 6 } }, dice: [3] });
  table.seat('p2', [2]).seat('p3', [1]);
  expect(table.open.players.flatMap((seat) => hand(table, seat))).toEqual([
    'Loyal',
    'Loyal',
    'Traitor',
  ]);
});
