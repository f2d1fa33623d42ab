import { join } from 'node:path';
import Libsql from 'libsql';

/** Runs one statement on a data folder's database, behind the server's back, and returns its rows. */
export function sqlite(dataDir, statement, ...values) {
  const database = new Libsql(join(dataDir, 'tiny-tables.db'), { timeout: 5_000 });
  try {
    const prepared = database.prepare(statement);
    return prepared.columns().length > 0 ? prepared.all(values) : prepared.run(values);
  } finally {
    database.close();
  }
}

export function tableId(dataDir, code) {
  return sqlite(dataDir, 'select table_id from codes where code = ?', code)[0]?.table_id;
}

/** Every row that a server has stored. */
export function everythingStored(dataDir) {
  const tables = ['tables', 'codes', 'people', 'moves', 'talk', 'snapshots'];
  return tables.map((table) => sqlite(dataDir, `select * from ${table}`));
}

/** Another program's open transaction on a data folder's database. Returns what ends it. */
export function holdOpen(dataDir, begin = 'begin immediate') {
  const database = new Libsql(join(dataDir, 'tiny-tables.db'), { timeout: 5_000 });
  database.exec(begin);
  return () => database.open && database.close();
}
