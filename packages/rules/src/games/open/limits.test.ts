import { EMPTY_KIT } from '../../kit/kit.js';
import { readKit } from '../../kit/read.js';
import { writeKit } from '../../kit/write.js';
import { verifyExport } from '../../open.js';
import { kitOf } from './kit-of.js';
import { recorded, staged } from './testing/table.js';

const LONG = 'word '.repeat(700).trim();

describe('copies of a long card are refused', () => {
  test('at the table, counting the decks that it has', () => {
    const table = staged().move('p1', 'add-deck', { cards: `${LONG} x200` });
    expect(() => table.move('p1', 'add-deck', { cards: `${LONG} x200` })).toThrow(/fewer copies/);
  });

  test('in a kit that fills its deal with them', () => {
    const kit = (deal) =>
      `---\ndecks:\n  - name: Roles\n    deal: ${deal}\n    fill: { title: Extra, text: ${LONG} }\n---`;
    expect(readKit(kit(2)).decks).toHaveLength(1);
    expect(() => readKit(kit(26))).toThrow(/far more than a kit can/);
  });
});

test.each([
  ['fields', `x: &c { title: T, fields: [${'a,'.repeat(30)}] }\ncards: [${'*c, '.repeat(334)}]`],
  ['deals', `x: &d { name: D, cards: standard, deal: 26 }\ndecks: [*d, *d, *d]`],
])('a short kit with too many %s in all is refused, at their line', (_, keys) => {
  expect(() => readKit(`---\n${keys}\n---`)).toThrow(/line 3.*far more than a kit can/i);
});

test.each([
  ['jokers', (kit) => (kit.decks[0].jokers = 4e9)],
  ['jokers as text', (kit) => (kit.decks[0].jokers = '00000000')],
  ['cards', (kit) => (kit.decks[0].cards = { length: 4e9 })],
  ['a deal', (kit) => (kit.decks[0].deal = 1e9)],
  ['players', (kit) => (kit.players.min = 1e9)],
  ['a filling card', (kit) => (kit.decks[0].fill.text = 'word'.repeat(500_000))],
])('a game file whose kit was altered to have vast %s fails at once', (_, alter) => {
  const fill = { title: 'Extra', text: '' };
  const decks = [{ name: 'Deck', cards: 'standard', jokers: 0, deal: 26, fill }];
  const file = JSON.parse(recorded({ kit: { decks } }).move('p1', 'end').file());
  alter(file.entries[0].action.kit);
  expect(verifyExport(JSON.stringify(file)).message).toMatch(/No table starts with/);
});

test('a table that holds more than a kit can says so when it is saved, not when it is read', () => {
  const table = staged();
  const save = () => writeKit({ ...EMPTY_KIT, title: 'Big', ...kitOf(table.seen(null)) });
  const add = (count) => {
    for (let n = 0; n < count; n++) table.move('p1', 'add-card', { title: 'Lore', text: LONG });
  };
  add(290);
  expect(readKit(save()).cards).toHaveLength(290);
  add(10);
  expect(save).toThrow(/holds more than a kit can/);
});
