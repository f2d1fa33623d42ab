import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { GM, type SeatId } from '@tiny-tables/rules/engine/seats';
import { capital } from '@tiny-tables/rules/engine/words';
import { type Result, whyResult } from '@tiny-tables/rules/games/doomsday/challenge';
import { handName, kindName } from '@tiny-tables/rules/games/doomsday/hand-names';
import { rankHand } from '@tiny-tables/rules/games/doomsday/poker';
import { type Doomsday, isFaceDown, type Open } from '@tiny-tables/rules/games/doomsday/state';
import { Container, Graphics } from 'pixi.js';
import { glow } from '../../stage/art.js';
import { clamp } from '../../stage/motion.js';
import { label, type LabelOptions } from '../../stage/text.js';
import type { Frame } from '../../stage/contract.js';
import { standing } from './backdrop.js';
import { cultist } from './figures.js';
import { type Layout, type Place, type Spot, TALL } from './layout.js';
import { PALETTE, RESULT_COLOURS, robeOf } from './palette.js';

type Moment = Frame<Doomsday>;

/** Each result as it stands by a card, and as it is recalled in the next challenge. */
const RESULTS: Readonly<Record<Result, { now: string; before: string }>> = {
  exceptional: { now: msg('result^Exceptional'), before: msg('Last time: exceptional') },
  basic: { now: msg('result^Basic'), before: msg('Last time: basic') },
  failure: { now: msg('result^Failure'), before: msg('Last time: failure') },
};

/** The outline of a card that is not there. */
function slot({ x, y, width }: Spot, lit = false): Graphics {
  return new Graphics()
    .roundRect(x - width / 2, y - (width * TALL) / 2, width, width * TALL, width * 0.09)
    .fill({ color: PALETTE.night, alpha: 0.28 })
    .stroke({ color: PALETTE.gold, alpha: lit ? 0.95 : 0.25, width: lit ? 1.5 : 1 });
}

/** A seat's latest result, which stands until it reveals again. */
function resultOf(
  open: Open,
  seat: SeatId,
): { name: string; recalled: string; why: string; colour: string } | undefined {
  const attempt = open.attempts[seat];
  const against = open.pile.at(-1);
  if (!attempt || !against || (isFaceDown(open) && open.revealed[seat])) return undefined;
  const { card, result } = attempt;
  const { now, before } = RESULTS[result];
  return {
    name: translate(now),
    recalled: translate(before),
    why: whyResult(card, against),
    colour: RESULT_COLOURS[result],
  };
}

/** A cultist's figure and name. Their cards lie on top. */
export function drawPlace(frame: Moment, { text, spacious }: Layout, place: Place): Container {
  const { open } = frame.view;
  const { seat, box, hand, played, nameY: y, figure } = place;
  const group = new Container();
  const awaited = frame.awaited.includes(seat);
  const bust = cultist(robeOf(seat), awaited);
  let left = box.x + 5;
  const right = box.x + box.width - 5;
  if (figure > 0) {
    const foot = { x: hand.x, y: hand.y + hand.width * 0.45 };
    const aura = group.addChild(glow(figure * 1.7, PALETTE.flame, awaited ? 0.34 : 0.1));
    aura.position.set(foot.x, foot.y - figure * 0.55);
    group.addChild(standing(bust, figure, foot));
  } else {
    const plate = new Graphics()
      .roundRect(box.x + 2, box.y + 1, box.width - 4, box.height - 2, 7)
      .fill({ color: PALETTE.night, alpha: 0.42 });
    group.addChild(plate, standing(bust, text * 1.3, { x: left + text * 0.55, y: y + text * 0.6 }));
    left += text * 1.3;
  }
  group.addChild(slot(played, awaited && open.phase === 'reveal'));

  const name = label(frame.names(seat), {
    size: text,
    leastSize: Math.max(11, text * 0.8),
    colour: awaited ? PALETTE.gold : PALETTE.parchment,
    bold: true,
    display: spacious,
    maxWidth: right - left,
    among: open.players.map(frame.names),
    y,
  });
  name.x = clamp(figure > 0 ? hand.x : 0, left + name.width / 2, right - name.width / 2);
  group.addChild(name);
  return group;
}

/** Each other cultist's latest result, across the foot of the card that they played. */
export function drawResults({ view: { open } }: Moment, { text, places }: Layout): Container {
  const group = new Container();
  for (const { seat, box, played } of places) {
    const result = resultOf(open, seat);
    if (!result) continue;
    const size = Math.max(10, text * 0.8);
    const word = label(result.name, { size, colour: result.colour, bold: true });
    const [wide, tall] = [word.width + size * 0.6, size * 1.25];
    const plate = new Graphics()
      .roundRect(-wide / 2, -tall / 2, wide, tall, tall / 3)
      .fill({ color: PALETTE.night, alpha: 0.92 });
    const x = Math.min(played.x, box.x + box.width - wide / 2 - 2);
    const y = played.y + (played.width * TALL) / 2 - tall * 0.25;
    group.addChild(new Container({ x, y, children: [plate, word] }));
  }
  return group;
}

function pileTitle(mine: boolean, size: number): string {
  if (size === 0) return mine ? t('Your pile') : t('GM’s pile');
  return mine ? t('Your pile of {size}', { size }) : t('GM’s pile of {size}', { size });
}

/** What lies under the cards in the middle of the table, and the words around them. */
export function drawAltar(frame: Moment, layout: Layout): Container {
  const { open, seat } = frame.view;
  const { text, spacious, pile, challenge, deck, discards, mine, width } = layout;
  const group = new Container();
  const reach = (challenge.width * TALL) / 2 + text * 0.9;
  const write = (words: string, x: number, side: number, look?: Partial<LabelOptions>): void => {
    const plain = { size: text * 0.95, colour: PALETTE.muted, x, y: challenge.y + side * reach };
    group.addChild(label(words, { ...plain, ...look }));
  };
  const strong = { colour: PALETTE.parchment, bold: true };

  group.addChild(slot(challenge), slot(deck), slot(discards));
  write(t('Deck'), deck.x, -1);
  write(
    open.deck > 0 ? t('{cards, plural, other {# left}}', { cards: open.deck }) : t('deck^Empty'),
    deck.x,
    1,
    strong,
  );
  write(t('Discards'), discards.x, -1);
  if (open.discards.length > 0) write(String(open.discards.length), discards.x, 1, strong);

  const piled = isFaceDown(open) ? open.pile : open.pile.slice(0, -1);
  write(pileTitle(seat === GM, piled.length), pile.x, -1);
  if (piled.length === 0) {
    group.addChild(slot(pile));
  } else {
    const hand = rankHand(piled);
    const name = spacious ? handName(hand) : kindName(hand.category);
    write(capital(name), pile.x, 1, { ...strong, maxWidth: width * 0.34 });
  }

  if (seat === GM && isFaceDown(open)) {
    write(open.peek ? t('Only you see it') : t('Nobody has seen it'), width / 2, 1);
  }
  if (mine) {
    group.addChild(
      slot(
        mine.played,
        frame.prompts.some(({ kind }) => kind === 'reveal'),
      ),
    );
    const result = resultOf(open, mine.seat);
    if (result) {
      const words = spacious
        ? t('{result}: {why}', { result: result.name, why: result.why })
        : result.name;
      const last = isFaceDown(open) ? result.recalled : words;
      write(last, width / 2, 1, { colour: result.colour, bold: true });
    }
  }
  return group;
}
