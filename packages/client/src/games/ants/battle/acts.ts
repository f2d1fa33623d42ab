/** What each event of a battle looks like as it happens. */
import { t } from '@tiny-tables/rules/engine/messages';
import type { Attack, Throw } from '@tiny-tables/rules/games/ants/events';
import type { Ability, MemberId } from '@tiny-tables/rules/games/ants/party';
import type { FighterId, Foe } from '@tiny-tables/rules/games/ants/state';
import { Container, Graphics, type PointData } from 'pixi.js';
import { discard, icon } from '../../../stage/art.js';
import { Die } from '../../../stage/die.js';
import { announce, burst } from '../../../stage/effects.js';
import { ease, mix } from '../../../stage/motion.js';
import type { SceneContext } from '../../../stage/scene.js';
import { label } from '../../../stage/text.js';
import { PALETTE } from '../figures/palette.js';
import type { Field } from './field.js';
import type { Fighter } from './fighter.js';
import { SIDE_COLOURS, SIGNS } from './insignia.js';
import { HEIGHTS } from './layout.js';
import { blowPanel, type Panel } from './panels.js';

/** A ribbon over the command bar, where it hides nobody. */
export async function showBanner(
  { effects, motion }: SceneContext,
  { layout }: Field,
  text: string,
): Promise<void> {
  const { width, height, zoom } = layout;
  const ribbon = effects.addChild(new Container({ y: height - (HEIGHTS.bar * zoom) / 2 }));
  const look = {
    size: (text.length > 30 ? 16 : 24) * zoom,
    display: true,
    bold: true,
    colour: PALETTE.sun,
    wrap: width - 24,
  };
  const words = label(text, { ...look, x: width / 2 });
  const band = new Graphics()
    .rect(0, 0, width, Math.max(words.height, HEIGHTS.bar * zoom))
    .fill(PALETTE.ink);
  band.y = -band.height / 2;
  ribbon.addChild(band, words);
  await Promise.all([
    motion.from(ribbon, { alpha: 0 }, { ms: 150 }),
    motion.from(words, { x: width }, { ms: 200 }),
  ]);
  await motion.to(ribbon, { alpha: 0 }, { delay: 350, ms: 100 });
  discard(ribbon);
}

export function say(
  context: SceneContext,
  { layout }: Field,
  who: Fighter,
  text: string,
  colour: string = PALETTE.cream,
): Promise<void> {
  const { x, y } = who.heart;
  const look = { size: 22 * layout.zoom, bold: true, colour, outline: PALETTE.ink, ms: 480 };
  return announce(context, text, { ...look, x, y: y - who.size * 0.3 });
}

/** An ability's sign swells over someone, and fades. */
export async function flash(
  { effects, motion }: SceneContext,
  ability: Ability,
  who: Fighter,
): Promise<void> {
  const rim = icon(SIGNS[ability], who.size * 0.78, PALETTE.ink);
  const sign = new Container({
    ...who.heart,
    children: [rim, icon(SIGNS[ability], who.size * 0.7, PALETTE.sun)],
  });
  await motion.from(effects.addChild(sign), { scale: 0.2, alpha: 0 }, { ms: 180, ease: ease.back });
  await motion.to(sign, { scale: 1.4, alpha: 0 }, { delay: 60, ms: 140 });
  discard(sign);
}

export async function enter(
  context: SceneContext,
  field: Field,
  foes: readonly Foe[],
  title: string,
): Promise<void> {
  context.sound('swish');
  const entrances = foes.flatMap(({ id, kind }, index) => {
    const { body, plate } = field.fighter(id);
    const wings = kind === 'hand' ? { y: -field.layout.height } : { x: field.layout.width * 0.6 };
    const timing = { ms: 330, delay: index * 40 };
    return [
      context.motion.from(body, wings, timing),
      context.motion.from(plate, { alpha: 0 }, timing),
    ];
  });
  // The title stays up while initiative is thrown.
  void showBanner(context, field, title);
  await Promise.all(entrances);
}

export async function throwDice(
  { motion, sound }: SceneContext,
  { dice, verdict }: Panel,
  faces: Throw,
): Promise<void> {
  sound('dice');
  verdict.visible = false;
  await Promise.all(dice.map((die, index) => die.roll(motion, faces[index ? 1 : 0], { ms: 260 })));
  verdict.visible = true;
}

