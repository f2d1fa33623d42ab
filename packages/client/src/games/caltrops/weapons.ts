import { type Figure, type Mark, ovalPath } from '../../stage/figure.js';
import { PALETTE } from './palette.js';

export type Joint = readonly [x: number, y: number];

/** Writes a point that is given along and across a line leaving `origin` at `degrees`. */
export function axes([x, y]: Joint, degrees = 0): (along: number, across: number) => string {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return (along, across) =>
    `${(x + along * cos - across * sin).toFixed(1)} ${(y + along * sin + across * cos).toFixed(1)}`;
}

export function inked(d: string, fill: string, width = 1.4): Mark {
  return { d, fill, stroke: PALETTE.ink, width };
}

/** A thick line with an ink edge. */
export function brushed(d: string, stroke: string, width: number): Figure {
  return [
    { d, stroke: PALETTE.ink, width: width + 2.6 },
    { d, stroke, width },
  ];
}

export function katana(grip: Joint, degrees: number, length = 44): Figure {
  const at = axes(grip, degrees);
  const back = `M${at(4, -1.7)}Q${at(length * 0.6, -1)} ${at(length, -5)}`;
  const edge = `L${at(length - 4, -0.6)}Q${at(length * 0.55, 2.8)} ${at(4, 1.7)}Z`;
  return [
    ...brushed(`M${at(-8, 0)}L${at(3, 0)}`, '#4a3b35', 2.4),
    inked(back + edge, PALETTE.steel, 1.1),
    ...brushed(`M${at(4, -3.2)}L${at(4, 3.2)}`, PALETTE.gold, 1.4),
  ];
}

export function shuriken(centre: Joint, radius: number): Figure {
  const blades = [15, 105, 195, 285].map((degrees) => {
    const at = axes(centre, degrees);
    return `${at(radius, 0)}L${at(radius * 0.27, radius * 0.27)}`;
  });
  return [
    inked(`M${blades.join('L')}Z`, PALETTE.steel, 1.1),
    { d: ovalPath([...centre, radius / 7, radius / 7]), fill: PALETTE.ink },
  ];
}

export function lotus([x, y]: Joint, size: number): Figure {
  const petals = [-162, -18, -128, -52, -90].map((degrees, index) => {
    const at = axes([x, y], degrees);
    const [middle, wide] = [size * 0.55, size * 0.44];
    const d = `M${at(0, 0)}Q${at(middle, wide)} ${at(size, 0)}Q${at(middle, -wide)} ${at(0, 0)}Z`;
    return inked(d, index < 2 ? '#e2789f' : PALETTE.petal, 1);
  });
  const fumes = [-0.5, 0.4].map((offset) => ({
    d: `M${x + size * offset} ${y - size * 1.15}q-3 -3 0 -6t0 -6`,
    stroke: PALETTE.poison,
    width: 1.6,
  }));
  return [...fumes, ...petals];
}
