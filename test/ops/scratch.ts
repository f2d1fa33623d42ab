import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTable, joinTable } from '@tiny-tables/sdk';
import Libsql from 'libsql';
import { startServer } from '../support/server.js';
import { inStep } from '../support/tables.js';

/** Servers, clients and folders that a test makes for itself, all gone when it ends. */
export function useScratch() {
  const endings = [];
  afterEach(async () => {
    for (const end of endings.splice(0).reverse()) await end();
  });

  const keep = (thing, end) => (endings.push(() => end(thing)), thing);
  // Not awaited: the server that would confirm it may be dead or frozen.
  const client = (table) => keep(table, () => void table.leave());
  const scratch = {
    keep,
    folder: () =>
      keep(mkdtempSync(join(tmpdir(), 'tiny-tables-')), (folder) =>
        rmSync(folder, { recursive: true, force: true }),
      ),
    server: async (env, command) =>
      keep(await startServer({ env, command }), (server) => server.stop()),
    create: async (url, options) =>
      client(await createTable(url, { game: 'caltrops', name: 'Ada', ...options })),
    join: async (url, code, options) => client(await joinTable(url, code, options)),

    /** A started game of Caltrops. Bo may come by another address. */
    async duel(url, bosUrl = url) {
      const ada = await scratch.create(url);
      const bo = await scratch.join(bosUrl, ada.code, { name: 'Bo' });
      await ada.start();
      await inStep([ada, bo]);
      return [ada, bo];
    },
  };
  return scratch;
}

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
  const tables = ['tables', 'codes', 'people', 'moves', 'talk'];
  return tables.map((table) => sqlite(dataDir, `select * from ${table}`));
}

/** The lines of a server's structured log. */
export function logOf(server) {
  const lines = server.output.split('\n').slice(0, -1);
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}
