import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { openReplay, storyMarkdown, verifyExport } from '@tiny-tables/rules';
import { newFolder, removeFolder } from '../support/folders.js';
import { startServer } from '../support/server.js';
import { inStep, playOn } from '../support/tables.js';
import { useScratch } from './scratch.js';
import { sqlite } from './stored.js';
import { open } from './stores.js';

/** Made by freeze-saves.js, one folder for each release. */
const FIXTURES = join(__dirname, 'fixtures');

const scratch = useScratch();

describe.each(readdirSync(FIXTURES))('what version %s saved', (release) => {
  const thaw = (name) => brotliDecompressSync(readFileSync(join(FIXTURES, release, `${name}.br`)));
  const saves = JSON.parse(thaw('saves.json'));
  let server;

  beforeAll(async () => {
    const DATA_DIR = newFolder();
    writeFileSync(join(DATA_DIR, 'tiny-tables.db'), thaw('tiny-tables.db'));
    server = await startServer({ env: { DATA_DIR } });
  });
  afterAll(async () => {
    await server.stop();
    removeFolder(server.dataDir);
  });

  test('migrating keeps every move as it was, and still deletes them with their table', async () => {
    const DATA_DIR = scratch.folder();
    writeFileSync(join(DATA_DIR, 'tiny-tables.db'), thaw('tiny-tables.db'));
    const moves = () => sqlite(DATA_DIR, 'select * from moves order by table_id, n');
    const before = moves();
    const store = await open(scratch, { DATA_DIR });
    expect(moves()).toEqual(before);

    const id = before[0].table_id;
    await store.delete({ id, revision: (await store.load(id)).revision });
    expect(moves()).toEqual(before.filter(({ table_id }) => table_id !== id));
  });

  test.each(saves)(
    '$game at “$phase” opens, plays to the end and verifies in full',
    async (save) => {
      const rejoin = (token) => scratch.join(server.url, save.code, { token });
      const clients = await Promise.all(save.tokens.map(rejoin));
      const [host] = clients;
      expect([host.status, host.version]).toEqual([save.status, save.version]);
      await host.until(() => host.talk.some(({ text }) => text === 'Welcome, all.'));

      if (save.status === 'lobby') await host.start();
      else {
        const replay = openReplay(save.export);
        expect(host.view.open.phase).toBe(save.phase);
        expect(replay.at(replay.last, host.seat).view).toEqual(host.view);
        expect(storyMarkdown(replay)).toContain('Ada');
      }
      await inStep(clients);
      await playOn(clients);

      // A game keeps the rules that it began with, so it never verifies only in part.
      const proofs = [await host.export(), ...(save.status === 'ended' ? [save.export] : [])];
      for (const proof of proofs) expect(verifyExport(proof)).toMatchObject({ status: 'verified' });
    },
  );
});
