/** The best bot outside battle. It goes only by what the player knows. */
import { must, t, total } from '../../../engine/index.js';
import { ITEMS } from '../balance.js';
import { carried, foodIn, standing, woundOf } from '../fighters.js';
import { distance } from '../map/map.js';
import { MEMBERS, MOVE } from '../party.js';
import { hasDestination, isHome, knownPath, knownRoute, placeOf } from '../paths.js';
import { resultsOpen } from '../sensing.js';
import { siteOf } from '../site.js';
import type { Destination, KnownPath, Open, Thing } from '../state.js';
import { the } from '../wording.js';
import { best, type Plan } from './plan.js';

/** Guesses for facts not yet sensed. */
const TYPICAL = { steps: 8, peril: 2, worth: 2.5 } as const;

/** In pieces of food. Gear lasts, and tells in the last battle. */
const WORTH: Readonly<Record<Exclude<Thing, 'food'>, number>> = { thorn: 8, shell: 6, honeydew: 4 };

/** The food that one encounter check is worth avoiding, for each point of peril. */
const RISK = 0.3;

function worthOf({ type, amount }: KnownPath): number {
  return type === null || type === 'food' ? (amount ?? TYPICAL.worth) : WORTH[type];
}

function turnsTo(open: Open, destination: Destination): number {
  const known = knownRoute(open, destination);
  if (destination === 'colony') return Math.ceil((must(known, 'a way home').length - 1) / MOVE);
  const { cells, shape } = knownPath(open, destination);
  const last = must(cells.at(-1), 'a cell');
  const sofar = known ? known.length - 1 : distance(placeOf(open).cell, last) + MOVE;
  const beyond = shape ? 0 : Math.max(1, TYPICAL.steps - cells.length + 1);
  return Math.ceil((sofar + beyond) / MOVE);
}

/** Whether the party could lose its next battle or two. */
function isWeak(open: Open): boolean {
  const { path } = placeOf(open);
  const peril = (path === null ? null : knownPath(open, path).peril) ?? TYPICAL.peril;
  return total(MEMBERS, (id) => open.party[id].hp) < 10 + 4 * peril;
}

export function senseWith(result: number, reason: string): Plan {
  return { kind: 'bank', answer: { result }, reason };
}

function bank(open: Open): Plan {
  const { roll, min } = resultsOpen(open);
  if (!hasDestination(open))
    return senseWith(roll, t('With nowhere to go, the next roll is free.'));
  if (roll <= 5 && min < roll)
    return senseWith(min, t('A low roll finds little, so save it for later.'));
  return senseWith(roll, t('The roll is worth using as it is.'));
}

function move(open: Open): Plan {
  const plan = (to: Destination, reason: string): Plan => ({
    kind: 'move',
    answer: { destination: String(to) },
    reason,
  });
  const { destination } = placeOf(open);
  if (destination === 'colony') return plan('colony', t('Home is where the party was going.'));
  // Reaching a path's end is also a way home, so turning back pays only if it is the shorter.
  if (destination && isWeak(open) && turnsTo(open, 'colony') <= turnsTo(open, destination)) {
    return plan('colony', t('The party is badly hurt, and home is the nearer.'));
  }
  const worth = (number: number): number => worthOf(knownPath(open, number));
  const appeal = (number: number): number =>
    worth(number) - RISK * (knownPath(open, number).peril ?? TYPICAL.peril) * turnsTo(open, number);
  // It changes its mind only for a richer path, so that it never walks to and fro.
  const choices =
    destination && !isHome(open)
      ? [
          destination,
          ...open.pickable.filter((n) => !isWeak(open) && worth(n) > worth(destination)),
        ]
      : open.pickable;
  return plan(best(choices, appeal), t('It promises the most for its length and peril.'));
}

function site(open: Open): Plan {
  const { done, barrier, path } = siteOf(open);
  const plan = (choice: string, reason: string): Plan => ({
    kind: 'site',
    answer: { choice },
    reason,
  });
  if (done) return plan('leave', t('There is nothing more to be had here.'));
  if (isWeak(open))
    return plan('leave', t('Another battle could lose all that the party carries.'));
  const hasEnough = open.stores + foodIn(carried(open)) >= open.settings.foodGoal;
  if (knownPath(open, path).type === 'food' && (hasEnough || open.ground.length > 0)) {
    return plan('leave', t('The party has all the food that it can use.'));
  }
  return plan(barrier ? 'break' : 'search', t('The party is fit enough for another encounter.'));
}

/** Honeydew is kept for the last act, unless a defeat is near. */
export function heal(open: Open, isLastChance: boolean): Plan | undefined {
  if (![...carried(open), ...open.ground].includes('honeydew')) return undefined;
  const member = best(standing(open), (id) => -open.party[id].hp);
  const wound = woundOf(open, member);
  const isNeeded = open.twist !== null || (open.phase === 'move' && isWeak(open));
  if (isLastChance ? wound === 0 : !isNeeded || wound < ITEMS.honeydewHeals) return undefined;
  return {
    kind: 'heal',
    answer: { member },
    reason: t('Honeydew will do {who} most good.', { who: the(member, open) }),
  };
}

export function forage(open: Open, kind: string): Plan {
  switch (kind) {
    case 'bank':
      return bank(open);
    case 'move':
      return move(open);
    case 'site':
      return site(open);
    default:
      return { kind, answer: {}, reason: t('There is nothing to decide.') };
  }
}
