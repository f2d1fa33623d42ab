// Seats that are added to a game under way.
import { addSeat, GM, nextSeat, type SeatId } from '@tiny-tables/rules/engine/index';
import type { Change } from '../table/change.js';
import { requirePlaying, seatCalled } from '../table/permissions.js';
import { hasGmSeat, ownerOf, type Person, type Seat } from '../table/record.js';
import { blankSeat, heldBy } from '../table/seats.js';
import { isHere, type TableData } from '../table/table-data.js';
import { mayHaveGm } from './kit.js';

export function newPlayerSeat({ game, position }: TableData): SeatId | undefined {
  return position && nextSeat(game, position.state);
}

/** One of the table's seats, or a free one that taking it would add. */
export function seatToTake(table: TableData, id: SeatId): Seat {
  const { game, record, position } = table;
  const lacksGm = position && game.lateSeats && mayHaveGm(game, record.kit) && !hasGmSeat(record);
  const isNew = id === GM ? lacksGm : id === newPlayerSeat(table);
  return isNew ? blankSeat(id) : seatCalled(table, id);
}

/** The game's own log tells of it. */
export function seatLate(table: TableData, seat: Seat, person: Person): Change {
  const { game, record } = table;
  const { state, dice } = requirePlaying(table);
  const taken = { ...seat, ...heldBy(person) };
  // Someone whom all saw arrive can speak for them later, like those who were in the lobby.
  const wasSeen = record.seats.every((each) => isHere(table, ownerOf(each) ?? null));
  return {
    step: addSeat(game, state, seat.id, dice),
    record: {
      seats: seat.id === GM ? [taken, ...record.seats] : [...record.seats, taken],
      ...(!wasSeen && { latecomers: [...(record.latecomers ?? []), person.id] }),
      ...(record.ballot?.person === person.id && { ballot: null }),
    },
  };
}
