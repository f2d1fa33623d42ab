import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  type Adventure,
  type Entry,
  isSeatId,
  Refusal,
  type SeatId,
  t,
} from '@tiny-tables/rules/engine/index';
import type { Page, Status } from '@tiny-tables/sdk/protocol/messages';
import { Mutex } from 'async-mutex';
import { type CompiledQuery, type SelectQueryBuilder, sql } from 'kysely';
import type { Logger } from 'pino';
import { ADVENTURE_TYPE } from '../table/material.js';
import type { StoredLine } from '../table/notes.js';
import type { NewTable, Person, StoredFile, TableRecord } from '../table/record.js';
import type { Backend, Run, Usage } from './backend.js';
import { DELETED, deleteSlice, MARKED_DELETED } from './deletion.js';
import { messageOf } from './errors.js';
import { FileRefusal, writeFiles } from './files.js';
import { GroupCommit } from './group-commit.js';
import { Outbox } from './outbox.js';
import { Schedule } from './schedule.js';
import type { Database, Db } from './schema.js';
import { readSnapshot, type Snapshot, type SnapshotRow, writeSnapshot } from './snapshots.js';
import {
  appendMove,
  applyWrite,
  compileAppend,
  Conflict,
  insertTable,
  moveRow,
  rehearseMove,
  requireOneRow,
  type StoredMove,
  type TableRevision,
  type Write,
} from './writes.js';

export interface StoredTable {
  readonly record: TableRecord;
  readonly revision: number;
  readonly people: readonly Person[];
  readonly script?: Adventure;
  readonly snapshot?: Snapshot;
  /** Those after the snapshot, or all. */
  readonly entries: readonly Entry[];
  /** One for each entry; empty for a bot's. */
  readonly requests: readonly string[];
}

type Rows<Table extends keyof Database, Row = object> = SelectQueryBuilder<Database, Table, Row>;

const PAGE = 50;
/** A journal is read this many rows at a time, or up to the first that is large. */
const BATCH = { rows: 250, largeBytes: 8 * 1024 };
const MOST_LISTED = 50;
const EXPIRED_AT_ONCE = 20;
/** Anyone may ask for the server's health, so this bounds the writes that they can cause. */
const PING_EVERY_MS = 100;
const PING_WAIT_MS = 2_000;
const DELETE_AGAIN_MS = 5_000;

export function damaged(): Refusal {
  return new Refusal('damaged', t('This table’s saved game is damaged, so it cannot be opened.'));
}

/** What we wrote ourselves is trusted to be what it was, if it is still JSON. */
function read<Stored>(json: string): Stored {
  try {
    return JSON.parse(json) as Stored;
  } catch {
    throw damaged();
  }
}

/** Records are also read without their table being revived, which would have found the fault. */
function readRecord(json: string): TableRecord {
  const record = read<TableRecord | null>(json);
  if (!record?.settings || !record.host || !Array.isArray(record.seats)) throw damaged();
  return record;
}

/** For a list of many tables, which one damaged record must not spoil. */
export function readIfSound(record: string): TableRecord[] {
  try {
    return [readRecord(record)];
  } catch {
    return [];
  }
}

/** `newestFirst` is up to one more than a page. */
function toPage<Item>(newestFirst: readonly string[]): Page<Item> {
  const items = newestFirst
    .slice(0, PAGE)
    .map(read<Item>)
    .reverse();
  return { items, more: newestFirst.length > PAGE };
}

/**
 * Tables on disk. A write that resolves has been flushed, and no read sees one before then. A failure
 * of the database comes out as the refusal `unavailable`; if the connection broke during the commit,
 * the write may have been stored even so, and the writer learns of it by a `Conflict`.
 */
