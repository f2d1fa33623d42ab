import { t } from '@tiny-tables/rules/engine/messages';
import { playableTrick, rerollable, succeeds } from '@tiny-tables/rules/games/goblins/check';
import { nameOf } from '@tiny-tables/rules/games/goblins/names';
import {
  type Attempt,
  gangOf,
  type Goblin,
  GOBLIN_DIE,
  goblinOf,
  type Grave,
  graveOf,
  hasGoblins,
  type Open,
  type Roll,
  tricksOf,
} from '@tiny-tables/rules/games/goblins/state';
import { traitLabel } from '@tiny-tables/rules/games/goblins/wording';
import { Container, Graphics, Rectangle } from 'pixi.js';
import { glow, sprite } from '../../../stage/art.js';
import { Die } from '../../../stage/die.js';
import { TARGET } from '../../../stage/gestures.js';
import { label, widthOf } from '../../../stage/text.js';
import { goblinFigure, type Mood } from '../figures/goblin.js';
import { REROLL, seal, SKULL, STAR } from '../figures/tokens.js';
import { PALETTE, TINTS } from '../figures/palette.js';
import { type Ledge, LINE } from './layout.js';
import type { Setting } from './setting.js';

/** One gang as drawn, with what can be animated, by goblin. */
export interface Gang {
  readonly ledge: Ledge;
  readonly group: Container;
  readonly bodies: readonly Container[];
  readonly dice: ReadonlyMap<number, Die>;
}

export function placeOf({ x, slot }: Ledge, goblin: number): number {
  return x + (goblin + 0.5) * slot;
}

/** Dice are cleared away when it is the gang's turn to roll again. */
function shownAttempt(open: Open, { seat }: Ledge): Attempt | undefined {
  const attempt = open.attempts[seat];
  const ready = open.phase === 'fight' && open.bout?.seat === seat && open.bout.foe !== null;
  return attempt?.step === 'done' && ready ? undefined : attempt;
}

function moodOf(open: Open, attempt: Attempt | undefined, { id }: Goblin): Mood {
  if (open.phase === 'won') return 'cheering';
  if (!attempt?.rolls.some(({ goblin }) => goblin === id)) return 'waiting';
  const safe = attempt.step === 'done' && succeeds(attempt.rolls, attempt.difficulty);
  return safe ? 'cheering' : 'fretting';
}

export function fateOf({ cause, face }: Grave): string {
  if (cause === 'ruling') return t('Ruled dead');
  if (cause === 'failure' || cause === 'rout') return t('goblin^Failed');
  return cause === 'double' ? t('Double {face}', { face }) : t('Triple {face}', { face });
}

function drawGoblin(setting: Setting, ledge: Ledge, group: Container, given: Goblin): Container {
  const { open, choosing } = setting;
  const { seat, slot, figure, text, ground } = ledge;
  const mustering = choosing?.prompt.kind === 'muster' ? choosing : undefined;
  const goblin = mustering?.drafted(given) ?? given;
  const grave = graveOf(open, seat, goblin.id);
  const pickable = choosing?.pickable('goblins', goblin.id);
  const doomed = choosing?.prompt.kind === 'mourn';

  const place = group.addChild(new Container({ x: placeOf(ledge, goblin.id), y: ground }));
  if (pickable) {
    const { picked } = pickable;
    const colour = doomed ? PALETTE.bad : PALETTE.gold;
    if (picked) place.addChild(glow(figure * 1.7, colour, 0.7)).y = -figure / 2;
    const ring = new Graphics().ellipse(0, -figure * 0.07, figure * 0.36, figure * 0.07);
    place.addChild(ring.stroke({ color: colour, width: picked ? 3 : 1.5 }));
  }
  const mood = moodOf(open, shownAttempt(open, ledge), goblin);
  const lift = pickable?.picked && !doomed ? 0.62 : 0.52;
  const picture = grave ? SKULL : goblinFigure(seat, goblin, mood);
  const body = place.addChild(sprite(picture, figure, 0, -figure * lift));
  if (pickable?.picked) {
    place.addChild(
      sprite(seal(!doomed), Math.max(16, figure * 0.24), figure * 0.32, -figure * 0.2),
    );
  }

  const lines = [
    { words: nameOf(goblin), colour: grave ? PALETTE.dim : PALETTE.bone, bold: !grave },
    grave
      ? { words: fateOf(grave), colour: PALETTE.dim, italic: true }
      : { words: traitLabel(goblin.specialty), colour: TINTS[goblin.specialty].word },
  ];
  const among = gangOf(open, seat).map(nameOf);
  lines.slice(0, ledge.captions).forEach(({ words, ...style }, row) => {
    const y = (row + 0.7) * text * LINE;
    place.addChild(
      label(words, { ...style, size: text, leastSize: 10, maxWidth: slot - 4, among, y }),
    );
  });

  if (pickable) {
    place.hitArea = new Rectangle(-slot / 2, -figure, slot, figure + 2 * text * LINE);
    pickable.offer(place);
  }
  return body;
}

