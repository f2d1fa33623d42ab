/** What stands round the map: the stores and the bank above it, and the party below. */
import { t } from '@tiny-tables/rules/engine/messages';
import { FATAL_DEFEATS } from '@tiny-tables/rules/games/ants/balance';
import { carried, foodIn, fullHpOf } from '@tiny-tables/rules/games/ants/fighters';
import { STRENGTH } from '@tiny-tables/rules/games/ants/journey/balance';
import { type MemberId, MEMBERS, PARTY } from '@tiny-tables/rules/games/ants/party';
import type { Open, Own } from '@tiny-tables/rules/games/ants/state';
import { Container, Graphics, type PointData } from 'pixi.js';
import { sprite } from '../../../stage/art.js';
import { clamp } from '../../../stage/motion.js';
import type { Box, Size } from '../../../stage/scene.js';
import { label } from '../../../stage/text.js';
import { CREATURES, THINGS } from '../figures/art.js';
import { PALETTE } from '../figures/palette.js';
import { pill } from './pill.js';

const MARGIN = 6;

export interface Layout extends Size {
  /** The heights of the row above the map and of the row below it. */
  readonly bar: number;
  readonly card: number;
  /** The part of the canvas that is left for the map. */
  readonly window: Box;
}

export function layoutOf({ width, height }: Size): Layout {
  const least = Math.min(width, height * 1.3);
  const [bar, card] = [clamp(least * 0.06, 24, 36), clamp(least * 0.09, 34, 58)];
  const y = bar + 2 * MARGIN;
  const window = { x: 16, y, width: width - 56, height: height - y - card - 2 * MARGIN };
  return { width, height, bar, card, window };
}

export function storesAt({ bar }: Layout): PointData {
  return { x: MARGIN + bar / 2, y: MARGIN + bar / 2 };
}

function panel(width: number, height: number, radius: number): Graphics {
  return new Graphics()
    .roundRect(0, 0, width, height, radius)
    .fill(PALETTE.cream)
    .stroke({ color: PALETTE.ink, width: 1.5 });
}

/** One notch for each piece of the goal: full if it is home, and half full if it is on its way. */
function stores(open: Open, width: number, height: number): Container {
  const goal = open.settings.foodGoal;
  const size = Math.max(12, height * 0.52);
  const anchor = { x: 1, y: 0.5 };
  const words = { size, colour: PALETTE.ink, bold: true, anchor, y: height / 2 };
  const figure = label(`${open.stores} / ${goal}`, { ...words, x: width - height * 0.4 });
  const notches = new Graphics();
  const pitch = (width - height * 1.7 - figure.width) / goal;
  const due = open.stores + foodIn(carried(open));
  for (let piece = 0; piece < goal; piece++) {
    const [x, wide] = [height * 1.05 + piece * pitch, pitch - Math.min(2, pitch / 4)];
    const level = piece < open.stores ? 0.5 : piece < due ? 0.22 : 0;
    notches.rect(x, height * 0.25, wide, height * 0.5).fill('#e3d6b0');
    if (level > 0)
      notches.rect(x, height * (0.75 - level), wide, height * level).fill(PALETTE.berry);
  }
  const berry = sprite(THINGS.food, height * 0.78, height * 0.56, height / 2);
  const children = [panel(width, height, height / 2), notches, berry, figure];
  return new Container({ x: MARGIN, y: MARGIN, children });
}

/** The queen, and a heart for each point of her strength or each defeat that she can still outlive. */
function queen({ defeats, strength }: Open, height: number): Container {
  const length = strength === undefined ? FATAL_DEFEATS : STRENGTH.most;
  const hearts = Array.from({ length }, (_, index) => {
    const r = height * 0.19;
    const heart = new Graphics()
      .moveTo(0, r * 1.1)
      .bezierCurveTo(-r * 2.1, -r * 0.3, -r * 0.7, -r * 1.7, 0, -r * 0.5)
      .bezierCurveTo(r * 0.7, -r * 1.7, r * 2.1, -r * 0.3, 0, r * 1.1);
    if (index < (strength ?? FATAL_DEFEATS - defeats)) heart.fill(PALETTE.berry);
    return heart.stroke({ color: PALETTE.ink, width: 1, join: 'round' });
  });
  return pill([sprite(CREATURES.queen, height * 0.85), ...hearts], { height });
}

