import { CanvasTextMetrics, type ColorSource, type PointData, Text, TextStyle } from 'pixi.js';
import { fontFamily } from './fonts.js';
import { ellipsise, shortenName } from './shorten.js';
import { wrapLines } from './wrap.js';

export interface LabelOptions {
  readonly size: number;
  readonly colour?: ColorSource;
  /** In the page's display typeface, for titles and numbers. */
  readonly display?: boolean;
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** A rim in this colour, to stand out from a busy picture. */
  readonly outline?: ColorSource;
  /** Keeps to one line of at most this width, with an ellipsis. Give every person's name one. */
  readonly maxWidth?: number;
  /** With `maxWidth`: the text is one of these names, and is shortened so as to differ from the rest. */
  readonly among?: readonly string[];
  /** With `maxWidth`: the size that it may shrink to, if that saves cutting it. */
  readonly leastSize?: number;
  /** Breaks into lines of at most this width. */
  readonly wrap?: number;
  /** The centre, unless told. */
  readonly anchor?: number | PointData;
  readonly x?: number;
  readonly y?: number;
}

function styleOf(options: LabelOptions): TextStyle {
  const { size, colour = 0xffffff, outline, anchor = 0.5 } = options;
  return new TextStyle({
    fontFamily: fontFamily(options.display),
    fontSize: Math.round(size),
    fontWeight: options.bold ? '700' : '400',
    fontStyle: options.italic ? 'italic' : 'normal',
    fill: colour,
    align: (typeof anchor === 'number' ? anchor : anchor.x) === 0 ? 'left' : 'center',
    // Pixi measures Latin letters; other scripts reach above and below them.
    padding: Math.ceil(size / 2),
    ...(outline !== undefined && { stroke: { color: outline, width: size / 4, join: 'round' } }),
  });
}

/** Pixi breaks lines only at spaces, which Japanese has none of. */
function wrapped(text: string, options: LabelOptions): string {
  const { wrap } = options;
  if (wrap === undefined) return text;
  const style = styleOf(options);
  const fits = (line: string): boolean => CanvasTextMetrics.measureText(line, style).width <= wrap;
  return wrapLines(text, fits).join('\n');
}

export function widthOf(text: string, options: LabelOptions): number {
  return CanvasTextMetrics.measureText(wrapped(text, options), styleOf(options)).width;
}

/** The largest size at which the whole text fits, or else the least that is allowed. */
function fittingSize(text: string, options: LabelOptions, maxWidth: number): number {
  const least = Math.round(options.leastSize ?? options.size);
  let size = Math.round(options.size);
  while (size > least && widthOf(text, { ...options, size }) > maxWidth) size--;
  return size;
}

function fitted(text: string, options: LabelOptions, maxWidth: number): [string, TextStyle] {
  const styleFor = (line: string): TextStyle =>
    styleOf({ ...options, size: fittingSize(line, options, maxWidth) });
  const style = styleFor(text);
  const fits = (line: string): boolean =>
    CanvasTextMetrics.measureText(line, style).width <= maxWidth;
  if (fits(text)) return [text, style];
  const shown = options.among ? shortenName(text, options.among, fits) : ellipsise(text, fits);
  // What is left of a long name may fit at a larger size.
  return [shown, styleFor(shown)];
}

export function label(text: string, options: LabelOptions): Text {
  const { maxWidth, anchor = 0.5, x = 0, y = 0 } = options;
  const [shown, style] =
    maxWidth === undefined
      ? [wrapped(text, options), styleOf(options)]
      : fitted(text, options, maxWidth);
  return new Text({ text: shown, style, anchor, x, y, roundPixels: true });
}
