import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games, openReplay, storyMarkdown, verifyExport } from '@tiny-tables/rules';
import { readKit } from '@tiny-tables/rules/kit/read';
import { newFolder, removeFolder } from '../support/folders.js';
import { startServer } from '../support/server.js';
import { foundOnDisk } from '../support/stored-bytes.js';
import { answer, inStep, playOn, promptOf } from '../support/tables.js';
import { databaseIn, FOLDERS, savesIn } from './frozen.js';
import { useScratch } from './scratch.js';
import { sqlite } from './stored.js';
import { open } from './stores.js';

const scratch = useScratch();

function defaultsOf(game) {
  const { options } = games.find(({ about }) => about.id === game).about;
  return Object.fromEntries(options.map(({ key, initial }) => [key, initial]));
}

/** Starts a lobby, and gives the options that its journal begins with. */
async function optionsAtStart(host) {
  await host.start();
  return JSON.parse(await host.lookBack()).header.options;
}

const base64Of = async (blob) => Buffer.from(await blob.arrayBuffer()).toString('base64');

describe.each(FOLDERS)('the saves in %s', (folder) => {
  const saves = savesIn(folder);
  /** A test for each save that `wanted` picks, which may be none. */
  const each = (wanted, name, run) =>
    saves.filter(wanted).forEach((save) => test(`${save.title} ${name}`, () => run(save)));
  let server;

  async function rejoin({ code, tokens }) {
    const clients = await Promise.all(
      tokens.map((token) => scratch.join(server.url, code, { token })),
    );
    const [host] = clients;
    await host.until(() => host.talk.some(({ text }) => text === 'Welcome, all.'));
    return clients;
  }

  beforeAll(async () => {
    const DATA_DIR = newFolder();
    writeFileSync(join(DATA_DIR, 'tiny-tables.db'), databaseIn(folder));
    server = await startServer({ env: { DATA_DIR } });
  });
  afterAll(async () => {
    await server.stop();
    removeFolder(server.dataDir);
  });

  test('migrating changes only moves with words that were taken back, and still deletes moves with their table', async () => {
    const DATA_DIR = scratch.folder();
    writeFileSync(join(DATA_DIR, 'tiny-tables.db'), databaseIn(folder));
    const moves = () => sqlite(DATA_DIR, 'select * from moves order by table_id, n');
    const before = moves();
    const store = await open(scratch, { DATA_DIR });
    const after = moves();
    const revised = before.flatMap(({ table_id, n, entry }) => {
      const { line } = JSON.parse(entry).action;
      return line ? [`${table_id} ${n}`, `${table_id} ${parseInt(line)}`] : [];
    });
    const settled = (row) =>
      revised.includes(`${row.table_id} ${row.n}`) ? { ...row, entry: '' } : row;
    expect(after.map(settled)).toEqual(before.map(settled));

    const id = before[0].table_id;
    await store.delete({ id, revision: (await store.load(id)).revision });
    expect(moves()).toEqual(after.filter(({ table_id }) => table_id !== id));
  });

  each(
    ({ erased }) => erased,
    'has lost the words that were taken back, and kept the character of a corrected line',
    async (save) => {
      const [host] = await rejoin(save);
      const file = await host.lookBack();
      expect(save.erased.filter((text) => file.includes(text))).toEqual([]);
      expect(foundOnDisk(server.dataDir, save.erased)).toEqual([]);
      expect(storyMarkdown(openReplay(file))).toContain(`**The old chief** (Ada): ${save.kept[0]}`);
      const pictures = `select data from files where table_id = ?`;
      expect(sqlite(server.dataDir, pictures, host.id)).toEqual([]);
    },
  );

  each(
    ({ status }) => status === 'lobby',
    'starts by today’s rules, with what its host chose',
    async (save) => {
      const [host] = await rejoin(save);
      expect(await optionsAtStart(host)).toEqual({ ...defaultsOf(save.game), ...save.chosen });
    },
  );

  each(
    ({ handouts }) => handouts,
    'has its handouts and their pictures',
    async (save) => {
      const [, guest] = await rejoin(save);
      const { handout, text } = guest.log.flatMap(({ told }) => told).find((told) => told.handout);
      const [secret] = await guest.handouts();
      for (const [found, frozen] of [
        [{ ...handout, text }, save.handouts.public],
        [secret, save.handouts.private],
      ]) {
        const picture = await base64Of(await guest.picture(found.picture));
        expect({ ...found, picture }).toMatchObject(frozen);
      }
    },
  );

  each(
    ({ kit }) => kit,
    'has its kit, which still reads as it did',
    async (save) => {
      const [host] = await rejoin(save);
      expect(readKit(save.kit.text)).toMatchObject(save.kit.read);
      expect([host.info.kit.title, await host.rules()]).toEqual([
        save.kit.read.title,
        save.kit.read.rules,
      ]);
    },
  );

  each(
    ({ secrets }) => secrets,
    'has each seat’s secrets, and shows them to no other',
    async (save) => {
      const clients = await rejoin(save);
      const all = save.secrets.flat();
      const known = (text) => all.filter((secret) => text.includes(secret));
      expect(clients.map(({ view }) => known(JSON.stringify(view)))).toEqual(save.secrets);
      expect(await base64Of(await clients[1].picture(save.picture.id))).toBe(save.picture.base64);
      if (save.status === 'ended') expect(known(await clients[0].export())).toEqual([]);
    },
  );

  each(
    ({ language }) => language,
    'keeps its language, and tells its notes in the reader’s',
    async (save) => {
      const [host] = await rejoin(save);
      const notes = () => host.talk.map(({ text }) => text);
      expect(host.info.settings.language).toBe(save.language);
      expect(notes()).toEqual(expect.arrayContaining(['Bo is now Begoña.']));
      await host.setLanguage(save.language);
      expect(notes()).toHaveLength(save.notes.length);
      expect(notes().filter((note) => /Begoña/.test(note))).toEqual([
        expect.stringMatching(/^Bo .*ahora.* Begoña/),
      ]);
    },
  );

  each(
    ({ status }) => status !== 'lobby',
    'opens whole, plays to the end and verifies in full',
    async (save) => {
      const clients = await rejoin(save);
      const [host] = clients;
      expect([host.status, host.version]).toEqual([save.status, save.version]);
      expect(host.view.open.phase).toBe(save.phase);
      const replay = openReplay(save.export);
      // A finished game's file lacks the words that were never revealed.
      const withheld = save.secrets && save.status === 'ended' && { own: expect.anything() };
      expect(replay.at(replay.last, host.seat).view).toEqual({ ...host.view, ...withheld });
      if (save.adventure) expect((await host.adventure()).title).toBe(save.adventure);

      await inStep(clients);
      await (promptOf(host, 'end') ? answer(host, 'end') : playOn(clients));
      const file = await host.export();
      const story = storyMarkdown(openReplay(file));
      for (const text of ['Ada', ...(save.kept ?? [])]) expect(story).toContain(text);
      // A game keeps the rules that it began with, so it never verifies only in part.
      const proofs = [file, ...(save.status === 'ended' ? [save.export] : [])];
      for (const proof of proofs) expect(verifyExport(proof)).toMatchObject({ status: 'verified' });
      expect(JSON.parse(file).fingerprint).toBe(host.info.fingerprint);
      if (save.status === 'ended' && !/"table:(corrected|withdrawn)"/.test(file)) {
        expect(host.info.fingerprint).toBe(JSON.parse(save.export).fingerprint);
      }

      // A line from before there were seals is erased like any other.
      const old = JSON.parse(file).entries.find(({ events }) =>
        events.some(({ event }) => event.type === 'story' && event.text),
      );
      if (!old) return;
      await host.withdraw(`${old.n}.0`);
      const erased = await host.export();
      const { text } = old.events.find(({ event }) => event.type === 'story').event;
      expect(JSON.stringify(JSON.parse(erased).entries[old.n])).not.toContain(JSON.stringify(text));
      expect(verifyExport(erased, { fingerprint: host.info.fingerprint }).status).toBe('verified');
    },
  );

  each(
    ({ status }) => status === 'ended',
    'has a rematch by today’s rules, with what its host chose',
    async (save) => {
      const [host] = await rejoin(save);
      await host.rematch();
      const next = await scratch.join(server.url, host.me.rematch, { token: host.token });
      const { options } = JSON.parse(save.export).header;
      // With storytelling, a host could choose the classic pace, which a header then left out.
      const pace = save.game === 'ants' && options.storytelling ? { pace: 'classic' } : {};
      expect(await optionsAtStart(next)).toEqual({ ...defaultsOf(save.game), ...pace, ...options });
    },
  );
});
