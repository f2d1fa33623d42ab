import { language } from '@tiny-tables/rules/engine/messages';
import { shortenName } from '../shorten.js';
import { disc, type Drawing, fill, INK, lay, rounded, stroke, type Typesetter } from './drawing.js';
import type { Seat } from './tabletop.js';

export const PORTRAIT = 34;
const SEAT_HEIGHT = 52;

export function drawSeat(
  seat: Seat,
  width: number,
  everyone: readonly string[],
  type: Typesetter,
): Drawing {
  const isLit = seat.hasMarker || seat.standing !== undefined;
  const colour = isLit ? INK.gold : INK.chalk;
  const style = { size: width < 60 ? 11 : 12, bold: true, colour, align: 'center' } as const;
  const fits = (text: string): boolean => type.widthOf(text, style) <= width - 2;
  const name = type.set(shortenName(seat.name, everyone, fits), Infinity, style);
  const hand = type.set(seat.hand.toLocaleString(language()), Infinity, {
    ...style,
    size: 11,
    colour: '#ffffff',
  });
  const [x, r] = [width / 2, PORTRAIT / 2];
  return {
    width,
    height: SEAT_HEIGHT,
    paint(pen, materials) {
      lay(pen, disc(x, r, r + (isLit ? 2.5 : 0)), colour);
      const portrait = materials.portrait(seat.portrait);
      if (portrait) pen.drawImage(portrait, x - r, 0, PORTRAIT, PORTRAIT);
      name.paint(pen, x, PORTRAIT + 3);
      if (seat.hand === 0) return;
      const across = Math.max(14, hand.width + 5);
      const card = rounded(x + 15 - across / 2, 16, across, 19, 2.5);
      lay(pen, card, '#9c2f2f');
      stroke(pen, card, INK.paper, 1.2);
      hand.paint(pen, x + 15, 18.5);
    },
  };
}

/** The turn marker: a gold coin with a star. */
export const MARKER: Drawing = {
  width: 20,
  height: 20,
  paint(pen) {
    const points = Array.from({ length: 10 }, (_, point) => {
      const [angle, reach] = [(point * Math.PI) / 5, point % 2 ? 2.8 : 6.5];
      return `${10 + reach * Math.sin(angle)} ${10 - reach * Math.cos(angle)}`;
    });
    lay(pen, disc(10, 10, 10), INK.gold);
    stroke(pen, disc(10, 10, 9.4), '#8a5a10', 1.2);
    fill(pen, new Path2D(`M${points.join('L')}Z`), '#6e440a');
  },
};