/** Runs at `target`, and comes back while `impact` plays. */
async function charge(
  { motion }: SceneContext,
  who: Fighter,
  target: Fighter,
  impact: () => Promise<unknown>,
): Promise<void> {
  const home: PointData = who.body.position.clone();
  const reach = who.facing * (who.size + target.size) * 0.32;
  const there = { x: target.heart.x - who.x - reach, y: target.heart.y - who.y };
  who.zIndex = Infinity;
  await motion.to(who.body, there, { ms: 120, ease: ease.in });
  await Promise.all([
    impact(),
    motion.to(who.body, { x: home.x, y: home.y }, { delay: 40, ms: 160 }),
  ]);
}

async function wound(
  context: SceneContext,
  field: Field,
  target: Fighter,
  from: number,
  { damage, hp }: Attack,
): Promise<void> {
  const { motion } = context;
  context.sound('hit');
  target.body.tint = 0xff8070;
  const reel = async (): Promise<void> => {
    await motion.shake(target.body, target.size * 0.1, 240);
    target.body.tint = 0xffffff;
    if (hp === 0) await motion.to(target.body, target.fallen, { ms: 300, ease: ease.back });
  };
  // The sparks and the number fade during the next action.
  void burst(context, target.heart, { colour: PALETTE.sun, reach: target.size * 0.8 });
  void say(context, field, target, `−${damage}`, PALETTE.sun);
  await Promise.all([
    reel(),
    motion.run((drained) => target.showHp(mix(from, hp, drained)), { ms: 240 }),
  ]);
}

/** `from` is the target's HP before the blow. */
export async function strike(
  context: SceneContext,
  field: Field,
  blow: Attack,
  victim: FighterId,
  from: number,
): Promise<void> {
  const [attacker, target] = [field.fighter(blow.attacker), field.fighter(victim)];
  attacker.mark('actor');
  target.mark('target');
  let panel = field.blow;
  const lay = (nth: number): Panel => {
    if (panel) discard(panel.view);
    panel = blowPanel(blow, field.layout, nth);
    field.addChild(panel.view);
    return panel;
  };
  if (blow.throws.length === 0) lay(-1);
  for (const [nth, faces] of blow.throws.entries()) {
    if (nth > 0) await context.motion.wait(200);
    await throwDice(context, lay(nth), faces);
  }
  await charge(context, attacker, target, () => {
    if (blow.damage > 0) return wound(context, field, target, from, blow);
    context.sound('swish');
    if (blow.how === 'defended') return flash(context, 'defend', target);
    const dodge = { x: -target.facing * target.size * 0.3 };
    void say(context, field, target, t('Miss'));
    return context.motion.to(target.body, dodge, { ms: 200, ease: ease.pulse });
  });
}

export async function takeOff({ motion, sound }: SceneContext, flier: Fighter): Promise<void> {
  sound('swish');
  await motion.to(flier.body, flier.aloft, { ms: 320, ease: ease.back });
}

export function shove(context: SceneContext, field: Field, target: Fighter): Promise<void> {
  return charge(context, field.fighter('weevil'), target, () => {
    context.sound('hit');
    void say(context, field, target, t('Pushed'));
    return context.motion.to(target.body, target.shoved);
  });
}

export async function cheer(
  context: SceneContext,
  field: Field,
  standing: readonly MemberId[],
  food: number,
): Promise<void> {
  context.sound('chime');
  const hops = standing.map((id, index) => {
    const { body, size } = field.fighter(id);
    const twice = (time: number): number => Math.abs(Math.sin(2 * Math.PI * time));
    return context.motion.to(
      body,
      { y: body.y - size * 0.3 },
      { ms: 500, delay: index * 50, ease: twice },
    );
  });
  await Promise.all([
    ...hops,
    showBanner(context, field, food > 0 ? t('Victory, and {food} food', { food }) : t('Victory')),
  ]);
}

/** The party's die, for a roll that nobody opposes. */
export async function throwAlone(
  context: SceneContext,
  { layout }: Field,
  face: number,
): Promise<void> {
  const { width, zoom } = layout;
  const look = { sides: 10, size: 48 * zoom, colour: SIDE_COLOURS.party } as const;
  const die = context.effects.addChild(new Die({ ...look, x: width / 2, y: 34 * zoom }));
  context.sound('dice');
  await die.roll(context.motion, face, { ms: 400 });
  await context.motion.wait(300);
}
