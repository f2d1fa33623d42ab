import { t, translate } from '@tiny-tables/rules/engine/messages';
import { nameOf } from '@tiny-tables/rules/games/goblins/names';
import {
  ADVENTURER_DIE,
  type Adventurer,
  type Open,
  successesLeft,
} from '@tiny-tables/rules/games/goblins/state';
import { CLASS_LABELS } from '@tiny-tables/rules/games/goblins/wording';
import { Container, Graphics, Rectangle } from 'pixi.js';
import { glow, sprite } from '../../../stage/art.js';
import { Die } from '../../../stage/die.js';
import { clamp } from '../../../stage/motion.js';
import type { Box } from '../../../stage/scene.js';
import { label } from '../../../stage/text.js';
import { adventurerFigure } from '../figures/adventurers.js';
import { PALETTE, TINTS } from '../figures/palette.js';
import { heart } from '../figures/tokens.js';
import { LINE } from './layout.js';
import type { Setting } from './setting.js';

export interface Intruder {
  readonly place: Container;
  readonly body: Container;
  readonly die: Die;
}

/** How a defeated adventurer lies. */
export const FALLEN = { rotation: -1.45, scale: 0.75 };

/** The d8 shows the latest roll against this adventurer, until it is to be rolled afresh. */
function faceOf({ players, attempts, bout, phase }: Open, id: number): number | null {
  const attempt = players.flatMap((seat) => attempts[seat] ?? []).find(({ foe }) => foe === id);
  return attempt && !(attempt.step === 'done' && phase === 'fight' && bout?.foe === id)
    ? attempt.difficulty
    : null;
}

/** How many successes an adventurer still takes, where that can be more than one. */
function drawHearts(open: Open, id: number, size: number): Container {
  const { toughness } = open;
  const left = successesLeft(open, id);
  const children = Array.from({ length: toughness }, (_, index) =>
    sprite(heart(index < left), size, (index - (toughness - 1) / 2) * size * 1.1, 0),
  );
  return new Container({ children });
}

function drawIntruder(setting: Setting, foe: Adventurer, slot: number, deep: number): Intruder {
  const { open, choosing } = setting;
  const text = clamp(Math.min(slot / 5.5, deep / 11), 11, 15);
  const captions = slot < 36 ? 0 : deep < 110 || slot < 58 ? 1 : 2;
  const tall = deep - captions * text * LINE - 4;
  const hearts = open.toughness > 1 ? Math.min(text * 1.1, slot / (open.toughness + 1.5)) : 0;
  const size = Math.min(tall - hearts, slot * 1.1, 170);
  const defeated = open.defeated.includes(foe.id);
  const pickable = choosing?.pickable('foe', foe.id);
  const lit = pickable?.picked || (open.bout?.foe === foe.id && !defeated);

  const place = new Container({ y: Math.min(tall, Math.max(deep * 0.84, size + hearts)) });
  if (lit) place.addChild(glow(size * 1.7, PALETTE.flame, 0.75)).y = -size / 2;
  if (lit || pickable) {
    const ring = new Graphics().ellipse(0, -size * 0.04, size * 0.38, size * 0.08);
    place.addChild(ring.stroke({ color: PALETTE.gold, width: lit ? 3 : 1.5 }));
  }
  const body = place.addChild(sprite(adventurerFigure(foe), size, 0, -size / 2));
  if (defeated) Object.assign(body, { ...FALLEN, y: -size * 0.22, tint: 0x9a8878 });

  if (!defeated && hearts > 0)
    place.addChild(drawHearts(open, foe.id, hearts)).y = -size - hearts / 2;

  const face = faceOf(open, foe.id);
  const across = Math.max(size * 0.42, face || lit ? 28 : 14);
  const at = { x: Math.min(size * 0.42, (slot - across) / 2), y: -across * 0.45 };
  const colour = TINTS[foe.trait].die;
  const die = place.addChild(new Die({ sides: ADVENTURER_DIE, size: across, colour, face, ...at }));
  die.visible = !defeated || face !== null;

  const kind = defeated ? t('Beaten') : translate(CLASS_LABELS[foe.trait]);
  const lines = [
    { words: nameOf(foe), colour: defeated ? PALETTE.dim : PALETTE.bone, bold: true },
    { words: kind, colour: defeated ? PALETTE.dim : TINTS[foe.trait].word, bold: false },
  ];
  const among = open.adventurers.map(nameOf);
  const fitting = { size: text, leastSize: 9, maxWidth: slot - 2, among, outline: PALETTE.ink };
  lines.slice(0, captions).forEach(({ words, ...style }, row) => {
    const y = (row + 0.55) * text * LINE;
    place.addChild(label(words, { ...style, ...fitting, y }));
  });

  if (pickable) {
    place.hitArea = new Rectangle(-slot / 2, -place.y, slot, deep);
    pickable.offer(place);
  }
  return { place, body, die };
}

/** The adventurers, in a row before the broken door, each with their d8. */
export function drawParty(setting: Setting, hall: Box): Intruder[] {
  const { adventurers } = setting.open;
  const slot = Math.min(hall.width / adventurers.length, Math.max(hall.height * 0.95, 76));
  return adventurers.map((foe) => {
    const intruder = drawIntruder(setting, foe, slot, hall.height);
    intruder.place.x = hall.x + hall.width / 2 + (foe.id - (adventurers.length - 1) / 2) * slot;
    intruder.place.y += hall.y;
    return intruder;
  });
}
