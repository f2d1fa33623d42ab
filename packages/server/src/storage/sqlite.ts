import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely } from 'kysely';
import type { Backend } from './backend.js';
import { DataFolder } from './data-folder.js';
import { Connection, isBusy, quoted } from './libsql.js';
import { migrate } from './migrations.js';
import type { Database } from './schema.js';
import { compileAppend, type MoveRow } from './writes.js';

/** Room for the pages that some hundreds of busy tables are appending to. */
const CACHE_KB = 8 * 1024;
/** How long a write waits for another program to release the database's write lock. */
const LOCK_WAIT_MS = 5_000;
const LOCK_POLL_MS = 20;
const CHECKPOINT_RETRY_MS = 1_000;
/** Rebuilding a database stops every game meanwhile, so only a small one is rebuilt. */
const LARGEST_REBUILT_BYTES = 16 * 1024 * 1024;

/** Whether `work` ran without throwing. */
function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

class SqliteBackend implements Backend {
  readonly db: Kysely<Database>;
  readonly shared = false;
  readonly #append: string;
  /** All who wait for the write lock share one poll of it. */
  #poll: Promise<boolean> | undefined;
  #checkpointAgain: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly connection: Connection,
  ) {
    this.db = new Kysely({ dialect: connection.dialect(() => this.close()) });
    this.#append = compileAppend(this.db).sql;
  }

  /** Goes past Kysely, whose queue costs more than the write. */
  appendAll(moves: readonly MoveRow[]): boolean[] {
    const { connection } = this;
    // Another table's transaction could yet be rolled back, and take these moves with it.
    if (connection.inTransaction) return [];
    try {
      const append = connection.prepare(this.#append);
      if (moves.length > 1) connection.begin();
      const stored = moves.map((move) => append.run(move).changes === 1);
      if (moves.length > 1) connection.commit();
      return stored;
    } catch (error) {
      connection.rollback();
      if (isBusy(error)) return [];
      throw error;
    }
  }

  async retryIfLocked<Result>(work: () => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isBusy(error)) throw error;
        do {
          if (performance.now() > deadline) throw error;
        } while (await (this.#poll ??= this.#isStillLocked()));
      }
    }
  }

  /**
   * `secure_delete` has zeroed the rows. But SQLite now and then leaves a stale copy behind when it
   * moves a row between pages, which only a rebuild removes.
   */
  eraseDeleted(): void {
    succeeds(() => {
      if (this.folder.size() <= LARGEST_REBUILT_BYTES) this.connection.vacuum();
    });
    this.emptyLog();
  }

  /** Old pages stay in the write-ahead log until a checkpoint, which a running backup puts off. */
  emptyLog(): void {
    clearTimeout(this.#checkpointAgain);
    if (this.#closed) return;
    let emptied = false;
    succeeds(() => (emptied = !this.folder.change() && this.connection.checkpoint()));
    if (emptied) return;
    this.#checkpointAgain = setTimeout(() => this.emptyLog(), CHECKPOINT_RETRY_MS).unref();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#checkpointAgain);
    try {
      // Our write-ahead log would corrupt a database that has been copied over this one.
      this.connection.close({ checkpoint: this.folder.change() !== 'overwritten' });
    } finally {
      this.folder.release();
    }
  }

  async #isStillLocked(): Promise<boolean> {
    await sleep(LOCK_POLL_MS);
    this.#poll = undefined;
    try {
      this.connection.exec('begin immediate; rollback');
      return false;
    } catch (error) {
      return isBusy(error);
    }
  }
}

/** Refuses a write that would be gone at the next start. */
function requireIntact(folder: DataFolder, connection: Connection): void {
  const change = folder.change();
  if (!change) return;
  // The log is emptied into the file that it belongs to, so that it cannot corrupt a replacement.
  if (change !== 'overwritten') succeeds(() => connection.checkpoint());
  throw new Error(
    `${folder.file} or its -wal file was ${change} while the server was running. ` +
      'Stop the server, and restore a backup into an empty folder',
  );
}

/** Opens the database in a folder, which no other server may then use, and migrates it. */
export async function openSqlite(dataDir: string, fullSync: boolean): Promise<Backend> {
  const folder = await DataFolder.claim(dataDir);
  let backend: SqliteBackend | undefined;
  try {
    const connection: Connection = await Connection.open(folder.file, () =>
      requireIntact(folder, connection),
    );
    backend = new SqliteBackend(folder, connection);
    connection.exec(`
      pragma journal_mode = wal;
      pragma synchronous = ${fullSync ? 'full' : 'normal'};
      pragma fullfsync = ${fullSync ? 'on' : 'off'};
      pragma foreign_keys = on;
      pragma secure_delete = on;
      pragma cache_size = -${CACHE_KB};
    `);
    // Dropping a table keeps a copy of its pages, which libsql would hold in memory. The data folder
    // may be the only one that can be written to.
    const scratch = quoted(dirname(folder.file));
    connection.exec(`pragma temp_store = file; pragma temp_store_directory = ${scratch}`);
    await migrate(backend.db);
    connection.exec(`pragma temp_store = default; pragma temp_store_directory = ''`);
    connection.stopBlocking();
    // A server must start on a full disk too, if only to let people export their games.
    succeeds(() => connection.exec(`pragma user_version = ${folder.stamp}`));
    // The last server may have been killed between a deletion and its checkpoint.
    backend.emptyLog();
    folder.watch();
    return backend;
  } catch (error) {
    succeeds(() => (backend ? backend.close() : folder.release()));
    throw error;
  }
}
