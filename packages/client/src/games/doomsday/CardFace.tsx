import type { Card } from '@tiny-tables/rules/games/doomsday/cards';
import type { JSX } from 'preact';
import { CARD, face } from './faces.js';

/** It is decoration: words beside it name the card. */
export function CardFace({ card, width }: { card: Card; width: number }): JSX.Element {
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${CARD.width} ${CARD.height}`}
      width={width}
      height={(width * CARD.height) / CARD.width}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {face(card, 'alone').map(({ d, x, y, scale, fill = 'none', stroke, width: pen }) => (
        <path
          d={d}
          transform={`translate(${x} ${y}) scale(${scale})`}
          fill={fill}
          stroke={stroke}
          stroke-width={pen}
        />
      ))}
    </svg>
  );
}
