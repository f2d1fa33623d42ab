import { clamp } from '../../stage/motion.js';
import type { Size } from '../../stage/scene.js';

/** Which half of the table a clan has: -1 is the left, and the viewer's own. */
export type Wing = -1 | 1;

/** From the top: the sky and the fighters, the roof where caltrops land, the yard where clans wait. */
export interface Layout extends Size {
  readonly font: number;
  readonly middle: number;
  /** The top of the roof, where fighters stand. */
  readonly ridge: number;
  /** The bottom of the roof. */
  readonly eave: number;
  readonly moon: { readonly x: number; readonly y: number; readonly radius: number };
  readonly fighter: number;
  /** How far from the middle a fighter stands. */
  readonly reach: number;
  /** The width that one clan's teams, or its caltrops, may take. */
  readonly span: number;
}

export function layOut({ width, height }: Size): Layout {
  const font = clamp(Math.min(width / 36, height / 26), 12, 19);
  const eave = height - Math.min(height * 0.27, width * 0.15 + font * 1.5);
  const ridge = eave - Math.min(height * 0.22, width * 0.13 + font);
  const sky = ridge - font * 2.4;
  const radius = Math.min(sky / 1.8, width * 0.19);
  const fighter = Math.min(sky - font * 1.4, width * 0.28);
  const lift = Math.min(sky - radius, radius * 1.6);
  return {
    width,
    height,
    font,
    middle: width / 2,
    ridge,
    eave,
    moon: { x: width / 2, y: ridge - lift, radius },
    fighter,
    reach: Math.min(radius + fighter * 0.5, width / 2 - fighter * 0.68),
    span: Math.min(width / 2 - font * 0.8, height * 0.85),
  };
}
