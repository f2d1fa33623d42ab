import { createTable, joinTable } from '@tiny-tables/sdk';
import { newFolder, removeFolder } from '../support/folders.js';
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
    folder: () => keep(newFolder(), removeFolder),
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
