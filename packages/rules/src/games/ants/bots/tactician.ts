/** The best bot in battle. It prices each action in the HP that it saves the party. */
import { capital, pick, type Random, t, total } from '../../../engine/index.js';
import {
  battleOf,
  biteOf,
  commandable,
  exoOf,
  foesInPlay,
  hpOf,
  livingFoes,
  readyFoes,
  readyMembers,
  standing,
  usableAbilities,
} from '../fighters.js';
import { hitChance } from '../odds.js';
import type { MemberId } from '../party.js';
import type { FighterId, FoeId, Open } from '../state.js';
import { the } from '../wording.js';
import { best, type Plan } from './plan.js';

/** Below this much damage a round, the enemies are not worth any cleverness. */
const PETTY = 0.8;

function chanceOn(open: Open, target: FighterId): number {
  return hitChance(exoOf(open, target));
}

/** The damage that an enemy deals in a round, on average. */
function threat(open: Open, foe: FoeId): number {
  const prey = standing(open);
  return (biteOf(open, foe) * total(prey, (id) => chanceOn(open, id))) / prey.length;
}

function danger(open: Open): number {
  return total(livingFoes(open), (foe) => threat(open, foe));
}

/** The enemy whose threat is removed for the fewest bites. */
export function quarry(open: Open, among: readonly FoeId[]): FoeId {
  return best(among, (foe) => (threat(open, foe) * chanceOn(open, foe)) / hpOf(open, foe));
}

/** Damage shortens the battle, and so spares the party that share of a round's danger. */
function worthOfAttack(open: Open, member: MemberId, foe: FoeId): number {
  const chance = open.party[member].commanded ? 1 : chanceOn(open, foe);
  const perRound = total(standing(open), (id) => biteOf(open, id)) * chanceOn(open, foe);
  return (chance * Math.min(biteOf(open, member), hpOf(open, foe)) * danger(open)) / perRound;
}

function push(open: Open): Plan | undefined {
  const waiting = readyFoes(open);
  if (waiting.length === 0 || danger(open) < PETTY) return undefined;
  const foes = foesInPlay(open);
  const attackers = readyMembers(open).filter((id) => id !== 'weevil');
  // A lone enemy is worth pushing only if the others lose nothing by it.
  const isFree = attackers.length < usableAbilities(open).length;
  const choices =
    isFree && foes.length === 1 ? waiting : waiting.filter((foe) => foe !== quarry(open, foes));
  if (choices.length === 0) return undefined;
  const target = best(choices, (foe) => threat(open, foe));
  const reason = capital(
    t('{who} has not acted yet, so it loses its attack.', { who: the(target, open) }),
  );
  return { kind: 'push', answer: { target }, reason };
}

function command(open: Open, foe: FoeId | undefined): Plan | undefined {
  const target = best(commandable(open), (id) => biteOf(open, id));
  if (foe) {
    const chance = chanceOn(open, foe);
    const gain = (1 - chance) * Math.min(biteOf(open, target), hpOf(open, foe));
    const cost = (open.party.soldier.commanded ? 1 : chance) * biteOf(open, 'soldier');
    if (gain <= cost) return undefined;
  }
  const reason = t('One certain bite from {who} is worth more than a doubtful one now.', {
    who: the(target, open),
  });
  return { kind: 'command', answer: { target }, reason };
}

/** It picks between the two frailest at random, or the GM could work out its secret. */
function defend(open: Open, foe: FoeId | undefined, random: Random): Plan | undefined {
  if (open.defending) return undefined;
  const frailty = (id: MemberId): number => chanceOn(open, id) / hpOf(open, id);
  const frailest = standing(open)
    .toSorted((a, b) => frailty(b) - frailty(a))
    .slice(0, 2);
  const chance = total(frailest, (id) => chanceOn(open, id)) / frailest.length;
  const bite = Math.max(...livingFoes(open).map((id) => biteOf(open, id)));
  if (foe && danger(open) < PETTY) return undefined;
  if (foe && bite * chance <= worthOfAttack(open, 'worker', foe)) return undefined;
  const reason = t('Stopping a blow at a frail member saves more than {who}’s bite would.', {
    who: the('worker', open),
  });
  return { kind: 'defend', answer: { target: pick(random, frailest) }, reason };
}

function fly(open: Open, foe: FoeId | undefined): Plan | undefined {
  const target = best(livingFoes(open), (id) => hpOf(open, id));
  if (foe && (danger(open) < PETTY || hpOf(open, target) <= biteOf(open, 'flier')))
    return undefined;
  const reason = capital(
    t('{who} still gets its attack, and is safe from walkers meanwhile.', {
      who: the('flier', open),
    }),
  );
  return { kind: 'fly', answer: { target }, reason };
}

export function attack(open: Open, target: FoeId): Plan {
  const actor = best(readyMembers(open), (id) => worthOfAttack(open, id, target));
  const reason = t('Beating {who} first takes away the most danger for the fewest bites.', {
    who: the(target, open),
  });
  return { kind: 'attack', answer: { actor, target }, reason };
}

export const ABILITY_PLANS = { push, fly, defend, command } as const;

export function fight(open: Open, random: Random): Plan {
  const foes = foesInPlay(open);
  const foe = foes.length > 0 ? quarry(open, foes) : undefined;
  const usable = usableAbilities(open);
  const canFinish = (id: MemberId): boolean => !!foe && biteOf(open, id) >= hpOf(open, foe);
  if (foe && battleOf(open).round > 1 && readyMembers(open).some(canFinish))
    return attack(open, foe);
  // Push and Fly are worth most before the enemies act.
  for (const ability of ['push', 'fly', 'defend', 'command'] as const) {
    const plan = usable.includes(ability) ? ABILITY_PLANS[ability](open, foe, random) : undefined;
    if (plan) return plan;
  }
  return foe ? attack(open, foe) : { kind: 'hold', answer: {}, reason: t('Nothing is in reach.') };
}
