import type { TableSummary, ListedTable, MyTable } from '@tiny-tables/sdk/protocol/routes';
import { hasGame, type ServerContext } from '../rooms/context.js';
import { holdupsOf, nameAt } from '../table/holdups.js';
import { namesIn } from '../table/position.js';
import {
  freeGmSeat,
  isHalted,
  seatOf,
  seatsLeft,
  statusOf,
  type TableRecord,
} from '../table/record.js';
import { hashToken } from '../table/secrets.js';

/** What can be told of a table from outside, without reviving it. */
export function summaryOf(context: ServerContext, record: TableRecord): TableSummary {
  return {
    table: record.id,
    game: record.game,
    ...(record.settings.title && { title: record.settings.title }),
    ...(record.adventure && { adventure: record.adventure.title }),
    ...(record.kit?.title && { kit: record.kit.title }),
    status: statusOf(record),
    hostName: record.host.name,
    cast: record.seats.map(({ name }) => name).filter(Boolean),
    freeSeats: seatsLeft(record),
    ...(freeGmSeat(record) && { gmFree: true }),
    spectators: record.settings.spectators,
    locked: record.settings.locked,
    ...(!hasGame(context, record.game) && { missingGame: true }),
  };
}

export async function listedTables(context: ServerContext): Promise<ListedTable[]> {
  const open = (await context.store.listed()).filter(({ game }) => hasGame(context, game));
  return open.map((record) => ({
    ...summaryOf(context, record),
    code: seatsLeft(record) > 0 ? record.inviteCode : null,
    watchCode: record.settings.spectators ? record.watchCode : null,
  }));
}

/** A request for a seat stops no move, so it is news only to those who must answer it. */
function holdupFor(record: TableRecord, person: string): MyTable['holdup'] {
  const holdup = holdupsOf(record).find(
    ({ cause, people }) => cause !== 'seat-request' || people.includes(person),
  );
  if (!holdup) return undefined;
  const { cause, people } = holdup;
  return {
    cause,
    names: people.map((each) => nameAt(record, each)),
    mine: people.includes(person),
  };
}

async function nextFor(
  { store }: ServerContext,
  { rematch }: TableRecord,
  tokenHash: string,
): Promise<MyTable['next']> {
  const next = rematch && (await store.find(rematch.inviteCode));
  const person = next && (await store.person(next.id, tokenHash));
  return person && !person.removed ? { table: next.id, code: person.code } : undefined;
}

export async function myTable(
  context: ServerContext,
  code: string,
  token: string,
): Promise<MyTable | null> {
  const { store } = context;
  const record = await store.find(code);
  const person = record && (await store.person(record.id, hashToken(token)));
  if (!person || person.removed) return null;
  const seat = seatOf(record, person.id)?.id;
  const awaited = await store.awaited(record.id);
  return {
    ...summaryOf(context, record),
    name: person.name,
    seat: seat ?? null,
    seated: seat !== undefined,
    myTurn: !isHalted(record) && awaited.some((each) => each === seat),
    waitingFor: awaited.map(namesIn(record)),
    holdup: holdupFor(record, person.id),
    next: await nextFor(context, record, hashToken(token)),
  };
}
