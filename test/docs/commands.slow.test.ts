import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/server.js';
import { playOn, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { examples } from './manual.js';
import { useProject } from './project.js';

const folder = useProject();
const site = useServer({ env: { DATA_DIR: join(folder, 'data') } });
const env = { PATH: process.env.PATH, HOME: folder, PORT: '0', npm_config_offline: 'true' };

const MARKS = {
  alone: /^npx tiny-tables (simulate|map|adventure) /,
  kit: /^npx tiny-tables kit /,
  verify: /^npx tiny-tables verify game\.json/,
  backup: /^npx tiny-tables backup /,
  restore: /npx tiny-tables --data restored/,
  proxied: /^PUBLIC_URL=.* npm start/,
};

/** These need more than a folder, so the suites that have it run what they do. */
const ELSEWHERE = {
  '.ci/try-package.js': /^npm install |^npx tiny-tables new-game /,
  'test/cli/share.test.ts': /--share/,
  'test/ops/postgres.test.ts and cluster.test.ts': /DATABASE_URL=/,
  'test/ops/compose.test.ts': /docker compose/,
  'the benchmark itself': /^npm run bench/,
};

const scripts = (kind) => examples('sh').filter((script) => MARKS[kind].test(script));

const shell = (script) => promisify(execFile)('sh', ['-ec', script], { cwd: folder, env });

/** Runs a script that ends by serving, for as long as `use` takes. */
async function serving(script, options, use) {
  // In a group of its own, so that ending it ends the server that npm started too.
  const child = spawn('sh', ['-ec', script], { cwd: folder, env, detached: true, ...options });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  try {
    await waitFor(() => output.includes('Games are kept') || child.exitCode !== null, 'a server');
    expect(output).toContain('Games are kept');
    await use(/http:\S+/.exec(output)[0], output);
  } finally {
    if (child.exitCode === null) process.kill(-child.pid);
    await closed;
  }
}

test('the manual has no commands that the tests do not know', () => {
  const marks = [...Object.values(MARKS), ...Object.values(ELSEWHERE)];
  expect(examples('sh').filter((script) => !marks.some((mark) => mark.test(script)))).toEqual([]);
});

test.each(scripts('alone'))('%s', async (script) => {
  // Thousands of games would take minutes, and the last --games counts.
  const { stdout } = await shell(script.replace(/ simulate [^#\n]*/g, '$& --games 3 '));
  expect(stdout).toMatch(script.includes(' simulate ') ? /3 of 3 games finished/ : /"format": 1/);
});

test.each(scripts('kit'))('%s', async (script) => {
  expect((await shell(script)).stdout).toMatch(/^Title /);
});

test.each(scripts('verify'))('%s', async (script) => {
  const { ada, bo } = await site.duel();
  await playOn([ada, bo]);
  writeFileSync(join(folder, 'game.json'), await ada.export());
  const { stdout } = await shell(script.replace(/(\w{4}-){4}\w{4}/, ada.info.fingerprint));
  expect(stdout).toMatch(/^Verified\. /);
});

describe.each(scripts('backup'))('%s', (backup) => {
  test.each(scripts('restore'))('%s', async (restore) => {
    for (const made of ['tables.db', 'restored']) {
      rmSync(join(folder, made), { recursive: true, force: true });
    }
    const { ada } = await site.duel();
    await shell(backup);
    await serving(restore, {}, async (url) => {
      const again = await site.join(ada.code, { token: ada.token }, url);
      expect(again.view).toEqual(ada.view);
      await again.leave();
    });
  });
});

test.each(scripts('proxied'))('%s', async (script) => {
  const options = { cwd: ROOT, env: { ...env, DATA_DIR: join(folder, 'proxied') } };
  await serving(script, options, (_, output) => {
    expect(output).toContain(`Its public address is ${/PUBLIC_URL=(\S+)/.exec(script)[1]}`);
  });
});
