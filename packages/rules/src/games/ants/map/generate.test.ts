import { seededRandom } from '../../../engine/random.js';
import { generateMap } from './generate.js';
import { parseMap } from './parse.js';

const maps = Array.from({ length: 1000 }, (_, seed) => generateMap(seededRandom(seed)));
const paths = maps.flatMap((map) => map.paths);

function range(values) {
  return [Math.min(...values), Math.max(...values)];
}

function meanAmount(isWanted) {
  const wanted = paths.filter((path) => path.resource === 'food' && isWanted(path));
  return wanted.reduce((sum, path) => sum + path.amount, 0) / wanted.length;
}

test('1,000 generated maps are legal, and already canonical', () => {
  for (const map of maps) expect(JSON.stringify(parseMap(map))).toBe(JSON.stringify(map));
});

test('they follow the ruling', () => {
  const trunks = maps.map((map) => map.paths.filter((path) => path.from === map.colony));
  const items = maps.map((map) => map.paths.filter((path) => path.resource !== 'food'));
  expect(range(maps.map((map) => map.paths.length))).toEqual([10, 14]);
  expect(range(paths.map((path) => path.steps.length))).toEqual([4, 14]);
  expect(range(trunks.map((each) => each.length))).toEqual([3, 4]);
  expect(range(items.map((each) => each.length))).toEqual([2, 3]);
  expect(trunks.filter((each) => each.every((path) => path.sense > 3))).toEqual([]);
  expect(paths.filter((path) => new Set(path.steps).size === 1)).toEqual([]);
});

test('longer and more perilous paths tend to hold more', () => {
  const short = meanAmount((path) => path.steps.length <= 7);
  const safe = meanAmount((path) => path.peril === 1);
  expect(meanAmount((path) => path.steps.length >= 11)).toBeGreaterThan(short + 0.5);
  expect(meanAmount((path) => path.peril === 3)).toBeGreaterThan(safe + 0.5);
});

test('a seed gives one map, and no two seeds the same', () => {
  expect(generateMap(seededRandom(7))).toEqual(maps[7]);
  expect(new Set(maps.map((map) => JSON.stringify(map.paths))).size).toBe(maps.length);
});
