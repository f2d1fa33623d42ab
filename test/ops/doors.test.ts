import { once } from 'node:events';
import { WebSocket } from 'ws';
import { logOf } from '../support/server.js';
import { playOn, refusalOf, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { metric, METRICS_TOKEN } from './metrics.js';
import { FRAME, handshake, http, newToken, rawClient, ticket } from './raw.js';
import { useScratch } from './scratch.js';
import { tableId } from './stored.js';

const site = useServer({ env: { METRICS_TOKEN, LOG_LEVEL: 'debug' } });
const scratch = useScratch();
const FOREIGN = { origin: 'https://elsewhere.example' };

test('Colyseus’s matchmaking routes let nobody in', async () => {
  const ada = await site.create();
  const room = tableId(site.server.dataDir, ada.code);
  for (const route of ['create', 'join', 'joinOrCreate', 'joinById', 'reconnect']) {
    for (const name of ['caltrops', room]) {
      const { status } = await http(`${site.url}/matchmake/${route}/${name}`, { body: {} });
      expect(status).toBe(404);
    }
  }
});

test('a socket needs a ticket, and a ticket works once', async () => {
  const ada = await site.create();
  const address = await ticket(site.url, { code: ada.code, name: 'Bo' });
  const firstFrame = async (url) => {
    const socket = scratch.keep(new WebSocket(url), () => socket.terminate());
    return (await once(socket, 'message'))[0][0];
  };
  expect(await handshake(site.url.replace('http', 'ws'))).toBe(404);
  expect(await handshake(`${address}&reconnectionToken=x`)).toBe(404);
  expect(await firstFrame(address.replace(/=.*/, '=__proto__'))).not.toBe(FRAME.join);
  expect(await firstFrame(address.replace(/\w+\?/, 'constructor?'))).not.toBe(FRAME.join);
  expect(await firstFrame(address)).toBe(FRAME.join);
  expect(await firstFrame(address)).not.toBe(FRAME.join);
});

test('another site’s page can neither call the API nor open a socket', async () => {
  const ada = await site.create();
  const body = { code: ada.code };
  for (const origin of [FOREIGN.origin, 'null']) {
    const headers = { origin, 'x-forwarded-host': 'elsewhere.example' };
    const refused = await http(`${site.url}/api/peek`, { body, headers });
    expect([refused.status, refused.answer.error.code]).toEqual([403, 'foreign-origin']);
  }
  const preflight = await http(`${site.url}/api/join`, { method: 'OPTIONS', headers: FOREIGN });
  expect(preflight.headers).not.toHaveProperty('access-control-allow-origin');

  const address = await ticket(site.url, { code: ada.code, token: ada.token });
  expect(await handshake(address, FOREIGN)).toBe(403);
  expect(await handshake(address, { origin: site.url })).toBe(101);
  expect((await http(`${site.url}/api/peek`, { body, headers: { origin: site.url } })).status).toBe(
    200,
  );
});

test('every answer has the strict headers, and none that plain http cannot honour', async () => {
  for (const path of ['/', '/healthz', '/api/games', '/nothing.js']) {
    const { headers } = await http(site.url + path);
    expect(headers['content-security-policy']).toContain("default-src 'self';connect-src 'self';");
    expect(headers['content-security-policy']).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'x-frame-options': 'SAMEORIGIN',
    });
    for (const name of [
      'strict-transport-security',
      'cross-origin-opener-policy',
      'x-powered-by',
    ]) {
      expect(headers).not.toHaveProperty(name);
    }
  }
});

test('an https PUBLIC_URL is an origin of ours, and turns on the headers for TLS', async () => {
  const { url } = await scratch.server({ PUBLIC_URL: 'https://tables.example' });
  const headers = { origin: 'https://tables.example' };
  const answer = await http(`${url}/api/games`, { headers });
  expect(answer.status).toBe(200);
  expect(answer.headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
  expect((await http(`${url}/metrics`, { headers: { authorization: 'Bearer ' } })).status).toBe(
    404,
  );
});

test('metrics need their token, and count moves, tables and sockets', async () => {
  const wrong = { authorization: 'Bearer not-the-right-token' };
  expect((await http(`${site.url}/metrics`)).status).toBe(404);
  expect((await http(`${site.url}/metrics`, { headers: wrong })).status).toBe(404);

  const before = await metric(site.server, 'tiny_tables_moves_total');
  const { ada, bo } = await site.duel();
  await playOn([ada, bo]);
  expect(await metric(site.server, 'tiny_tables_moves_total')).toBe(before + ada.version + 1);
  expect(await metric(site.server, 'tiny_tables_connections')).toBeGreaterThanOrEqual(3);
  expect(await metric(site.server, 'tiny_tables_open_tables')).toBeGreaterThanOrEqual(1);
});

test('the log is JSON with no token, code, name or line in it, whatever clients send', async () => {
  const server = await scratch.server({ LOG_LEVEL: 'debug' });
  const [ada, bo] = await scratch.duel(server.url);
  const token = newToken();
  // The longest names outgrow the buffer that a room starts with.
  await Promise.all([ada, bo].map((each, at) => each.rename(`${at}${'\u0301'.repeat(600)}`)));
  await ada.say('a private remark');
  await refusalOf(bo.start());
  await http(`${server.url}/api/join`, { body: `{"code":"${ada.code}","token":"${token}",,}` });
  await http(`${server.url}/${ada.code}/%`);
  const garbler = await rawClient(server.url, { code: ada.watchCode, name: 'Cy', token });
  garbler.socket.send(Buffer.from(`\x0d\xa7request\xb0a private remark\xc1`, 'latin1'));
  await waitFor(() => garbler.closed);
  await playOn([ada, bo]);
  await server.kill('SIGTERM');

  await waitFor(() => logOf(server).some(({ msg }) => msg === 'stopping'));
  const afterGreeting = server.output.split(/^Games are kept in .*\n/m)[1];
  expect(afterGreeting.trim().split('\n')).toHaveLength(logOf(server).length);
  for (const secret of [ada.code, ada.watchCode, ada.token, token, ada.info.seed, 'private']) {
    expect(server.output).not.toContain(secret);
  }
});
