import { t } from '@tiny-tables/rules/engine/messages';
import type { Pen } from '../art.js';
import { drawCounter } from './counters.js';
import {
  disc,
  type Drawing,
  fill,
  INK,
  lay,
  padlock,
  rounded,
  stroke,
  type Typesetter,
} from './drawing.js';
import type { CoveredLine, IndexCard, Line, PictureLine, TextLine } from './tabletop.js';

const PADDING = 10;
const GAP = 6;
const BAND = 20;
/** Lines that would begin below this are left to the opened card. */
const LONGEST = 400;

const PAPERS = { plain: INK.paper, question: '#fdeaa8', chance: '#dceef5', secret: '#ece4fa' };

function drawText(
  line: TextLine | CoveredLine,
  width: number,
  most: number,
  type: Typesetter,
): Drawing {
  const locked = line.secret || line.kind === 'covered';
  const indent = locked ? 14 : 0;
  const colour = locked ? INK.secret : INK.faint;
  const label = type.set(line.label, width - indent, { size: 12, bold: true, colour, lines: 2 });
  const top = Math.max(label.height, locked ? 15 : 0);
  const words = line.kind === 'text' ? line.text.trim().replace(/\n\s*\n/g, '\n') : '';
  const text = type.set(words, width, { size: 14, lines: most });
  const height = top + Math.max(text.height, 16);
  return {
    width,
    height,
    paint(pen) {
      if (locked) padlock(pen, 5, 7.5, INK.secret);
      label.paint(pen, indent, 0);
      if (line.kind === 'covered') {
        fill(pen, rounded(0, top + 3, width * 0.8, 10, 5), '#4b358033');
        return;
      }
      for (let y = height; y > top; y -= 18) fill(pen, rounded(0, y - 1, width, 1, 0), '#5b8fb933');
      text.paint(pen, 0, top);
    },
  };
}

function drawPicture({ picture }: PictureLine, width: number): Drawing {
  const height = Math.round(width * 0.7);
  return {
    width,
    height,
    paint(pen, materials) {
      const frame = rounded(0, 0, width, height, 3);
      const image = materials.picture(picture);
      fill(pen, frame, '#2b242014');
      if (!image) return;
      const scale = Math.max(width / image.width, height / image.height);
      const [across, down] = [image.width * scale, image.height * scale];
      pen.clip(frame);
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
    },
  };
}

function drawLine(line: Line, card: IndexCard, width: number, type: Typesetter): Drawing {
  switch (line.kind) {
    case 'text':
    case 'covered':
      return drawText(line, width, card.lines.length > 2 ? 3 : 6, type);
    case 'counter':
      return drawCounter(line, { width, colour: card.colour ?? '#cf4b3b' }, type);
    case 'picture':
      return drawPicture(line, width);
  }
}

/** No card lies quite straight, and each always lies the same way. */
function tilt(pen: Pen, key: string, width: number, height: number): void {
  const hash = [...key].reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 1009, 7);
  pen.translate(width / 2, height / 2);
  pen.rotate((Math.sin(hash * 2.4) * 3) / Math.max(width, height));
  pen.translate(-width / 2, -height / 2);
}

function drawEnvelope(card: IndexCard, width: number, type: Typesetter): Drawing {
  const inner = width - 2 * PADDING;
  const centred = { bold: true, align: 'center' } as const;
  const title = type.set(card.title, inner, { ...centred, size: 14, display: true, lines: 2 });
  const note = type.set(card.note ?? '', inner, { ...centred, size: 12, colour: '#54401f' });
  const height = 56 + title.height + note.height + PADDING;
  return {
    width,
    height,
    paint(pen) {
      tilt(pen, card.key, width, height);
      lay(pen, rounded(0, 0, width, height, 4), '#d9bb88');
      const flap = new Path2D(`M2 1L${width / 2} 38L${width - 2} 1`);
      fill(pen, flap, '#e6cda0');
      stroke(pen, flap, '#a9864d');
      lay(pen, disc(width / 2, 35, 14), card.colour ?? INK.red);
      stroke(pen, disc(width / 2, 35, 10.5), '#ffffff55');
      padlock(pen, width / 2, 35, INK.chalk);
      title.paint(pen, width / 2, 55);
      note.paint(pen, width / 2, 55 + title.height);
    },
  };
}

export function drawIndexCard(card: IndexCard, width: number, type: Typesetter): Drawing {
  if (card.faceDown) return drawEnvelope(card, width, type);
  const inner = width - 2 * PADDING;
  const colour = card.colour ?? INK.red;
  const small = { size: 12, bold: true };
  const secrecy = type.set(card.secrecy ?? '', inner - 14, { ...small, colour: '#ffffff' });
  const note = type.set(card.note ?? '', inner, { ...small, colour: card.colour ?? INK.faint });
  const title = type.set(card.title, inner, { size: 16, bold: true, display: true, lines: 3 });
  const top = (card.secrecy ? BAND : 0) + 8;
  const rule = top + note.height + title.height + 4;

  const rows: { drawing: Drawing; y: number }[] = [];
  let foot = rule + 2 + GAP;
  for (const line of card.lines) {
    if (foot > LONGEST) break;
    const drawing = drawLine(line, card, inner, type);
    rows.push({ drawing, y: foot });
    foot += drawing.height + GAP;
  }
  const count = card.lines.length - rows.length;
  const more = type.set(count > 0 ? t('and {count} more…', { count }) : '', inner, {
    ...small,
    colour: INK.faint,
  });
  const height = Math.max(64, foot + more.height + 4);

  return {
    width,
    height,
    steppers: rows.flatMap(({ drawing, y }) =>
      (drawing.steppers ?? []).map((stepper) => ({ ...stepper, y: y + stepper.y })),
    ),
    paint(pen, materials) {
      tilt(pen, card.key, width, height);
      const paper = rounded(0, 0, width, height, 4);
      lay(pen, paper, PAPERS[card.secrecy ? 'secret' : (card.paper ?? 'plain')]);
      pen.clip(paper);
      if (card.secrecy) {
        fill(pen, rounded(0, 0, width, BAND, 0), INK.secret);
        padlock(pen, PADDING + 4, BAND / 2, '#ffffff');
        secrecy.paint(pen, PADDING + 14, 2.5);
      }
      note.paint(pen, PADDING, top);
      title.paint(pen, PADDING, top + note.height);
      fill(pen, rounded(0, rule, width, 1.5, 0), `${colour}b0`);
      for (const { drawing, y } of rows) {
        pen.save();
        pen.translate(PADDING, y);
        drawing.paint(pen, materials);
        pen.restore();
      }
      more.paint(pen, PADDING, foot - 2);
    },
  };
}
