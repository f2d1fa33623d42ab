import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readMap } from '@tiny-tables/rules';
import { ROOT } from '../support/server.js';
import { playOn, useServer } from '../support/tables.js';
import { samples } from './manual.js';

const site = useServer();

/** Runs from the package's root, where `tiny-tables/sdk` names its own build. */
function run(source, ...args) {
  const command = ['--input-type=module', '--eval', source, 'sample.mjs', ...args];
  return promisify(execFile)(process.execPath, command, { cwd: ROOT });
}

const [bot, gettingIn, bareClient] = samples('docs/protocol.md', 'js');

describe.each([
  { sample: 'bot', name: 'Robin', source: bot },
  // This package installs Colyseus's client under its old name.
  {
    sample: 'bare client',
    name: 'Wren',
    source: bareClient.replace('@colyseus/sdk', 'colyseus.js'),
  },
])('the manual’s $sample', ({ name, source }) => {
  test.each(['caltrops', 'goblins'])('plays a game of %s to its end', async (game) => {
    const ada = await site.create({ game });
    const running = run(source, site.url, ada.code);
    const seated = () => ada.info.seats.some((seat) => seat.name === name && seat.connected);
    await Promise.race([running, ada.until(seated)]);
    await ada.start();
    await Promise.all([running, playOn([ada])]);
    expect((await running).stdout.trim()).toBe(ada.outcome.text);
  });
});

test('the manual’s ways of getting in give the seats that it says', async () => {
  const seats = 'console.log(JSON.stringify([host, guest, fan, again].map(({ seat }) => seat)));';
  const { stdout } = await run(gettingIn.replace('http://127.0.0.1:2567', site.url) + seats);
  expect(JSON.parse(stdout)).toEqual(['gm', 'p1', null, 'p1']);
});

test('the manual’s code checks and replays an export', async () => {
  const { ada, bo } = await site.duel();
  await playOn([ada, bo]);
  const folder = mkdtempSync(join(tmpdir(), 'tiny-tables-manual-'));
  try {
    const file = join(folder, 'game.json');
    writeFileSync(file, await ada.export());
    const [source] = samples('docs/fair-dice.md', 'js');
    const report = 'console.log(verifyExport(text).status);';
    const { stdout } = await run(source.replace("'game.json'", 'process.argv[2]') + report, file);
    expect(stdout.trim()).toBe('verified');
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('the manual’s map is legal and canonical', () => {
  const [map] = samples('docs/maps.md', 'json');
  expect(readMap(map)).toEqual(JSON.parse(map));
});
