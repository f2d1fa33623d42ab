import type { JSX } from 'preact';
import { type Figure, FIGURE_BOX } from './figure.js';

interface PictureProps {
  readonly figure: Figure;
  readonly size: number;
  /** Its centre, inside another SVG. */
  readonly at?: { readonly x: number; readonly y: number };
}

/** A figure in the DOM. It is decoration: words beside it say what it shows. */
export function Picture({ figure, size, at }: PictureProps): JSX.Element {
  return (
    <svg
      class="picture"
      aria-hidden="true"
      viewBox={`0 0 ${FIGURE_BOX} ${FIGURE_BOX}`}
      x={at && at.x - size / 2}
      y={at && at.y - size / 2}
      width={size}
      height={size}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {figure.map(({ d, fill = 'none', stroke, width }) => (
        <path d={d} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </svg>
  );
}
