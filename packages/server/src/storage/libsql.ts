/**
 * The only file that uses libsql. Each of its quirks is handled here, and has a test in
 * test/ops/libsql.test.ts.
 */
import { isUtf8 } from 'node:buffer';
import { Refusal } from '@tiny-tables/rules';
import {
  ColumnNode,
  type Dialect,
  ReferenceNode,
  ReturningNode,
  type SelectionNode,
  type SqliteDatabase,
  SqliteDialect,
  SqliteQueryCompiler,
  type SqliteStatement,
} from 'kysely';
import type Libsql from 'libsql';
import { codeOf } from './errors.js';

type Parameters = readonly unknown[];

/** How long starting, stopping and a backup wait for a lock. No game is held up by those. */
const BLOCKING_WAIT_MS = 2_000;

/** Text as an SQL literal, for a statement that takes no parameters. */
export function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

/** libsql is loaded on demand, since it has no binary for some platforms, such as Windows on ARM. */
async function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    const [cause] = String(error).split('\n');
    throw new Refusal(
      'bad-setting',
      `SQLite (libsql) has no working binary here, on ${process.platform}-${process.arch} ` +
        `(${cause}). Install again without --omit=optional, use an x64 build of Node, ` +
        'or set DATABASE_URL to keep games in PostgreSQL.',
    );
  }
}

/**
 * libsql aborts the process when it reads text that is not UTF-8. So every column of a result is
 * asked for as bytes if it holds text, and `decodeText` turns it back.
 */
class TextAsBytesCompiler extends SqliteQueryCompiler {
  protected override visitSelection(node: SelectionNode): void {
    const { selection } = node;
    const parent = this.parentNode;
    const inResult = parent && (parent === this.nodeStack[0] || ReturningNode.is(parent));
    if (!inResult || !ReferenceNode.is(selection) || !ColumnNode.is(selection.column)) {
      return super.visitSelection(node);
    }
    for (const before of ['iif(typeof(', ") = 'text', cast(", ' as blob), ']) {
      this.append(before);
      this.visitNode(selection);
    }
    this.append(') as ');
    this.visitNode(selection.column);
  }
}

class LibsqlDialect extends SqliteDialect {
  override createQueryCompiler(): SqliteQueryCompiler {
    return new TextAsBytesCompiler();
  }
}

/** A damaged value is replaced whole, so that it cannot pass for JSON with one letter changed. */
function decodeText(row: unknown): unknown {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (typeof value !== 'object' || value === null) continue;
    const bytes = Buffer.from(value as ArrayBuffer);
    columns[name] = isUtf8(bytes) ? bytes.toString() : '\uFFFD';
  }
  return row;
}

/** One connection to a SQLite file. After `stopBlocking`, a lock fails a statement at once. */
export class Connection {
  /** libsql frees a statement only on garbage collection, and our queries are a small fixed set. */
  readonly #statements = new Map<string, SqliteStatement>();
  /** Runs again the statement that last failed with SQLITE_BUSY, until that has been reset. */
  #unfinished: (() => unknown) | undefined;
  #begun = false;

  private constructor(
    private readonly database: Libsql.Database,
    /** Throws if nothing may be written now. */
    private readonly beforeWrite: () => void,
  ) {}

  static async open(file: string, beforeWrite = (): void => undefined): Promise<Connection> {
    const { default: Database } = await loaded(import('libsql'));
    return new Connection(new Database(file, { timeout: BLOCKING_WAIT_MS }), beforeWrite);
  }

  /** Whether a transaction has been begun and not yet ended. */
  get inTransaction(): boolean {
    return this.#begun;
  }

  /** libsql waits for a lock by sleeping, which would stop every game on the server. */
  stopBlocking(): void {
    this.exec('pragma busy_timeout = 0');
  }

  /** Runs statements that have no parameters or results. */
  exec(sql: string): void {
    this.#recover();
    this.database.exec(sql);
  }

  begin(): void {
    this.beforeWrite();
    this.exec('begin immediate');
    this.#begun = true;
  }

