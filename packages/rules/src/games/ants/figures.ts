import { type Entry, kindOf, total } from '../../engine/index.js';
import type { OpenEvent, OwnEvent } from './events.js';
import { APPROACHES } from './journey/balance.js';
import { foodIn } from './fighters.js';
import { ABILITIES } from './party.js';
import { type Order, type Orders, PLAYER } from './state.js';
import { choiceIn, resultOf, sceneCalled } from './story/scenes/choices.js';

type AnyEvent = OpenEvent | OwnEvent;

const BATTLE_ORDERS = ['orders', 'play-out', 'auto', 'attack', 'hold', ...ABILITIES];

const APPROACH_LABELS = {
  fight: 'standoffs: chose to fight',
  pay: 'standoffs: chose to pay',
  parley: 'standoffs: chose to parley',
  sneak: 'standoffs: chose to sneak',
  flee: 'standoffs: chose to flee',
} as const;

function eventsOf<Type extends AnyEvent['type']>(
  entries: readonly Entry[],
  type: Type,
): Extract<AnyEvent, { type: Type }>[] {
  return entries
    .flatMap(({ events }) => events.map(({ event }) => event))
    .filter((event): event is Extract<AnyEvent, { type: Type }> => event.type === type);
}

function ordersIn(entry: Entry): Orders | undefined {
  return eventsOf([entry], 'ordered')[0]?.orders ?? undefined;
}

/** A scene's first choice is already made when it is asked, and so is fighting in a standoff. */
function isFirstChoice(entry: Entry): boolean {
  const [chosen] = eventsOf([entry], 'scene-chosen');
  const [approached] = eventsOf([entry], 'approached');
  if (approached) return approached.how === 'fight';
  return !!chosen && sceneCalled(chosen.scene).choices[0]?.id === chosen.choice;
}

/**
 * The most presses that an answer takes on the page: its button, and one for each choice. In a
 * round's orders, an ability takes two, and one turns every attack on a new target.
 */
function presses(entry: Entry, choices: number, before: Orders | undefined): number {
  const orders = ordersIn(entry);
  if (!orders) return 1 + (isFirstChoice(entry) ? 0 : choices);
  const abilities = orders.list.filter(({ action }) => action !== 'attack' && action !== 'pass');
  const isKept = ({ actor, action, target }: Order): boolean =>
    action !== 'attack' ||
    (before?.battle === orders.battle &&
      before.list.some((order) => order.actor === actor && order.target === target));
  return 1 + 2 * abilities.length + (orders.list.every(isKept) ? 0 : 1);
}

/** The shape of one game, for `simulate`. Food is counted where it is found, not where it arrives. */
export function figures(entries: readonly Entry[]): Record<string, number> {
  const scenes = eventsOf(entries, 'scene-ended').map(({ scene, choice, passed }) =>
    resultOf(choiceIn(sceneCalled(scene), choice), passed),
  );
  let lastOrders: Orders | undefined;
  const moves = entries.flatMap((entry) => {
    const { action } = entry;
    if (action.type !== 'move' || action.seat !== PLAYER) return [];
    const taken = presses(entry, Object.keys(action.answer).length, lastOrders);
    lastOrders = ordersIn(entry) ?? lastOrders;
    return [{ kind: kindOf(action.prompt), presses: taken }];
  });
  const share = (kinds: readonly string[]): number =>
    (100 * moves.filter(({ kind }) => kinds.includes(kind)).length) / Math.max(1, moves.length);
  const approaches = eventsOf(entries, 'approached');
  return {
    'moves by the player': moves.length,
    'presses by the player, at most': total(moves, (move) => move.presses),
    '% of moves that are battle orders': share(BATTLE_ORDERS),
    '% of moves that are scenes and routes': share(['scene', 'move']),
    '% of moves that are standoffs': share(['standoff']),
    trips: eventsOf(entries, 'trip-began').length,
    battles: eventsOf(entries, 'battle-began').length - eventsOf(entries, 'standoff-ended').length,
    scenes: scenes.length,
    ...Object.fromEntries(
      APPROACHES.map((how) => [
        APPROACH_LABELS[how],
        approaches.filter((each) => each.how === how).length,
      ]),
    ),
    'path ends reached': eventsOf(entries, 'site-reached').length,
    'food from path ends': total(eventsOf(entries, 'collected'), ({ things }) => foodIn(things)),
    'food from bodies': total(eventsOf(entries, 'battle-won'), ({ food }) => food),
    'food from scenes': total(scenes, ({ food = 0 }) => Math.max(0, food)),
  };
}
