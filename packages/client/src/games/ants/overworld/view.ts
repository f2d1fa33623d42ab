/** Which part of the map is on the canvas. */
import { type Cell, GRID, type Point, pointOf } from '@tiny-tables/rules/games/ants/map/map';
import { clamp } from '../../../stage/motion.js';
import type { Box } from '../../../stage/scene.js';
import { type Chart, knownCells } from './chart.js';

/** The point of the grid in the middle of the window, and a cell's side in pixels. */
export interface View extends Point {
  readonly cell: number;
}

const CELL = { least: 7, legible: 24, spacious: 84, most: 120 };

/** In cells: room for a tag beyond a path's end. */
const MARGIN = 1.5;

/** In cells: room for an obstacle and its label above the party. */
const HEADROOM = 3;

function bounded({ x, y, cell }: View): View {
  return {
    x: clamp(x, 0, GRID - 1),
    y: clamp(y, 0, GRID - 1),
    cell: clamp(cell, CELL.least, CELL.most),
  };
}

/** Zooms so that what is `offset` pixels from the middle stays where it is. */
export function zoomed(view: View, factor: number, offset: Point = { x: 0, y: 0 }): View {
  const { cell } = bounded({ ...view, cell: view.cell * factor });
  const shift = 1 / view.cell - 1 / cell;
  return bounded({ x: view.x + offset.x * shift, y: view.y + offset.y * shift, cell });
}

export function panned(view: View, by: Point): View {
  return bounded({ ...view, x: view.x - by.x / view.cell, y: view.y - by.y / view.cell });
}

function extent(cells: readonly Cell[], axis: 'x' | 'y'): { min: number; max: number } {
  const values = cells.map((cell) => pointOf(cell)[axis]);
  return { min: Math.min(...values) - MARGIN, max: Math.max(...values) + MARGIN };
}

export function chartedExtent(chart: Chart, axis: 'x' | 'y'): { min: number; max: number } {
  return extent([...knownCells(chart), ...chart.plans.flatMap((plan) => plan.cells)], axis);
}

/**
 * All that is charted, if that leaves it legible; otherwise as much as fits round the party, leaning
 * towards its goal. The GM's plans are always shown whole.
 */
export function framing(chart: Chart, { width, height }: Box): View {
  const [across, down] = [chartedExtent(chart, 'x'), chartedExtent(chart, 'y')];
  if (chart.needsHeadroom) down.min = Math.min(down.min, pointOf(chart.party).y - HEADROOM);
  const fit = Math.min(
    width / Math.max(5, across.max - across.min),
    height / Math.max(4.4, down.max - down.min),
  );
  const least = chart.plans.length > 0 ? CELL.least : CELL.legible;
  const cell = Math.floor(clamp(fit, least, CELL.spacious));
  const middle = ({ min, max }: typeof across, axis: 'x' | 'y', pixels: number): number => {
    const half = pixels / cell / 2;
    if (max - min <= 2 * half) return (min + max) / 2;
    const [party, goal] = [pointOf(chart.party)[axis], pointOf(chart.goal ?? chart.party)[axis]];
    const reach = Math.max(0, half - MARGIN);
    const towardsGoal = clamp(party, goal - reach, goal + reach);
    return clamp(clamp(towardsGoal, party - reach, party + reach), min + half, max - half);
  };
  return { x: middle(across, 'x', width), y: middle(down, 'y', height), cell };
}

/** A cell's centre on a map that is drawn `unit` pixels to the cell. */
export function centreOf(cell: Cell, unit: number): Point {
  const { x, y } = pointOf(cell);
  return { x: x * unit, y: y * unit };
}
