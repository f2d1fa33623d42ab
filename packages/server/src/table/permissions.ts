import { Refusal, type SeatId } from '@tiny-tables/rules';
import type { LiveTable } from './live-table.js';
import { isInsider, type Person, type Seat, seatOf, type TableRecord } from './record.js';

export function requireHost(table: LiveTable, person: Person): void {
  const { host } = table.record;
  if (host.id !== person.id) {
    throw new Refusal('not-host', `Only the host, ${host.name}, can do that.`);
  }
}

export function requireSeat(table: LiveTable, person: Person): Seat {
  const seat = seatOf(table.record, person.id);
  if (seat) return seat;
  throw new Refusal('not-seated', 'You are watching: only those with a seat can do that.');
}

export function requireInsider(table: LiveTable, person: Person): void {
  if (!isInsider(table.record, person)) requireSeat(table, person);
}

export function requireLobby(table: LiveTable): void {
  if (table.status !== 'lobby') throw new Refusal('started', 'The game has already started.');
}

export function requireVoice(person: Person): void {
  if (person.muted) throw new Refusal('muted', 'The host has muted you.');
}

export function seatCalled(table: LiveTable, id: SeatId): Seat {
  const seat = table.record.seats.find((each) => each.id === id);
  if (seat) return seat;
  const { title, players } = table.game.about;
  const why = id === 'gm' ? `${title} has no GM` : `${title} seats at most ${players.max} players`;
  const where = table.status === 'lobby' ? why : 'it is not in this game';
  throw new Refusal('no-such-seat', `There is no seat ${id}: ${where}.`);
}

/** Why this person may not be at the table now, if they may not. */
export function barrier(record: TableRecord, person: Person): Refusal | undefined {
  if (person.removed) return new Refusal('removed', 'The host has removed you from this table.');
  const belongs =
    isInsider(record, person) || record.seats.some(({ formers }) => formers.includes(person.id));
  if (belongs || record.settings.spectators) return undefined;
  return new Refusal('no-spectators', 'The host has turned spectators off.');
}
