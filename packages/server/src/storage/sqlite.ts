import { Refusal } from '@tiny-tables/rules';
import { Kysely } from 'kysely';
import type { Backend, Usage } from './backend.js';
import { removeAbandonedBackups } from './backup.js';
import { CLEAN_STAMP, DataFolder } from './data-folder.js';
import { codeOf, messageOf } from './errors.js';
import { Connection, quoted } from './libsql.js';
import { migrate } from './migrations.js';
import { diskOf, Reserve } from './reserve.js';
import type { Database } from './schema.js';
import { MOST_PAGES } from './scrubber.js';
import { sqliteDialect } from './sqlite-dialect.js';
import { WriteAheadLog } from './write-ahead-log.js';
import { WriteQueue } from './write-queue.js';
import { compileAppend, type MoveRow } from './writes.js';

/** Room for the pages that some hundreds of busy tables are appending to. The system caches the rest. */
const CACHE_KB = 1024;
/** How long a checkpoint waits for readers. Our own are gone by the next try; a backup is not. */
const READERS_WAIT_MS = { playing: 25, stopping: 2_000 };
const ERASE_TRIES = 8;
const ERASE_AGAIN_MS = 1_000;

const ignore = (): void => undefined;

class SqliteBackend implements Backend {
  readonly db: Kysely<Database>;
  readonly shared = false;
  readonly #append: string;
  readonly #queue: WriteQueue;
  readonly #reserve: Reserve;
  readonly #log: WriteAheadLog;
  #shortening = false;
  /** An erasure that has not begun, and so can be shared. */
  #nextErasure: Promise<boolean> | undefined;
  #eraseAgain: NodeJS.Timeout | undefined;
  #started = false;
  #closing: Promise<void> | undefined;

  constructor(
    private readonly folder: DataFolder,
    private readonly writer: Connection,
    private readonly reader: Connection,
    isClean: boolean,
  ) {
    this.#queue = new WriteQueue(writer, {
      before: () => this.#requireIntact(),
      committed: () => {
        if (this.#log.isLong()) this.#shortenLog();
      },
      failed: (error) => {
        if (!codeOf(error).startsWith('SQLITE_')) return;
        this.#log.rereadLog();
        // On a full disk, emptying the log may make room for the next write.
        this.#eraseInBackground();
      },
    });
    this.db = new Kysely({ dialect: sqliteDialect({ reader, writer, queue: this.#queue }) });
    this.#append = compileAppend(this.db).sql;
    this.#reserve = new Reserve(folder.path);
    this.#log = new WriteAheadLog(folder, writer, isClean);
  }

  async start(): Promise<void> {
    const { folder, writer } = this;
    await removeAbandonedBackups(folder.path);
    // Dropping a table keeps a copy of its pages, which libsql would hold in memory. The data folder
    // may be the only one that can be written to.
    writer.exec(`pragma temp_store = file; pragma temp_store_directory = ${quoted(folder.path)}`);
    await migrate(this.db);
    // Spilling the cache would write to the disk, and might flush, on the event loop.
    writer.exec(`pragma temp_store = memory; pragma temp_store_directory = '';
      pragma cache_spill = off; pragma max_page_count = ${MOST_PAGES}`);
    // A server must start on a full disk too, if only to let people export and delete their games.
    await this.#stamp(folder.stamp).catch(ignore);
    // A migration may have erased words, or the last server been killed while it did.
    await this.eraseDeleted().catch(ignore);
    folder.watch();
    this.#started = true;
  }

  /** Goes past Kysely, which costs more than the write. `GroupCommit` has waited for company already. */
  async appendAll(moves: readonly MoveRow[]): Promise<boolean[]> {
    let stored: boolean[] = [];
    await this.#queue.writeNow(() => {
      stored = moves.map((move) => this.writer.query(this.#append, move).numAffectedRows === 1n);
    });
    return stored;
  }

  async usage(): Promise<Usage> {
    const { used, unused } = this.reader.pageBytes();
    const { free, size } = await diskOf(this.folder.path);
    return { usedBytes: used, freeBytes: unused + free, diskBytes: size };
  }

  async makeRoom(): Promise<void> {
    if (!(await this.#reserve.isNeeded())) return;
    await this.#queue.alone(() => this.#reserve.release());
    await this.#erase().catch(ignore);
  }

  async eraseDeleted(): Promise<void> {
    let erased = false;
    try {
      for (let tries = 0; !erased && tries < ERASE_TRIES; tries++) erased = await this.#erase();
    } finally {
      if (!erased) this.#eraseLater();
    }
    await this.#queue.alone(async () => {
      if (!this.#closing) await this.#reserve.fill().catch(ignore);
    });
  }

  close(): Promise<void> {
    clearTimeout(this.#eraseAgain);
    return (this.#closing ??= this.#queue.alone(async () => {
      try {
        await this.#finish();
      } finally {
        this.reader.close();
        this.writer.close();
        this.#log.close();
        this.folder.release();
      }
    }));
  }

  /** Leaves everything in the database's one file, or says that it could not. */
  async #finish(): Promise<void> {
    // Our write-ahead log would corrupt a database that has been copied over this one.
    if (this.folder.change() === 'overwritten') return;
    if (!this.#started) return void (await this.#log.checkpoint('truncate', 0).catch(ignore));
    await this.#reserve.release().catch(ignore);
    const fault = await this.#log
      .erase(READERS_WAIT_MS.stopping)
      .then(
        (folded) => (folded ? undefined : 'another program is reading the database'),
        messageOf,
      );
    if (fault !== undefined) throw unfinishedStop(this.folder.path, fault);
    // Without the stamp, the next start only takes longer.
    await this.writer
      .execInBackground(`pragma user_version = ${CLEAN_STAMP}; pragma wal_checkpoint(truncate)`)
      .catch(ignore);
  }

  #stamp(stamp: number): Promise<void> {
    return this.#queue.write(() => this.writer.exec(`pragma user_version = ${stamp}`));
  }

  /** Refuses a write that would be gone at the next start. */
  #requireIntact(): void {
    const change = this.folder.change();
    if (!change) return;
    // The log is emptied into the file that it belongs to, so that it cannot corrupt a replacement.
    this.#eraseInBackground();
    throw new Error(
      `${this.folder.file} or its -wal file was ${change} while the server was running. ` +
        'Stop the server, and restore a backup into an empty folder',
    );
  }

  #erase(): Promise<boolean> {
    return (this.#nextErasure ??= this.#queue.alone(async () => {
      this.#nextErasure = undefined;
      if (this.#closing) return true;
      if (this.folder.change() === 'overwritten') return false;
      const folded = await this.#log.erase(READERS_WAIT_MS.playing);
      if (folded) {
        clearTimeout(this.#eraseAgain);
        this.#eraseAgain = undefined;
      }
      return folded;
    }));
  }

