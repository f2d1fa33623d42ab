import { t } from '@tiny-tables/rules/engine/messages';
import { must } from '@tiny-tables/rules/engine/refusal';
import type { Roller } from '@tiny-tables/rules/games/goblins/events';
import type { Grave } from '@tiny-tables/rules/games/goblins/state';
import { discard, sprite } from '../../../stage/art.js';
import type { Die } from '../../../stage/die.js';
import { announce, burst } from '../../../stage/effects.js';
import { clamp, ease } from '../../../stage/motion.js';
import type { Box, SceneContext } from '../../../stage/scene.js';
import { GHOST } from '../figures/tokens.js';
import { PALETTE } from '../figures/palette.js';
import { type Gang, fateOf, placeOf } from './gang.js';
import type { Layout } from './layout.js';
import { FALLEN, type Intruder } from './party.js';

export function proclaim(
  context: SceneContext,
  words: string,
  over: Box,
  colour: string,
  ms = 500,
): Promise<void> {
  const size = clamp(over.width / 13, 14, 44);
  const at = { x: over.x + over.width / 2, y: over.y + over.height / 2 };
  return announce(context, words, { size, colour, bold: true, ms, ...at });
}

export function hop(
  { motion }: SceneContext,
  { bodies, ledge }: Gang,
  delay = 0,
): Promise<unknown> {
  return Promise.all(
    bodies.map((body, place) => {
      const timing = { ms: 320, delay: delay + place * 50, ease: ease.pulse };
      return motion.to(body, { y: body.y - ledge.figure * 0.25 }, timing);
    }),
  );
}

/** Each goblin heaves its die into the air. */
export function toss(
  context: SceneContext,
  gang: Gang,
  rollers: readonly Roller[],
): Promise<unknown> {
  context.sound('dice');
  return Promise.all(
    rollers.flatMap(({ goblin, face }, place) => {
      const die = must(gang.dice.get(goblin), 'a die');
      const body = must(gang.bodies[goblin], 'a goblin');
      // What lies beside the die, such as its reroll mark, comes back with the next drawing.
      for (const beside of die.parent?.children ?? []) beside.visible = beside === die;
      die.y = gang.ledge.figure * 0.9;
      return [
        die.roll(context.motion, face, { to: { x: 0, y: 0 }, ms: 800 + place * 90 }),
        context.motion.to(body, { y: body.y - gang.ledge.figure * 0.15 }, { ease: ease.pulse }),
      ];
    }),
  );
}

export function spin(context: SceneContext, die: Die, face: number, ms = 750): Promise<void> {
  context.sound('dice');
  die.visible = true;
  return die.roll(context.motion, face, { ms });
}

/** A goblin is flattened, and the reason is shouted. */
export async function strike(
  context: SceneContext,
  { bodies, ledge }: Gang,
  grave: Grave,
): Promise<void> {
  const body = must(bodies[grave.goblin], 'a goblin');
  const at = { x: placeOf(ledge, grave.goblin), y: ledge.ground - ledge.figure / 2 };
  const size = clamp(ledge.figure * 0.26, 13, 26);
  const x = clamp(at.x, ledge.x + size * 2.5, ledge.x + ledge.width - size * 2.5);
  void announce(context, t('{fate}!', { fate: fateOf(grave) }), {
    x,
    y: ledge.ground + size,
    size,
    colour: PALETTE.bad,
    bold: true,
  });
  await context.motion.shake(body, ledge.figure * 0.08, 260);
  context.sound('hit');
  void burst(context, at, { colour: '#a9c468', reach: ledge.figure * 0.7 });
  await context.motion.to(body, { scale: 0.2, alpha: 0, y: 0 }, { ms: 130, ease: ease.in });
}

function atRestIn(yard: Box): Record<'x' | 'y' | 'scale' | 'alpha', number> {
  return { x: yard.x + yard.width / 2, y: yard.y + yard.height / 2, scale: 0.4, alpha: 0.25 };
}

/** Its ghost drifts off to the graveyard. */
export async function haunt(
  context: SceneContext,
  { ledge }: Gang,
  grave: Grave,
  yard: Box,
): Promise<void> {
  const from = [placeOf(ledge, grave.goblin), ledge.ground - ledge.figure / 2] as const;
  const ghost = context.effects.addChild(sprite(GHOST, ledge.figure * 0.8, ...from));
  await context.motion.to(ghost, atRestIn(yard), { ms: 620, ease: ease.inOut });
  discard(ghost);
}

/** A ghost comes back from the graveyard. */
export async function recall(
  context: SceneContext,
  { ledge }: Gang,
  goblin: number,
  yard: Box,
): Promise<void> {
  const home = { x: placeOf(ledge, goblin), y: ledge.ground - ledge.figure / 2 };
  const ghost = context.effects.addChild(sprite(GHOST, ledge.figure * 0.8, home.x, home.y));
  context.sound('swish');
  await context.motion.from(ghost, atRestIn(yard), { ms: 700, ease: ease.inOut });
  discard(ghost);
  void burst(context, home, { colour: PALETTE.gold, reach: ledge.figure * 0.8 });
}

export async function barge(
  context: SceneContext,
  { hall }: Layout,
  party: readonly Intruder[],
): Promise<void> {
  const door = { x: hall.x + hall.width / 2, y: hall.y + hall.height * 0.6 };
  context.sound('gong');
  await Promise.all([
    context.motion.shake(context.root, 7, 450),
    burst(context, door, { colour: PALETTE.wood, reach: hall.height * 1.3, specks: 26 }),
    ...party.map(({ place }, order) =>
      context.motion.from(
        place,
        { x: door.x, scale: 0.4, alpha: 0 },
        { ms: 520, delay: 200 + order * 130 },
      ),
    ),
  ]);
}

export async function wound(context: SceneContext, { body }: Intruder): Promise<void> {
  context.sound('hit');
  await Promise.all([
    burst(context, body.getGlobalPosition(), { colour: PALETTE.bad, reach: body.height * 0.6 }),
    context.motion.shake(body, body.height * 0.08, 400),
  ]);
}

export async function topple(context: SceneContext, { body }: Intruder): Promise<void> {
  const size = body.height;
  context.sound('hit');
  await Promise.all([
    burst(context, body.getGlobalPosition(), { colour: PALETTE.gold, reach: size * 0.8 }),
    context.motion.to(body, { ...FALLEN, y: -size * 0.22 }, { ms: 520, ease: ease.back }),
  ]);
}
