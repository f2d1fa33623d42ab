import { findSeat, pushKey } from '@tiny-tables/sdk';
import { startNoticeServices } from '../support/notice-services.js';
import { freePort } from '../support/programs.js';
import { logOf } from '../support/server.js';
import { playSuggestion } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { describeCluster, useCluster } from './cluster.js';
import { useScratch } from './scratch.js';
import { sqlite } from './stored.js';

const scratch = useScratch();

async function useServices() {
  const services = scratch.keep(await startNoticeServices(), (each) => each.close());
  const env = { NOTIFY_HOSTS: services.host, NOTIFY_AWAY_MS: '3000', NOTIFY_TIMEOUT_MS: '4000' };
  return { services, env };
}

/** A lobby whose people have each subscribed a device. The first is the host. */
async function gather(services, url, names, options) {
  const host = await scratch.create(url, { name: names[0], ...options });
  const tables = [host];
  for (const name of names.slice(1)) tables.push(await scratch.join(url, host.code, { name }));
  const people = tables.map((table) => ({ table, phone: services.device(), read: 0 }));
  for (const { table, phone } of people) await table.subscribe(phone.subscription);
  const hook = services.webhook();
  await host.setWebhook(hook.address);
  await Promise.all(tables.slice(1).map((table) => table.leave()));
  return { host, people, hook };
}

/**
 * Plays Goblins to its end, with each person connecting only when a push calls them. So a notice
 * that is lost stalls the game, and one that is repeated calls someone who has nothing to do.
 */
async function playByPost(services, servers) {
  const names = ['Ada', 'Bo', 'Cy'];
  const options = { game: 'goblins', seat: 'gm' };
  const { host, people, hook } = await gather(services, servers[0].url, names, options);
  const key = await pushKey(servers[0].url);
  await host.start();
  await host.leave();

  let visits = 0;
  for (let over = false; !over; visits++) {
    const called = await waitFor(
      () => people.find(({ phone, read }) => phone.accepted.length > read),
      'someone to be called',
    );
    const push = called.phone.accepted[called.read++];
    expect([push.key, called.phone.accepted.length]).toEqual([key, called.read]);
    const server = servers[visits % servers.length];
    if (visits % 5 === 2) {
      await server.kill('SIGTERM');
      await server.start();
    }
    const seat = await findSeat(server.url, push.table, [called.table.token]);
    const table = await scratch.join(server.url, seat.code, seat);
    expect(table.awaited).toBe(true);
    while (table.awaited) await playSuggestion(table);
    over = table.status === 'ended';
    await table.leave();
  }

  const results = () => hook.accepted.filter(({ content }) => content.includes('The game is over'));
  await waitFor(() => results().length > 0, 'the result');
  await Promise.all(servers.map((server) => server.kill('SIGTERM')));
  expect([visits > 3, results().length]).toEqual([true, 1]);
  expect(people.map(({ phone, read }) => phone.tries.length - read)).toEqual([0, 0, 0]);
}

test('Goblins is played by post to its end, across restarts', async () => {
  const { services, env } = await useServices();
  await playByPost(services, [await scratch.server(env)]);
});

test('a crash loses neither a notice that is on its way nor a bot’s move', async () => {
  const { services, env } = await useServices();
  const server = await scratch.server({ ...env, BOT_DELAY_MS: '2000' });
  const duel = await gather(services, server.url, ['Ada', 'Bo']);
  const solo = await gather(services, server.url, ['Cy'], { game: 'goblins' });
  const { phone } = duel.people[1];
  phone.answers.push('hang');
  await solo.host.start();
  while (solo.host.awaited) await playSuggestion(solo.host);
  await duel.host.start();
  await waitFor(() => phone.tries.length === 1);
  await server.kill();
  await Promise.all([duel.host.leave(), solo.host.leave()]);
  await server.start({ BOT_DELAY_MS: '0' });

  // Ada was connected at the crash, and never came back.
  const calls = [...duel.people, ...solo.people].map((each) => each.phone.nth(1));
  expect((await Promise.all(calls)).map(({ body }) => body)).toEqual(
    Array(3).fill('It is your turn.'),
  );
});

test('a server that is stopping waits for an answer, and one that starts checks its hosts again', async () => {
  const { services, env } = await useServices();
  const server = await scratch.server(env);
  const { host, hook } = await gather(services, server.url, ['Ada', 'Bo']);
  hook.answers.push('hang');
  await host.start();
  await waitFor(() => hook.hanging[0]);
  const stopped = server.kill('SIGTERM');
  await waitFor(() => logOf(server).some(({ msg }) => msg === 'stopping'));
  hook.hanging[0]();
  await stopped;

  await server.start({ NOTIFY_HOSTS: '' });
  await host.abandon();
  const problem = await waitFor(async () => (await host.webhookStatus()).problem);
  expect([problem, hook.tries.length]).toEqual([expect.stringMatching(/NOTIFY_HOSTS/), 1]);
});

test('a start ends a long back-off, and deleting a table takes its addresses and notices with it', async () => {
  const { services, env } = await useServices();
  const server = await scratch.server(env);
  const rows = (table) => sqlite(server.dataDir, `select * from ${table}`).length;
  const { host, people, hook } = await gather(services, server.url, ['Ada', 'Bo']);
  const { phone } = people[1];
  hook.always = phone.always = { status: 500 };
  await host.start();
  await waitFor(() => phone.tries[0]);
  await server.kill('SIGTERM');
  sqlite(server.dataDir, 'update recipients set retry_at = ?', Date.now() + 15 * 60_000);
  phone.always = undefined;
  await server.start();
  await phone.nth(1);

  expect([rows('recipients'), rows('outbox') > 0]).toEqual([3, true]);
  await host.delete();
  expect([rows('recipients'), rows('outbox')]).toEqual([0, 0]);
});

describeCluster('a cluster', () => {
  const cluster = useCluster(scratch);

  test('plays Goblins by post to its end, across restarts of both servers', async () => {
    const { services, env } = await useServices();
    const shared = { ...(await cluster.settings()), ...env };
    const servers = [await freePort(), await freePort()].map((PORT) =>
      scratch.server({ ...shared, PORT, NODE_ADDRESS: `127.0.0.1:${PORT}` }),
    );
    await playByPost(services, await Promise.all(servers));
  });
});
