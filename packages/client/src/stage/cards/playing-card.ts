import { language } from '@tiny-tables/rules/engine/messages';
import king from 'icon:chess-king';
import knight from 'icon:chess-knight';
import queen from 'icon:chess-queen';
import clubs from 'icon:clubs';
import diamonds from 'icon:diamonds';
import hearts from 'icon:hearts';
import jester from 'icon:jester-hat';
import spades from 'icon:spades';
import type { Pen } from '../art.js';
import {
  disc,
  type Drawing,
  emblem,
  fill,
  INK,
  lay,
  padlock,
  rounded,
  stroke,
  type Typesetter,
} from './drawing.js';
import type { Face, Pile, PlayingCard } from './tabletop.js';

export const CARD = { width: 66, height: 92 } as const;
/** A written card needs room for its words. */
const WRITTEN = { width: 106, height: 120 } as const;
const PILE_WIDTH = 80;

const PIPS = { clubs, diamonds, hearts, spades };
const COURTS: Readonly<Record<string, string>> = { J: knight, Q: queen, K: king };
const BACKS = ['#9c2f2f', '#27508f', '#6a3d94', '#9a5a12', '#3d4656'];

interface Size {
  readonly width: number;
  readonly height: number;
}

function colourOf(back: number): string {
  return BACKS[back % BACKS.length] ?? INK.red;
}

export function paintBack(pen: Pen, { width, height }: Size, back: number): void {
  const edge = width / 16;
  const panel = rounded(edge, edge, width - 2 * edge, height - 2 * edge, edge);
  const [x, y, r] = [width / 2, height / 2, width / 5];
  const lattice = new Path2D();
  for (let at = -height; at < width; at += width / 7) {
    lattice.addPath(
      new Path2D(`M${at} 0l${height} ${height}M${at} ${height}l${height} ${-height}`),
    );
  }
  lay(pen, rounded(0, 0, width, height, width / 11), INK.paper);
  fill(pen, panel, colourOf(back));
  pen.save();
  pen.clip(panel);
  stroke(pen, lattice, '#ffffff38', width / 70);
  pen.restore();
  fill(pen, disc(x, y, r * 1.3), colourOf(back));
  stroke(pen, disc(x, y, r * 1.3), INK.gold, width / 50);
  const points = `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}`;
  fill(pen, new Path2D(points), INK.gold);
}

function paintFace(pen: Pen, face: Face, size: Size, back: number, type: Typesetter): void {
  const { width, height } = size;
  const paper = rounded(0, 0, width, height, 6);
  lay(pen, paper, '#fffdf6');
  stroke(pen, paper, '#2b242040');
  if (face.kind === 'written') {
    stroke(pen, rounded(3.5, 3.5, width - 7, height - 7, 3), colourOf(back), 1.5);
    const [room, small] = [width - 14, width < WRITTEN.width];
    const heading = { bold: true, display: true, align: 'center' } as const;
    const longest = Math.max(
      ...face.title.split(' ').map((word) => type.widthOf(word, { ...heading, size: 14 })),
    );
    const title = type.set(face.title, room, {
      ...heading,
      size: small ? 11 : longest > room ? 12 : 14,
      lines: face.text && !small ? 3 : 5,
    });
    const lines = small ? 0 : Math.floor((height - 16 - title.height) / 14);
    const text = type.set(lines > 0 ? face.text : '', room, { size: 11, align: 'center', lines });
    const top = (height - title.height - text.height) / 2;
    title.paint(pen, width / 2, top);
    text.paint(pen, width / 2, top + title.height + 1);
    return;
  }
  if (face.kind === 'joker') {
    emblem(pen, jester, { x: width / 2, y: height / 2, size: width * 0.8, colour: INK.secret });
    return;
  }
  const colour = face.suit === 'hearts' || face.suit === 'diamonds' ? '#c0281e' : '#1f1c24';
  const style = { size: 20, bold: true, display: true, align: 'center', colour } as const;
  type.set(face.rank, Infinity, style).paint(pen, 15, 2);
  emblem(pen, PIPS[face.suit], { x: 15, y: 36, size: 16, colour });
  emblem(pen, COURTS[face.rank] ?? PIPS[face.suit], { x: 41, y: 64, size: 40, colour });
}

const CAPTION = { size: 12, bold: true, colour: INK.chalk, align: 'center' } as const;

export function drawPlayingCard(card: PlayingCard, type: Typesetter): Drawing {
  const { face, back, note, secrecy } = card;
  const size = face?.kind === 'written' ? WRITTEN : CARD;
  const caption = type.set(note ?? '', size.width, CAPTION);
  return {
    width: size.width,
    height: size.height + (note ? caption.height + 4 : 0),
    fanned: face?.kind === 'written' || note ? undefined : 44,
    paint(pen) {
      if (face) paintFace(pen, face, size, back, type);
      else paintBack(pen, size, back);
      if (secrecy) {
        lay(pen, disc(size.width - 6, 6, 11), INK.secret);
        padlock(pen, size.width - 6, 6, '#ffffff');
      }
      caption.paint(pen, size.width / 2, size.height + 4);
    },
  };
}

export function drawPile({ title, count, back, top }: Pile, type: Typesetter): Drawing {
  const caption = type.set(title, PILE_WIDTH, { ...CAPTION, lines: 2 });
  const tally = type.set(count.toLocaleString(language()), Infinity, CAPTION);
  const layers = Math.min(4, Math.ceil(Math.log2(count + 1)));
  return {
    width: PILE_WIDTH,
    height: CARD.height + 10 + caption.height,
    paint(pen) {
      caption.paint(pen, PILE_WIDTH / 2, CARD.height + 10);
      pen.translate((PILE_WIDTH - CARD.width) / 2, 0);
      const outline = (drop: number): Path2D => rounded(0, drop, CARD.width, CARD.height, 6);
      for (let layer = layers - 1; layer > 0; layer--) {
        lay(pen, outline(layer * 1.8), '#e9e0c8');
      }
      if (count === 0) {
        pen.setLineDash([4, 5]);
        stroke(pen, outline(0), '#f7f0dc99', 1.5);
        pen.setLineDash([]);
      } else if (top) paintFace(pen, top, CARD, back, type);
      else paintBack(pen, CARD, back);
      const badge = Math.max(20, tally.width + 10);
      fill(pen, rounded(CARD.width + 5 - badge, -5, badge, 20, 10), '#10231e');
      tally.paint(pen, CARD.width + 5 - badge / 2, -2.5);
    },
  };
}
