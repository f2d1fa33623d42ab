// A request's id is an idempotency key: a client sends it again until it is answered, and the table
// carries it out once. Ids are each person's own, and are stored in the write that they caused.
import { hash } from 'node:crypto';
import type { Entry } from '@tiny-tables/rules/engine/index';
import type { Steps } from '@tiny-tables/rules/record/index';
import { CAPACITY } from './capacity.js';
import type { Person, TableRecord } from './record.js';
import { hashToken } from './secrets.js';
import type { TableData } from './table-data.js';

export interface Request {
  readonly id: string;
  readonly person: string;
  /** Made from the person's token, which is never stored: see `anonymousKey`. */
  readonly salt: string;
}

/** How the journal names the request that made a move, and so its author. */
export function moveKey({ person, id }: Pick<Request, 'id' | 'person'>): string {
  return `${person}:${id}`;
}

/**
 * The author of a stored move. The first release stored bare ids, so there it is known
 * only for a seat that has never changed hands.
 */
export function authorOf(record: TableRecord, { action }: Entry, key: string): string | undefined {
  if (key.includes(':')) return key.slice(0, key.indexOf(':'));
  if (key === '' || !('seat' in action)) return undefined;
  const seat = record.seats.find(({ id, formers }) => id === action.seat && formers.length === 0);
  return seat?.person ?? undefined;
}

function idIn(key: string): string {
  return key.slice(key.indexOf(':') + 1);
}

/**
 * All that a snapshot keeps of a request's id, since the ids would be most of its bytes. Two can
 * share one, so a match only says which row to read. V8 searches a list of 30-bit integers fastest.
 */
export function requestDigest(id: string): number {
  return Number.parseInt(hash('sha256', id).slice(0, 8), 16) >>> 2;
}

export function* requestDigests(stored: readonly string[]): Steps<number[]> {
  const digests: number[] = [];
  for (const key of stored) {
    digests.push(requestDigest(idIn(key)));
    yield;
  }
  return digests;
}

/** The numbers of a journal's moves, by key. `stored` has one for each entry, empty where a bot moved. */
export function moveKeys(
  record: TableRecord,
  entries: readonly Entry[],
  stored: readonly string[],
): Map<string, number> {
  const keys = entries.flatMap((entry, at): [string, number][] => {
    const key = stored[at] ?? '';
    const person = authorOf(record, entry, key);
    return person === undefined ? [] : [[moveKey({ person, id: idIn(key) }), entry.n]];
  });
  return new Map(keys);
}

/** Not even someone who can read the database can tell whose request this was. */
function anonymousKey({ salt, id }: Request): string {
  return hashToken(`${salt}:${id}`).slice(0, 22);
}

/** Whether a request that made no move has been carried out. */
export function wasCarriedOut({ record, people }: TableData, request: Request): boolean {
  return (
    (people.get(request.person).requests?.includes(request.id) ?? false) ||
    record.requests.includes(request.id) ||
    (record.anonymousRequests?.includes(anonymousKey(request)) ?? false)
  );
}

export function withRequest({ requests = [], ...person }: Person, { id }: Request): Person {
  return { requests: [...requests, id].slice(-CAPACITY.rememberedRequests), ...person };
}

export function withAnonymousRequest(record: TableRecord, request: Request): TableRecord {
  const keys = [...(record.anonymousRequests ?? []), anonymousKey(request)];
  return { ...record, anonymousRequests: keys.slice(-CAPACITY.rememberedRequests) };
}
