import type { Names, Viewer } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { GM, type SeatId } from '@tiny-tables/rules/engine/seats';
import { capital, list, sentences } from '@tiny-tables/rules/engine/words';
import { without } from '@tiny-tables/rules/games/doomsday/cards';
import { handName, kindName, KINDS, whyItWins } from '@tiny-tables/rules/games/doomsday/hand-names';
import { fortune } from '@tiny-tables/rules/games/doomsday/narrate';
import { compareRanked, type RankedHand, rankHand } from '@tiny-tables/rules/games/doomsday/poker';
import { type Doomsday, handOf, type Open } from '@tiny-tables/rules/games/doomsday/state';
import crown from 'icon:jewel-crown';
import { Container, Graphics } from 'pixi.js';
import { icon } from '../../stage/art.js';
import type { Box } from '../../stage/scene.js';
import { label, widthOf } from '../../stage/text.js';
import type { Frame } from '../../stage/contract.js';
import { spread } from './arrangement.js';
import { standing } from './backdrop.js';
import type { Laid } from './cards.js';
import { cultist } from './figures.js';
import { type Layout, TALL } from './layout.js';
import { PALETTE, robeOf } from './palette.js';

interface Standing {
  readonly seat: SeatId;
  readonly box: Box;
  readonly won: boolean;
  /** Missing until the hand has been laid down. */
  readonly hand: RankedHand | undefined;
}

function rankedHand(open: Open, seat: SeatId): RankedHand | undefined {
  if (seat === GM) return rankHand(open.pile);
  const { count, known } = handOf(open, seat);
  return known.length === count ? rankHand(known) : undefined;
}

function headroom({ height, text }: Layout): number {
  return Math.max(text * 4.6, height * 0.2);
}

/** A box for each hand: in seat order while they are laid down, and then from best to worst. */
function standings(open: Open, layout: Layout): Standing[] {
  const { width, height, spacious } = layout;
  const hands = ([...open.players, GM] as const).map((seat) => ({
    seat,
    hand: rankedHand(open, seat),
    won: open.verdict?.winners.includes(seat) ?? false,
  }));
  if (open.verdict) hands.sort((a, b) => (a.hand && b.hand ? compareRanked(b.hand, a.hand) : 0));
  const columns = hands.length > (spacious ? 4 : 3) ? 2 : 1;
  const rows = Math.ceil(hands.length / columns);
  const gap = spacious ? 10 : 3;
  const room = height - headroom(layout) - gap;
  const cell = {
    width: Math.min((width - gap) / columns, 480),
    height: Math.min(room / rows, 150),
  };
  const top = headroom(layout) + (room - cell.height * rows) / 3;
  return hands.map((each, index) => {
    const row = Math.floor(index / columns);
    const abreast = Math.min(columns, hands.length - row * columns);
    const x = (width + gap) / 2 + ((index % columns) - abreast / 2) * cell.width;
    const box = {
      x,
      y: top + row * cell.height,
      width: cell.width - gap,
      height: cell.height - gap,
    };
    return { ...each, box };
  });
}

/** Each best five, and beside it, faded, a cultist's other cards. */
export function arrangeShowdown({ view: { open } }: Frame<Doomsday>, layout: Layout): Laid[] {
  return standings(open, layout).flatMap(({ seat, box, hand, won }) => {
    const pad = layout.spacious ? 12 : 4;
    const room = box.height - layout.text * 1.5 - pad * 1.5;
    const width = Math.min(room / TALL, (box.width - 2 * pad) / 6.5);
    const y = box.y + layout.text * 1.5 + pad * 0.6 + room / 2;
    const held = seat === GM ? [] : handOf(open, seat).known;
    const best = hand?.best ?? Array<null>(Math.min(5, handOf(open, seat).count)).fill(null);
    const span = width * (best.length * 1.04 - 0.04);
    const five = { x: box.x + pad + span / 2, y, width, span };
    const spare = {
      x: box.x + box.width - pad - width * 0.6,
      y,
      width: width * 0.72,
      span: width * 1.2,
    };
    const from = layout.places.find((place) => place.seat === seat)?.hand;
    const made = won && hand ? KINDS[hand.category].made : 0;
    return [
      ...spread(seat, best, five, { share: 1.04 }).map((laid, index) => ({
        ...laid,
        from: hand ? five : from,
        halo: index < made ? PALETTE.gold : undefined,
      })),
      ...spread(seat, hand ? without(held, hand.best) : [], spare, { share: 0.66 }).map((laid) => ({
        ...laid,
        faded: true,
      })),
    ];
  });
}

