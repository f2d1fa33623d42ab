import { Container } from 'pixi.js';
import { stencil } from '../../stage/art.js';
import { type Figure, FIGURE_BOX } from './figures/figure.js';

/** Draws a figure with its box's top left at the pen's origin. */
export function paintFigure(pen: CanvasRenderingContext2D, figure: Figure, size: number): void {
  pen.save();
  pen.scale(size / FIGURE_BOX, size / FIGURE_BOX);
  pen.lineCap = pen.lineJoin = 'round';
  for (const { d, fill, stroke, width = 1 } of figure) {
    const path = new Path2D(d);
    pen.fillStyle = fill ?? 'transparent';
    pen.strokeStyle = stroke ?? 'transparent';
    pen.lineWidth = width;
    pen.fill(path);
    pen.stroke(path);
  }
  pen.restore();
}

/** A figure on the canvas, centred, at a scale of 1. Set `scale.x` to -1 to face it left. */
export function sprite(figure: Figure, size: number, x = 0, y = 0): Container {
  const key = JSON.stringify(figure);
  const picture = stencil(key, size, 0xffffff, (pen) => paintFigure(pen, figure, 512));
  return new Container({ x, y, children: [picture] });
}
