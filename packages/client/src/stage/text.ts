import { CanvasTextMetrics, type ColorSource, type PointData, Text, TextStyle } from 'pixi.js';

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
  /** Breaks into lines of at most this width. */
  readonly wrap?: number;
  /** The centre, unless told. */
  readonly anchor?: number | PointData;
  readonly x?: number;
  readonly y?: number;
}

export function fontFamily(display = false): string {
  const page = getComputedStyle(document.body);
  return (display && page.getPropertyValue('--font-display').trim()) || page.fontFamily;
}

/** Cuts between whole characters as people see them, so that no accent or emoji is split. */
function ellipsise(text: string, style: TextStyle, maxWidth: number): string {
  const fits = (line: string): boolean =>
    CanvasTextMetrics.measureText(line, style).width <= maxWidth;
  if (fits(text)) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (!fits(`${kept}${segment}…`)) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

export function label(text: string, options: LabelOptions): Text {
  const { size, colour = 0xffffff, outline, maxWidth, wrap, anchor = 0.5, x = 0, y = 0 } = options;
  const style = new TextStyle({
    fontFamily: fontFamily(options.display),
    fontSize: Math.round(size),
    fontWeight: options.bold ? '700' : '400',
    fontStyle: options.italic ? 'italic' : 'normal',
    fill: colour,
    align: (typeof anchor === 'number' ? anchor : anchor.x) === 0 ? 'left' : 'center',
    // Pixi measures Latin letters; other scripts reach above and below them.
    padding: Math.ceil(size / 2),
    ...(outline !== undefined && { stroke: { color: outline, width: size / 4, join: 'round' } }),
    ...(wrap !== undefined && { wordWrap: true, wordWrapWidth: wrap, breakWords: true }),
  });
  const shown = maxWidth === undefined ? text : ellipsise(text, style, maxWidth);
  return new Text({ text: shown, style, anchor, x, y, roundPixels: true });
}
