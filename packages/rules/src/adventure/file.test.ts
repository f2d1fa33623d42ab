import { readFileSync } from 'node:fs';
import { games } from '../games/index.js';
import { newAdventure, parseAdventure, readAdventure, writeAdventure } from './file.js';
import { png, pngUrl } from './testing/pictures.js';

const GOOSE = readFileSync(`${__dirname}/testing/brass-goose.json`, 'utf8');
const goose = JSON.parse(GOOSE);
const read = (file) => readAdventure(games, file);
const goblins = (keys) => ({ format: 1, game: 'goblins', title: 'T', ...keys });

test('a clean file is read as it is', () => {
  expect(read(GOOSE)).toEqual(goose);
});

test.each(games.filter(({ adventure }) => adventure).map((game) => [game.about.id, game]))(
  '%s’s starting file is canonical',
  (_, game) => {
    const text = writeAdventure(newAdventure(game));
    expect(writeAdventure(read(text))).toBe(text);
  },
);

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${GOOSE.replaceAll('\n', '\r\n')}`)],
  [
    'comments and trailing commas',
    `// Mine\n${GOOSE.replace('"wizard" }', '"wizard", /* hm */ }')}`,
  ],
  ['numbers in quotes', GOOSE.replace(': 3,', ': " 3 ",').replace('"format": 1', '"format": "1"')],
  ['capitals and spaces', GOOSE.replace('"brawn"', '" Brawn"').replace('"rogue"', '"ROGUE"')],
  ['the game by its title', GOOSE.replace('"goblins"', '"The Goblin Warrens"')],
  ['empty values', GOOSE.replace('"guile"', '"guile", "difficulty": null, "notes": " "')],
  ['an item as bare text', GOOSE.replace(/\{ "text": ("The goose has[^"]*") \}/, '$1')],
  ['keys in another order', JSON.stringify(Object.fromEntries(Object.entries(goose).reverse()))],
])('%s make no difference', (_, file) => {
  expect(file).not.toBe(GOOSE);
  expect(writeAdventure(read(file))).toBe(writeAdventure(read(GOOSE)));
});

test.each([
  ['', 'The file is empty.'],
  [Buffer.from(GOOSE, 'utf16le'), 'not UTF-8'],
  [GOOSE.replace('"brawn",', '"brawn"'), 'Line 12, column 7 is not valid JSON'],
  [
    GOOSE.replace('"trait": "guile"', '"trait": "guile", "trait": "brawn"'),
    'Item 2 of “scenes” has “trait” a second time, on line 20.',
  ],
  [' '.repeat(10 * 1024 * 1024 + 1), 'over 10 MB'],
  [`{"scenes":[${'0,'.repeat(60_000)}]}`, 'far more than an adventure does'],
  ['['.repeat(100_000), 'nests far deeper'],
])('bad file %# is refused with its cause', (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});

test.each([
  [[], 'must be an object'],
  [{ colony: 'A1', paths: [] }, 'This is a map'],
  [goblins({ format: 2, more: 1 }), 'has 2 for “format”'],
  [goblins({ game: 'chess' }), 'has “chess” for “game”'],
  [goblins({ title: ' ' }), 'has no “title”'],
  [goblins({ scene: [] }), 'unknown key, “scene”'],
  [
    goblins({ scenes: [{}, { trait: 'luck' }] }),
    'Scene 2 has “luck” for “trait”, which must be brawn, guile or agility.',
  ],
  [goblins({ scenes: [{ difficulty: 9 }] }), 'Scene 1 has 9 for “difficulty”'],
  [goblins({ scenes: Array(21).fill({}) }), 'has 21 in “scenes”, which takes at most 20'],
  [
    goblins({ cast: ['x'.repeat(33)] }),
    'Adventurer 1 has a problem in “name”. A name can be at most 32',
  ],
  [goblins({ opening: 'a\u0007' }), 'control characters'],
  [goblins({ fight: 'x'.repeat(1500), cast: [{ text: 'x'.repeat(600) }] }), 'told as one line'],
  [
    goblins({ handouts: [{ picture: 'https://example.com/a.png' }] }),
    'Handout 1 has a problem in “picture”',
  ],
  [
    goblins({ handouts: [{ picture: `data:image/png;base64,${btoa('<svg/>')}` }] }),
    'PNG, JPEG, WebP or GIF',
  ],
  [goblins({ handouts: [{ picture: 'data:image/png;base64,*' }] }), 'damaged'],
  [goblins({ handouts: [{ picture: pngUrl(png(4097, 1)) }] }), 'this one is 4097 by 1'],
  [goblins({ handouts: [{ picture: pngUrl(png(1, 1, 2 * 1024 * 1024)) }] }), 'at most 2 MB'],
  [goblins({ handouts: [{ picture: pngUrl(png().subarray(0, 18)) }] }), 'PNG, JPEG, WebP or GIF'],
])('bad adventure %# is refused with what is wrong and where', (input, cause) => {
  expect(() => parseAdventure(games, input)).toThrow(cause);
});

test('a picture’s type comes from its bytes', () => {
  const picture = pngUrl(png()).replace('image/png', 'image/svg+xml');
  const { handouts } = parseAdventure(games, goblins({ handouts: [{ picture }] }));
  expect(handouts).toEqual([{ picture: pngUrl(png()) }]);
});
