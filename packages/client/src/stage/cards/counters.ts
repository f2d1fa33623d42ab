import { language } from '@tiny-tables/rules/engine/messages';
import type { Pen } from '../art.js';
import { clamp } from '../motion.js';
import {
  disc,
  type Drawing,
  fill,
  INK,
  padlock,
  rounded,
  stroke,
  type Typesetter,
} from './drawing.js';
import type { CounterLine } from './tabletop.js';

const BUTTON = 26;

interface Gauge {
  readonly width: number;
  readonly height: number;
  /** Centred on the origin. */
  paint(pen: Pen, value: number): void;
}

interface Room {
  readonly width: number;
  readonly colour: string;
  readonly large: boolean;
}

function figures(value: number, max?: number): string {
  const inDigits = (each: number): string => Math.round(each).toLocaleString(language());
  return max === undefined ? inDigits(value) : `${inDigits(value)}/${inDigits(max)}`;
}

function clock(segments: number, { colour, large }: Room): Gauge {
  const radius = large ? 24 : 13;
  const angle = (value: number): number => 2 * Math.PI * (value / segments - 0.25);
  return {
    width: 2 * radius,
    height: 2 * radius,
    paint(pen, value) {
      const [filled, spokes] = [new Path2D('M0 0'), disc(0, 0, radius)];
      filled.arc(0, 0, radius, angle(0), angle(clamp(value, 0, segments)));
      for (let spoke = 0; spoke < segments; spoke++) {
        spokes.moveTo(0, 0);
        spokes.lineTo(radius * Math.cos(angle(spoke)), radius * Math.sin(angle(spoke)));
      }
      fill(pen, disc(0, 0, radius), '#ffffff');
      fill(pen, filled, colour);
      stroke(pen, spokes, INK.dark, large ? 1.2 : 0.8);
      stroke(pen, disc(0, 0, radius), INK.dark, large ? 2 : 1.4);
    },
  };
}

function boxes(count: number, { width, colour, large }: Room): Gauge {
  const rows = Math.ceil(count / Math.max(1, Math.floor(width / 13)));
  const across = Math.max(1, Math.ceil(count / rows));
  const pitch = Math.min(large ? 22 : 16, width / across);
  const side = pitch - 3;
  return {
    width: across * pitch,
    height: rows * pitch,
    paint(pen, value) {
      for (let box = 0; box < count; box++) {
        const x = ((box % across) + 0.5 - across / 2) * pitch;
        const y = (Math.floor(box / across) + 0.5 - rows / 2) * pitch;
        const square = (size: number): Path2D => rounded(x - size / 2, y - size / 2, size, size, 2);
        fill(pen, square(side), '#ffffff');
        fill(pen, square(side * clamp(value - box, 0, 1)), colour);
        stroke(pen, square(side), INK.dark, 1.2);
      }
    },
  };
}

function number(counter: CounterLine, { width, large }: Room, type: Typesetter): Gauge {
  const plain = { size: large ? 23 : 16, bold: true, display: true, align: 'center' } as const;
  const wanted = type.widthOf(figures(counter.value, counter.max), plain);
  const style = { ...plain, size: Math.floor(plain.size * Math.min(1, width / wanted)) };
  return {
    width: Math.min(width, wanted),
    height: plain.size,
    paint(pen, value) {
      const text = type.set(figures(value, counter.max), Infinity, style);
      text.paint(pen, 0, -text.height / 2);
    },
  };
}

function gaugeOf(counter: CounterLine, room: Room, type: Typesetter): Gauge {
  const { look, max } = counter;
  if (look === 'number' || !max) return number(counter, room, type);
  return look === 'clock' ? clock(max, room) : boxes(max, room);
}

function button(pen: Pen, x: number, y: number, sign: 1 | -1): void {
  fill(pen, disc(x, y, BUTTON / 2), '#2b242014');
  const lines = `M${x - 5} ${y}h10${sign > 0 ? `M${x} ${y - 5}v10` : ''}`;
  stroke(pen, new Path2D(lines), INK.dark, 1.8);
}

/** A counter's line of a card. One with buttons is two rows, and any other is one. */
export function drawCounter(
  counter: CounterLine,
  { width, colour }: Omit<Room, 'large'>,
  type: Typesetter,
): Drawing {
  const large = counter.steps === true;
  const gauge = gaugeOf(
    counter,
    { width: large ? width - 2 * BUTTON - 8 : width * 0.55, colour, large },
    type,
  );
  const indent = counter.secret ? 14 : 0;
  const label = type.set(counter.label, width - indent - (large ? 0 : gauge.width + 6), {
    size: 12,
    bold: true,
    colour: counter.secret ? INK.secret : INK.faint,
    lines: 2,
  });
  const row = Math.max(gauge.height, large ? BUTTON : label.height);
  // The buttons of one line keep clear of those of the next.
  const height = large ? Math.max(38, label.height + 2 + row) : row;
  const y = height - row / 2;
  const labelY = large ? 0 : y - label.height / 2;
  return {
    width,
    height,
    steppers: large ? [{ counter, y }] : [],
    paint(pen, materials) {
      if (counter.secret) padlock(pen, 5, labelY + 7.5, INK.secret);
      label.paint(pen, indent, labelY);
      if (large) {
        button(pen, BUTTON / 2, y, -1);
        button(pen, width - BUTTON / 2, y, 1);
      }
      pen.translate(large ? width / 2 : width - gauge.width / 2, y);
      gauge.paint(pen, materials.valueOf(counter));
    },
  };
}
