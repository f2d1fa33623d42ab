import { EMPTY_KIT, KIT_LIMITS } from './kit.js';
import { inspectKit, readKit } from './read.js';

const CLEAN = `---
title: "Moor: a walk"
tagline: Don’t stray.
author: Zoë
licence: CC BY 4.0
players: 2-5
gm: yes # or no
sheet:
  - text: Name
  - counter: Nerve
    start: 2
    max: 3
  - text: Fear
    secret: true
cards:
  - title: The path
    fields:
      - clock: Dusk
        max: 8
      - boxes: Falls
        start: 1
        max: 3
  - title: The truth
    seenBy: gm
    text: |
      It is: a bog.
      - “Run”
decks:
  - name: Roles
    deal: 1
    fill: Walker
    cards:
      - title: Wisp
        text: Lead them astray.
        copies: 2
  - name: Playing cards
    cards: standard
    jokers: 2
tables:
  - name: Weather
    entries: [Fog, "Rain, then hail"]
rolls:
  - name: Keep on
    dice: 2d6+Nerve
---

Cross the moor.
Roll 2d6.
`;

const text = (label, more = {}) => ({ kind: 'text', label, text: '', secret: false, ...more });
const WISP = { title: 'Wisp', text: 'Lead them astray.' };
const KIT = {
  title: 'Moor: a walk',
  tagline: 'Don’t stray.',
  author: 'Zoë',
  licence: 'CC BY 4.0',
  players: { min: 2, max: 5 },
  gm: 'yes',
  sheet: [
    text('Name'),
    { kind: 'counter', label: 'Nerve', start: 2, max: 3, secret: false },
    text('Fear', { secret: true }),
  ],
  cards: [
    {
      title: 'The path',
      seenBy: 'everyone',
      fields: [
        { kind: 'clock', label: 'Dusk', start: 0, max: 8, secret: false },
        { kind: 'boxes', label: 'Falls', start: 1, max: 3, secret: false },
      ],
    },
    { title: 'The truth', seenBy: 'gm', fields: [text('', { text: 'It is: a bog.\n- “Run”' })] },
  ],
  decks: [
    { name: 'Roles', cards: [WISP, WISP], jokers: 0, deal: 1, fill: { title: 'Walker', text: '' } },
    { name: 'Playing cards', cards: 'standard', jokers: 2, deal: 0 },
  ],
  tables: [{ name: 'Weather', entries: ['Fog', 'Rain, then hail'] }],
  rolls: [{ name: 'Keep on', dice: '2d6+Nerve' }],
  rules: 'Cross the moor.\nRoll 2d6.',
};

const withKeys = (yaml) => `---\n${yaml}\n---\nRules.`;
const utf16 = (source) => Buffer.from(`\ufeff${source}`, 'utf16le');
const indented = (spaces, mark) =>
  CLEAN.replace(/^ +/gm, (indent) => indent.replaceAll(spaces, mark));

