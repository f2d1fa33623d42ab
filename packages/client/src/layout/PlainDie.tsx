import './plain-die.css';
import { t } from '@tiny-tables/rules/engine/messages';
import type { JSX } from 'preact';

/** A die's outline and the edges within it, in a 100 × 100 box. */
interface Outline {
  readonly body: string;
  readonly edges?: string;
  /** The height of the numeral's centre, and its size. */
  readonly numeral: readonly [y: number, size: number];
}

const TEN: Outline = {
  body: 'M50 4 94 42v18L50 96 6 60V42Z',
  edges: 'M50 4 26 60l24 14 24-14ZM6 60h20m48 0h20M50 74v22',
  numeral: [50, 27],
};

const OUTLINES: Readonly<Record<number, Outline>> = {
  4: { body: 'M50 6 96 88H4Z', numeral: [62, 38] },
  6: {
    body: 'M24 10h52q14 0 14 14v52q0 14-14 14H24q-14 0-14-14V24q0-14 14-14Z',
    numeral: [50, 40],
  },
  8: { body: 'M50 4 90 27v46L50 96 10 73V27Z', edges: 'M50 4 90 73H10Z', numeral: [52, 34] },
  10: TEN,
  12: {
    body: 'M50 4 77 13 94 36v28L77 87l-27 9-27-9L6 64V36l17-23Z',
    edges: 'M50 20 79 41 68 74H32L21 41ZM50 4v16m44 16-15 5m-2 46-9-13M23 87l9-13M6 36l15 5',
    numeral: [51, 32],
  },
  20: {
    body: 'M50 4 90 27v46L50 96 10 73V27Z',
    edges: 'M50 20 80 68H20ZM50 4v16L10 27l10 41-10 5m40-53 40 7-10 41 10 5M20 68l30 28 30-28',
    numeral: [53, 25],
  },
  100: TEN,
};

/** A coin, or a draw of a size that no real die has. */
const COUNTER: Outline = { body: 'M50 7a43 43 0 1 0 .01 0Z', numeral: [50, 36] };

/** The places of a d6's pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface PlainDieProps {
  readonly sides: number;
  /** A number, or the mark on a coin or a Fate die. */
  readonly face: number | string;
  readonly dropped?: boolean;
}

export function PlainDie({ sides, face, dropped }: PlainDieProps): JSX.Element {
  const {
    body,
    edges,
    numeral: [y, size],
  } = OUTLINES[sides] ?? COUNTER;
  const pips = sides === 6 && typeof face === 'number' ? PIPS[face - 1] : undefined;
  return (
    <li class="plain-die" data-dropped={dropped || undefined}>
      <svg viewBox="0 0 100 100" role="img" aria-label={t('{face} on a d{sides}', { face, sides })}>
        <path class="plain-die-body" d={body} />
        {edges && <path class="plain-die-edges" d={edges} />}
        {pips?.map((place) => (
          <circle cx={29 + 21 * (place % 3)} cy={29 + 21 * Math.floor(place / 3)} r={7.5} />
        )) ?? (
          <text x={50} y={y} font-size={size * Math.min(1, 2.2 / String(face).length)}>
            {face}
          </text>
        )}
      </svg>
      {!pips && <span aria-hidden="true">d{sides}</span>}
    </li>
  );
}
