import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { verifyExport } from '@tiny-tables/rules';
import { Redis } from 'ioredis';
import { freePort } from '../support/programs.js';
import { codeOf, inStep, playOn, playSuggestion, refusalOf } from '../support/tables.js';
import { logOf, runCli } from '../support/server.js';
import { waitFor } from '../support/waiting.js';
import { describeCluster, useCluster } from './cluster.js';
import { startEvening } from './evening.js';
import { metric, openTables } from './metrics.js';
import { http, newToken, rawClient } from './raw.js';
import { useScratch } from './scratch.js';
import { postgresTool, query, run } from './services.js';

const scratch = useScratch();
const health = async (server) => (await http(`${server.url}/healthz`)).status;

describeCluster('a cluster', () => {
  const cluster = useCluster(scratch);

  test('finishes all four games through nginx while one of its two servers is killed', async () => {
    const { a, b, url } = await cluster.behindNginx();
    // Each server takes the tables that are first asked of it, so these are on both.
    const waiting = [];
    for (const { url: direct } of [a, b]) {
      const body = { game: 'caltrops', name: 'Ada', token: newToken() };
      const { code } = (await http(`${direct}/api/create`, { body })).answer;
      await http(`${direct}/api/join`, { body: { code, token: body.token } });
      waiting.push(await scratch.join(url, code, { token: body.token }));
    }
    expect([await openTables(a), await openTables(b)]).toEqual([1, 1]);

    const evening = await startEvening(scratch, [url], 4);
    const busier = (await openTables(a)) > (await openTables(b)) ? a : b;
    await evening.afterMoves(20);
    await busier.kill();
    await evening.finish();
    await Promise.all(waiting.map((host) => host.say('Still here')));
  });

  test('keeps a table on one server, however many knock on both at once', async () => {
    const { a, b } = await cluster.pair();
    const codes = [];
    for (let table = 0; table < 5; table++) {
      const body = { game: 'caltrops', name: 'Ada', token: newToken() };
      codes.push((await http(`${a.url}/api/create`, { body })).answer.code);
    }
    const crowds = await Promise.all(
      codes.map((code) => Promise.all([a, b, a, b].map(({ url }) => scratch.join(url, code)))),
    );
    for (const crowd of crowds) {
      expect(crowd.filter(({ seat }) => seat)).toHaveLength(1);
      await crowd[0].say('Can you all hear me?');
      await waitFor(() => crowd.every(({ talk }) => talk.length === 1));
    }
    await waitFor(async () => (await openTables(a)) + (await openTables(b)) === codes.length);
    expect(await codeOf(scratch.join(b.url, codes[0], { token: newToken() }))).toBe(
      'unknown-token',
    );
  });

  test('is not forked by a frozen server that wakes with a move in its hand', async () => {
    const { a, b, DATABASE_URL } = await cluster.pair();
    const players = await scratch.duel(a.url);
    const { code } = players[0];
    const next = await players[0].suggest();
    const lingerer = await rawClient(a.url, { code, token: players[0].token });
    await Promise.all(players.map((player) => player.leave()));

    process.kill(a.pid, 'SIGSTOP');
    const stale = lingerer.send({ type: 'move', prompt: next.prompt.id, answer: next.answer });
    const moved = await Promise.all(
      players.map(({ token }) => scratch.join(b.url, code, { token })),
    );
    // The new holder has stored no move, so only the fence stands in the old one's way.
    process.kill(a.pid, 'SIGCONT');
    await waitFor(() => lingerer.closed);
    expect(lingerer.replies.has(stale)).toBe(false);
    expect(await query(DATABASE_URL, 'select n from moves')).toEqual([{ n: 0 }]);

    await waitFor(async () => (await openTables(a)) === 0);
    const viaWoken = await scratch.join(a.url, code, { token: players[0].token });
    await playOn([viaWoken, moved[1]]);
    expect(verifyExport(await moved[0].export()).status).toBe('verified');
  });

  test('plays on while Redis is down, and loses nothing when it comes back empty', async () => {
    const { a, b } = await cluster.pair();
    const [ada, bo] = await scratch.duel(a.url, b.url);
    await cluster.redis.halt();
    try {
      await waitFor(async () => (await health(a)) === 503);
      await playOn([ada, bo], () => ada.version >= 4);
      expect(await codeOf(scratch.join(a.url, ada.watchCode))).toBe('unavailable');
    } finally {
      await cluster.redis.start();
    }
    await waitFor(async () => (await health(a)) === 200 && (await health(b)) === 200);
    const cy = await scratch.join(b.url, ada.watchCode);
    await playOn([ada, bo]);
    await inStep([ada, bo, cy]);
    expect(verifyExport(await cy.export()).status).toBe('verified');
    expect(logOf(a).map(({ msg }) => msg)).toContain('Redis is back');
  });

  async function tellRedis(...command) {
    const redis = new Redis(cluster.redis.url);
    await redis.call(...command).finally(() => redis.disconnect());
  }

  /** Makes Redis the replica of a primary that never answers. */
  async function demoteRedis() {
    const primary = createServer((socket) => socket.on('error', () => undefined).resume());
    await once(scratch.keep(primary, () => primary.close()).listen(0, '127.0.0.1'), 'listening');
    await tellRedis('replicaof', '127.0.0.1', primary.address().port);
  }

  test.each([
    {
      state: 'frozen',
      cause: /timeout/,
      harm: () => cluster.redis.signal('SIGSTOP'),
      mend: () => cluster.redis.signal('SIGCONT'),
    },
    {
      state: 'a replica',
      cause: /READONLY/,
      harm: demoteRedis,
      mend: () => tellRedis('replicaof', 'no', 'one'),
    },
    {
      state: 'full',
      cause: /OOM/,
      harm: () => tellRedis('config', 'set', 'maxmemory', '1'),
      mend: () => tellRedis('config', 'set', 'maxmemory', '0'),
    },
  ])('refuses joins and says why while Redis is $state, and recovers', async (redis) => {
    const settings = await cluster.settings();
    const server = await scratch.server(settings);
    const [ada, bo] = await scratch.duel(server.url);
    await redis.harm();
    try {
      const body = { code: ada.watchCode, name: 'Early', token: newToken() };
      const joining = http(`${server.url}/api/join`, { body });
      expect([await health(server), (await joining).status]).toEqual([503, 503]);
      await waitFor(() => logOf(server).some(({ reason }) => redis.cause.test(reason)));
      await playOn([ada, bo], () => ada.version >= 2);
      expect(await runCli(['serve'], { ...settings, PORT: '0' })).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(`REDIS_URL: .*${redis.cause.source}`),
      });
    } finally {
      await redis.mend();
    }
    await waitFor(async () => (await health(server)) === 200);
    const cy = await scratch.join(server.url, ada.watchCode);
    await playOn([ada, bo], () => ada.version >= 4);
    await inStep([ada, bo, cy]);
    const logged = logOf(server).map(({ msg }) => msg);
    expect(logged).toContain('Redis is back');
    expect(logged).not.toContain('a task failed');
  });

  test('hands a stopping server’s tables over', async () => {
    const { a, b } = await cluster.pair();
    const ada = await scratch.create(a.url);
    const bo = await scratch.join(b.url, ada.code, { name: 'Bo' });
    await a.kill('SIGTERM');
    await waitFor(() => logOf(a).at(-1)?.msg === 'stopped');
    await bo.say('Anyone?');
    expect(await metric(b, 'tiny_tables_revivals_total')).toBe(1);
  });

  test('refuses moves while PostgreSQL is down, and plays on when it is back', async () => {
    const { a, b } = await cluster.pair();
    const [ada, bo] = await scratch.duel(a.url, b.url);
    await cluster.postgres.halt();
    try {
      const refusal = await refusalOf(playSuggestion(ada));
      expect(refusal).toEqual({ code: 'unavailable', message: expect.stringContaining('storage') });
      expect([await health(a), ada.version, bo.version]).toEqual([503, 0, 0]);
    } finally {
      await cluster.postgres.start();
    }
    await playOn([ada, bo]);
    expect([await health(a), await health(b)]).toEqual([200, 200]);
  });

  test('is restored from pg_dump', async () => {
    const { DATABASE_URL } = await cluster.settings();
    const [ada] = await scratch.duel((await scratch.server({ DATABASE_URL })).url);
    await playSuggestion(ada);
    const file = join(scratch.folder(), 'tables.dump');
    const restored = await cluster.postgres.database();
    await run(postgresTool('pg_dump'), ['-Fc', '-f', file, DATABASE_URL]);
    await run(postgresTool('pg_restore'), ['-d', restored, file]);
    const { url } = await scratch.server({ DATABASE_URL: restored });
    expect((await scratch.join(url, ada.code, { token: ada.token })).view).toEqual(ada.view);
  });

  test('does not start without its Redis, and names the setting', async () => {
    const REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
    const ended = await runCli(['serve'], { ...(await cluster.settings()), REDIS_URL, PORT: '0' });
    expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/REDIS_URL.*REFUSED/) });
  });
});
