/** The strokes that the backdrops of the battles and the twists are painted with. */
import { blend, type Pen } from '../../../stage/art.js';
import type { Size } from '../../../stage/scene.js';

export interface View extends Size {
  /** Where the ground begins. */
  readonly horizon: number;
}

/** From 0 to 1, and the same on every screen, so that the scenery holds still when it is repainted. */
export function scatter(index: number, salt: number): number {
  const noise = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return noise - Math.floor(noise);
}

/** Calls `draw` about every `gap` pixels across the view, with a source of numbers for that spot. */
export function across(
  { width }: Size,
  gap: number,
  draw: (x: number, vary: (salt: number) => number) => void,
): void {
  for (let index = -1; index * gap < width + gap; index++) {
    const vary = (salt: number): number => scatter(index, salt + gap / width);
    draw((index + vary(0)) * gap, vary);
  }
}

export function wash(pen: Pen, width: number, top: number, foot: number, colours: string[]): void {
  pen.fillStyle = blend(pen.createLinearGradient(0, top, 0, foot), colours);
  pen.fillRect(0, top, width, foot - top);
}

export function oval(
  pen: Pen,
  [x, y]: [number, number],
  rx: number,
  ry: number,
  fill: string,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** A round light. `colour` is six hex digits. */
export function light(pen: Pen, [x, y]: [number, number], radius: number, colour: string): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, `${colour}dd`);
  fade.addColorStop(0.35, `${colour}55`);
  fade.addColorStop(1, `${colour}00`);
  pen.fillStyle = fade;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A blade of grass, or with a negative height a hanging root. */
export function blade(
  pen: Pen,
  [x, y]: [number, number],
  { tall, wide, lean }: { tall: number; wide: number; lean: number },
  colour: string,
): void {
  const half = (edge: number, fill: string): void => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.moveTo(x - edge, y);
    pen.quadraticCurveTo(x - edge * 1.3, y - tall * 0.65, x + lean, y - tall);
    pen.quadraticCurveTo(x + wide * 0.65, y - tall * 0.55, x + wide / 2, y);
    pen.fill();
  };
  half(wide / 2, colour);
  half(0, '#00000010');
}

/** A row of blades along the horizon, `tall` at most. */
export function grass(pen: Pen, view: View, tall: number, gap: number, colour: string): void {
  across(view, gap, (x, vary) => {
    const shape = {
      tall: tall * (0.45 + 0.55 * vary(1)),
      wide: Math.min(gap * 0.9, tall * 0.16),
      lean: (vary(2) - 0.5) * tall * 0.55,
    };
    blade(pen, [x, view.horizon + 6], shape, colour);
  });
}

/** Bare earth from the horizon down, with stones that grow as they come nearer. */
export function earth(pen: Pen, view: View, colours: [string, string], stone: string): void {
  const { width, height, horizon } = view;
  wash(pen, width, horizon, height, colours);
  wash(pen, width, horizon, horizon + (height - horizon) * 0.16, ['#00000038', '#00000000']);
  across(view, width / 46, (x, vary) => {
    const near = vary(3);
    const y = horizon + 6 + near * (height - horizon);
    const size = (0.4 + near) * (0.002 + 0.009 * vary(4) ** 3) * (width + height);
    oval(pen, [x + size * 0.2, y + size * 0.3], size * 1.1, size * 0.5, '#00000022');
    oval(pen, [x, y], size, size * 0.62, stone);
    oval(pen, [x - size * 0.25, y - size * 0.22], size * 0.45, size * 0.2, '#ffffff38');
  });
}

/** Draws in a box where 100 is `size`, with its origin at `at`. */
export function placed(pen: Pen, [x, y]: [number, number], size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

export function fillPath(pen: Pen, path: string, fill: string): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}