  commit(): void {
    this.exec('commit');
    this.#begun = false;
  }

  /** After a full disk or an I/O error, SQLite may have rolled back already. */
  rollback(): void {
    this.#begun = false;
    this.#recover();
  }

  vacuum(): void {
    this.beforeWrite();
    this.exec('vacuum');
  }

  /** Copies the write-ahead log into the database and empties it. False if a reader prevents it. */
  checkpoint(): boolean {
    const [result] = this.prepare('pragma wal_checkpoint(truncate)').all([]);
    return (result as { busy: number }).busy === 0;
  }

  prepare(sql: string): SqliteStatement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#prepare(sql)));
    return statement;
  }

  /** libsql does not really close while a statement lives, so it does not checkpoint by itself. */
  close({ checkpoint }: { checkpoint: boolean }): void {
    if (!this.database.open) return;
    try {
      this.rollback();
      if (!checkpoint) return;
      this.exec(`pragma busy_timeout = ${BLOCKING_WAIT_MS}`);
      this.checkpoint();
    } finally {
      this.database.close();
    }
  }

  /** This connection as Kysely wants it. `close` is called when Kysely is destroyed. */
  dialect(close: () => void): Dialect {
    const step = (run: () => void): SqliteStatement => ({
      reader: false,
      run: () => (run(), { changes: 0, lastInsertRowid: 0 }),
      all: () => [],
      iterate: () => [].values(),
    });
    const steps: Record<string, SqliteStatement> = {
      begin: step(() => this.begin()),
      commit: step(() => this.commit()),
      rollback: step(() => this.rollback()),
    };
    const database: SqliteDatabase = { close, prepare: (sql) => steps[sql] ?? this.prepare(sql) };
    return new LibsqlDialect({ database });
  }

  #prepare(sql: string): SqliteStatement {
    this.#recover();
    const statement = this.database.prepare(sql);
    const writes = !/^(select|pragma)\b/.test(sql);
    const attempt = <Result>(run: () => Result): Result => {
      this.#recover();
      if (writes && !this.#begun) this.beforeWrite();
      try {
        return run();
      } catch (error) {
        if (isBusy(error)) this.#unfinished = run;
        throw error;
      }
    };
    const all = (parameters: Parameters): unknown[] =>
      attempt(() => statement.all(parameters)).map(decodeText);
    return {
      reader: statement.columns().length > 0,
      run: (parameters) => attempt(() => statement.run(parameters)),
      all,
      iterate: (parameters) => all(parameters).values(),
    };
  }

  /** Clears up after an earlier failure, or throws. Otherwise a write could succeed uncommitted. */
  #recover(): void {
    const { database } = this;
    // A closed database's statements still run, and its other methods abort the process.
    if (!database.open) throw new Error('The database is closed');
    if (this.#unfinished) this.#reset(this.#unfinished);
    if (!this.#begun && database.inTransaction) database.exec('rollback');
  }

  /**
   * libsql leaves a statement active when it fails with SQLITE_BUSY, and while one is active SQLite
   * commits nothing. libsql has no `reset`, but failing the statement as read-only does the same.
   */
  #reset(run: () => unknown): void {
    try {
      this.database.exec('pragma query_only = on');
      run();
    } catch (error) {
      if (codeOf(error) !== 'SQLITE_READONLY') throw error;
    } finally {
      this.database.exec('pragma query_only = off');
    }
    this.#unfinished = undefined;
  }
}

/** Copies a database as of one instant, on another thread, so that `signal` can stop it. */
export async function vacuumInto(source: string, copy: string, signal: AbortSignal): Promise<void> {
  const { default: Database } = await loaded(import('libsql/promise'));
  const database = new Database(source, { timeout: BLOCKING_WAIT_MS });
  const interrupt = (): void => database.interrupt();
  signal.addEventListener('abort', interrupt);
  try {
    signal.throwIfAborted();
    await database.exec(`vacuum into ${quoted(copy)}`);
  } finally {
    signal.removeEventListener('abort', interrupt);
    database.close();
  }
}
