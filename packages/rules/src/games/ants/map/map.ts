import { msg, translate } from '../../../engine/messages.js';
import { must } from '../../../engine/refusal.js';

/** The grid's width and height, in cells. */
export const GRID = 20;

export const MAP_LIMITS = {
  paths: { min: 2, max: 40 },
  steps: { min: 2 },
  sense: { min: 1, max: 10 },
  peril: { min: 1, max: 3 },
  amount: { min: 1, max: 3 },
  nameLength: 80,
  bytes: 64 * 1024,
} as const;

/** A column from A to T and a row from 1 to 20, such as `'J10'`. A1 is at the top left. */
export type Cell = string;

/** Counted from 0, so A1 is `{ x: 0, y: 0 }`. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const STEPS = ['N', 'E', 'S', 'W'] as const;
export type Step = (typeof STEPS)[number];

export const ITEMS = ['honeydew', 'thorn', 'shell'] as const;

export const RESOURCES = ['food', ...ITEMS] as const;
export type Resource = (typeof RESOURCES)[number];

export interface MapPath {
  /** The colony, or a cell of another path. */
  readonly from: Cell;
  /** One letter of `STEPS` for each cell after `from`. */
  readonly steps: string;
  /** The sense threshold. */
  readonly sense: number;
  readonly peril: number;
  readonly resource: Resource;
  /** Always 1 for an item. */
  readonly amount: number;
}

/** A map as its file holds it. In canonical form, a path is listed after the one it branches from. */
export interface AntsMap {
  readonly format: 1;
  readonly name: string;
  readonly colony: Cell;
  readonly paths: readonly MapPath[];
}

/** Stored as the name of a map that has none, in English, so that a map is the same to all. */
export const UNTITLED = msg('An unnamed garden');

export function mapName({ name }: AntsMap): string {
  return name === UNTITLED ? translate(name) : name;
}

export type Course = Pick<MapPath, 'from' | 'steps'>;

const FIRST_COLUMN = 'A'.charCodeAt(0);

const OFFSETS: Readonly<Record<Step, Point>> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export function isStep(letter: string): letter is Step {
  return STEPS.some((step) => step === letter);
}

export function pointOf(cell: Cell): Point {
  return { x: cell.charCodeAt(0) - FIRST_COLUMN, y: Number(cell.slice(1)) - 1 };
}

export function columnName(x: number): string {
  return String.fromCharCode(FIRST_COLUMN + x);
}

const ROWS = Array.from({ length: GRID }, (_row, y) =>
  Array.from({ length: GRID }, (_column, x): Cell => `${columnName(x)}${y + 1}`),
);

/** `undefined` off the grid. */
export function cellAt({ x, y }: Point): Cell | undefined {
  return ROWS[y]?.[x];
}

/** The cell one step on, or `undefined` off the grid. */
export function stepFrom(cell: Cell, step: Step): Cell | undefined {
  const { x, y } = pointOf(cell);
  return cellAt({ x: x + OFFSETS[step].x, y: y + OFFSETS[step].y });
}

/** The step that leads from a cell to its neighbour, or `undefined` if they share no side. */
export function stepBetween(from: Cell, to: Cell): Step | undefined {
  return STEPS.find((step) => stepFrom(from, step) === to);
}

export function neighbours(cell: Cell): Cell[] {
  return STEPS.map((step) => stepFrom(cell, step)).filter((side) => side !== undefined);
}

/** Rows plus columns. */
export function distance(a: Cell, b: Cell): number {
  const [first, second] = [pointOf(a), pointOf(b)];
  return Math.abs(first.x - second.x) + Math.abs(first.y - second.y);
}

/** A path's cells in order, its start first. One that leaves the grid stops at the edge. */
export function cellsOf({ from, steps }: Course): Cell[] {
  const cells = [from];
  let here = from;
  for (const step of steps) {
    const next = isStep(step) ? stepFrom(here, step) : undefined;
    if (next === undefined) break;
    cells.push(next);
    here = next;
  }
  return cells;
}

/** The steps along a run of cells, each of which shares a side with the last. */
export function stepsAlong(cells: readonly Cell[]): string {
  return cells
    .slice(1)
    .map((cell, at) => must(stepBetween(must(cells[at], 'a cell'), cell), 'adjoining cells'))
    .join('');
}

export function endOf(path: Course): Cell {
  return cellsOf(path).at(-1) ?? path.from;
}

/** The index of the path that a cell belongs to. A path's start belongs to its parent. */
export function pathAt(paths: readonly Course[], cell: Cell): number | undefined {
  const index = paths.findIndex((path) => cellsOf(path).includes(cell, 1));
  return index === -1 ? undefined : index;
}

/**
 * The paths that lead back to the colony, in an order that only their shape decides: outwards
 * generation by generation, along each parent, and clockwise from north where starts are shared.
 */
export function outwards<Path extends Course>(colony: Cell, paths: readonly Path[]): Path[] {
  const bearing = ({ steps }: Path): number => STEPS.findIndex((step) => steps.startsWith(step));
  const startingAt = (cell: Cell): Path[] =>
    paths.filter(({ from }) => from === cell).sort((a, b) => bearing(a) - bearing(b));
  const ordered = new Set(startingAt(colony));
  for (const parent of ordered) {
    for (const branch of cellsOf(parent).slice(1).flatMap(startingAt)) ordered.add(branch);
  }
  return [...ordered];
}
