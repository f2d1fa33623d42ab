/** The side of the square in which every figure is drawn. */
export const FIGURE_BOX = 100;

/** SVG path data and its paint, so that the DOM and the canvas can draw the same picture. */
export interface Mark {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export type Figure = readonly Mark[];

/** A centre, two radii, and a clockwise tilt in degrees. */
export type Oval = readonly [x: number, y: number, rx: number, ry: number, tilt?: number];

export function ovalPath([x, y, rx, ry, tilt = 0]: Oval): string {
  const angle = (tilt * Math.PI) / 180;
  const [dx, dy] = [rx * Math.cos(angle), rx * Math.sin(angle)];
  const arc = `A${rx} ${ry} ${tilt} 0 1`;
  return `M${x - dx} ${y - dy}${arc} ${x + dx} ${y + dy}${arc} ${x - dx} ${y - dy}Z`;
}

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
