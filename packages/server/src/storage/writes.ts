import { randomUUID } from 'node:crypto';
import type { Entry, SeatId } from '@tiny-tables/rules';
import { type CompiledQuery, sql } from 'kysely';
import type { FileChange } from '../table/change.js';
import type { StoredLine } from '../table/notes.js';
import type { OutboxWrite } from '../table/notices.js';
import {
  dueAt,
  type NewTable,
  type Person,
  seatsLeft,
  statusOf,
  type TableRecord,
  tokenHashesOf,
} from '../table/record.js';
import { writeFiles } from './files.js';
import { writeOutbox } from './outbox-writes.js';
import { type Database, type Db, isSqlite } from './schema.js';
import { dropSnapshotSince } from './snapshots.js';

/** The database holds something that this process did not write, so its copy of the table is stale. */
export class Conflict extends Error {}

/** A table, and the revision of it that the writer last saw. */
export interface TableRevision {
  readonly id: string;
  readonly revision: number;
}

export interface StoredMove {
  readonly entry: Entry;
  readonly request: string;
  readonly awaited: readonly SeatId[];
}

/** All that one command changes. It is stored whole or not at all. */
export interface Write {
  readonly record: TableRecord;
  /** The revision that the writer last saw. */
  readonly revision: number;
  readonly newCodes: readonly string[];
  readonly people: readonly Person[];
  readonly talk: readonly StoredLine[];
  readonly move?: StoredMove;
  /** An earlier move, to be stored again without some of its words. */
  readonly erased?: Entry;
  readonly opened?: NewTable;
  readonly files?: FileChange;
  readonly outbox?: OutboxWrite;
}

export function requireOneRow(rows: number | bigint | undefined): void {
  if (Number(rows) !== 1) throw new Conflict();
}

/** Whether the home page shows a table: its host has listed it, and a stranger could get in. */
export function isListed(record: TableRecord): boolean {
  const { listed, locked, spectators } = record.settings;
  if (!listed || locked || statusOf(record) === 'ended') return false;
  return spectators || seatsLeft(record) > 0;
}

function columns(record: TableRecord): Omit<Database['tables'], 'id' | 'revision'> {
  return {
    game: record.game,
    status: statusOf(record),
    listed: Number(isListed(record)),
    record: JSON.stringify(record),
    updated_at: Date.now(),
    due_at: dueAt(record),
  };
}

async function insertCodes(db: Db, table_id: string, codes: readonly string[]): Promise<void> {
  for (const code of codes) {
    const inserted = await db
      .insertInto('codes')
      .values({ code, table_id })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    requireOneRow(inserted.numInsertedOrUpdatedRows);
  }
}

async function savePeople(db: Db, table_id: string, people: readonly Person[]): Promise<void> {
  for (const each of people) {
    const person = JSON.stringify(each);
    await db
      .insertInto('people')
      .values(tokenHashesOf(each).map((token_hash) => ({ table_id, token_hash, person })))
      .onConflict((conflict) =>
        conflict.columns(['table_id', 'token_hash']).doUpdateSet({ person }),
      )
      .execute();
  }
}

export async function insertTable(db: Db, { record, people, files }: NewTable): Promise<void> {
  await db
    .insertInto('tables')
    .values({ id: record.id, revision: 0, ...columns(record) })
    .execute();
  await insertCodes(db, record.id, [record.inviteCode, record.watchCode]);
  await savePeople(db, record.id, people);
  if (files?.length) await writeFiles(db, record.id, { add: files });
}

/** The parameters of the query that appends a move. */
export type MoveRow = readonly [
  n: number,
  request: string,
  awaited: string,
  at: number,
  entry: string,
  table: string,
  revision: number,
];

export function moveRow({ id, revision }: TableRevision, move: StoredMove): MoveRow {
  const { entry, request, awaited } = move;
  return [entry.n, request, awaited.join(), Date.now(), JSON.stringify(entry), id, revision];
}

/**
 * Appends one `MoveRow`, unless the table has that move already or another revision than the
 * writer's (optimistic locking). It is compiled once, since it is on every move's path.
 */
export function compileAppend(db: Db): CompiledQuery {
  const move = { n: 0, request: '', awaited: '', at: 0, entry: '' };
  const table = db.selectFrom('tables').select('id').where('id', '=', '').where('revision', '=', 0);
  // With no such table the key is null, and the row is ignored. For `insert … select`, SQLite would
  // first copy each page that it changes, in case it had to undo that one statement of a batch.
  if (isSqlite(db)) {
    return db
      .insertInto('moves')
      .orIgnore()
      .values({ ...move, table_id: table })
      .compile();
  }
  const columns = Object.keys(move) as (keyof typeof move)[];
  return (
    db
      .insertInto('moves')
      .columns(['table_id', ...columns])
      // The lock makes a new holder wait for a move that is under way, and so read it.
      .expression(table.select(columns.map((column) => sql.val('').as(column))).forShare())
      .onConflict((conflict) => conflict.doNothing())
      .compile()
  );
}

export async function appendMove(db: Db, append: CompiledQuery, move: MoveRow): Promise<void> {
  requireOneRow((await db.executeQuery({ ...append, parameters: move })).numAffectedRows);
}

export async function rewriteMove(db: Db, table: string, entry: Entry): Promise<void> {
  await db
    .updateTable('moves')
    .set({ entry: JSON.stringify(entry) })
    .where('table_id', '=', table)
    .where('n', '=', entry.n)
    .execute();
}

/** Stores a move at a table of its own and deletes both. Run in a transaction, nobody sees them. */
export async function rehearseMove(db: Db, append: CompiledQuery): Promise<void> {
  const id = `ping-${randomUUID()}`;
  await db
    .insertInto('tables')
    .values({ id, game: '', status: '', listed: 0, revision: 0, record: '', updated_at: 0 })
    .execute();
  await appendMove(db, append, [0, '', '', 0, '', id, 0]);
  await db.deleteFrom('tables').where('id', '=', id).execute();
}

export async function applyWrite(db: Db, append: CompiledQuery, write: Write): Promise<void> {
  const { record, revision } = write;
  const updated = await db
    .updateTable('tables')
    .set({ revision: revision + 1, ...columns(record) })
    .where('id', '=', record.id)
    .where('revision', '=', revision)
    .executeTakeFirst();
  requireOneRow(updated.numUpdatedRows);
  await insertCodes(db, record.id, write.newCodes);
  await savePeople(db, record.id, write.people);
  for (const line of write.talk) {
    const sender = (line.to && line.from?.id) ?? '';
    const recipient = line.to?.id ?? '';
    await db
      .insertInto('talk')
      .values({ table_id: record.id, at: line.at, sender, recipient, line: JSON.stringify(line) })
      .execute();
  }
  if (write.move) {
    await appendMove(db, append, moveRow({ id: record.id, revision: revision + 1 }, write.move));
  }
  if (write.erased) {
    await rewriteMove(db, record.id, write.erased);
    await dropSnapshotSince(db, record.id, write.erased.n);
  }
  if (write.files) await writeFiles(db, record.id, write.files);
  if (write.opened) await insertTable(db, write.opened);
  if (write.outbox) await writeOutbox(db, record.id, write.outbox, write.opened?.record);
}
