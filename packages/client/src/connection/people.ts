import type { SeatId } from '@tiny-tables/rules/engine/seats';
import type { Attendee, Table } from '@tiny-tables/sdk';
import { useState } from 'preact/hooks';
import { useLoad } from '../ui/loading.js';
import { Session } from './session.js';

/** Everyone at the table. The list is asked for, and only while shown: an audience can be large. */
export function usePeople(
  table: Table,
  wanted = true,
  all = false,
): { people: readonly Attendee[]; refresh: () => void } {
  const [refreshes, setRefreshes] = useState(0);
  const { seats, watching } = table.info;
  const seated = seats.map(({ person, name, connected }) => [person, name, connected]).join();
  const { value = [] } = useLoad(
    async () => (wanted ? table.people({ all }) : []),
    [wanted, all, seated, watching, refreshes],
  );
  return { people: value, refresh: () => setRefreshes((before) => before + 1) };
}

/** The seats that can still be added to a game under way: a player's, and a GM's if it has none. */
export function seatsToAdd({ table, about }: Session): SeatId[] {
  const { newSeat, seats, kit } = table.info;
  const lacksGm =
    about.gm === 'optional' && kit?.gm !== 'no' && !seats.some(({ id }) => id === 'gm');
  const wanted: (SeatId | null)[] = [newSeat, lacksGm ? 'gm' : null];
  return table.status === 'playing' ? wanted.filter((seat) => seat !== null) : [];
}
