import fc from 'fast-check';
import { GARDEN, LARGEST } from '../testing/maps.js';
import { readMap, writeMap } from './file.js';

const clean = writeMap(GARDEN);

test.each([GARDEN, LARGEST, { ...GARDEN, name: '"Bo’s" \\ plot, {1}' }])(
  'what is written is plain JSON and reads back the same (%#)',
  (map) => {
    expect(JSON.parse(writeMap(map))).toEqual(map);
    expect(readMap(Buffer.from(writeMap(map)))).toEqual(map);
  },
);

test.each([
  ['a byte-order mark', `\ufeff${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['one line', JSON.stringify(GARDEN)],
  ['a trailing comma', clean.replace('}\n  ]', '},\n  ]')],
  ['a comment', `// For Friday\n${clean}`],
  ['exactly 64 KB', clean.padEnd(64 * 1024)],
])('a file with %s reads as the clean one', (_, text) => {
  expect(readMap(text)).toEqual(GARDEN);
  expect(readMap(Buffer.from(text))).toEqual(GARDEN);
});

test.each([
  [clean.replace('"J10",', '"J10"'), 'Line 5, column 3 is not valid JSON'],
  [clean.replace('"J10",', '"J10"'), 'a comma is missing'],
  [clean.replace('"food"', '“food”'), 'need straight double quotes'],
  [clean.slice(0, -3), 'a closing } is missing'],
  ['```json\n' + clean + '```', 'a map begins with {, so remove whatever comes before that'],
  [clean + clean, 'there is more after'],
  [clean.replace('"sense": 5', '"peril": 5'), 'Path 2 has “peril” a second time, on line 7.'],
  [clean.replace('"name"', '"__proto__"'), 'unknown key, “__proto__”'],
  [' \n', 'The file is empty.'],
  ['['.repeat(60_000), 'nests far deeper'],
  [clean.padEnd(64 * 1024 + 1), 'over 64 KB'],
  [Buffer.from(`\ufeff${clean}`, 'utf16le'), 'not UTF-8'],
  [Buffer.from(clean, 'utf16le'), 'not UTF-8'],
  [Buffer.from(clean.replace('kitchen', 'café'), 'latin1'), 'not UTF-8'],
])('a bad file is refused with its cause (%#)', (file, cause) => {
  expect(() => readMap(file)).toThrow(cause);
});

test('any bytes, and a good file with any damage, give a legal map or a refusal', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.string({ unit: fc.constantFrom(...'{}[]",:\\/*-.0129eNESWJ \n'), maxLength: 4 }),
    fc.json({ maxDepth: 2 }),
  );
  const damage = fc.tuple(fc.nat(clean.length), fc.nat(8), scrap);
  const damaged = fc
    .array(damage, { minLength: 1, maxLength: 3 })
    .map((all) =>
      all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), clean),
    );
  const files = fc.oneof(fc.uint8Array(), fc.json(), scrap, damaged, damaged.map(Buffer.from));
  fc.assert(
    fc.property(files, (file) => {
      let map;
      try {
        map = readMap(file);
      } catch (error) {
        return expect(error).toMatchObject({ name: 'Refusal', code: 'bad-map' });
      }
      expect(readMap(writeMap(map))).toEqual(map);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
