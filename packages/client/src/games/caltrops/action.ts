import { t } from '@tiny-tables/rules/engine/messages';
import { must } from '@tiny-tables/rules/engine/refusal';
import { type Container, Graphics } from 'pixi.js';
import { announce, burst } from '../../stage/effects.js';
import { clamp, ease } from '../../stage/motion.js';
import type { SceneContext } from '../../stage/scene.js';
import type { Camp } from './camp.js';
import type { Fighters } from './fighters.js';
import type { Hand } from './hand.js';
import type { Layout } from './layout.js';
import { PALETTE } from './palette.js';

/** The parts of one master's half of the table that move. */
export interface Actors {
  readonly camp: Camp;
  readonly banner: Container;
  readonly fighters: Fighters;
  readonly hand: Hand;
}

export function vanish({ motion, sound }: SceneContext, { fighters }: Actors): Promise<void> {
  sound('card');
  return motion.from(fighters.group, { scale: 0.5, alpha: 0 }, { ease: ease.back });
}

/** The smoke clears, and each caltrop arrives with its reason. */
export async function reveal(
  context: SceneContext,
  layout: Layout,
  both: readonly Actors[],
): Promise<void> {
  const { motion } = context;
  const { fighter } = layout;
  context.sound('swish');
  const entrances = both.flatMap(({ camp, fighters: { group }, hand }) => {
    const chest = { x: group.x, y: group.y - fighter * 0.4 };
    const dice = hand.dice.map((die, index) =>
      motion.from(die, { scale: 0, alpha: 0 }, { delay: 300 + index * 110, ease: ease.back }),
    );
    if (camp.open.duel) return dice;
    return [
      ...dice,
      burst(context, chest, { colour: PALETTE.mist, reach: fighter * 0.9, specks: 22 }),
      motion.from(group, { y: group.y - fighter * 0.3, alpha: 0 }, { ms: 400, ease: ease.back }),
    ];
  });
  await Promise.all(entrances);
}

/** Caltrops leave from wherever a flick let go of them, or else from the fighter's hand. */
export async function toss(
  { motion, sound }: SceneContext,
  { fighter, ridge, middle }: Layout,
  { hand, fighters }: Actors,
  faces: readonly number[],
): Promise<void> {
  const { pile, tray, dice, flick = { x: 0, y: 0 } } = hand;
  const dragged = pile.position.clone();
  const swerve = {
    x: clamp(flick.x * 90, -middle / 2, middle / 2),
    y: clamp(flick.y * 90, -ridge / 2, 0),
  };
  pile.position.set(0);
  sound('dice');
  const rolls = dice.map((die, index) => {
    const to = die.position.clone();
    if (dragged.x || dragged.y) die.position.set(to.x + dragged.x, dragged.y);
    else die.position.set(fighters.group.x - tray.x, ridge - fighter * 0.4 - tray.y);
    return die.roll(motion, must(faces[index], 'a face'), { to, swerve, ms: 800 + index * 70 });
  });
  await Promise.all(rolls);
}

export function reroll(
  { motion, sound }: SceneContext,
  { hand }: Actors,
  die: number,
  faces: readonly number[],
): Promise<void> {
  sound('dice');
  return must(hand.dice[die], 'a caltrop').roll(motion, must(faces[die], 'a face'));
}

/** Blades meet in the middle, and both sides spring back. */
export async function tie(
  context: SceneContext,
  layout: Layout,
  both: readonly Actors[],
): Promise<void> {
  const { middle, ridge, fighter, font } = layout;
  const clash = { x: middle, y: ridge - fighter * 0.45 };
  const lunges = both.map(({ camp, fighters }) => {
    const x = middle + camp.wing * fighter * 0.45;
    return context.motion.to(fighters.group, { x }, { ms: 560, ease: ease.pulse });
  });
  await context.motion.wait(260);
  context.sound('hit');
  await Promise.all([
    ...lunges,
    burst(context, clash, { colour: PALETTE.gold, reach: fighter * 0.7 }),
    announce(context, t('A tie'), { ...clash, size: font * 2.2, outline: PALETTE.ink, ms: 500 }),
  ]);
}

/** One dash, one stroke of the brush, a held breath, and the loser falls. */
export async function cutDown(
  context: SceneContext,
  { fighter, font }: Layout,
  winner: Actors,
  loser: Actors,
): Promise<void> {
  const { motion, effects } = context;
  const { wing, livery } = loser.camp;
  const striker = must(winner.fighters.champion, 'a winner');
  const victim = must(loser.fighters.champion, 'a loser');
  const { group } = loser.fighters;
  const wound = { x: group.x + victim.x, y: group.y - fighter * 0.42 };
  const reached = wound.x - wing * fighter * 0.6 - winner.fighters.group.x;

  await motion.to(striker, { x: striker.x - wing * font }, { ms: 260 });
  context.sound('swish');
  await motion.to(striker, { x: reached }, { ms: 200, ease: ease.in });
  context.sound('hit');
  const [long, thick] = [fighter * 0.75, fighter * 0.11];
  const stroke = new Graphics({ ...wound, rotation: wing * 0.6 })
    .moveTo(-long, 0)
    .quadraticCurveTo(0, -thick * 2, long, 0)
    .quadraticCurveTo(0, -thick, -long, 0)
    .fill(PALETTE.paper);
  effects.addChild(stroke);
  const fallen = { rotation: wing * 1.45, x: victim.x + wing * font, y: -fighter * 0.08 };
  await Promise.all([
    motion.from(stroke, { scaleX: 0.1 }, { ms: 120 }),
    motion.to(stroke, { alpha: 0 }, { ms: 300, delay: 260 }),
    motion.shake(context.root, font * 0.3),
    burst(context, wound, { colour: livery.bright, reach: fighter * 0.6 }),
    motion.to(victim, fallen, { ms: 420, delay: 280, ease: ease.in }),
    motion.to(victim, { alpha: 0 }, { ms: 400, delay: 850 }),
  ]);
}

/** Blossom falls on the ultimate ninja master. */
export async function celebrate(
  { motion, effects, sound }: SceneContext,
  { width, eave, font, fighter }: Layout,
  winner: Actors,
  loser: Actors,
): Promise<void> {
  sound(loser.camp.mine ? 'lose' : 'win');
  const { group } = winner.fighters;
  const petals = Array.from({ length: 36 }, () => {
    const petal = new Graphics({ x: Math.random() * width * 1.2, y: -font })
      .ellipse(0, 0, font * 0.35, font * 0.18)
      .fill(PALETTE.petal);
    const landed = { x: petal.x - width * 0.2, y: eave, rotation: Math.random() * 12, alpha: 0.2 };
    const timing = { ms: 1100, delay: Math.random() * 600, ease: ease.linear };
    return motion.to(effects.addChild(petal), landed, timing).then(() => petal.destroy());
  });
  await Promise.all([
    ...petals,
    motion.to(group, { y: group.y - fighter * 0.2 }, { ms: 500, ease: ease.pulse }),
    motion.from(loser.fighters.group, { alpha: 0 }, { ms: 700 }),
  ]);
}