function drawDie(setting: Setting, ledge: Ledge, group: Container, roll: Roll, x: number): Die {
  const { open, choosing } = setting;
  const { seat, die: size } = ledge;
  const pickable = choosing?.pickable('goblin', roll.goblin);
  const place = group.addChild(new Container({ x, y: ledge.y + size * 0.45 }));
  if (pickable?.picked) place.addChild(glow(size * 2.6, PALETTE.gold, 0.9));
  const colour = TINTS[goblinOf(open, seat, roll.goblin).specialty].die;
  const die = place.addChild(new Die({ sides: GOBLIN_DIE, size, colour, face: roll.face }));
  if (graveOf(open, seat, roll.goblin)) die.tint = 0xb0b0b0;
  if (open.attempts[seat]?.step === 'rerolling' && rerollable(open, seat).includes(roll)) {
    place.addChild(sprite(REROLL, Math.max(10, size * 0.4), size * 0.52, size * 0.3));
  }
  if (pickable) {
    const reach = Math.max(TARGET, size);
    place.hitArea = new Rectangle(-reach / 2, -reach / 2, reach, reach);
    pickable.offer(place);
  }
  return die;
}

interface Status {
  readonly words: string;
  readonly colour: string;
  /** How the gang's roll came out, once it has. */
  readonly success?: boolean;
}

function status({ open }: Setting, ledge: Ledge): Status {
  const { seat } = ledge;
  const attempt = shownAttempt(open, ledge);
  const busy = (words: string): Status => ({ words, colour: PALETTE.gold });
  if (attempt?.step === 'rerolling') {
    return busy(
      (playableTrick(open, seat) ?? rerollable(open, seat)[0])
        ? t('gang^may reroll')
        : t('gang^rolling'),
    );
  }
  if (attempt?.step === 'mourning') return busy(t('gang^mourning'));
  if (!hasGoblins(open, seat)) return { words: t('gang^wiped out'), colour: PALETTE.dim };
  if (open.phase === 'fight' && open.bout?.seat === seat) return busy(t('gang^to fight'));
  if (attempt) {
    return succeeds(attempt.rolls, attempt.difficulty)
      ? { words: t('gang^success'), colour: PALETTE.good, success: true }
      : { words: t('gang^failure'), colour: PALETTE.bad, success: false };
  }
  if (open.phase === 'check') return busy(t('gang^choosing'));
  if (open.phase === 'muster' && !open.mustered.includes(seat)) return busy(t('gang^mustering'));
  return { words: '', colour: PALETTE.dim };
}

/** A name keeps at least this many times the size of its letters, before a status gets any room. */
const LEAST_NAME = 8;

function drawTricks(amount: number, size: number): Container {
  if (amount === 0) return new Container();
  const style = { size, bold: true, colour: PALETTE.gold, anchor: { x: 0, y: 0.5 }, x: size };
  const number = label(`${amount} `, style);
  return new Container({ children: [sprite(STAR, size, size / 2, 0), number] });
}

/** A gang's tricks, whose it is, and what it is doing. On a narrow ledge that is a colour and a seal. */
function drawPlate(setting: Setting, ledge: Ledge): Container {
  const { open, names } = setting;
  const { x, y, width, height, text: size, captions, seat } = ledge;
  const { words, colour, success } = status(setting, ledge);
  const style = { size, bold: true, anchor: { x: 0, y: 0.5 } };
  const suffix = words && ` · ${words}`;
  const needed = Math.min(widthOf(names(seat), style), size * LEAST_NAME) + widthOf(suffix, style);
  const tricks = drawTricks(tricksOf(open, seat).length, size);
  const room = width - tricks.width - 6;
  const worded = needed <= room;
  const doing =
    worded || success === undefined
      ? label(worded ? suffix : '', { ...style, colour })
      : new Container({ children: [sprite(seal(success), size, size * 0.7, 0)] });
  const name = label(names(seat), {
    ...style,
    colour: worded || !words ? PALETTE.bone : colour,
    maxWidth: room - doing.width,
    among: open.players.map(names),
  });
  name.x = tricks.width;
  doing.x = name.x + name.width;
  return new Container({
    x: x + (width - doing.x - doing.width) / 2,
    y: y + height - size * (captions > 0 ? 0.85 : 0.7),
    children: [tricks, name, doing],
  });
}

export function drawGang(setting: Setting, ledge: Ledge): Gang {
  const group = new Container();
  const gang = gangOf(setting.open, ledge.seat);
  const bodies = gang.map((goblin) => drawGoblin(setting, ledge, group, goblin));
  const rolls = shownAttempt(setting.open, ledge)?.rolls ?? [];
  // A die lands over its goblin, unless the goblins stand closer together than dice can.
  const dice = rolls.map((roll, place) => {
    const packed = ledge.x + ledge.width / 2 + (place - (rolls.length - 1) / 2) * ledge.die * 1.15;
    const x = ledge.die > ledge.slot ? packed : placeOf(ledge, roll.goblin);
    return [roll.goblin, drawDie(setting, ledge, group, roll, x)] as const;
  });
  group.addChild(drawPlate(setting, ledge));
  return { ledge, group, bodies, dice: new Map(dice) };
}
