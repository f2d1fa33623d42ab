import fc from 'fast-check';
import { EMPTY_KIT, KIT_LIMITS } from './kit.js';
import { readKit } from './read.js';
import { writeKit } from './write.js';

const PIECES = [
  ...' \n\t:：#-–•*&!|>"\'“”‘’[]{},%@`\\?~',
  ...[': ', ' #', '- ', '---', '...', '\n---\n', '\n\n', 'title', 'text', 'standard'],
  ...['No', 'null', '007', '1e3', 'Zoë', '霧', '\u3000', '🎲', 'שלום', 'word'],
];
const typed = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 7 });
const text = typed.map((words) => words.trim());
const line = text.filter(Boolean);
const label = text.map((words) => words.replace(/\s+/g, ' '));
const name = label.filter(Boolean);
const some = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
const record = (shape) => fc.record(shape, { noNullPrototype: true });

const secret = fc.boolean();
const field = fc.oneof(
  record({ kind: fc.constant('text'), label, text, secret }),
  record({
    kind: fc.constant('counter'),
    label,
    start: fc.integer({ min: -9, max: 9 }),
    secret,
  }),
  record({
    kind: fc.constantFrom('counter', 'boxes', 'clock'),
    label,
    start: fc.nat(4),
    max: fc.integer({ min: 4, max: KIT_LIMITS.segments }),
    secret,
  }),
);
const deckCard = record({ title: name, text });
const copies = some(fc.tuple(deckCard, fc.integer({ min: 1, max: 3 }))).map((runs) =>
  runs.flatMap(([card, amount]) => Array(amount).fill(card)),
);
const deck = fc.oneof(
  record({ name, cards: fc.constant('standard'), jokers: fc.nat(4), deal: fc.nat(5) }),
  record({ name, cards: copies, jokers: fc.constant(0), deal: fc.nat(2) }),
  record({ name, cards: copies, jokers: fc.constant(0), deal: fc.nat(2), fill: deckCard }),
);
const players = fc.integer({ min: 1, max: KIT_LIMITS.players });
const kit = record({
  title: name,
  tagline: text,
  author: text,
  licence: text,
  players: fc.tuple(players, players).map((ends) => ({
    min: Math.min(...ends),
    max: Math.max(...ends),
  })),
  gm: fc.constantFrom('yes', 'no', 'optional'),
  sheet: some(field),
  cards: some(
    record({ title: name, fields: some(field), seenBy: fc.constantFrom('everyone', 'gm') }),
  ),
  decks: some(deck),
  tables: some(record({ name, entries: some(line, 1) })),
  rolls: some(record({ name, dice: fc.constantFrom('d66', '2d6 # to hit', '1d8[fire]+2') })),
  rules: text.map((words) => words.replace(/[^\S\n]+$/gm, '')),
});

test('a kit that is written is read back the same', () => {
  fc.assert(
    fc.property(kit, (written) => {
      expect(readKit(writeKit(written))).toEqual(written);
    }),
    { seed: Number(process.env.TEST_SEED ?? 1), numRuns: 200 },
  );
});

test('only what is set is written', () => {
  const card = { title: 'Fog', text: '' };
  const decks = [
    { name: 'Sky', cards: [card, card, { title: 'No', text: '' }], jokers: 0, deal: 0 },
  ];
  expect(writeKit({ ...EMPTY_KIT, title: 'Moor', decks, rules: 'Cross it.' })).toBe(`---
title: Moor
decks:
  - name: Sky
    cards:
      - title: Fog
        copies: 2
      - No
---

Cross it.
`);
});
