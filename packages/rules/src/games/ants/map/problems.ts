import { type Arguments, msg, t, translate } from '../../../engine/messages.js';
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
  return from === undefined
    ? t('subject^Path {number}', { number: index + 1 })
    : t('Path {number} (from {from})', { number: index + 1, from });
}

export function pathCountProblem(paths: number): string | undefined {
  const { min, max } = MAP_LIMITS.paths;
  if (paths >= min && paths <= max) return undefined;
  return t('A map needs {min} to {max} paths, and this one has {paths}.', { min, max, paths });
}

/** `message` is about `{path}`, and may speak of the `{cell}`. */
function fault(map: AntsMap, path: number, cell: Cell, message: string, args?: Arguments): Problem {
  const text = translate(message, { path: pathName(path, map.paths[path]?.from), cell, ...args });
  return { text, path, cell };
}

function shapeProblems(map: AntsMap): Problem[] {
  return map.paths.flatMap((path, index) => {
    const cells = cellsOf(path);
    const last = cells.at(-1) ?? path.from;
    if (cells.length <= path.steps.length) {
      return fault(
        map,
        index,
        last,
        msg('{path} runs off the grid at step {step}, after {cell}.'),
        { step: cells.length },
      );
    }
    if (path.steps.length < MAP_LIMITS.steps.min) {
      const message = msg(
        '{path} has {steps, plural, one {# step} other {# steps}}, and needs at least {min}.',
      );
      return fault(map, index, last, message, { steps: path.steps.length, ...MAP_LIMITS.steps });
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
        crossings.push(fault(map, index, cell, msg('{path} runs through the colony at {cell}.')));
      } else if (owner === undefined) {
        owners.set(cell, index);
      } else {
        const message =
          owner === index
            ? msg('{path} crosses itself at {cell}.')
            : msg('{path} crosses path {other} at {cell}.');
        crossings.push(fault(map, index, cell, message, { other: owner + 1 }));
      }
    }
    return crossings.slice(0, 1);
  });
}

function startProblems(map: AntsMap): Problem[] {
  const ground = new Set([map.colony, ...map.paths.flatMap((path) => cellsOf(path).slice(1))]);
  const adrift = map.paths.flatMap(({ from }, index) => {
    if (ground.has(from)) return [];
    const message = msg(
      '{path} starts on nothing: {cell} is neither the colony ({colony}) nor on another path.',
    );
    return fault(map, index, from, message, { colony: map.colony });
  });
  // Whatever branches from a path that is adrift is cut off too, and is mended with it.
  if (adrift.length > 0) return adrift;
  const joined = outwards(map.colony, map.paths);
  return map.paths.flatMap((path, index) =>
    joined.includes(path)
      ? []
      : fault(
          map,
          index,
          path.from,
          msg('{path} is cut off: no chain of paths leads to it from the colony.'),
        ),
  );
}

function wholeMapProblems({ colony, paths }: AntsMap): Problem[] {
  const miscount = pathCountProblem(paths.length);
  const problems = miscount === undefined ? [] : [{ text: miscount }];
  if (paths.some(({ from, resource }) => from === colony && resource === 'food')) return problems;
  return [
    ...problems,
    { text: t('At least one path from the colony ({colony}) must end in food.', { colony }) },
  ];
}

/** All that is wrong with how a map is laid out, causes before their effects. */
export function findProblems(map: AntsMap): Problem[] {
  return [shapeProblems, crossingProblems, startProblems, wholeMapProblems].flatMap((check) =>
    check(map),
  );
}
