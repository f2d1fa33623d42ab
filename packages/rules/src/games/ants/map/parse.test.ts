import fc from 'fast-check';
import { Refusal } from '../../../engine/refusal.js';
import { GARDEN, LARGEST, path, POOREST } from '../testing/maps.js';
import { cellsOf, distance, endOf, neighbours, pathAt } from './map.js';
import { parseMap } from './parse.js';

/** The garden with its fourth path, which runs from J8, changed. */
function changed(change) {
  return { ...GARDEN, paths: GARDEN.paths.with(3, { ...GARDEN.paths[3], ...change }) };
}

function added(...paths) {
  return { ...GARDEN, paths: [...GARDEN.paths, ...paths] };
}

describe('geometry', () => {
  test('north is up and A1 is at the top left', () => {
    expect(cellsOf(GARDEN.paths[0])).toEqual(['J10', 'J9', 'J8', 'J7', 'K7', 'L7', 'L6']);
    expect(neighbours('A1')).toEqual(['B1', 'A2']);
    expect(neighbours('T20')).toEqual(['T19', 'S20']);
    expect(distance('J10', 'M8')).toBe(5);
  });

  test('a branch knows its parent', () => {
    const parents = GARDEN.paths.map((each) => pathAt(GARDEN.paths, each.from));
    expect(parents).toEqual([undefined, undefined, undefined, 0, 1, 3]);
  });

  test('the largest map uses every cell', () => {
    expect(LARGEST.paths).toHaveLength(40);
    expect(new Set(LARGEST.paths.flatMap(cellsOf)).size).toBe(400);
  });
});

describe('a map as people type it', () => {
  test.each([GARDEN, LARGEST, ...POOREST])('gives one form in any order of paths (%#)', (map) => {
    const orders = fc.shuffledSubarray([...map.paths], { minLength: map.paths.length });
    fc.assert(
      fc.property(orders, (paths) => {
        expect(parseMap({ ...map, paths })).toEqual(map);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test.each([
    { from: 'j8' },
    { from: ' J 08 ' },
    { steps: 'wwwNnnn' },
    { steps: 'W W W  N N N N ' },
    { steps: 'w,w,w, n,n,n,n' },
    { resource: ' FOOD' },
    { from: 'Ｊ８', steps: 'ＷＷＷＮＮＮＮ', resource: 'ｆｏｏｄ' },
    { sense: '4', peril: ' 2', amount: '2' },
  ])('%j reads as the clean path', (change) => {
    expect(parseMap(changed(change))).toEqual(GARDEN);
  });

  test.each(['shell', 'Seed Shell', 'seed-shell', 'seed_shell'])('%s needs no amount', (name) => {
    const { paths } = parseMap(changed({ resource: name, amount: undefined }));
    expect(paths[3]).toMatchObject({ resource: 'shell', amount: 1 });
  });

  test('a name is optional, and stays text', () => {
    expect(parseMap({ colony: 'J10', paths: GARDEN.paths }).name).toBe('An unnamed garden');
    expect(parseMap({ ...GARDEN, name: ' <b>גן</b> ' }).name).toBe('<b>גן</b>');
  });

  test('paths may touch, and one may start at the end of another', () => {
    const map = added(path('J9', 'EEE'), path(endOf(GARDEN.paths[0]), 'NN'));
    expect(parseMap(map).paths).toHaveLength(8);
  });
});

describe('a bad map', () => {
  test.each([
    [changed({ steps: 'WWWNNNNNNNN' }), 'Path 4 (from J8) runs off the grid at step 11, after G1.'],
    [changed({ steps: 'WSSW' }), 'Path 4 (from J8) crosses path 3 at I10.'],
    [changed({ steps: 'WWNES' }), 'Path 4 (from J8) crosses itself at I8.'],
    [changed({ steps: 'WE' }), 'Path 4 (from J8) crosses itself at J8.'],
    [added(path('J9', 'SS')), 'Path 7 (from J9) runs through the colony at J10.'],
    [changed({ steps: 'W' }), 'Path 4 (from J8) has 1 step, and needs at least 2.'],
    [added(path('A20', 'NN')), 'Path 7 (from A20) starts on nothing: A20 is neither the colony'],
    [added(path('A20', 'NE'), path('B19', 'SW')), 'Path 7 (from A20) is cut off'],
    [changed({ from: 'U3' }), 'Path 4 has “U3” for “from”, which must be a cell on the grid'],
    [changed({ from: 'J21' }), 'Path 4 has “J21” for “from”'],
    [changed({ steps: 'WWX' }), 'Path 4 (from J8) has “X” in its steps'],
    [changed({ perl: 2 }), 'Path 4 has an unknown key, “perl”; the keys are from, steps,'],
    [changed({ peril: 4 }), 'has 4 for “peril”, which must be a whole number from 1 to 3.'],
    [changed({ sense: 0 }), 'has 0 for “sense”, which must be a whole number from 1 to 10.'],
    [changed({ amount: 1.5 }), 'has 1.5 for “amount”'],
    [changed({ amount: undefined }), 'Path 4 (from J8) has no “amount”'],
    [changed({ resource: 'cake' }), 'which must be food, honeydew, thorn or shell.'],
    [changed({ resource: 'thorn' }), 'has 2 for “amount”, which must be 1 or left out'],
    [added(null), 'Path 7 must be an object'],
    [{ ...GARDEN, format: 2 }, 'The map has 2 for “format”'],
    [{ ...GARDEN, name: 'x'.repeat(81) }, 'text of at most 80 characters'],
    [{ ...GARDEN, name: 'a\u0007' }, 'with no control characters'],
    [{ ...GARDEN, paths: [GARDEN.paths[0]] }, 'A map needs 2 to 40 paths, and this one has 1.'],
    [{ ...LARGEST, paths: [...LARGEST.paths, {}] }, 'and this one has 41.'],
    [
      { ...GARDEN, paths: [path('J10', 'NN', { resource: 'thorn' }), path('J9', 'EE')] },
      'At least one path from the colony (J10) must end in food.',
    ],
    [JSON.parse('{"__proto__": {}}'), 'The map has an unknown key, “__proto__”'],
    [[], 'The map must be an object'],
  ])('is refused with its cause (%#)', (map, cause) => {
    expect(() => parseMap(map)).toThrow(cause);
  });

  test('any value anywhere gives a map or a refusal', () => {
    const keys = fc.constantFrom(...Object.keys(GARDEN), ...Object.keys(GARDEN.paths[0]));
    fc.assert(
      fc.property(keys, fc.jsonValue(), (key, value) => {
        try {
          parseMap(key in GARDEN ? { ...GARDEN, [key]: value } : changed({ [key]: value }));
          return true;
        } catch (error) {
          return error instanceof Refusal && error.code === 'bad-map';
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
