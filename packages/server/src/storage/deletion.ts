// A table can hold tens of megabytes, and deleting that at once would hold up every other table.
// So it is first marked as deleted, which takes it out of reach, and its rows then go in slices.
import { sql } from 'kysely';
import type { Db } from './schema.js';

/** The `status` of a table whose rows are being deleted. */
export const DELETED = 'deleted';

/** What `tables` is set to. The new revision refuses the writes of whoever has the table open. */
export const MARKED_DELETED = {
  status: DELETED,
  listed: 0,
  record: '',
  due_at: null,
  revision: sql<number>`revision + 1`,
};

/** Each kind of row that can be many or large, with the rest of its key and the size of a slice. */
const SLICED = [
  ['files', 'id', 1],
  ['snapshots', 'n', 1],
  ['people', 'token_hash', 250],
  ['talk', 'at', 250],
  ['moves', 'n', 250],
] as const;

/** Deletes some rows of the marked tables, and says whether those are all gone now. */
export async function deleteSlice(db: Db): Promise<boolean> {
  const marked = db.selectFrom('tables').select('id').where('status', '=', DELETED);
  for (const rows of ['codes', 'outbox', 'recipients'] as const) {
    await db.deleteFrom(rows).where('table_id', 'in', marked).execute();
  }
  for (const [name, column, most] of SLICED) {
    const [rows, key] = [sql.table(name), sql.ref(column)];
    const { numAffectedRows } = await sql`delete from ${rows} where (table_id, ${key}) in
      (select table_id, ${key} from ${rows} where table_id in ${marked} limit ${most})`.execute(db);
    if (Number(numAffectedRows) === most) return false;
  }
  await db.deleteFrom('tables').where('status', '=', DELETED).execute();
  return true;
}
