// A table's adventure, handouts and pictures. They are rows like its moves, so they are in every
// backup, reach every server of a cluster, and go when the table does.
import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { CAPACITY, PLAYERS_SHARE } from '../table/capacity.js';
import type { FileChange } from '../table/change.js';
import { DELETED } from './deletion.js';
import { type Db, isSqlite } from './schema.js';

/** Unlike other errors in a transaction, it is no failure of the database. */
export class FileRefusal extends Refusal {}

/** Call it in a transaction, which its refusal undoes. */
export async function writeFiles(db: Db, table_id: string, change: FileChange): Promise<void> {
  const { add, keepOnly, erase = [] } = change;
  // Holding the table's row keeps two uploads from each fitting without the other.
  const row = db
    .selectFrom('tables')
    .select('id')
    .where('id', '=', table_id)
    .where('status', '!=', DELETED);
  if (!(await (isSqlite(db) ? row : row.forNoKeyUpdate()).executeTakeFirst())) {
    throw new FileRefusal('deleted', () => t('The host has deleted this table.'));
  }
  const files = db.deleteFrom('files').where('table_id', '=', table_id);
  if (keepOnly)
    await (keepOnly.length > 0 ? files.where('id', 'not in', keepOnly) : files).execute();
  for (const id of erase) await files.where('id', '=', id).execute();
  const stored = await db
    .selectFrom('files')
    .select(['id', 'size'])
    .where('table_id', '=', table_id)
    .execute();
  const sizes = new Map([...stored, ...add].map(({ id, size }) => [id, size]));
  // Small files are counted as larger, or there could be millions.
  const total = [...sizes.values()].reduce((sum, size) => sum + Math.max(size, 4_096), 0);
  if (total > CAPACITY.fileBytes) {
    throw new FileRefusal('table-full-of-files', () =>
      t('A table can hold at most {size} MB of adventures, handouts and pictures.', {
        size: CAPACITY.fileBytes / 2 ** 20,
      }),
    );
  }
  if (change.byPlayer && total > PLAYERS_SHARE.fileBytes) {
    throw new FileRefusal('table-full-of-files', () =>
      t('This table has no more room for players’ pictures. Withdraw one first.'),
    );
  }
  for (const file of add) {
    await db
      .insertInto('files')
      .values({ table_id, ...file })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
