/** What a GM may decide without dice. Each is logged as a ruling. */
import { capital, type Move, t, total } from '../../engine/index.js';
import {
  battleOf,
  carried,
  foodIn,
  fullHpOf,
  hpOf,
  isMember,
  livingFoes,
  standing,
} from './fighters.js';
import { dropLoad, giveUpFood, pickUp, pieces } from './loads.js';
import { emitNamed } from './names.js';
import { MEMBERS, PARTY } from './party.js';
import type { AntsTurn, FighterId, Open } from './state.js';
import { the } from './wording.js';

/** A fighter stands for its HP. */
export type Adjustable = FighterId | 'carried' | 'stores';

export const TRUCES = ['parley', 'foes-flee', 'party-flees'] as const;
export type Truce = (typeof TRUCES)[number];

export function adjustables(open: Open): Adjustable[] {
  return [...MEMBERS, ...(open.battle ? livingFoes(open) : []), 'carried', 'stores'];
}

export function amountNow(open: Open, what: Adjustable): number {
  if (what === 'stores') return open.stores;
  return what === 'carried' ? foodIn(carried(open)) : hpOf(open, what);
}

/** The first edition let a ruling give more food than could be carried, and left it on the ground. */
function mostOf(open: Open, what: Adjustable): number {
  if (what === 'stores') return Infinity;
  if (what !== 'carried') return fullHpOf(open, what);
  const room = total(standing(open), (id) => PARTY[id].carry - open.party[id].load.length);
  return open.settings.edition > 1 ? amountNow(open, what) + room : Infinity;
}

function adjustmentIn(open: Open, move: Move): { what: Adjustable; from: number; to: number } {
  const what = move.one('what', adjustables(open));
  const from = amountNow(open, what);
  const most = mostOf(open, what);
  return { what, from, to: Math.max(0, Math.min(most, from + move.number('by'))) };
}

export function adjustmentObjection(open: Open, move: Move): string | undefined {
  const { what, from, to } = adjustmentIn(open, move);
  if (move.number('by') === 0) return t('Choose how much to add or to take away.');
  if (what === 'stores' || what === 'carried') {
    if (to !== from) return undefined;
    return move.number('by') > 0
      ? t('The party can carry no more.')
      : t('There is no food there to take.');
  }
  if (to === from)
    return to === 0
      ? capital(t('{who} is already down.', { who: the(what, open) }))
      : capital(t('{who} is already at full HP.', { who: the(what, open) }));
  const isLastStanding = !open.battle && to === 0 && standing(open).length === 1;
  return isLastStanding ? t('Outside a battle, one member must stay standing.') : undefined;
}

export function adjust(turn: AntsTurn, move: Move): void {
  const { what, from, to } = adjustmentIn(turn.open, move);
  emitNamed(turn, { type: 'adjusted', what, from, to, rulings: (turn.open.rulings ?? 0) + 1 });
  if (what === 'carried' && to > from) pickUp(turn, pieces('food', to - from));
  else if (what === 'carried') giveUpFood(turn, from - to);
  else if (isMember(what) && to === 0) dropLoad(turn, what);
}

/** There is nowhere to run to from the last battle. */
export function trucesOpen(open: Open): Truce[] {
  return TRUCES.filter((truce) => truce !== 'party-flees' || !battleOf(open).last);
}
