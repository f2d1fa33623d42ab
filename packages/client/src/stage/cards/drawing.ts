import type { Pen } from '../art.js';
import { fontFamily } from '../fonts.js';
import { wrapLines } from '../wrap.js';
import type { CounterLine } from './tabletop.js';

/** What a drawing is lent while it is painted. */
export interface Materials {
  /** Each is missing until it has loaded, and the drawing is then painted again. */
  portrait(url: string): HTMLImageElement | undefined;
  picture(id: string): HTMLImageElement | undefined;
  /** A counter's value, which is a fraction while it changes. */
  valueOf(counter: CounterLine): number;
}

/** A thing, measured and ready to be painted with its top left at the origin. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** How much of its width must show when it overlaps its like, if it may. */
  readonly fanned?: number;
  /** The counters that have buttons, and the height of those buttons' centres. */
  readonly steppers?: readonly { readonly counter: CounterLine; readonly y: number }[];
  paint(pen: Pen, materials: Materials): void;
}

export const INK = {
  dark: '#2b2420',
  faint: '#6b5d4f',
  red: '#b3362b',
  secret: '#4b3580',
  paper: '#fcf7e8',
  chalk: '#f7f0dc',
  gold: '#f2c75c',
} as const;

export interface TextStyle {
  readonly size: number;
  readonly colour?: string;
  readonly bold?: boolean;
  readonly display?: boolean;
  readonly align?: 'left' | 'center' | 'right';
  /** The most lines, after which it is cut. It is one unless told. */
  readonly lines?: number;
}

export interface Paragraph {
  readonly width: number;
  readonly height: number;
  /** `x` is the edge or the middle that it is aligned to, and `y` its top. */
  paint(pen: Pen, x: number, y: number): void;
}

/** Sets text in the typefaces that the page had when this was made. */
export class Typesetter {
  private readonly families = { text: fontFamily(), display: fontFamily(true) };
  private readonly ruler = document.createElement('canvas').getContext('2d');

  widthOf(text: string, style: TextStyle): number {
    if (!this.ruler) return 0;
    this.ruler.font = this.fontOf(style);
    return this.ruler.measureText(text).width;
  }

  set(text: string, width: number, style: TextStyle): Paragraph {
    const fits = (line: string): boolean => this.widthOf(line, style) <= width;
    const lines = text ? wrapLines(text, fits, style.lines ?? 1) : [];
    const leading = Math.round(style.size * 1.28);
    return {
      width: Math.max(0, ...lines.map((line) => this.widthOf(line, style))),
      height: lines.length * leading,
      paint: (pen, x, y) => {
        pen.font = this.fontOf(style);
        pen.fillStyle = style.colour ?? INK.dark;
        pen.textAlign = style.align ?? 'left';
        lines.forEach((line, row) => {
          pen.fillText(line, x, y + (row + 0.5) * leading + style.size * 0.35);
        });
      },
    };
  }

  private fontOf({ size, bold, display }: TextStyle): string {
    return `${bold ? 650 : 400} ${size}px ${this.families[display ? 'display' : 'text']}`;
  }
}

export function rounded(x: number, y: number, width: number, height: number, r: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, r);
  return path;
}

export function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function fill(pen: Pen, path: Path2D, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, colour: string, width = 1): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(path);
}

/** Fills a shape that lies on the felt, and so casts a shadow. */
export function lay(pen: Pen, path: Path2D, colour: string | CanvasGradient): void {
  // A shadow is measured in the canvas's own pixels.
  const { a: scale } = pen.getTransform();
  pen.save();
  pen.shadowColor = '#02140f8c';
  pen.shadowBlur = 6 * scale;
  pen.shadowOffsetY = 2.5 * scale;
  fill(pen, path, colour);
  pen.restore();
}

/** Fills path data of a 512 × 512 box, centred on a point. */
export function emblem(
  pen: Pen,
  path: string,
  { x, y, size, colour }: { x: number; y: number; size: number; colour: string },
): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 512, size / 512);
  fill(pen, new Path2D(path), colour);
  pen.restore();
}

/** About 10 wide and 12 high, centred on a point. */
export function padlock(pen: Pen, x: number, y: number, colour: string): void {
  fill(pen, rounded(x - 4.5, y - 1.5, 9, 7, 1.5), colour);
  stroke(pen, new Path2D(`M${x - 2.5} ${y - 1}v-2a2.5 2.5 0 0 1 5 0v2`), colour, 1.4);
}
