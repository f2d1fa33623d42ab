import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { BASE_DICE, score } from '@tiny-tables/rules/games/caltrops/pools';
import { type Pool, rivalOf } from '@tiny-tables/rules/games/caltrops/state';
import { Container, Graphics, type PointData, Rectangle } from 'pixi.js';
import { glow } from '../../stage/art.js';
import { Die } from '../../stage/die.js';
import { TARGET } from '../../stage/gestures.js';
import type { SceneContext } from '../../stage/scene.js';
import { label } from '../../stage/text.js';
import type { Camp } from './camp.js';
import type { Layout } from './layout.js';
import { PALETTE } from './palette.js';

/** One master's caltrops, lying on the roof above the reasons for them. */
export interface Hand {
  readonly tray: Container;
  /** Holds the dice, and is what a flick drags. */
  readonly pile: Container;
  readonly dice: readonly Die[];
  /** In pixels a millisecond, once the viewer has flicked the pile. */
  flick?: PointData;
}

interface Heap {
  readonly dice: number;
  readonly why: string;
  readonly colour: string;
}

const WHY = { team: msg('whole team'), lone: msg('lone ninja'), duel: msg('the duel') };

function heapsOf(pool: Pool, colour: string): Heap[] {
  return [
    { dice: BASE_DICE[pool.base], why: translate(WHY[pool.base]), colour },
    ...(pool.roleplay ? [{ dice: 1, why: t('roleplay'), colour: PALETTE.paper }] : []),
    ...(pool.advantage ? [{ dice: 1, why: t('advantage'), colour: PALETTE.gold }] : []),
  ];
}

/** Between battles the last throws stay on the roof, for whoever did not see them land. */
function leftovers({ open, seat, livery }: Camp): Heap[] {
  const [mine, theirs] = [open.throws[seat], open.throws[rivalOf(open, seat)]];
  if (!mine || !theirs || open.result) return [];
  const scored = score(mine, open.scoring);
  const battle = open.battle - 1;
  const why =
    scored > score(theirs, open.scoring)
      ? t('Won battle {battle} with {scored}', { battle, scored })
      : t('Lost battle {battle} with {scored}', { battle, scored });
  return [{ dice: mine.length, why, colour: livery.bright }];
}

function offerThrow(
  { gestures, drafts }: SceneContext,
  camp: Camp,
  hand: Hand,
  area: Rectangle,
): void {
  const throwing = camp.prompt('throw');
  if (!throwing) return;
  const light = hand.tray.addChildAt(glow(area.width * 1.2, PALETTE.gold, 0.45), 0);
  light.height = area.height * 1.3;
  hand.pile.hitArea = area;
  gestures.flick(hand.pile, 'caltrops', (velocity) => {
    hand.flick = velocity;
    drafts.submit(throwing);
  });
}

function offerReroll({ offer, drafts }: SceneContext, camp: Camp, hand: Hand, size: number): void {
  const rerolling = camp.prompt('reroll');
  if (!rerolling) return;
  hand.dice.forEach((die, index) => {
    const selected = drafts.answer(rerolling).die === String(index);
    if (selected) {
      const frame = new Graphics()
        .roundRect(die.x - size * 0.59, -size * 0.62, size * 1.18, size * 1.16, size * 0.2)
        .fill({ color: PALETTE.gold, alpha: 0.3 })
        .stroke({ color: PALETTE.gold, width: 2 });
      hand.tray.addChildAt(frame, 0);
    }
    const [wide, tall] = [Math.max(size * 1.18, TARGET), Math.max(size * 2, TARGET)];
    die.hitArea = new Rectangle(-wide / 2, -tall / 2, wide, tall);
    offer(die, { prompt: rerolling, field: 'die', value: String(index) });
  });
}

export function drawHand(context: SceneContext, camp: Camp, layout: Layout): Hand {
  const { open, seat, side, wing, livery } = camp;
  const { middle, ridge, eave, font, span } = layout;
  const deep = eave - ridge;
  const size = Math.min((deep - font * 1.5) * 0.76, span / 5.4);
  // Caltrops that are to be told apart by a finger lie further apart.
  const pitch = Math.max(size * 1.18, camp.prompt('reroll') ? TARGET : 0);
  const heaps = side.pool ? heapsOf(side.pool, livery.bright) : leftovers(camp);
  const faces = open.throws[seat];

  const tray = new Container({ y: ridge + (deep - font * 0.7) / 2 });
  const pile = new Container({ tint: side.pool ? 0xffffff : 0x9aa0b8 });
  const dice: Die[] = [];
  const captions: Container[] = [];
  let used = 0;
  for (const { dice: amount, why, colour } of heaps) {
    const y = size * 0.5 + font * 0.62;
    const caption = label(why, { size: font * 0.88, colour: PALETTE.mist, y });
    const wide = Math.max(amount * pitch, caption.width + font * 0.7);
    caption.x = used + wide / 2;
    captions.push(caption);
    for (let index = 0; index < amount; index++) {
      const x = caption.x + (index - (amount - 1) / 2) * pitch;
      dice.push(
        new Die({ sides: 4, size, colour, ink: PALETTE.ink, face: faces?.[dice.length], x }),
      );
    }
    used += wide;
  }
  for (const each of [...captions, ...dice]) each.x -= used / 2;
  for (const die of dice) pile.addChild(die);
  tray.addChild(...captions, pile);
  tray.x = middle + wing * Math.min(layout.reach, middle - used / 2 - font * 0.4);

  const hand = { tray, pile, dice };
  offerThrow(context, camp, hand, new Rectangle(-used / 2 - 8, -deep / 2, used + 16, deep));
  offerReroll(context, camp, hand, size);
  return hand;
}
