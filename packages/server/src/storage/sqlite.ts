import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type CompiledQuery,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import type { Database } from './schema.js';

export const SQLITE_FILE = 'tiny-tables.db';

/** Room for the pages that some hundreds of busy tables are appending to. */
const CACHE_KB = 8 * 1024;

/**
 * Makes one write at once, without Kysely's queue, and counts its rows. It declines, with
 * `undefined`, while a transaction has the connection, since that could yet undo the write.
 */
export type Shortcut = (
  query: Pick<CompiledQuery, 'sql' | 'parameters'>,
) => number | bigint | undefined;

/**
 * libsql as Kysely expects it. Statements are kept, because libsql frees one only when the event
 * loop turns, and preparing is most of the cost of an append. Our queries are a small fixed set.
 */
function withKeptStatements(database: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = database.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(parameters),
      run: (parameters) => statement.run(parameters),
      iterate: (parameters) => statement.iterate(parameters),
    };
  };
  return {
    close: () => database.close(),
    prepare(sql) {
      const statement = statements.get(sql) ?? prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

export function openSqlite(
  dataDir: string,
  fullSync: boolean,
): { db: Kysely<Database>; shortcut: Shortcut } {
  // The folder holds seeds and hidden cards, so other users of the machine stay out.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Libsql(join(dataDir, SQLITE_FILE));
  database.exec(`
    pragma busy_timeout = 5000;
    pragma journal_mode = wal;
    pragma synchronous = ${fullSync ? 'full' : 'normal'};
    pragma fullfsync = ${fullSync ? 'on' : 'off'};
    pragma foreign_keys = on;
    pragma secure_delete = on;
    pragma cache_size = -${CACHE_KB};
  `);
  const kept = withKeptStatements(database);
  return {
    db: new Kysely({ dialect: new SqliteDialect({ database: kept }) }),
    shortcut: ({ sql, parameters }) =>
      database.open && !database.inTransaction
        ? kept.prepare(sql).run(parameters).changes
        : undefined,
  };
}
