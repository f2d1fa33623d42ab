import { type Card, rankOf, type Suit, suitOf } from '@tiny-tables/rules/games/doomsday/cards';
import clubs from 'icon:clubs';
import cowled from 'icon:cowled';
import crownedSkull from 'icon:crowned-skull';
import diamonds from 'icon:diamonds';
import hearts from 'icon:hearts';
import spades from 'icon:spades';
import warlockEye from 'icon:warlock-eye';
import witch from 'icon:witch-face';
import { type Mark, ovalPath } from '../../stage/figure.js';
import { INKS, PALETTE } from './palette.js';

/** The box in which a card is drawn, for the DOM and the canvas alike. */
export const CARD = { width: 100, height: 140, radius: 9 } as const;

/** A mark, scaled and then moved into place. */
export interface Print extends Mark {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export const PIPS: Readonly<Record<Suit, string>> = { C: clubs, D: diamonds, H: hearts, S: spades };

const COURTS: Readonly<Record<number, string>> = {
  11: cowled,
  12: witch,
  13: crownedSkull,
  14: warlockEye,
};

/** Two to ace, as pen strokes in a box of 20 by 28, so that a card waits for no typeface. */
const NUMERALS = [
  'M2 7C2-2 18-2 18 8C18 15 3 20 2 28H19',
  'M3 0H17L8 11C22 9 22 28 9 28C6 28 3 27 1 24',
  'M14 28V0L0 20H20',
  'M17 0H4L3 12C22 5 23 28 9 28C6 28 3 27 1 24',
  'M14 0C6 4 1 11 1 19a9 9 0 0 0 18 0a9 9 0 0 0-18 0',
  'M1 0H19L7 28',
  ovalPath([10, 6, 7, 6]) + ovalPath([10, 20, 9, 8]),
  'M6 28C14 24 19 17 19 9a9 9 0 0 0-18 0a9 9 0 0 0 18 0',
  `M-2 3L1 0V28${ovalPath([15.5, 14, 6.5, 14])}`,
  'M15 0V20C15 31 2 30 2 21',
  `${ovalPath([10, 14, 10, 14])}M11 20L21 30`,
  'M2 0V28M18 0L2 17M8 11L19 28',
  'M0 28L10 0L20 28M4 20H16',
];

function inPlace(mark: Mark): Print {
  return { ...mark, x: 0, y: 0, scale: 1 };
}

function emblem(d: string, x: number, y: number, size: number, fill: string): Print {
  return { d, fill, x: x - size / 2, y: y - size / 2, scale: size / 512 };
}

function border(inset: number): string {
  const r = CARD.radius - inset / 2;
  const [across, down] = [CARD.width - 2 * (inset + r), CARD.height - 2 * (inset + r)];
  const turn = (x: number, y: number): string => `a${r} ${r} 0 0 1 ${x * r} ${y * r}`;
  return `M${inset + r} ${inset}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}Z`;
}

/** A seven-pointed star in one stroke. */
export function heptagram(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 7 }, (_, index) => {
    const angle = (index * 3 * 2 * Math.PI) / 7;
    return `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return `M${points.join('L')}Z`;
}

/** A small card has only a large rank and suit: on the left if it is `fanned`, else in the middle. */
export function face(card: Card, style: 'full' | 'fanned' | 'alone'): Print[] {
  const ink = INKS[suitOf(card)];
  const pip = PIPS[suitOf(card)];
  const court = COURTS[rankOf(card)];
  const numeral = { d: NUMERALS[rankOf(card) - 2] ?? '', stroke: ink, width: 4.8 };
  const paper = inPlace({ d: border(1), fill: PALETTE.parchment, stroke: '#6b4f3a', width: 2 });
  if (style !== 'full') {
    const x = style === 'fanned' ? 31 : 50;
    return [paper, { ...numeral, x: x - 17, y: 15, scale: 1.7 }, emblem(pip, x, 102, 50, ink)];
  }
  return [
    paper,
    inPlace({ d: ovalPath([62, 96, 31, 31]), fill: '#ecdbb8', stroke: '#b8934f', width: 1.2 }),
    ...(court ? [] : [inPlace({ d: heptagram(62, 96, 31), stroke: '#c9a968', width: 1 })]),
    emblem(court ?? pip, 62, 95, court ? 54 : 38, ink),
    { ...numeral, x: 11, y: 11, scale: 0.92 },
    emblem(pip, 20, 56, 25, ink),
  ];
}

export const BACK: readonly Print[] = [
  inPlace({ d: border(1), fill: PALETTE.back, stroke: '#0c0616', width: 2 }),
  inPlace({ d: border(6), stroke: '#b8934f', width: 2.4 }),
  inPlace({ d: ovalPath([50, 70, 35, 35]) + heptagram(50, 70, 35), stroke: '#7a5f63', width: 1.4 }),
  inPlace({
    d: 'M24 70Q50 46 76 70Q50 94 24 70Z',
    fill: PALETTE.back,
    stroke: PALETTE.gold,
    width: 3,
  }),
  inPlace({ d: ovalPath([50, 70, 10, 10]), fill: PALETTE.gold }),
  inPlace({ d: ovalPath([50, 70, 2.6, 8.5]), fill: PALETTE.back }),
  inPlace({ d: 'M50 14l5 7-5 7-5-7ZM50 112l5 7-5 7-5-7Z', fill: '#b8934f' }),
];
