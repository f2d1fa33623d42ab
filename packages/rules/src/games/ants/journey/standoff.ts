/** Enemies met on the trail can be fought, paid, talked round, crept past or run from. */
import { must, total } from '../../../engine/index.js';
import type { Approached } from '../events.js';
import { battleOf, biteOf, carried, foodIn, hpOf, livingFoes, standing } from '../fighters.js';
import { giveUpFood } from '../loads.js';
import { emitNamed } from '../names.js';
import { D10, type MemberId } from '../party.js';
import { hearRumour } from '../sensing.js';
import type { AntsTurn, Foe, Open } from '../state.js';
import { type Approach, PARLEY, PLAIN_PARLEY, PRICE, SNEAK } from './balance.js';

export interface Terms {
  readonly leader: Foe;
  /** The food that they ask. What the party does not carry, they fetch from the stores. */
  readonly price: number;
  readonly canPay: boolean;
  /** The fittest member speaks, and loses `wound` HP if the parley fails. */
  readonly envoy: MemberId;
  readonly wound: number;
  readonly parley: number;
  /** The banked points that sneaking costs, and the roll that it needs. */
  readonly points: number;
  readonly sneak: number;
  /** The food that the party drops if it runs. */
  readonly dropped: number;
}

export function termsOf(open: Open): Terms {
  const leader = must(
    battleOf(open).foes.find(({ hp }) => hp > 0),
    'a leader',
  );
  const menace = total(livingFoes(open), (id) => biteOf(open, id) * hpOf(open, id));
  const price = Math.max(1, Math.min(PRICE.most, Math.ceil(menace / PRICE.menace)));
  const food = foodIn(carried(open));
  const [fittest] = standing(open).toSorted((a, b) => hpOf(open, b) - hpOf(open, a));
  const envoy = must(fittest, 'an envoy');
  return {
    leader,
    price,
    canPay: food + open.stores >= price,
    envoy,
    wound: Math.min(Math.ceil(biteOf(open, leader.id) / 2), hpOf(open, envoy) - 1),
    parley: (leader.sheet ? undefined : PARLEY[leader.kind]) ?? PLAIN_PARLEY,
    points: price * SNEAK.points,
    sneak: food > 0 ? SNEAK.laden : SNEAK.needs,
    dropped: Math.floor(food / 2),
  };
}

/** The chance that a d10 reaches `needs`. */
export function chanceOf(needs: number): number {
  return (D10 + 1 - needs) / D10;
}

function attempt(turn: AntsTurn, how: Approach, terms: Terms): Approached {
  const plain = { type: 'approached', how, leader: terms.leader.id, envoy: null } as const;
  if (how === 'fight') return { ...plain, test: null, passed: false, cost: 0 };
  if (how === 'pay') return { ...plain, test: null, passed: true, cost: terms.price };
  if (how === 'flee') return { ...plain, test: null, passed: true, cost: terms.dropped };
  const test = { roll: turn.roll(D10), needs: terms[how] };
  const passed = test.roll >= test.needs;
  if (how === 'sneak') return { ...plain, test, passed, cost: terms.points };
  return { ...plain, test, passed, cost: passed ? 0 : terms.wound, envoy: terms.envoy };
}

/** Plays an approach out, and says whether the battle was avoided. */
export function approach(turn: AntsTurn, how: Approach): boolean {
  const { open } = turn;
  const event = attempt(turn, how, termsOf(open));
  const { cost, envoy, passed } = event;
  emitNamed(turn, event);
  const owed = how === 'pay' || how === 'flee' ? cost : 0;
  const given = Math.min(owed, foodIn(carried(open)));
  if (given > 0) giveUpFood(turn, given);
  if (how === 'sneak') turn.emit({ type: 'bank-changed', bank: open.bank - cost });
  if (envoy && cost > 0) {
    const { hp, commanded } = open.party[envoy];
    turn.emit({ type: 'member-changed', member: envoy, hp: hp - cost, commanded });
  }
  if (!passed) return false;
  const stores = open.stores - (owed - given);
  turn.emit({ type: 'standoff-ended', stores, avoided: (open.avoided ?? 0) + 1 });
  if (how === 'parley') hearRumour(turn);
  return true;
}
