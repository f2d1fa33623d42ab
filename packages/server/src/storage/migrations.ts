import {
  type CreateTableBuilder,
  type Kysely,
  type Migration,
  Migrator,
  sql,
  SqliteAdapter,
} from 'kysely';
import type { Database } from './schema.js';

/** A table whose rows belong to a game table and are kept in the order of their primary key. */
function childTable(db: Kysely<unknown>, name: string): CreateTableBuilder<string, 'table_id'> {
  const table = db.schema
    .createTable(name)
    .addColumn('table_id', 'text', (column) =>
      column.notNull().references('tables.id').onDelete('cascade'),
    );
  const sqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  return sqlite ? table.modifyEnd(sql`without rowid`) : table;
}

/** Never change a migration that has been released: add another. */
const migrations: Record<string, Migration> = {
  '001-tables': {
    async up(db: Kysely<unknown>) {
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
};

export async function migrate(db: Kysely<Database>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw new Error('The database could not be migrated.', { cause: error });
}
