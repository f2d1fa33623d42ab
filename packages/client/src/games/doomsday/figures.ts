import { type Figure, ovalPath } from '../../stage/figure.js';
import { PALETTE } from './palette.js';

/** A hooded bust, lit from the table. Its eyes burn while the game is waiting for it. */
export function cultist(robe: string, awaited: boolean): Figure {
  const shoulders = 'M6 100C7 76 16 64 33 57H67C84 64 93 76 94 100Z';
  const hood = 'M52 2C36 8 25 26 24 46C24 58 36 68 50 72C64 68 76 58 76 46C75 28 68 12 52 2Z';
  return [
    { d: shoulders, fill: robe },
    { d: shoulders, fill: '#14091270' },
    { d: 'M26 72L23 100M74 72L77 100', stroke: '#14091270', width: 2 },
    { d: hood, fill: robe },
    { d: 'M52 2C68 12 75 28 76 46C76 58 64 68 50 72C66 56 66 26 52 2Z', fill: '#14091248' },
    {
      d: 'M50 19C40 25 33 36 33 46C34 55 42 61 50 64C58 61 66 55 67 46C67 36 60 25 50 19Z',
      fill: '#0b040b',
      stroke: '#e9bb68a0',
      width: 1.2,
    },
    {
      d: awaited
        ? 'M38 38Q45 38 47 43Q40 45 38 38ZM62 38Q55 38 53 43Q60 45 62 38Z'
        : 'M38.5 41L47 42Q42 45 38.5 41ZM61.5 41L53 42Q58 45 61.5 41Z',
      fill: awaited ? '#ffe9a8' : '#c79a5c',
    },
  ];
}

/** `wax`, from 0 to 1, is how much of it is left to burn. */
export function candle(wax: number): Figure {
  const top = 82 - wax * 52;
  const flame = (width: number, height: number): string =>
    `M50 ${top - 2}c${-width} ${-height * 0.2} ${-width * 0.5} ${-height * 0.6} 1 ${-height}` +
    `c${width * 0.3} ${height * 0.4} ${width} ${height * 0.8} -1 ${height}Z`;
  return [
    { d: ovalPath([50, 94, 21, 5.5]), fill: '#6e4a1f' },
    { d: ovalPath([50, 92, 19, 4.5]), fill: '#b8893f' },
    { d: `M42 ${top}V91Q50 95 58 91V${top}Z`, fill: '#dcc49c' },
    { d: `M54 ${top}V92.5L58 91V${top}Z`, fill: '#b99a74' },
    { d: `M42.5 ${top + 1}v7M47 ${top + 1}v4M56 ${top + 1}v6`, stroke: '#fbeccb', width: 3.4 },
    { d: ovalPath([50, top, 8.5, 2.6]), fill: '#fff4d6' },
    { d: flame(10, 26), fill: PALETTE.flame },
    { d: flame(5, 15), fill: '#fff6d0' },
  ];
}

export const EYE: Figure = [
  { d: 'M6 50Q50 6 94 50Q50 94 6 50Z', stroke: PALETTE.gold, width: 11 },
  { d: ovalPath([50, 50, 15, 15]), fill: PALETTE.gold },
];
