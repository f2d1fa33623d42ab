import { must } from '@tiny-tables/rules/engine/refusal';
import { clamp } from '../motion.js';
import type { Box, Size } from '../scene.js';
import { type Drawing, INK, padlock, Typesetter } from './drawing.js';
import { drawIndexCard } from './index-card.js';
import { GAP, inColumns, inRows, type Packed } from './packing.js';
import { drawPile, drawPlayingCard } from './playing-card.js';
import { drawSeat, MARKER, PORTRAIT } from './seat.js';
import type { Group, Seat, Tabletop, Thing } from './tabletop.js';

const MARGIN = 10;
const LEAST_CARD = 160;
const HEADING = 22;
const BETWEEN_GROUPS = 16;

export interface Placed extends Box {
  readonly key: string;
  /** The same object for as long as it looks the same. */
  readonly drawing: Drawing;
  /** Missing for what is only drawn: a heading, the marker. */
  readonly thing?: Thing;
}

/** Its lengths are CSS pixels once they are multiplied by `scale`. */
export interface Layout extends Size {
  readonly scale: number;
  /** The height of the wooden edge that the seats are along. */
  readonly rail: number;
  /** The darker cloth under each secret group. */
  readonly mats: readonly Box[];
  readonly placed: ReadonlyMap<string, Placed>;
}

/** How far to scroll, so that the first thing in view stays where it is as those above it change. */
export function drift(before: Layout, after: Layout, scrollTop: number): number {
  if (scrollTop === 0 || before.width !== after.width) return 0;
  for (const { key, y, height } of before.placed.values()) {
    const now = after.placed.get(key);
    if (now && (y + height) * before.scale > scrollTop)
      return Math.round((now.y - y) * after.scale);
  }
  return 0;
}

interface Block extends Packed {
  readonly group: Group;
  readonly drawings: readonly Drawing[];
}

/** Lays tabletops out, and measures again only the things that have changed since the last. */
export class Arranger {
  private readonly type = new Typesetter();
  private known = new Map<string, Drawing>();
  private earlier = new Map<string, Drawing>();

  arrange({ seats, groups }: Tabletop, stageWidth: number, scale: number): Layout {
    [this.earlier, this.known] = [this.known, new Map<string, Drawing>()];
    const width = stageWidth / scale;
    const atRail = this.seated(seats, width);
    const rail = atRail.reduce((foot, each) => Math.max(foot, each.y + each.height + 6), 0);

    const room = width - 2 * MARGIN;
    const blocks = groups.filter(({ things }) => things.length > 0).map((g) => this.pack(g, room));
    const all = inRows(blocks, room, BETWEEN_GROUPS);
    const left = (width - all.width) / 2;
    // From the top, so that no button moves from under a finger when the stage's height changes.
    const top = rail + BETWEEN_GROUPS;
    const laid = blocks.map((block, index) => {
      const box = must(all.boxes[index], 'a place for each group');
      return { block, box: { ...box, x: left + box.x, y: top + box.y } };
    });
    const placed = [...laid.flatMap(({ block, box }) => this.place(block, box)), ...atRail];
    return {
      width,
      height: top + all.height + MARGIN,
      scale,
      rail,
      mats: laid.filter(({ block }) => block.group.secret).map(({ box }) => box),
      placed: new Map(placed.map((each) => [each.key, each])),
    };
  }

  private remembered(about: unknown, draw: () => Drawing): Drawing {
    const key = JSON.stringify(about);
    const drawing = this.earlier.get(key) ?? draw();
    this.known.set(key, drawing);
    return drawing;
  }

  private seated(seats: readonly Seat[], room: number): Placed[] {
    const rows = Math.ceil(seats.length / Math.max(1, Math.floor(room / 44)));
    const width = Math.min(104, Math.floor(room / Math.ceil(seats.length / rows)));
    const names = seats.map(({ name }) => name);
    const drawings = seats.map((seat) =>
      this.remembered([seat, width, names], () => drawSeat(seat, width, names, this.type)),
    );
    const packed = inRows(drawings, room, 0);
    const placed = seats.map((thing, index) => {
      const box = must(packed.boxes[index], 'a place for each seat');
      const [x, y] = [box.x + (room - packed.width) / 2, box.y + 7];
      return { ...box, x, y, key: thing.key, thing, drawing: must(drawings[index], 'a seat') };
    });
    const markers = placed
      .filter(({ thing }) => thing.hasMarker)
      .map(({ x, y }) => ({ x: x + (width - PORTRAIT) / 2 - 9, y: y - 4, width: 20, height: 20 }))
      .map((box) => ({ ...box, key: 'marker', drawing: MARKER }));
    return [...placed, ...markers];
  }

  private pack(group: Group, room: number): Block {
    const { type } = this;
    const columns = Math.max(room > 280 ? 2 : 1, Math.floor((room + GAP) / (LEAST_CARD + GAP)));
    const column = Math.floor((room + GAP) / columns - GAP);
    const drawings = group.things.map((thing) => {
      const isWide = thing.kind === 'index' && thing.paper === 'question';
      const width = isWide ? Math.min(room, 2 * column + GAP) : column;
      return this.remembered([thing, width], () => {
        if (thing.kind === 'index') return drawIndexCard(thing, width, type);
        return thing.kind === 'pile' ? drawPile(thing, type) : drawPlayingCard(thing, type);
      });
    });
    const packed = drawings.every(({ width }) => width === column)
      ? inColumns(drawings, columns)
      : inRows(drawings, room - (group.secret ? GAP : 0));
    if (group.untitled) return { ...packed, group, drawings };
    const width = clamp(this.heading(group, room).width, packed.width, room);
    const indent = (width - packed.width) / 2;
    const boxes = packed.boxes.map((box) => ({ ...box, x: box.x + indent, y: box.y + HEADING }));
    return { width, height: packed.height + HEADING, boxes, group, drawings };
  }

  private heading({ title, secret }: Group, room: number): Drawing {
    return this.remembered([title, secret, room], () => {
      const indent = secret ? 15 : 0;
      const text = this.type.set(title, room - indent, { size: 12, bold: true, colour: INK.chalk });
      return {
        width: text.width + indent,
        height: text.height,
        paint(pen) {
          if (secret) padlock(pen, 5, 7.5, INK.chalk);
          text.paint(pen, indent, 0);
        },
      };
    });
  }

  private place({ group, drawings, boxes }: Block, { x, y, width }: Box): Placed[] {
    const things = group.things.map((thing, index): Placed => {
      const box = must(boxes[index], 'a place for each thing');
      const drawing = must(drawings[index], 'a drawing of each thing');
      return { ...box, x: x + box.x, y: y + box.y, key: thing.key, thing, drawing };
    });
    if (group.untitled) return things;
    const drawing = this.heading(group, width + 1);
    const size = { width: drawing.width, height: drawing.height };
    return [{ ...size, x, y, key: `heading ${group.key}`, drawing }, ...things];
  }
}
