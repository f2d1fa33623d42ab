/** Who the party may meet: the pace's own table, or what the GM's plan puts in its place. */
import { must, t } from '../../engine/index.js';
import { type Encounter } from './balance.js';
import { enemyKey } from './names.js';
import type { FoeRef } from './plan.js';
import type { Open, Seat } from './state.js';
import { bandOf, foeName } from './wording.js';

/** The GM's name for an encounter. An enemy that has not been named yet goes by its look. */
export function encounterName({ open, own }: Seat, { scene, foes }: Encounter): string {
  const called = (index: number): string => {
    const { look } = must(own.plan?.enemies[index], 'an enemy');
    return (
      open.names?.[enemyKey(index)] ??
      t('your enemy {number} ({look})', { number: index + 1, look: foeName(look) })
    );
  };
  return scene ? t('a scene') : bandOf(foes, called) || t('no encounter');
}

/** The last row takes every higher total. */
export function encounterAt(table: readonly Encounter[], total: number): Encounter {
  return must(table.find(({ upTo }) => total <= upTo) ?? table.at(-1), 'a row');
}

/** The index of the plan's first stop that the party has come to and not yet played. */
export function dueStop({ open, own }: Pick<Seat, 'open' | 'own'>): number | undefined {
  if (!own.plan) return undefined;
  const walked = [
    open.colony,
    ...open.paths.flatMap((path) => path.cells.slice(1, path.walked + 1)),
  ];
  const index = own.plan.stops.findIndex(
    ({ at }, nth) => !own.played?.includes(nth) && walked.includes(at),
  );
  return index === -1 ? undefined : index;
}

export function setEncounter(seat: Pick<Seat, 'open' | 'own'>): Encounter | undefined {
  const stop = seat.own.plan?.stops[dueStop(seat) ?? -1];
  return stop && { id: 'set', upTo: 0, foes: stop.foes };
}

/** Those of the plan's own enemies among `foes` that have no name yet. */
export function unnamedAmong(open: Open, foes: readonly FoeRef[]): number[] {
  return [...new Set(foes)]
    .filter((ref) => typeof ref === 'number')
    .filter((index) => open.names?.[enemyKey(index)] === undefined);
}

/** The index of the plan's own enemy that the present battle introduces, if it does. */
export function leaderOf({ open, own }: Pick<Seat, 'open' | 'own'>): number | undefined {
  return open.battle && own.pending?.battle === open.battles ? own.pending.unnamed[0] : undefined;
}