function card(open: Open, id: MemberId, width: number, height: number): Container {
  const { hp, load } = open.party[id];
  const fullHp = fullHpOf(open, id);
  const face = Math.min(height * 0.95, width * 0.36);
  const ant = sprite(CREATURES[id], face, face / 2 + 3, height / 2);
  if (hp === 0) ant.scale.y = -1;
  const [left, room, thick] = [face + 5, width - face - 10, Math.max(12, height * 0.38)];
  const marks = new Graphics().roundRect(left, height * 0.12, room, thick, 4).fill('#e3d6b0');
  if (hp > 0) {
    marks.roundRect(left, height * 0.12, (room * hp) / fullHp, thick, 4);
    marks.fill(hp > fullHp / 3 ? PALETTE.lawn : '#f08d6c');
  }
  const health = label(hp > 0 ? t('{hp} HP', { hp }) : t('gauge^down'), {
    size: Math.max(10, thick * 0.75),
    maxWidth: room,
    leastSize: 8,
    colour: PALETTE.ink,
    bold: true,
    x: left + room / 2,
    y: height * 0.12 + thick / 2,
  });
  const slot = room / PARTY.worker.carry;
  const things = Array.from({ length: PARTY[id].carry }, (_, index) => {
    const [x, y, thing] = [left + (index + 0.5) * slot, height * 0.74, load[index]];
    if (!thing) marks.circle(x, y, slot * 0.25).stroke({ color: PALETTE.soil, width: 1 });
    return thing ? [sprite(THINGS[thing], Math.min(slot * 1.2, height * 0.42), x, y)] : [];
  });
  const children = [panel(width, height, height / 4), ant, marks, health, ...things.flat()];
  return new Container({ children });
}

function secretRolls({ encounter, resourceRoll }: Own, { bar, window }: Layout): Container[] {
  const rolls = [
    ...(encounter
      ? [t('Encounter {roll} + {peril}', { roll: encounter.roll, peril: encounter.peril })]
      : []),
    ...(resourceRoll ? [t('Resource {roll}', { roll: resourceRoll })] : []),
  ];
  const style = { height: bar * 0.75, fill: PALETTE.secret, ink: 0xffffff, rim: 0xffffff };
  return rolls.map((roll, index) => {
    const note = pill([roll], style);
    const y = window.y + window.height - (index + 0.5) * (style.height + 3);
    note.position.set(MARGIN + note.width / 2, y);
    return note;
  });
}

function cards(open: Open, { width, card: height }: Layout, y: number): Container[] {
  const pitch = Math.min(170, (width - MARGIN) / MEMBERS.length);
  return MEMBERS.map((id, rank) => {
    const member = card(open, id, pitch - MARGIN / 2, height);
    member.position.set(width / 2 + (rank - MEMBERS.length / 2) * pitch + MARGIN / 4, y);
    return member;
  });
}

/** The party's cards on a band along the foot of a picture. Its `y` is where it begins. */
export function partyStrip(open: Open, size: Size): Container {
  // A low stage is scaled down, so the cards go by its width.
  const layout = { ...layoutOf(size), card: clamp(size.width * 0.095, 34, 58) };
  const tall = layout.card + MARGIN;
  const band = new Graphics().rect(0, 0, size.width, tall).fill(PALETTE.ink);
  return new Container({
    y: size.height - tall,
    children: [band, ...cards(open, layout, MARGIN / 2)],
  });
}

/** What is at stake, along the top: the stores, the bank and the queen. */
export function colonyGauges(open: Open, size: Size): Container {
  const { width, bar } = layoutOf(size);
  const chips = [queen(open, bar), pill([t('Bank {bank}', { bank: open.bank })], { height: bar })];
  let right = width - MARGIN;
  for (const chip of chips) {
    chip.position.set(right - chip.width / 2, MARGIN + bar / 2);
    right -= chip.width + MARGIN / 2;
  }
  const larder = stores(open, Math.min(420, right - MARGIN), bar);
  return new Container({ children: [larder, ...chips] });
}

export function drawGauges(open: Open, screen: Own | undefined, layout: Layout): Container {
  const party = cards(open, layout, layout.height - layout.card - MARGIN);
  const rolls = screen ? secretRolls(screen, layout) : [];
  const children = [colonyGauges(open, layout), ...party, ...rolls];
  return new Container({ eventMode: 'none', children });
}
