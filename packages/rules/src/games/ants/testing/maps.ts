import type { AntsMap, MapPath } from '../map/map.js';
import { parseMap } from '../map/parse.js';

/** A path that is easy to sense, safe and holds one food, unless `rest` says otherwise. */
export function path(from: string, steps: string, rest: Partial<MapPath> = {}): MapPath {
  return { from, steps, sense: 1, peril: 1, resource: 'food', amount: 1, ...rest };
}

export function mapOf(colony: string, paths: readonly MapPath[], name = 'A test plot'): AntsMap {
  return parseMap({ format: 1, name, colony, paths });
}

export const GARDEN: AntsMap = {
  format: 1,
  name: 'The kitchen garden',
  colony: 'J10',
  paths: [
    { from: 'J10', steps: 'NNNEEN', sense: 2, peril: 1, resource: 'food', amount: 2 },
    { from: 'J10', steps: 'EEESSEE', sense: 5, peril: 2, resource: 'food', amount: 3 },
    { from: 'J10', steps: 'WWSSSWW', sense: 7, peril: 1, resource: 'honeydew', amount: 1 },
    { from: 'J8', steps: 'WWWNNNN', sense: 4, peril: 2, resource: 'food', amount: 2 },
    { from: 'M11', steps: 'WSSSSEEEE', sense: 8, peril: 3, resource: 'thorn', amount: 1 },
    { from: 'G6', steps: 'WWWSS', sense: 6, peril: 3, resource: 'food', amount: 3 },
  ],
};

/** Legal maps with one crumb of food on them, each as likely to leave a game stuck as can be. */
export const POOREST: readonly AntsMap[] = [
  mapOf(
    'A1',
    [path('A1', 'EE', { sense: 10 }), path('A1', 'SS', { sense: 10, resource: 'thorn' })],
    'Two faint stubs',
  ),
  mapOf(
    'T20',
    [path('T20', 'NN', { sense: 10, peril: 3 }), path('T20', 'WW', { resource: 'shell' })],
    'An item in plain sight',
  ),
  mapOf(
    'J10',
    [path('J10', 'EEEEE'), path('O10', 'SS', { sense: 10, resource: 'honeydew' })],
    'A branch out of range',
  ),
];

const rows = Array.from({ length: 20 }, (_, at) => at + 1);
const rich = { amount: 3 };

/** Forty paths that between them use every cell, under the longest name. */
export const LARGEST: AntsMap = mapOf(
  'A1',
  [
    path('A1', 'S'.repeat(19) + 'E'.repeat(10), rich),
    ...rows.slice(0, -1).map((row) => path(`A${row}`, 'E'.repeat(10), rich)),
    ...rows.map((row) => path(`K${row}`, 'E'.repeat(9), { resource: 'honeydew' })),
  ],
  '𐍈'.repeat(80),
);
