import { CanvasSource, type ColorSource, Container, Sprite, Texture } from 'pixi.js';
import { type Figure, paintFigure } from './figure.js';
import { clamp } from './motion.js';

/** Device pixels to a CSS pixel. Past three, nobody can see what the extra ones cost. */
export function density(): number {
  return clamp(devicePixelRatio, 1, 3);
}

/** Destroys a thing and all that is in it. Pixi's `children: true` would keep each shape's geometry. */
export function discard(thing: Container): void {
  empty(thing);
  thing.destroy();
}

export function empty(container: Container): void {
  for (const child of [...container.children]) discard(child);
}

export type Pen = CanvasRenderingContext2D;
type Painter = (pen: Pen) => void;

/** Spaces colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

function paint(width: number, height: number, scale: number, painter: Painter): Texture {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * scale));
  canvas.height = Math.max(1, Math.ceil(height * scale));
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no canvas to spare.');
  pen.scale(scale, scale);
  painter(pen);
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}

/**
 * A picture drawn with the browser's own 2D canvas, which has gradients, blurs and `Path2D`. It is
 * the way to draw a backdrop: paint it once for each size. Its texture dies with it.
 */
export function painting(width: number, height: number, painter: Painter): Sprite {
  const scale = Math.min(density(), 4096 / Math.max(width, height));
  const texture = paint(width, height, scale, painter);
  const picture = new Sprite({ texture, width, height });
  picture.once('destroyed', () => texture.destroy(true));
  return picture;
}

/** White shapes, shared by every sprite of about that size: there are only so many of them. */
const stencils = new Map<string, Texture>();

/** A centred, tinted square, which `painter` draws in white in a 512 × 512 box. */
export function stencil(key: string, size: number, tint: ColorSource, painter: Painter): Sprite {
  // Steps of √2 keep the cache small, and a texture near enough to its size to be sharp.
  const wanted = clamp(size * density(), 16, 1024);
  const pixels = Math.round(Math.SQRT2 ** Math.ceil(2 * Math.log2(wanted)));
  const id = `${pixels} ${key}`;
  const texture =
    stencils.get(id) ??
    paint(512, 512, pixels / 512, (pen) => {
      pen.fillStyle = 'white';
      painter(pen);
    });
  stencils.set(id, texture);
  return new Sprite({ texture, tint, anchor: 0.5, width: size, height: size });
}

/**
 * Path data in a 512 × 512 box, such as `import ninja from 'icon:ninja-head'`, centred. Its `scale`
 * is what gives it its size, so to scale it, put it in a container.
 */
export function icon(path: string, size: number, colour: ColorSource = 0xffffff): Sprite {
  return stencil(path, size, colour, (pen) => pen.fill(new Path2D(path)));
}

/** A figure on the canvas, centred, at a scale of 1. Set `scale.x` to -1 to face it left. */
export function sprite(figure: Figure, size: number, x = 0, y = 0): Container {
  const key = JSON.stringify(figure);
  const picture = stencil(key, size, 0xffffff, (pen) => paintFigure(pen, figure, 512));
  return new Container({ x, y, children: [picture] });
}

/** A soft round light, centred; in black and squashed, a shadow. */
export function glow(size: number, colour: ColorSource, alpha = 1): Sprite {
  const light = stencil('glow', 128, colour, (pen) => {
    const fade = pen.createRadialGradient(256, 256, 0, 256, 256, 256);
    for (let at = 0; at <= 1; at += 0.125) {
      fade.addColorStop(at, `rgb(255 255 255 / ${(1 - at * at) ** 3})`);
    }
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 512, 512);
  });
  light.setSize(size);
  light.alpha = alpha;
  return light;
}