function drawStanding(
  name: string,
  among: readonly string[],
  { text, spacious }: Layout,
  each: Standing,
): Container {
  const { seat, box, hand, won } = each;
  const group = new Container({ x: box.x, y: box.y });
  const pad = spacious ? 12 : 4;
  const y = text * 0.75 + pad * 0.4;
  const colour = won ? PALETTE.gold : PALETTE.parchment;
  const plate = group.addChild(new Graphics().roundRect(0, 0, box.width, box.height, pad + 2));
  plate.fill({ color: PALETTE.night, alpha: 0.78 });
  plate.stroke({ color: PALETTE.gold, alpha: won ? 1 : 0.2, width: won ? 2 : 1 });

  const size = text * 1.3;
  const badge = won
    ? icon(crown, size, PALETTE.gold)
    : standing(cultist(robeOf(seat), false), size, { x: 0, y: 0 });
  badge.anchor.set(0.5);
  group.addChild(badge).position.set(pad + size / 2, y);
  const left = pad + size + 3;
  let room = box.width - left - pad;
  if (hand) {
    const look = { size: text * 0.95, colour, x: box.width - pad, y, anchor: { x: 1, y: 0.5 } };
    const spare = room - widthOf(name, { size: text, bold: true }) - 8;
    const words = widthOf(handName(hand), look) < spare ? handName(hand) : kindName(hand.category);
    room -= group.addChild(label(capital(words), look)).width + 6;
  }
  const look = { size: text, colour, bold: true, maxWidth: room, anchor: { x: 0, y: 0.5 } };
  group.addChild(label(name, { ...look, among, x: left, y }));
  return group;
}

/** The winners are crowned below it, so names too long for it are left to that. */
function headline(
  { verdict }: Open,
  viewer: Viewer,
  names: Names,
  fits: (words: string) => boolean,
): string {
  if (!verdict) return t('The apocalypse');
  const { winners } = verdict;
  const after = (fate: string): string => sentences([fortune(verdict, viewer), fate]);
  if (winners.includes(GM)) return after(t('The cult is broken.'));
  const named = after(
    t('{winners} {count, plural, one {ends} other {end}} the world.', {
      winners: list(winners.map(names)),
      count: winners.length,
    }),
  );
  return winners.some((seat) => seat === viewer) || !fits(named)
    ? after(t('The world ends.'))
    : named;
}

/** What lies under the cards at the showdown: who holds what, who won, and why. */
export function drawShowdown(
  { view: { open, seat: viewer }, names }: Frame<Doomsday>,
  layout: Layout,
): Container {
  const { width, text, spacious } = layout;
  const { verdict } = open;
  const titled = (seat: SeatId): string => {
    if (seat === viewer) return t('You');
    const name = names(seat);
    const isTitled = seat !== GM || name.includes(t('GM'));
    return isTitled ? name : t('GM {name}', { name });
  };
  const group = new Container();
  const among = ([...open.players, GM] as const).map(titled);
  for (const each of standings(open, layout)) {
    group.addChild(drawStanding(titled(each.seat), among, layout, each));
  }

  const middle = headroom(layout) / 2;
  const look = { x: width / 2, outline: PALETTE.night, colour: PALETTE.parchment };
  const size = text * (spacious ? 2.3 : 1.55);
  const heading = { ...look, size, colour: PALETTE.gold, display: true, bold: true };
  const fitting = { leastSize: size * 0.7, maxWidth: width - 16, y: middle - size * 0.7 };
  const fits = (words: string): boolean =>
    widthOf(words, { ...heading, size: fitting.leastSize }) <= fitting.maxWidth;
  group.addChild(label(headline(open, viewer, names, fits), { ...heading, ...fitting }));
  if (verdict) {
    const why = { ...look, size: text * (spacious ? 1.15 : 1), y: middle + text, wrap: width - 20 };
    group.addChild(label(whyItWins(verdict.hand, verdict.next), why));
  }
  return group;
}