test.each(
  Object.entries({
    'no change': CLEAN,
    'UTF-8 and a byte-order mark': Buffer.from(`\ufeff${CLEAN}`),
    'a pasted byte-order mark': `\ufeff${CLEAN}`,
    'UTF-16': utf16(CLEAN),
    'big-endian UTF-16': utf16(CLEAN).swap16(),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'trailing spaces': CLEAN.replaceAll('\n', ' \n'),
    'leading blank lines': `\n \n${CLEAN}`,
    'tabs for two spaces': indented('  ', '\t'),
    'tabs for four spaces': indented('    ', '\t'),
    'tabs after keys': CLEAN.replace(/^(\w+): /gm, '$1:\t'),
    'ideographic spaces': indented('  ', '\u3000'),
    'non-breaking spaces': CLEAN.replaceAll(' ', '\u00a0'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'colours from a terminal': CLEAN.replace('Cross', '\x1b[32mCross\x1b[0m'),
    'curly double quotes': CLEAN.replace(/"(.*?)"/g, '“$1”'),
    'curly single quotes': CLEAN.replace(/"(.*?)"/g, '‘$1’'),
    'a bare colon in the title': CLEAN.replace('"Moor: a walk"', 'Moor: a walk'),
    'keys in capitals': CLEAN.replace(/^[ -]*\w+:/gm, (key) => key.toUpperCase()),
    'no space after keys': CLEAN.replace(/^([ -]*\w+): /gm, '$1:'),
    'full-width colons': CLEAN.replace(/^([ -]*\w+): ?/gm, '$1：'),
    'other spellings': CLEAN.replace('licence', 'License').replace('seenBy', 'seen by'),
    'other words for yes': CLEAN.replace('gm: yes', 'gm: True').replace('true', 'Yes'),
    'numbers in quotes': CLEAN.replace('max: 8', 'max: "８"'),
    bullets: CLEAN.replace(/^ {2}- /gm, '  • '),
    'dashes for fences': CLEAN.replaceAll('---', '—'),
    'no opening fence': CLEAN.slice(4),
    'a code block round it': `\`\`\`markdown\n${CLEAN}\`\`\`\n`,
    'unknown keys': CLEAN.replace('gm:', 'link: @zoe: here\nextra:\n  - a: [1]\ngm:'),
  }),
)('a kit with %s sets the same table', (_name, source) => {
  expect(readKit(source)).toEqual(KIT);
});

test.each([
  ...['2–5', '2 — 5', '2−5', '２～５人', '2 to 5 players', '[2, 5]', '{ min: 2, max: 5 }'].map(
    (typed) => [typed, 2, 5],
  ),
  ['4', 4, 4],
  ['3+', 3, 12],
  ['3 or more', 3, 12],
  ['any', 1, 12],
])('players: %s is %d to %d', (typed, min, max) => {
  expect(readKit(withKeys(`players: ${typed}`)).players).toEqual({ min, max });
});

test.each([
  ...['No', '007', 'null', '1e3', '~', '2016-04-02', 'Room #5', '[Draft] The Moor', '*Run*'],
  ...['"Run," she said', '“Run,” she said', 'Hearts: a duel', 'Oh, no: a bear', '@home', '50%'],
  ...['Text', '__proto__', 'Wait: no: yes', '!', 'R&D'],
])('%s stays as typed, as a title, a card and an entry', (words) => {
  const kit = readKit(
    withKeys(`title: ${words}
decks:
  - name: Deck
    cards:
      - ${words}
tables:
  - name: Table
    entries:
      - ${words}`),
  );
  expect([kit.title, kit.decks[0].cards[0].title, kit.tables[0].entries[0]]).toEqual([
    words,
    words,
    words,
  ]);
});

test('a list may run over several lines, and an alias repeats what it names', () => {
  const kit = readKit(
    withKeys(`sheet: &stats
  - Name
cards:
  - { title: Rival, fields: *stats }
tables:
  - name: Sky
    entries: [Fog,
      “Rain, then hail”,
    ]`),
  );
  expect(kit.cards[0].fields).toEqual([text('Name')]);
  expect(kit.tables[0].entries).toEqual(['Fog', 'Rain, then hail']);
});

test.each([
  ['', ''],
  ['Cross the moor.\nRoll 2d6.', 'Cross the moor.'],
  ['By Zoë\n\n# The **Moor** #\nCross it.', 'The Moor'],
  ['```\n=====\nTHE MOOR\n```\n## Comments', 'THE MOOR'],
  ['Title: The Moor\nPlayers: a few\n---\nCross it.', 'The Moor'],
  ['---\nThe Moor\n---\nCross it.', 'The Moor'],
  ['---\n# The Moor\n---\nCross it.', 'The Moor'],
  ['---\nNote: it is wet.\n---\nCross it.', 'Note: it is wet.'],
  ['---\n\nCross it.', 'Cross it.'],
  ['far '.repeat(30).trim(), `${'far '.repeat(14).trim()}…`],
])('%j is all rules, titled %j', (rules, title) => {
  expect(readKit(rules)).toEqual({ ...EMPTY_KIT, title, rules });
});

test('a blog’s front matter gives a title and an author, and its other keys are ignored', () => {
  const source = withKeys(
    'layout: post\ntitle: "Moor"\nauthor: [Zoë, Al]\nsheet:\n  - text: Name\n    size: 2',
  );
  expect(inspectKit(source)).toMatchObject({
    kit: { title: 'Moor', author: 'Zoë, Al', rules: 'Rules.' },
    ignored: [
      { name: 'layout', line: 2 },
      { name: 'size', line: 7 },
    ],
  });
});

test.each([
  ['players: 2-5', 'players: lots', 6, '“players” must be like 4, 2-5 or 3+'],
  ['players: 2-5', 'players: 5-2', 6, 'not “5-2”'],
  ['players: 2-5', 'players: 2-13', 6, 'from 1 to 12'],
  ['players: 2-5', 'players 2-5', 6, '“players 2-5” cannot be read here'],
  ['gm: yes', 'gm: maybe', 7, '“gm” must be yes, no or optional, not “maybe”'],
  ['a walk"', 'a walk', 2, 'A closing " is missing'],
  ['hail"]', 'hail"', 41, 'A closing ] is missing'],
  ['    start: 2', '      start: 2', 11, '“start: 2” cannot be read here'],
  ['    start: 2', '   start: 2', 11, '“start: 2” cannot be read here'],
  ['start: 2', 'start: 4', 11, 'to 3, not “4”'],
  ['start: 2', 'start: 1.5', 11, 'must be a whole number'],
  ['  - text: Fear', '    text: Fear', 10, 'Each field begins with a dash'],
  ['- counter: Nerve', '- countr: Nerve', 10, 'one of text, counter, boxes or clock'],
  ['        max: 8\n', '', 18, 'This needs “max”'],
  ['  - name: Playing', '    name: Playing', 36, '“name” is here a second time'],
  ['cards: standard', 'cards: tarot', 37, '“cards” takes a list'],
  ['2d6+Nerve', '2d6+Nerv', 44, 'The sheet has no counter named “Nerv”'],
  ['2d6+Nerve', '2d6+Fear', 44, 'no counter named “Fear”'],
  ['2d6+Nerve', '2d0', 44, 'A die has from 1 to 1,000 sides'],
  ['The path', 'x'.repeat(121), 16, 'at most 120 characters'],
  ['---\n\nCross', '\nCross', 1, 'never ends'],
])('%j typed as %j is refused at line %d', (right, wrong, line, cause) => {
  const read = () => readKit(CLEAN.replace(right, wrong));
  expect(read).toThrow(`Line ${line}: `);
  expect(read).toThrow(cause);
});

test.each([
  ['Windows-1252', Buffer.from('One\nZoë', 'latin1'), 'Line 2: This is not UTF-8 text'],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), 'not plain text'],
  ['a PDF', Buffer.from('%PDF-1.7\n'), 'not plain text'],
  ['rich text', '{\\rtf1\\ansi Moor}', 'not plain text'],
])('%s is refused, and not misread', (_name, source, cause) => {
  expect(() => readKit(source)).toThrow(cause);
});

