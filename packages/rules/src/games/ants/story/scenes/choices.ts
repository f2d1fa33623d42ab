/** What can be chosen in a scene, and what each choice risks. */
import { capital, msg, must, t, translate, withFullStop } from '../../../../engine/index.js';
import { biteOf, carried, exoOf, foodIn } from '../../fighters.js';
import { D10, type MemberId, PARTY } from '../../party.js';
import type { Open } from '../../state.js';
import {
  bandOf,
  foeName,
  type Named,
  nameOf,
  signed,
  the,
  THING_NAMES,
  withCommas,
} from '../../wording.js';
import { GARDEN_SCENES } from './garden.js';
import { JOURNEY_SCENES } from './journey.js';
import { LAST_ACTS } from './last-acts.js';
import type { Effects, Result, Scene, SceneChoice } from './scene.js';

const SCENES = [
  ...GARDEN_SCENES,
  ...JOURNEY_SCENES,
  ...Object.values(LAST_ACTS).flatMap(({ scenes }) => scenes),
];

export function sceneCalled(id: string | null | undefined): Scene {
  return must(
    SCENES.find((scene) => scene.id === id),
    'a scene',
  );
}

export function sceneOf(open: Open): Scene {
  return sceneCalled(open.quest?.scene);
}

export function choiceIn(scene: Scene, id: string): SceneChoice {
  return must(
    scene.choices.find((choice) => choice.id === id),
    'a choice',
  );
}

export function resultOf({ test, result }: SceneChoice, passed: boolean): Result {
  return test && !passed ? test.failure : result;
}

/** What the party lacks for this choice, if anything. */
function lackFor(open: Open, { by, result }: SceneChoice): MemberId | 'food' | 'bank' | undefined {
  const { food = 0, bank = 0 } = result;
  if (by && open.party[by].hp === 0) return by;
  if (foodIn(carried(open)) < -food) return 'food';
  return open.bank < -bank ? 'bank' : undefined;
}

export function choicesOpen(open: Open): SceneChoice[] {
  return sceneOf(open).choices.filter((choice) => !lackFor(open, choice));
}

/** Why the party cannot make this choice now, if it cannot. */
export function hindrance(open: Open, choice: SceneChoice): string | undefined {
  const { food = 0, bank = 0 } = choice.result;
  const lack = lackFor(open, choice);
  if (lack === 'food') return t('You would need to be carrying {food} food.', { food: -food });
  if (lack === 'bank') return t('You would need {points} points in the bank.', { points: -bank });
  return lack && capital(t('{who} is down.', { who: the(lack, open) }));
}

/** What the acting member adds to the d10. Items and gains count. */
export function bonusFor(open: Open, { by, test }: SceneChoice): number {
  if (!by || !test?.stat) return 0;
  if (test.stat === 'carry') return PARTY[by].carry;
  return test.stat === 'bite' ? biteOf(open, by) : exoOf(open, by);
}

export function passChance(open: Open, choice: SceneChoice): number {
  if (!choice.test) return 1;
  const faces = D10 + 1 - (choice.test.needs - bonusFor(open, choice));
  return Math.max(0, Math.min(D10, faces)) / D10;
}

/** "+2 food, −3 HP". The HP are those of the member who acts, if one does. */
export function effectsIn(effects: Effects, by: MemberId | undefined, named: Named): string {
  const { food, bank, item, hurt, heal, rumour, command, fight, weaken, remove } = effects;
  const { queen, prize, noise } = effects;
  const each = [
    prize && (prize === 'all' ? t('take it all') : t('take one piece')),
    food && t('{change} food', { change: signed(food) }),
    item && translate(THING_NAMES[item]),
    hurt && (by ? t('−{hurt} HP', { hurt }) : t('all −{hurt} HP', { hurt })),
    heal && t('all +{heal} HP', { heal }),
    bank && t('bank {change}', { change: signed(bank) }),
    rumour && t('learn a path'),
    command && t('{name}’s sure hit', { name: nameOf(command, named) }),
    fight && t('fight {foes}', { foes: bandOf(fight) }),
    noise && t('enemies may hear'),
    queen && t('the queen’s strength {change}', { change: signed(queen) }),
    weaken && t('last enemy −{weaken} HP', { weaken }),
    remove && t('last battle −1 {foe}', { foe: foeName(remove) }),
  ];
  return withCommas(each.filter((effect) => typeof effect === 'string'));
}

const STAT_NAMES = { bite: msg('Bite'), exo: msg('Exo'), carry: msg('Carry') } as const;

/** "Roll 6+ (Bite): +2 food; else −3 HP." The member's number is already counted in the 6. */
export function stakesOf(open: Open, choice: SceneChoice): string {
  const { by, test, result } = choice;
  const reward = effectsIn(result, by, open) || t('nothing gained or lost');
  if (!test) return withFullStop(capital(reward));
  const needs = Math.max(1, test.needs - bonusFor(open, choice));
  const failure = effectsIn(test.failure, by, open) || t('effect^nothing');
  return test.stat
    ? t('Roll {needs}+ ({stat}): {reward}; else {failure}.', {
        needs,
        stat: translate(STAT_NAMES[test.stat]),
        reward,
        failure,
      })
    : t('Roll {needs}+: {reward}; else {failure}.', { needs, reward, failure });
}