  #shortenLog(): void {
    if (this.#shortening || this.#eraseAgain || !this.#started) return;
    this.#shortening = true;
    const shortened = this.#queue.alone(async () => {
      this.#shortening = false;
      if (this.#closing) return true;
      return this.folder.change() !== 'overwritten' && this.#log.shorten(READERS_WAIT_MS.playing);
    });
    this.#eraseLaterUnless(shortened);
  }

  #eraseInBackground(): void {
    if (!this.#eraseAgain && this.#started) this.#eraseLaterUnless(this.#erase());
  }

  #eraseLaterUnless(done: Promise<boolean>): void {
    const again = (): void => this.#eraseLater();
    done.then((isDone) => isDone || again(), again);
  }

  #eraseLater(): void {
    if (this.#closing) return;
    this.#eraseAgain ??= setTimeout(() => {
      this.#eraseAgain = undefined;
      this.#eraseInBackground();
    }, ERASE_AGAIN_MS).unref();
  }
}

/** Nothing is lost, but `tiny-tables.db` does not hold it all. */
function unfinishedStop(folder: string, cause: string): Refusal {
  return new Refusal(
    'unfinished-stop',
    `The latest moves could not be written into tiny-tables.db (${cause}). They are safe in its ` +
      `-wal file, so keep the whole folder ${folder}, and do not copy tiny-tables.db alone.`,
  );
}

/** Opens the database in a folder, which no other server may then use, and migrates it. */
export async function openSqlite(dataDir: string, fullSync: boolean): Promise<Backend> {
  const folder = await DataFolder.claim(dataDir);
  const connections: Connection[] = [];
  let backend: SqliteBackend | undefined;
  try {
    folder.requireOwnLog();
    const isClean = folder.wasLeftClean();
    const writer = await Connection.open(folder.file);
    connections.push(writer);
    // The last statement makes the log's file.
    writer.exec(`
      pragma journal_mode = wal;
      pragma synchronous = ${fullSync ? 'full' : 'normal'};
      pragma fullfsync = on;
      pragma wal_autocheckpoint = 0;
      pragma foreign_keys = on;
      pragma secure_delete = on;
      pragma cache_size = -${CACHE_KB};
      pragma user_version;
    `);
    const reader = await Connection.open(folder.file);
    connections.push(reader);
    reader.exec('pragma query_only = on');
    backend = new SqliteBackend(folder, writer, reader, isClean);
    await backend.start();
    return backend;
  } catch (error) {
    if (backend) await backend.close().catch(ignore);
    else {
      connections.forEach((connection) => connection.close());
      folder.release();
    }
    throw error;
  }
}
