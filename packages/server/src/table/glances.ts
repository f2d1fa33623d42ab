import type { Glance, ListedTable, MyTable } from '@tiny-tables/sdk/protocol/routes';
import type { Store } from '../storage/store.js';
import { namesIn } from './position.js';
import { freePlayerSeats, seatOf, statusOf, type TableRecord } from './record.js';
import { hashToken } from './secrets.js';

/** What can be told of a table from outside, without reviving it. */
export function glanceAt(record: TableRecord): Glance {
  return {
    game: record.game,
    status: statusOf(record),
    hostName: record.host.name,
    cast: record.seats.map(({ name }) => name).filter(Boolean),
    freeSeats: freePlayerSeats(record).length,
  };
}

export async function listedTables(store: Store): Promise<ListedTable[]> {
  const open = (await store.listed()).filter(({ settings }) => !settings.locked);
  return open
    .map((record) => ({
      ...glanceAt(record),
      code: freePlayerSeats(record).length > 0 ? record.inviteCode : null,
      watchCode: record.settings.spectators ? record.watchCode : null,
    }))
    .filter(({ code, watchCode }) => code ?? watchCode);
}

export async function myTable(store: Store, code: string, token: string): Promise<MyTable | null> {
  const record = await store.find(code);
  const person = record && (await store.person(record.id, hashToken(token)));
  if (!person || person.removed) return null;
  const seat = seatOf(record, person.id)?.id;
  const awaited = await store.awaited(record.id);
  return {
    ...glanceAt(record),
    seated: seat !== undefined,
    myTurn: awaited.some((each) => each === seat),
    waitingFor: awaited.map(namesIn(record)),
  };
}
