import {
  games,
  generateMap,
  openReplay,
  seededRandom,
  storyHtml,
  storyMarkdown,
  verifyExport,
} from '@tiny-tables/rules';
import { fetchExport } from '@tiny-tables/sdk';
import { sqlite } from '../ops/stored.js';
import { answer, codeOf, inStep, playOn, promptOf, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const site = useServer();

/** Keeps the view and the log entry that a client had after each move. */
function filmed(table) {
  const film = new Map();
  table.on('move', (entry) => film.set(entry.n, { view: table.view, entry }));
  return film;
}

function expectFilm(text, table, film) {
  const replay = openReplay(text);
  const moves = [...film].filter(([n]) => n <= replay.last);
  expect(moves).toHaveLength(replay.last + 1);
  for (const [n, live] of moves) {
    expect({ view: replay.at(n, table.seat).view, entry: replay.logAt(n, table.seat) }).toEqual(
      live,
    );
  }
}

/** Plays until the end or move `most`, whereupon the host ends it. */
async function finish(tables, most) {
  const [host] = tables;
  await playOn(tables, () => host.version >= most);
  if (host.status !== 'ended')
    await host.abandon().catch((error) => expect(error.code).toBe('ended'));
  await waitFor(() => tables.every(({ status }) => status === 'ended'), 'the end');
  // The bots' epilogues come before the answer to this.
  await host.summary();
}

test.each(games.filter(({ about }) => about.bots !== false).map(({ about }) => [about.id, about]))(
  'a game of %s over sockets verifies, and replays as each client saw it',
  async (game, { players }) => {
    const ada = await site.create({ game });
    const cy = await site.join(ada.watchCode, { name: 'Cy' });
    const films = [ada, cy].map((table) => [table, filmed(table)]);
    if (players.max > 1) await ada.addBot();
    await ada.start();
    await finish([ada, cy], 150);

    const text = await ada.export();
    const { fingerprint } = await waitFor(() => cy.info.fingerprint && cy.info, 'the fingerprint');
    expect(ada.contribution.nonce).toBeDefined();
    expect(verifyExport(text, { fingerprint, ...ada.contribution }).status).toBe('verified');
    expect(await fetchExport(site.url, ada.watchCode)).toBe(text);
    for (const [table, film] of films) expectFilm(text, table, film);
  },
);

test('talk, codes and tokens are in no export or story, and a restart changes no export', async () => {
  const { ada, bo, cy } = await site.duel();
  await ada.say('table-chat');
  await ada.whisper(bo.me.id, 'a-whisper');
  await cy.say('audience-chat');
  await bo.rename('Bo <b>the Bold</b>');
  await finish([ada, bo, cy], 8);
  await bo.rename('Too late');

  const text = await bo.export();
  const replay = openReplay(text);
  const kept = [text, await ada.lookBack(), storyMarkdown(replay), storyHtml(replay)].join();
  expect(kept).toContain('Bo <b>the Bold</b>');
  for (const word of [
    'table-chat',
    'a-whisper',
    'audience-chat',
    ada.code,
    ada.watchCode,
    bo.token,
  ]) {
    expect(kept).not.toContain(word);
  }
  expect(verifyExport(text, { fingerprint: bo.info.fingerprint }).status).toBe('verified');
  await site.server.restart();
  expect(await fetchExport(site.url, ada.code)).toBe(text);
});

test.each([
  ['a restart', () => site.server.restart()],
  [
    'a line that could not be stored',
    async (ada) => {
      const { dataDir } = site.server;
      const refuse = `select raise(abort, 'no room')`;
      sqlite(dataDir, `create trigger full before insert on moves begin ${refuse}; end`);
      expect(await codeOf(ada.narrate('Never told.'))).toBe('unavailable');
      sqlite(dataDir, 'drop trigger full');
    },
  ],
])('the fingerprint that is shown is the file’s, after %s in mid-game', async (_, happen) => {
  const { ada, bo } = await site.duel();
  await playOn([ada, bo], () => ada.version >= 4);
  await happen(ada);
  await Promise.all([ada, bo].map((table) => table.narrate('Still here.')));
  await finish([ada, bo], 12);

  const fingerprint = await waitFor(() => bo.info.fingerprint, 'the fingerprint');
  expect(verifyExport(await bo.export(), { fingerprint }).status).toBe('verified');
});

test('before the end there is no export, and a look back holds no other seat’s pick', async () => {
  const { ada, bo, cy } = await site.duel();
  await answer(ada, 'pick', { team: promptOf(ada, 'pick').fields[0].options[0].value });
  await inStep([ada, bo, cy]);

  const texts = await Promise.all([ada, bo, cy].map((table) => table.lookBack()));
  expect(texts.map((text) => text.includes('"picked"'))).toEqual([true, false, false]);
  for (const [index, table] of [ada, bo, cy].entries()) {
    expect(openReplay(texts[index]).at(table.version, table.seat).view).toEqual(table.view);
  }
  expect(await codeOf(ada.export())).toBe('not-ended');
  expect(await codeOf(fetchExport(site.url, ada.code))).toBe('not-ended');
});

test('a secret map stays secret after the end, and the export says why it has no proof', async () => {
  const map = { ...generateMap(seededRandom(1)), name: 'My own garden' };
  const gm = await site.create({ game: 'ants', seat: 'gm', options: { secretMap: true, map } });
  const bo = await site.join(gm.code, { name: 'Bo' });
  const film = filmed(bo);
  await gm.start();
  await finish([gm, bo], 40);

  expect(await gm.lookBack()).toContain(map.name);
  expect(bo.info).toMatchObject({ seed: null, fingerprint: null });
  const text = await bo.export();
  expect(await fetchExport(site.url, gm.watchCode)).toBe(text);
  for (const secret of [map.name, '"seed"', '"draws"', '"to":"gm"']) {
    expect(text + (await bo.lookBack())).not.toContain(secret);
  }
  expect(verifyExport(text)).toEqual({ status: 'no-proof', message: bo.info.sealed });
  expect(openReplay(text).perspectives).toEqual([null, 'p1']);
  expectFilm(text, bo, film);
});
