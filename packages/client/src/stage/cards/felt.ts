import type { Sprite } from 'pixi.js';
import { blend, painting } from '../art.js';
import type { Size } from '../scene.js';

/** The same scatter from 0 to 1 every time, so that a repaint does not shimmer. */
function scatter(index: number): number {
  return Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
}

/** Green cloth under a lamp. */
export function felt({ width, height }: Size): Sprite {
  return painting(width, height, (pen) => {
    const [x, y, reach] = [width / 2, height * 0.45, Math.hypot(width, height) * 0.62];
    const light = pen.createRadialGradient(x, y, 0, x, y, reach);
    pen.fillStyle = blend(light, ['#2b7560', '#226353', '#17493f', '#0d2e2a']);
    pen.fillRect(0, 0, width, height);
    for (let fibre = 0; fibre < (width * height) / 50; fibre++) {
      pen.fillStyle = fibre % 2 === 0 ? '#ffffff0a' : '#00000014';
      pen.fillRect(scatter(fibre) * width, scatter(fibre + 0.5) * height, 1.5, 1);
    }
  });
}

/** The table's wooden edge, with the shadow that it casts on the cloth. */
export function rail({ width, height }: Size): Sprite {
  const shadow = 10;
  return painting(width, height + shadow, (pen) => {
    pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height), ['#2e1c11', '#4d301b']);
    pen.fillRect(0, 0, width, height);
    for (let grain = 0; grain < (width * height) / 220; grain++) {
      pen.fillStyle = grain % 3 === 0 ? '#ffd9a00d' : '#0000001a';
      const length = 40 + scatter(grain + 0.25) * 160;
      pen.fillRect(scatter(grain) * (width + 100) - 100, scatter(grain + 0.5) * height, length, 1);
    }
    pen.fillStyle = '#b98a48';
    pen.fillRect(0, height - 1, width, 1.5);
    const fade = pen.createLinearGradient(0, height, 0, height + shadow);
    pen.fillStyle = blend(fade, ['#00000070', '#00000000']);
    pen.fillRect(0, height, width, shadow);
  });
}
