import { Refusal } from '@tiny-tables/rules';
import { type CreateTableBuilder, sql } from 'kysely';
import { eraseOldLines } from './erase-old-lines.js';
import { type Db, isSqlite } from './schema.js';
import { readIfSound } from './store.js';
import { isListed } from './writes.js';

const FIRST = '001-tables';
/** Any number that no other program takes as a PostgreSQL advisory lock. */
const MIGRATION_LOCK = 0x7469_6e79;

/** Its rows belong to a table, and are deleted with it. */
function ownedTable(db: Db, name: string): CreateTableBuilder<string, 'table_id'> {
  return db.schema
    .createTable(name)
    .addColumn('table_id', 'text', (column) =>
      column.notNull().references('tables.id').onDelete('cascade'),
    );
}

/** A table whose rows belong to a game table and are kept in the order of their primary key. */
function childTable(db: Db, name: string): CreateTableBuilder<string, 'table_id'> {
  const table = ownedTable(db, name);
  return isSqlite(db) ? table.modifyEnd(sql`without rowid`) : table;
}

/** Never change a migration that has been released: add another. */
const migrations: Record<string, { up(db: Db): Promise<void> }> = {
  [FIRST]: {
    async up(db: Db) {
      await db.schema
        .createTable('tables')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('status', 'text', (column) => column.notNull())
        .addColumn('listed', 'integer', (column) => column.notNull())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('updated_at', 'bigint', (column) => column.notNull())
        .addColumn('record', 'text', (column) => column.notNull())
        .execute();
      await db.schema
        .createIndex('tables_listed')
        .on('tables')
        .columns(['listed', 'updated_at'])
        .execute();
      await db.schema
        .createIndex('tables_status')
        .on('tables')
        .columns(['status', 'updated_at'])
        .execute();

      await childTable(db, 'codes')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .execute();
      await db.schema.createIndex('codes_table').on('codes').column('table_id').execute();

      await childTable(db, 'people')
        .addColumn('token_hash', 'text', (column) => column.notNull())
        .addColumn('person', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('people_key', ['table_id', 'token_hash'])
        .execute();

      await childTable(db, 'moves')
        .addColumn('n', 'integer', (column) => column.notNull())
        .addColumn('request', 'text', (column) => column.notNull())
        .addColumn('awaited', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('moves_key', ['table_id', 'n'])
        .execute();

      await childTable(db, 'talk')
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('sender', 'text', (column) => column.notNull())
        .addColumn('recipient', 'text', (column) => column.notNull())
        .addColumn('line', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('talk_key', ['table_id', 'at'])
        .execute();
    },
  },
  '002-deadlines': {
    async up(db: Db) {
      await db.schema.alterTable('tables').addColumn('due_at', 'bigint').execute();
      await db.schema.createIndex('tables_due').on('tables').column('due_at').execute();
    },
  },
  // The column used to be set also for tables that the home page would not show.
  '003-listed': {
    async up(db: Db) {
      const listed = db.selectFrom('tables').select(['id', 'record']).where('listed', '=', 1);
      for (const { id, record } of await listed.execute()) {
        if (readIfSound(record).some(isListed)) continue;
        await db.updateTable('tables').set({ listed: 0 }).where('id', '=', id).execute();
      }
    },
  },
  '004-notices': {
    async up(db: Db) {
      await childTable(db, 'recipients')
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('owner', 'text', (column) => column.notNull())
        .addColumn('address', 'text')
        .addColumn('added_at', 'bigint', (column) => column.notNull())
        .addColumn('retry_at', 'bigint', (column) => column.notNull())
        .addColumn('limited_until', 'bigint', (column) => column.notNull())
        .addColumn('failures', 'integer', (column) => column.notNull())
        .addColumn('problem', 'text')
        .addPrimaryKeyConstraint('recipients_key', ['table_id', 'id'])
        .execute();

      await childTable(db, 'outbox')
        .addColumn('recipient', 'text', (column) => column.notNull())
        .addColumn('person', 'text', (column) => column.notNull())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('due_at', 'bigint', (column) => column.notNull())
        .addColumn('notice', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('outbox_key', ['table_id', 'recipient', 'person', 'kind'])
        .execute();
      await db.schema.createIndex('outbox_due').on('outbox').column('due_at').execute();

      await db.schema
        .createTable('server_keys')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '005-adventures': {
    async up(db) {
      // Not a `childTable`: SQLite keeps large rows better with a rowid.
      await ownedTable(db, 'files')
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('type', 'text', (column) => column.notNull())
        .addColumn('size', 'integer', (column) => column.notNull())
        .addColumn('data', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('files_key', ['table_id', 'id'])
        .execute();
    },
  },
  // Kept in the order of their key, moves split a page every few rows. With a rowid they are only
  // appended, as they are in PostgreSQL already, and that halves what SQLite spends on each.
  '006-appended-moves': {
    async up(db) {
      if (!isSqlite(db)) return;
      await db.schema.alterTable('moves').renameTo('sorted_moves').execute();
      await ownedTable(db, 'moves')
        .addColumn('n', 'integer', (column) => column.notNull())
        .addColumn('request', 'text', (column) => column.notNull())
        .addColumn('awaited', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('moves_key', ['table_id', 'n'])
        .execute();
      await sql`insert into moves select * from sorted_moves`.execute(db);
      await db.schema.dropTable('sorted_moves').execute();
    },
  },
  '007-erased-lines': { up: eraseOldLines },
  '008-snapshots': {
    async up(db) {
      await ownedTable(db, 'snapshots')
        .addColumn('n', 'integer', (column) => column.notNull())
        .addColumn('checksum', 'text', (column) => column.notNull())
        .addColumn('data', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('snapshots_key', ['table_id'])
        .execute();
    },
  },
};

/** The names in the first migration table on the search path, which may be another program's. */
async function appliedMigrations(db: Db): Promise<string[]> {
  const readable = isSqlite(db)
    ? sql`select 1 from sqlite_master where name = 'kysely_migration'`
    : // `to_regclass` may answer from a cache, and miss a table that another server has just made.
      sql`select 1 from pg_class where relname = 'kysely_migration'
          and pg_table_is_visible(oid) and has_table_privilege(oid, 'select')`;
  if ((await readable.execute(db)).rows.length === 0) return [];
  const rows = await db.selectFrom('kysely_migration').select('name').execute();
  return rows.map(({ name }) => name);
}

function pendingAfter(applied: readonly string[]): string[] {
  const all = Object.keys(migrations);
  if (!applied.includes(FIRST)) return all;
  if (applied.every((name) => all.includes(name))) {
    return all.filter((name) => !applied.includes(name));
  }
  throw new Refusal(
    'newer-database',
    'The database was written by a newer Tiny Tables, and has been left as it is. ' +
      'Run that version, or restore a backup from before the upgrade.',
  );
}

/** Makes it in the current schema, where it hides any that is further along the search path. */
async function createMigrationTable(db: Db): Promise<void> {
  await db.schema
    .createTable('kysely_migration')
    .ifNotExists()
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
    .execute();
  if ((await appliedMigrations(db)).length === 0) return;
  throw new Refusal(
    'bad-setting',
    'Another program keeps its migrations in this database’s kysely_migration table. ' +
      'Give Tiny Tables a database of its own, or a user whose search_path names an empty schema.',
  );
}

/**
 * Writes nothing to a database that is up to date, so that a server starts on a full disk too.
 *
 * It keeps Kysely's table but not its `Migrator`, which takes a table of that name in any schema
 * for its own, holds a session lock that PgBouncer would strand, and has no transaction on SQLite.
 */
export async function migrate(database: Db): Promise<void> {
  if (pendingAfter(await appliedMigrations(database)).length === 0) return;
  await database.transaction().execute(async (db) => {
    // The servers of a cluster may all start at once.
    if (!isSqlite(db)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    const pending = pendingAfter(await appliedMigrations(db));
    if (pending.includes(FIRST)) await createMigrationTable(db);
    for (const name of pending) {
      await migrations[name]?.up(db);
      const timestamp = new Date().toISOString();
      await db.insertInto('kysely_migration').values({ name, timestamp }).execute();
    }
  });
}
