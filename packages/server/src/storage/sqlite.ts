import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './schema.js';

export const SQLITE_FILE = 'tiny-tables.db';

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

export function openSqlite(dataDir: string, fullSync: boolean): Kysely<Database> {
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
  `);
  return new Kysely({ dialect: new SqliteDialect({ database: withKeptStatements(database) }) });
}
