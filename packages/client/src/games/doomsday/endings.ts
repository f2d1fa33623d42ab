import type { Sprite } from 'pixi.js';
import { painting, type Pen } from '../../stage/art.js';
import type { Size } from '../../stage/scene.js';
import { radiance, sigil } from './backdrop.js';
import { PALETTE } from './palette.js';

/** Grows upward from the origin as a chain of shrinking discs, and curls at the tip. */
function tentacle(pen: Pen, length: number, sway: number): void {
  const steps = 150;
  let [x, y, heading] = [0, 0, 0];
  const spine = Array.from({ length: steps }, (_, step) => {
    const along = step / steps;
    heading += (sway * (Math.cos(along * 8) * 3.2 + along ** 6 * 42)) / steps;
    x += (Math.sin(heading) * length) / steps;
    y -= (Math.cos(heading) * length) / steps;
    return { x, y, heading, radius: length * 0.062 * (1.03 - along) };
  });
  const discs = (colour: string, every: number, size: number, offset: number): void => {
    pen.fillStyle = colour;
    for (const at of spine.filter((_, step) => step % every === 0)) {
      const aside = at.radius * offset * Math.sign(sway);
      pen.beginPath();
      pen.arc(
        at.x + Math.cos(at.heading) * aside,
        at.y + Math.sin(at.heading) * aside,
        at.radius * size,
        0,
        2 * Math.PI,
      );
      pen.fill();
    }
  };
  discs('#3fae84', 1, 1.06, 0.06);
  discs('#0b2b29', 1, 1, 0);
  discs('#67d6a2', 5, 0.25, 0.6);
  discs('#0b2b29', 5, 0.12, 0.6);
}

/** The horror comes up through the table. */
export function horror({ width, height }: Size): Sprite {
  return painting(width, height, (pen) => {
    const middle = { x: width / 2, y: height * 0.6 };
    pen.fillStyle = '#04100f';
    pen.fillRect(0, 0, width, height);
    radiance(pen, middle, Math.hypot(width, height) * 0.6, '#49d698', '#14604d', '#04100f');
    sigil(pen, middle, Math.max(width, height) * 0.46, `${PALETTE.eldritch}50`);
    for (const [across, length, lean, sway] of [
      [0.3, 0.8, 0.1, -0.9],
      [0.72, 0.85, -0.1, 0.8],
      [0.13, 1.2, -0.05, -0.6],
      [0.88, 1.15, 0.05, 0.65],
      [0.0, 0.8, 0, 1],
      [1.0, 0.75, 0, -1],
    ] as const) {
      pen.save();
      pen.translate(width * across, height * 1.06);
      pen.rotate(lean);
      tentacle(pen, height * length, sway);
      pen.restore();
    }
  });
}

/** The sun comes up, as usual, over a town that never knew. */
export function dawn({ width, height }: Size): Sprite {
  return painting(width, height, (pen) => {
    const sun = { x: width / 2, y: height * 0.95 };
    const reach = Math.hypot(width / 2, height);
    radiance(pen, sun, reach, '#ffe9a8', '#f29a55', '#a8455a', '#43204a', '#1b1030');
    pen.fillStyle = '#ffe9a814';
    for (let ray = 0.04; ray < 1; ray += 0.1) {
      pen.beginPath();
      pen.moveTo(sun.x, sun.y);
      pen.arc(sun.x, sun.y, reach, -ray * Math.PI, -(ray + 0.04) * Math.PI, true);
      pen.fill();
    }
    pen.fillStyle = PALETTE.night;
    const roofs = [2, 3, 2, 5, 2, 1, 1, 2, 1, 2, 7, 3, 2, 3];
    const [house, storey] = [width / roofs.length, height * 0.022];
    roofs.forEach((storeys, index) => {
      const walls = storeys * storey;
      const gable = `l${house / 2} ${-walls * 0.7}l${house / 2 + 1} ${walls * 0.7}`;
      pen.fill(new Path2D(`M${index * house} ${height}v${-walls}${gable}V${height}Z`));
    });
  });
}
