// A snapshot saves folding the start of a long journal. It is a cache: whatever is wrong with one,
// it is passed over, and the journal is folded from its first entry.
import { hash } from 'node:crypto';
import type { Folded } from '../table/table-data.js';
import type { Database, Db } from './schema.js';
import type { TableRevision } from './writes.js';

export interface Snapshot extends Folded {
  /** One for each entry: see `requestDigest`. */
  readonly requests: readonly number[];
}

export type SnapshotRow = Database['snapshots'];

/** It fails for another build's snapshot and another table's, as well as for a damaged one. */
function checksumOf(build: string, { table_id, n, data }: Omit<SnapshotRow, 'checksum'>): string {
  return hash('sha256', `${build} ${table_id} ${n} ${data}`);
}

export function snapshotRow(build: string, table_id: string, snapshot: Snapshot): SnapshotRow {
  const row = { table_id, n: snapshot.state.version, data: JSON.stringify(snapshot) };
  return { ...row, checksum: checksumOf(build, row) };
}

export function readSnapshot(build: string, row: SnapshotRow): Snapshot | undefined {
  return row.checksum === checksumOf(build, row) ? (JSON.parse(row.data) as Snapshot) : undefined;
}

/** Stores nothing if the table has been written since it was read, as that may have erased words. */
export async function writeSnapshot(
  db: Db,
  { id, revision }: TableRevision,
  row: SnapshotRow,
): Promise<boolean> {
  // An update locks the row, so that an erasure comes wholly before this or wholly after.
  const { numUpdatedRows } = await db
    .updateTable('tables')
    .set({ revision })
    .where('id', '=', id)
    .where('revision', '=', revision)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await db.deleteFrom('snapshots').where('table_id', '=', id).execute();
  await db.insertInto('snapshots').values(row).execute();
  return true;
}

/** For when entry `n` is rewritten. A snapshot from before it still holds. */
export async function dropSnapshotSince(db: Db, table: string, n: number): Promise<void> {
  await db.deleteFrom('snapshots').where('table_id', '=', table).where('n', '>=', n).execute();
}
