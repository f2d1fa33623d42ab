/** The best bot on a journey. It prices everything in food, and HP the dearer the fewer are left. */
import { msg, type Random, total, translate } from '../../../engine/index.js';
import { forage } from '../bots/forager.js';
import { best, type Plan } from '../bots/plan.js';
import { carried, foodIn, hpOf, livingFoes, numbersOf } from '../fighters.js';
import { MEMBERS } from '../party.js';
import { knownPath } from '../paths.js';
import type { Open } from '../state.js';
import { bestChoice, plan as storyPlan, worthOf } from '../story/bot.js';
import type { Effects } from '../story/scenes/scene.js';
import { type Approach, APPROACHES, STRENGTH } from './balance.js';
import { advantage } from './play-out.js';
import { chanceOf, termsOf } from './standoff.js';

const WORTH = { strength: 4, point: 0.15, rumour: 0.5, item: 5, prize: 4, noise: 5 } as const;

const REASONS: Readonly<Record<Approach, string>> = {
  fight: msg('The food from this fight is worth its wounds.'),
  pay: msg('The price is less than the wounds would cost.'),
  parley: msg('Talking is worth the risk of one bite.'),
  sneak: msg('Banked points are cheaper than food or wounds.'),
  flee: msg('What the party can still bring home is worth more than going on.'),
};

function partyHp(open: Open): number {
  return total(MEMBERS, (id) => hpOf(open, id));
}

/** Filling the stores heals everyone, so wounds matter less on the last trip. */
function hpWorth(open: Open): number {
  const isLastTrip = open.stores + foodIn(carried(open)) + WORTH.prize >= open.settings.foodGoal;
  return (isLastTrip ? 6 : 12) / partyHp(open);
}

/** What it costs to end the trip with this much food. */
function hunger(food: number): number {
  return food > 0 ? 0 : STRENGTH.hunger * WORTH.strength;
}

/** Strength is worth most where it decides whether the queen could outlive a defeat. */
function strengthWorth({ strength = 0 }: Open, change: number): number {
  const spare = Number(strength + change > STRENGTH.defeat) - Number(strength > STRENGTH.defeat);
  return (change + spare / 2) * WORTH.strength;
}

function prizeWorth(open: Open, { prize }: Effects): number {
  if (!open.site || !prize) return 0;
  const { type, amount } = knownPath(open, open.site.path);
  if (type !== 'food') return WORTH.item;
  return (prize === 'one' ? 1 : (amount ?? WORTH.prize)) + hunger(foodIn(carried(open)));
}

function scene(open: Open): Plan {
  const food = foodIn(carried(open));
  return bestChoice(open, (effects, by) => {
    const { queen = 0, noise, food: more = 0 } = effects;
    return (
      worthOf(open, effects, by, hpWorth(open)) +
      prizeWorth(open, effects) +
      strengthWorth(open, queen) -
      (noise ? WORTH.noise * hpWorth(open) : 0) +
      (hunger(food) - hunger(food + more)) / 4
    );
  });
}

function standoff(open: Open): Plan {
  const { price, canPay, wound, parley, points, sneak, dropped } = termsOf(open);
  const food = foodIn(carried(open));
  const lead = advantage(open);
  const risk = 1 / (1 + lead ** 3);
  const spoils = total(livingFoes(open), (id) => numbersOf(open, id).food);
  const wounds = (partyHp(open) / Math.max(1, lead)) * hpWorth(open);
  const fight = (1 - risk) * (spoils - wounds) - risk * (food + STRENGTH.defeat * WORTH.strength);
  const paid = open.site ? hunger(food - price) - hunger(food) : 0;
  // A battered party will pay again further on, so going home loses it less.
  const ahead = open.site ? 0 : WORTH.prize - 6 * hpWorth(open);
  const worth: Record<Approach, number> = {
    fight,
    pay: canPay ? -price - paid : -Infinity,
    parley:
      chanceOf(parley) * WORTH.rumour + (1 - chanceOf(parley)) * (fight - wound * hpWorth(open)),
    sneak: open.bank < points ? -Infinity : (1 - chanceOf(sneak)) * fight - points * WORTH.point,
    flee: -dropped - hunger(food) - Math.max(0, ahead),
  };
  const approach = best(APPROACHES, (how) => worth[how]);
  return { kind: 'standoff', answer: { approach }, reason: translate(REASONS[approach]) };
}

export function plan(open: Open, kind: string, random: Random): Plan {
  if (kind === 'standoff') return standoff(open);
  if (kind === 'play-out') return forage(open, kind);
  if (kind === 'scene' && !open.twist) return scene(open);
  return storyPlan(open, kind, random);
}
