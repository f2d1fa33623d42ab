/** Changes to a draft. A draft has a map's shape, but its layout need not be legal yet. */
import { t } from '@tiny-tables/rules/engine/messages';
import { must, Refusal } from '@tiny-tables/rules/engine/refusal';
import {
  type AntsMap,
  type Cell,
  cellAt,
  cellsOf,
  distance,
  endOf,
  MAP_LIMITS,
  type MapPath,
  neighbours,
  pathAt,
  pointOf,
  stepBetween,
  UNTITLED,
} from '@tiny-tables/rules/games/ants/map/map';

export const BLANK: AntsMap = { format: 1, name: UNTITLED, colony: 'J10', paths: [] };

const NEW_PATH = { sense: 3, peril: 1, resource: 'food', amount: 2 } as const;

/** Where drawing goes on from: the end of the path at `index`, or a new path's start. */
export interface Pen {
  readonly cell: Cell;
  readonly index?: number;
}

export interface Drawing {
  readonly map: AntsMap;
  readonly pen: Pen;
}

function refuse(message: string): never {
  throw new Refusal('bad-edit', message);
}

export function isFree(map: AntsMap, cell: Cell): boolean {
  return cell !== map.colony && pathAt(map.paths, cell) === undefined;
}

/** At a path's end the pen carries that path on; anywhere else on the map it starts a branch. */
export function penAt(map: AntsMap, cell: Cell): Pen | undefined {
  if (isFree(map, cell)) return undefined;
  const index = map.paths.findIndex((path) => endOf(path) === cell);
  return index === -1 || cell === map.colony ? { cell } : { cell, index };
}

export function changePath(map: AntsMap, index: number, change: Partial<MapPath>): AntsMap {
  const path = { ...must(map.paths[index], 'a path'), ...change };
  const amount = path.resource === 'food' ? path.amount : 1;
  return { ...map, paths: map.paths.with(index, { ...path, amount }) };
}

export function removePath(map: AntsMap, index: number): AntsMap {
  return { ...map, paths: map.paths.toSpliced(index, 1) };
}

function cellBehind({ map, pen }: Drawing): Cell | undefined {
  const path = pen.index === undefined ? undefined : map.paths[pen.index];
  return path && cellsOf(path).at(-2);
}

/** Moves the pen to a neighbouring cell. Going back the way it came rubs the last step out. */
export function drawStep(drawing: Drawing, cell: Cell): Drawing {
  const { map, pen } = drawing;
  const { index } = pen;
  const steps = index === undefined ? '' : must(map.paths[index], 'a path').steps;
  if (index !== undefined && cell === cellBehind(drawing)) {
    return steps.length === 1
      ? { map: removePath(map, index), pen: { cell } }
      : { map: changePath(map, index, { steps: steps.slice(0, -1) }), pen: { cell, index } };
  }
  if (!isFree(map, cell)) refuse(t('{cell} is taken, and paths cannot cross.', { cell }));
  const step = must(stepBetween(pen.cell, cell), 'a neighbour');
  if (index !== undefined) {
    return { map: changePath(map, index, { steps: steps + step }), pen: { cell, index } };
  }
  const { max } = MAP_LIMITS.paths;
  if (map.paths.length >= max) refuse(t('A map has at most {max} paths.', { max }));
  const paths = [...map.paths, { from: pen.cell, steps: step, ...NEW_PATH }];
  return { map: { ...map, paths }, pen: { cell, index: map.paths.length } };
}

/** Draws as far towards a cell as the way is clear, since a quick drag skips cells. */
export function drawTowards(drawing: Drawing, goal: Cell): Drawing {
  const { map, pen } = drawing;
  const nearer = neighbours(pen.cell).filter(
    (cell) => distance(cell, goal) < distance(pen.cell, goal),
  );
  const behind = nearer.find((cell) => cell === cellBehind(drawing));
  const onward = nearer.find((cell) => isFree(map, cell));
  const isRetreat = pen.index !== undefined && pathAt(map.paths, goal) === pen.index;
  const next = isRetreat || goal === behind ? behind : (onward ?? behind);
  return next === undefined ? drawing : drawTowards(drawStep(drawing, next), goal);
}

/** The paths move with the colony. */
export function moveColony(map: AntsMap, colony: Cell): AntsMap {
  const [was, now] = [pointOf(map.colony), pointOf(colony)];
  const paths = map.paths.map((path, index) => {
    const { x, y } = pointOf(path.from);
    const from = cellAt({ x: x + now.x - was.x, y: y + now.y - was.y });
    if (from === undefined || cellsOf({ ...path, from }).length <= path.steps.length) {
      refuse(
        t('With the colony at {colony}, path {number} would run off the grid.', {
          colony,
          number: index + 1,
        }),
      );
    }
    return { ...path, from };
  });
  return { ...map, colony, paths };
}