export class Store {
  readonly outbox: Outbox;
  /** Removes deleted tables from any file that is not the database's. Deleting waits for it. */
  afterDeleting: (() => Promise<void>) | undefined;
  readonly #db: Db;
  readonly #append: CompiledQuery;
  readonly #group: GroupCommit;
  readonly #schedule: Schedule;
  #nextPing: Promise<void> | undefined;
  #lastPingAt = -Infinity;
  readonly #deleting = new Mutex();
  #deleteAgain: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly backend: Backend,
    private readonly log: Logger,
  ) {
    this.#db = backend.db;
    this.#append = compileAppend(backend.db);
    this.#group = new GroupCommit(backend);
    this.#schedule = new Schedule(backend, this.#run);
    this.outbox = new Outbox(backend.db, this.#run, this.#schedule);
  }

  create(table: NewTable): Promise<void> {
    return this.#transaction((db) => insertTable(db, table));
  }

  /** Throws `Conflict` if the table has that move already, or another revision. */
  async append(table: TableRevision, move: StoredMove): Promise<void> {
    const row = moveRow(table, move);
    try {
      if (await this.#group.add(row)) return;
    } catch (error) {
      this.#fail(error);
    }
    await this.#guard(() => appendMove(this.#db, this.#append, row));
  }

  /** Throws `Conflict` if the table has been written since `write.revision`. */
  async commit(write: Write): Promise<void> {
    const erases = write.erased ?? write.files?.erase;
    if (erases) await this.#guard(() => this.backend.makeRoom());
    await this.#transaction((db) => applyWrite(db, this.#append, write));
    if (erases) await this.#erase();
  }

  /** From now on, no copy of the table that was loaded earlier can write to it. */
  async fence(table: string): Promise<void> {
    const query = this.#db
      .updateTable('tables')
      .set((column) => ({ revision: column('revision', '+', 1) }))
      .where('id', '=', table);
    await this.#run(query);
  }

  /** Resolves once the table is in no file, unless a backup or a failure puts that off. */
  async delete({ id, revision }: TableRevision): Promise<void> {
    await this.#guard(() => this.backend.makeRoom());
    const query = this.#db
      .updateTable('tables')
      .set(MARKED_DELETED)
      .where('id', '=', id)
      .where('revision', '=', revision);
    const [marked] = await this.#run(query);
    requireOneRow(marked?.numUpdatedRows);
    await this.finishDeleting();
  }

  /** Deletes and erases the tables that are marked, also by a server that was killed. It never rejects. */
  async finishDeleting(): Promise<void> {
    const marked = this.#db.selectFrom('tables').select('id').where('status', '=', DELETED);
    try {
      await this.#deleting.runExclusive(async () => {
        if ((await this.#run(marked.limit(1))).length === 0) return;
        await this.#guard(() => this.backend.makeRoom());
        for (let done = false; !done;) done = await this.#transaction(deleteSlice);
        await this.#erase();
        await this.afterDeleting?.();
      });
    } catch {
      if (this.#closed) return;
      clearTimeout(this.#deleteAgain);
      this.#deleteAgain = setTimeout(() => void this.finishDeleting(), DELETE_AGAIN_MS).unref();
    }
  }

  /** Deletes a few of the tables that have had no change or move since `before`, and names them. */
  async expire(status: Status, before: number): Promise<string[]> {
    const lastMove = this.#db
      .selectFrom('moves')
      .select('at')
      .where('table_id', '=', sql.ref<string>('tables.id'))
      .orderBy('n', 'desc')
      .limit(1);
    const idle = this.#db
      .selectFrom('tables')
      .select('id')
      .where('status', '=', status)
      .where('updated_at', '<', before)
      .where(({ fn }) => fn.coalesce(lastMove, 'updated_at'), '<', before)
      .limit(EXPIRED_AT_ONCE);
    const query = this.#db
      .updateTable('tables')
      .set(MARKED_DELETED)
      .where('id', 'in', idle)
      .returning('id');
    if ((await this.#run(idle)).length === 0) return [];
    await this.#guard(() => this.backend.makeRoom());
    const expired = await this.#run(query);
    await this.finishDeleting();
    return expired.map(({ id }) => id);
  }

  /** Up to `most` of the tables whose deadline has passed, the longest overdue first. */
  async due(now: number, most: number): Promise<{ id: string; game: string }[]> {
    if (!(await this.#schedule.mayBeDue('tables', now))) return [];
    const due = this.#db.selectFrom('tables').select(['id', 'game']).where('due_at', '<=', now);
    return this.#run(due.orderBy('due_at').limit(most));
  }

  /** Keeps a table out of `due` until `at`, or until it is next written. */
  async postpone(table: string, at: number): Promise<void> {
    const query = this.#db
      .updateTable('tables')
      .set({ due_at: at })
      .where('id', '=', table)
      .where('due_at', '<', at);
    await this.#run(query);
  }

  async move(table: string, n: number): Promise<Omit<StoredMove, 'awaited'> | undefined> {
    const query = this.#rows('moves', table).select(['entry', 'request']).where('n', '=', n);
    const [row] = await this.#run(query);
    return row && { entry: read(row.entry), request: row.request };
  }

  /** With `build`, it uses a sound snapshot that this build of the server has made. */
  async load(table: string, build?: string): Promise<StoredTable | undefined> {
    const [row] = await this.#run(this.#tables().select('revision').where('id', '=', table));
    if (!row) return undefined;
    const people = await this.#run(this.#rows('people', table).select('person'));
    const snapshot = build === undefined ? undefined : await this.#snapshot(table, build);
    const moves = await this.#moves(table, snapshot ? snapshot.state.version + 1 : 0);
    const record = readRecord(row.record);
    const { adventure } = record;
    const script =
      adventure && (await this.jsonFile<Adventure>(table, adventure.file, ADVENTURE_TYPE));
    return {
      record,
      ...(script && { script }),
      ...(snapshot && { snapshot }),
      revision: row.revision,
      people: people.map(({ person }) => read(person)),
      entries: moves.map(({ entry }) => entry),
      requests: moves.map(({ request }) => request),
    };
  }

  /** Says whether it was stored, which it is not if the table has another revision by now. */
  saveSnapshot(table: TableRevision, row: SnapshotRow): Promise<boolean> {
    return this.#transaction((db) => writeSnapshot(db, table, row));
  }

  /** Refuses what would take the table past its limit. */
  addFiles(table: string, add: readonly StoredFile[], byPlayer = false): Promise<void> {
    return this.#transaction((db) => writeFiles(db, table, { add, byPlayer }));
  }

  async file(table: string, id: string): Promise<StoredFile | undefined> {
    return (await this.#run(this.#rows('files', table).selectAll().where('id', '=', id)))[0];
  }

  async fileType(table: string, id: string): Promise<string | undefined> {
    const [row] = await this.#run(this.#rows('files', table).select('type').where('id', '=', id));
    return row?.type;
  }

  async jsonFile<Stored>(table: string, id: string, type: string): Promise<Stored | undefined> {
    const file = await this.file(table, id);
    return file?.type === type ? read<Stored>(file.data) : undefined;
  }

  async entries(table: string): Promise<Entry[]> {
    return (await this.#moves(table)).map(({ entry }) => entry);
  }

  /** `times` has when each entry was stored. */
  async entryPage(table: string, before = 2 ** 31 - 1): Promise<Page<Entry> & { times: number[] }> {
    const query = this.#rows('moves', table)
      .select(['entry', 'at'])
      .where('n', '<', Math.min(before, 2 ** 31 - 1))
      .orderBy('n', 'desc')
      .limit(PAGE + 1);
    const rows = await this.#run(query);
    const times = rows.slice(0, PAGE).map(({ at }) => at);
    return { ...toPage(rows.map(({ entry }) => entry)), times: times.reverse() };
  }

  /** Leaves out the whispers that `reader` had no part in. */
  async talkPage(
    table: string,
    reader: string,
    before = Number.MAX_SAFE_INTEGER,
  ): Promise<Page<StoredLine>> {
    const query = this.#rows('talk', table)
      .select('line')
      .where('at', '<', before)
      .where((is) => is.or([is('recipient', 'in', ['', reader]), is('sender', '=', reader)]))
      .orderBy('at', 'desc')
      .limit(PAGE + 1);
    return toPage((await this.#run(query)).map(({ line }) => line));
  }

  /** The table that has, or once had, this code. */
  async find(code: string): Promise<TableRecord | undefined> {
    const query = this.#tables().innerJoin('codes', 'codes.table_id', 'tables.id');
    const [row] = await this.#run(query.where('code', '=', code));
    return row && readRecord(row.record);
  }

  async record(table: string): Promise<TableRecord | undefined> {
    const [row] = await this.#run(this.#tables().where('id', '=', table));
    return row && readRecord(row.record);
  }

  /** Those of a table's people who have one of these tokens, by its hash. */
  async peopleWith(table: string, tokenHashes: readonly string[]): Promise<Map<string, Person>> {
    if (tokenHashes.length === 0) return new Map();
    const people = this.#rows('people', table).select(['token_hash', 'person']);
    const rows = await this.#run(people.where('token_hash', 'in', tokenHashes));
    return new Map(rows.map((row) => [row.token_hash, read<Person>(row.person)]));
  }

  async person(table: string, tokenHash: string): Promise<Person | undefined> {
    return (await this.peopleWith(table, [tokenHash])).get(tokenHash);
  }

  async awaited(table: string): Promise<SeatId[]> {
    const query = this.#rows('moves', table).select('awaited').orderBy('n', 'desc').limit(1);
    const [row] = await this.#run(query);
    return row?.awaited.split(',').filter(isSeatId) ?? [];
  }

  listed(): Promise<TableRecord[]> {
    return this.#latest(this.#tables().where('listed', '=', 1), MOST_LISTED);
  }

  /** The tables whose games have not ended, the latest to change first. */
  unfinished(most: number): Promise<TableRecord[]> {
    return this.#latest(this.#tables().where('status', '!=', 'ended'), most);
  }

  /** Throws unless a move could be stored now. Callers that come close together share one trial. */
  ping(): Promise<void> {
    return (this.#nextPing ??= this.#ping().finally(() => (this.#nextPing = undefined)));
  }

  usage(exactAbove: number): Promise<Usage> {
    return this.#guard(() => this.backend.usage(exactAbove));
  }

  /** Rejects if SQLite's one file could not be made whole. */
  close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#deleteAgain);
    return this.backend.close();
  }

  #tables(): Rows<'tables', { record: string }> {
    return this.#db.selectFrom('tables').select('record').where('status', '!=', DELETED);
  }

  #rows<Name extends 'moves' | 'people' | 'talk' | 'files' | 'snapshots'>(
    name: Name,
    table: string,
  ): Rows<Name> {
    return (this.#db.selectFrom(name) as Rows<Name>).where(sql.ref('table_id'), '=', table);
  }

  async #latest(tables: Rows<'tables', { record: string }>, most: number): Promise<TableRecord[]> {
    const rows = await this.#run(tables.orderBy('updated_at', 'desc').limit(most));
    return rows.flatMap(({ record }) => readIfSound(record));
  }

  /** What was deleted is gone from the game whether or not this works, and the backend keeps trying. */
  #erase(): Promise<void> {
    return this.#guard(() => this.backend.eraseDeleted()).catch(() => undefined);
  }

  async #snapshot(table: string, build: string): Promise<Snapshot | undefined> {
    // One that is ahead of the journal is of a game that the database no longer has.
    const itsMove = this.#rows('moves', table)
      .select('n')
      .where('n', '=', sql.ref<number>('snapshots.n'));
    const query = this.#rows('snapshots', table)
      .select(['table_id', 'n', 'checksum', 'data'])
      .where((eb) => eb.exists(itsMove));
    const [row] = await this.#run(query);
    return row && readSnapshot(build, row);
  }

  /** In batches, with a turn of the event loop between them, so that other tables are served. */
  async #moves(table: string, first = 0): Promise<Omit<StoredMove, 'awaited'>[]> {
    const moves: Omit<StoredMove, 'awaited'>[] = [];
    for (let from = first; ; await nextTurn()) {
      const rest = this.#rows('moves', table).where('n', '>=', from);
      const firstLarge = rest
        .select(({ fn }) => fn.min('n').as('n'))
        .where('n', '<', from + BATCH.rows)
        .where(sql`octet_length(entry)`, '>', BATCH.largeBytes);
      const rows = await this.#run(
        rest
          .select(['n', 'entry', 'request'])
          .where('n', '<=', (eb) => eb.fn.coalesce(firstLarge, eb.lit(2 ** 31 - 1)))
          .orderBy('n')
          .limit(BATCH.rows),
      );
      for (const { entry, request } of rows) moves.push({ entry: read(entry), request });
      const last = rows.at(-1);
      if (!last || (rows.length < BATCH.rows && Buffer.byteLength(last.entry) <= BATCH.largeBytes))
        return moves;
      from = last.n + 1;
    }
  }

  async #ping(): Promise<void> {
    await sleep(Math.max(0, this.#lastPingAt + PING_EVERY_MS - performance.now()));
    this.#lastPingAt = performance.now();
    const trial = this.#transaction((db) => rehearseMove(db, this.#append));
    const late = await Promise.race([trial, sleep(PING_WAIT_MS, true, { ref: false })]);
    if (late) this.#fail(new Error(`A trial write took more than ${PING_WAIT_MS} ms`));
  }

  readonly #run: Run = (query) => this.#guard(() => query.execute());

  #transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#guard(() => this.#db.transaction().execute(work)).finally(() =>
      this.#schedule.forget(),
    );
  }

  #guard<Result>(work: () => Promise<Result>): Promise<Result> {
    return work().catch((error: unknown) => this.#fail(error));
  }

  #fail(error: unknown): never {
    if (error instanceof Conflict || error instanceof FileRefusal) throw error;
    this.log.error({ reason: messageOf(error) }, 'the database failed');
    throw new Refusal(
      'unavailable',
      t('The server cannot use its storage just now. Try again shortly.'),
    );
  }
}
