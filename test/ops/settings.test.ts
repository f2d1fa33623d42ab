import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '@tiny-tables/server/runtime/settings';
import { freePort } from '../support/programs.js';
import { runCli } from '../support/server.js';
import { useScratch } from './scratch.js';

const scratch = useScratch();

test.each([
  ['PORT', '70000'],
  ['PORT', 'eighty'],
  ['DATABASE_URL', 'mysql://ada:hunter2@db/tables'],
  ['REDIS_URL', 'localhost:6379'],
  ['REDIS_URL', 'redis://without-a-database'],
  ['PUBLIC_URL', 'example.org/table'],
  ['PUBLIC_URL', 'https://example.org/table?x=1'],
  ['PUBLIC_URL', 'https://example.org/:table*'],
  ['NODE_ADDRESS', 'two words'],
  ['TRUST_PROXY', 'my proxy'],
  ['TRUST_PROXY', '10.0.0.0/99'],
  ['RATE_LIMITS', 'sometimes'],
  ['FULL_SYNC', 'extra'],
  ['KEEP_LOBBY_DAYS', '0'],
  ['KEEP_GAME_DAYS', 'a week'],
  ['METRICS_TOKEN', 'hunter2'],
  ['LOG_LEVEL', 'loud'],
  ['BOT_DELAY_MS', '-1'],
])('%s=%s is refused by name, without quoting a password', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
});

test.each([
  ['PUBLIC_URL', ' HTTPS://Example.org/table/ ', { host: 'example.org', path: '/table' }],
  ['PUBLIC_URL', 'http://example.org:8080', { host: 'example.org:8080', path: '' }],
  ['NODE_ADDRESS', '/node/a/', '/node/a'],
  ['NODE_ADDRESS', '127.0.0.1:2568', '127.0.0.1:2568'],
  ['NODE_ADDRESS', 'wss://a.example.org/table/', 'a.example.org/table'],
  ['RATE_LIMITS', 'OFF', false],
  ['RATE_LIMITS', '', true],
  ['FULL_SYNC', 'true', true],
  ['KEEP_GAME_DAYS', '0.5', 0.5],
])('%s=%s is read as people mean it', (name, value, meant) => {
  const expected = typeof meant === 'object' ? expect.objectContaining(meant) : meant;
  expect(readSettings({ [name]: value })[name]).toEqual(expected);
});

describe('a server that cannot start says why in one line', () => {
  async function complaint(env) {
    const { status, stderr } = await runCli(['serve'], {
      PORT: '0',
      DATA_DIR: scratch.folder(),
      ...env,
    });
    expect(status).toBe(1);
    expect(stderr.trim()).not.toContain('\n');
    return stderr;
  }

  test('with every wrong setting', async () => {
    expect(await complaint({ PORT: 'x', RATE_LIMITS: 'x' })).toMatch(/PORT must.*RATE_LIMITS must/);
  });

  test('with a taken port', async () => {
    const { port } = await scratch.server();
    expect(await complaint({ PORT: String(port) })).toContain(`Port ${port} is taken`);
  });

  test('with a data folder whose database is something else', async () => {
    const DATA_DIR = scratch.folder();
    writeFileSync(join(DATA_DIR, 'tiny-tables.db'), 'a shopping list, and a long one '.repeat(40));
    expect(await complaint({ DATA_DIR })).toMatch(/DATA_DIR.*not a database/);
  });

  test('with a database that is not there', async () => {
    const DATABASE_URL = `postgres://ada:hunter2@127.0.0.1:${await freePort()}/tables`;
    expect(await complaint({ DATABASE_URL })).toMatch(/^(?!.*hunter2).*DATABASE_URL.*ECONNREFUSED/);
  });
});
