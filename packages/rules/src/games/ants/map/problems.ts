import { count } from '../../../engine/words.js';
import { type AntsMap, type Cell, cellsOf, MAP_LIMITS, outwards } from './map.js';

/** Something in a map's layout that the rules do not allow. */
export interface Problem {
  readonly text: string;
  /** The index of the path at fault, and the cell to look at. */
  readonly path?: number;
  readonly cell?: Cell;
}

/** Paths are counted from 1, in the order in which they are listed. */
export function pathName(index: number, from?: Cell): string {
  return from === undefined ? `Path ${index + 1}` : `Path ${index + 1} (from ${from})`;
}

export function pathCountProblem(paths: number): string | undefined {
  const { min, max } = MAP_LIMITS.paths;
  if (paths >= min && paths <= max) return undefined;
  return `A map needs ${min} to ${max} paths, and this one has ${paths}.`;
}

function fault(map: AntsMap, path: number, cell: Cell, cause: string): Problem {
  return { text: `${pathName(path, map.paths[path]?.from)} ${cause}.`, path, cell };
}

function shapeProblems(map: AntsMap): Problem[] {
  return map.paths.flatMap((path, index) => {
    const cells = cellsOf(path);
    const last = cells.at(-1) ?? path.from;
    if (cells.length <= path.steps.length) {
      return fault(map, index, last, `runs off the grid at step ${cells.length}, after ${last}`);
    }
    if (path.steps.length < MAP_LIMITS.steps.min) {
      const has = count(path.steps.length, 'step');
      return fault(map, index, last, `has ${has}, and needs at least ${MAP_LIMITS.steps.min}`);
    }
    return [];
  });
}

function crossingProblems(map: AntsMap): Problem[] {
  const owners = new Map<Cell, number>();
  return map.paths.flatMap((path, index) => {
    const crossings: Problem[] = [];
    for (const cell of cellsOf(path).slice(1)) {
      const owner = cell === path.from ? index : owners.get(cell);
      if (cell === map.colony) {
        crossings.push(fault(map, index, cell, `runs through the colony at ${cell}`));
      } else if (owner === undefined) {
        owners.set(cell, index);
      } else {
        const other = owner === index ? 'itself' : `path ${owner + 1}`;
        crossings.push(fault(map, index, cell, `crosses ${other} at ${cell}`));
      }
    }
    return crossings.slice(0, 1);
  });
}

function startProblems(map: AntsMap): Problem[] {
  const ground = new Set([map.colony, ...map.paths.flatMap((path) => cellsOf(path).slice(1))]);
  const adrift = map.paths.flatMap(({ from }, index) => {
    if (ground.has(from)) return [];
    const cause = `starts on nothing: ${from} is neither the colony (${map.colony}) nor on another path`;
    return fault(map, index, from, cause);
  });
  // Whatever branches from a path that is adrift is cut off too, and is mended with it.
  if (adrift.length > 0) return adrift;
  const joined = outwards(map.colony, map.paths);
  return map.paths.flatMap((path, index) =>
    joined.includes(path)
      ? []
      : fault(map, index, path.from, 'is cut off: no chain of paths leads to it from the colony'),
  );
}

function wholeMapProblems({ colony, paths }: AntsMap): Problem[] {
  const miscount = pathCountProblem(paths.length);
  const problems = miscount === undefined ? [] : [{ text: miscount }];
  if (paths.some(({ from, resource }) => from === colony && resource === 'food')) return problems;
  return [...problems, { text: `At least one path from the colony (${colony}) must end in food.` }];
}

/** All that is wrong with how a map is laid out, causes before their effects. */
export function findProblems(map: AntsMap): Problem[] {
  return [shapeProblems, crossingProblems, startProblems, wholeMapProblems].flatMap((check) =>
    check(map),
  );
}
