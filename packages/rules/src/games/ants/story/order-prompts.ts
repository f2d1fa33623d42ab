/** One prompt a round for each side. */
import {
  type ChoiceField,
  type Move,
  msg,
  must,
  type Option,
  type Prompt,
  prompt,
  t,
  total,
  translate,
} from '../../../engine/index.js';
import { orderValue } from '../battle.js';
import { battleOf, hpOf, preyOf, readyFoes, readyMembers } from '../fighters.js';
import { storyField } from '../lines.js';
import { type MemberId, MEMBERS } from '../party.js';
import type { FighterId, FoeId, Open, Order, Seat } from '../state.js';
import { called, nameOf } from '../wording.js';
import { lastOrders, ordersFor } from './orders.js';

const LATER = 'later';

const ORDERS: Readonly<Record<Exclude<Order['action'], 'pass'>, string>> = {
  attack: msg('Attack {whom}'),
  defend: msg('Defend {whom}'),
  command: msg('Command {whom}'),
  fly: msg('Fly at {whom}'),
  push: msg('Push {whom}'),
};

function optionFor(open: Open, order: Order): Option {
  const { actor, action, target } = order;
  const value = orderValue(order);
  if (action === 'pass' || !target) return { value, label: t('order^Pass') };
  const whom = target === actor ? t('itself') : called(target, open);
  return { value, label: translate(ORDERS[action], { whom }) };
}

function lastTarget({ open, own }: Seat, actor: FighterId): FighterId | null | undefined {
  return lastOrders(open, own)?.list.find((order) => order.actor === actor)?.target;
}

/** It starts on the member's last target, or else on the weakest enemy. */
function memberField(seat: Seat, member: MemberId): ChoiceField {
  const { open } = seat;
  const orders = ordersFor(open, member);
  const hp = ({ target }: Order): number => (target ? hpOf(open, target) : 0);
  const plain = orders
    .filter(({ action }) => action === 'attack' || action === 'pass')
    .toSorted((a, b) => hp(a) - hp(b));
  const initial = plain.find(({ target }) => target === lastTarget(seat, member)) ?? plain[0];
  return {
    type: 'choice',
    name: member,
    label: nameOf(member, open),
    options: orders.map((order) => optionFor(seat.open, order)),
    initial: orderValue(must(initial, 'an order')),
    ...(orders.some(({ action }) => action === 'defend') && { secret: true }),
  };
}

export function partyOrders(seat: Seat): Prompt {
  const { open, own } = seat;
  const { round } = battleOf(open);
  const last = lastOrders(open, own);
  const [title, help] =
    last?.round === round
      ? [t('Things have changed: your orders'), t('Give new orders to those who have yet to act.')]
      : last
        ? [
            t('Round {round}: your orders', { round }),
            t('Repeat your last targets, or change them.'),
          ]
        : [
            t('Round {round}: your orders', { round }),
            t('Each member attacks, or uses its ability once a battle.'),
          ];
  return prompt('orders', open.beat, {
    title,
    help,
    fields: readyMembers(open).map((member) => memberField(seat, member)),
    submit: t('Play the round'),
  });
}

function foeOrders(open: Open, actor: FoeId): Order[] {
  return [
    ...preyOf(open, actor).map((target) => ({ actor, action: 'attack', target }) as const),
    { actor, action: 'pass', target: null },
  ];
}

function foeField(seat: Seat, foe: FoeId): ChoiceField {
  const orders = foeOrders(seat.open, foe);
  const initial = orders.find(({ target }) => target === lastTarget(seat, foe)) ?? orders[0];
  return {
    type: 'choice',
    name: foe,
    label: nameOf(foe, seat.open),
    options: [
      ...orders.map((order) => optionFor(seat.open, order)),
      { value: LATER, label: t('Decide when it acts') },
    ],
    initial: orderValue(must(initial, 'an order')),
    secret: true,
  };
}

/** For each enemy that has yet to act, a digit that says whom it can reach. */
function reach(open: Open): string {
  const digits = battleOf(open).foes.map(({ id }) => {
    const prey = readyFoes(open).includes(id) ? preyOf(open, id) : [];
    return total(prey, (member) => 2 ** MEMBERS.indexOf(member)).toString(16);
  });
  return digits.join('');
}

/** The GM is asked as the round opens, so that the player seldom has to wait for it. */
export function tactics(seat: Seat): Prompt {
  const { open } = seat;
  const { round } = battleOf(open);
  const isEntrance = open.phase === 'entrance';
  // The party may act meanwhile and change the fields, which makes an answer on its way stale.
  const fields = `${reach(open)}${isEntrance ? '+line' : ''}`;
  return prompt('tactics', `${open.battles}.${round}:~${fields}`, {
    title: isEntrance ? t('Open the battle') : t('Round {round}: the enemies’ orders', { round }),
    help: t('An enemy whose target is out of reach bites the first member that it can.'),
    fields: [
      ...readyFoes(open).map((foe) => foeField(seat, foe)),
      ...(isEntrance ? [storyField(seat, t('Narration'))] : []),
    ],
    submit: t('Give the orders'),
  });
}

/** The orders in an answer to `orders` or to `tactics`. */
export function ordersIn(open: Open, move: Move): Order[] {
  const offered =
    move.kind === 'orders'
      ? readyMembers(open).flatMap((member) => ordersFor(open, member))
      : readyFoes(open).flatMap((foe) => foeOrders(open, foe));
  return offered.filter((order) => move.text(order.actor) === orderValue(order));
}