describe('limits', () => {
  const cards = (amount) => `cards:\n${'  - title: Card\n    text: Words\n'.repeat(amount)}`;
  const aliases = (levels, first) =>
    Array.from({ length: levels }, (_, at) =>
      at === 0 ? `a0: &a0 [${first}]` : `a${at}: &a${at} [${`*a${at - 1}, `.repeat(9)}]`,
    ).join('\n');

  test('a kit at the limits is read whole', () => {
    const rules = '霧'.repeat(KIT_LIMITS.rules);
    const kit = readKit(`---\nplayers: 12\n${cards(2000)}---\n${rules}`);
    expect([kit.players.max, kit.cards.length, kit.rules.length]).toEqual([12, 2000, 250_000]);
  });

  test.each([
    ['a large file', new Uint8Array(KIT_LIMITS.bytes + 1), 'at most 1 MB'],
    ['a large paste', '霧'.repeat(KIT_LIMITS.bytes / 2), 'at most 1 MB'],
    ['long rules', 'a'.repeat(KIT_LIMITS.rules + 1), 'at most 250,000 characters'],
    ['a card too many', withKeys(cards(2001)), 'Line 4003: “cards” can hold at most 2,000'],
    [
      'too many copies',
      withKeys('decks: [{ name: A, cards: [{ title: B, copies: 500 }, C] }]'),
      'at most 500',
    ],
    [
      'copies of a long text',
      withKeys(
        `decks:\n${`  - { name: A, cards: [{ title: B, copies: 500, text: ${'a'.repeat(2000)} }] }\n`.repeat(2)}`,
      ),
      'far more than a kit can',
    ],
    ['aliases of aliases', withKeys(aliases(30, 'a')), 'Line 7: The aliases'],
    ['aliases of a long text', withKeys(aliases(3, 'a'.repeat(20_000))), 'Line 4: The aliases'],
    ['deep brackets', withKeys(`cards: ${'['.repeat(50_000)}`), 'Line 2: This is nested'],
    ['deep lists', withKeys(`cards:\n${'- '.repeat(50_000)}a`), 'Line 3: This is nested'],
    ['a vast list', withKeys(`other: [${'a,'.repeat(100_000)}]`), 'far more than a kit can'],
  ])('%s is refused', (_name, source, cause) => {
    expect(() => readKit(source)).toThrow(cause);
  });
});
