import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readMap } from '@tiny-tables/rules';
import { runCli } from '../support/server.js';
import { playOn, useServer } from '../support/tables.js';
import { examples, PROGRAMS, versionsOf } from './manual.js';
import { useProject } from './project.js';

const site = useServer();
const folder = useProject();

function run(source, ...args) {
  writeFileSync(join(folder, 'sample.mjs'), source);
  return promisify(execFile)(process.execPath, ['sample.mjs', ...args], { cwd: folder });
}

// Those about the coin game are run by test/packages/new-game.test.ts.
test('the manual has no program that the tests do not know', () => {
  const isKnown = (source) => Object.values(PROGRAMS).some((mark) => mark.test(source));
  expect(examples('js').filter((source) => !isKnown(source))).toEqual([]);
});

describe.each([
  ...versionsOf('bot').map((row) => ({ ...row, sample: 'bot', name: 'Robin' })),
  ...versionsOf('bareClient').map((row) => ({ ...row, sample: 'bare client', name: 'Wren' })),
])('the manual’s $sample, version $version,', ({ name, source }) => {
  test.each(['caltrops', 'goblins'])('plays a game of %s to its end', async (game) => {
    const ada = await site.create({ game });
    const running = run(source, site.url, ada.code);
    const seated = () => ada.info.seats.some((seat) => seat.name === name && seat.connected);
    await Promise.race([running, ada.until(seated)]);
    await ada.start();
    await Promise.all([running, playOn([ada])]);
    // A bot's afterword can reach the bare client, with the outcome again, before it has left.
    const printed = new Set((await running).stdout.trim().split('\n'));
    expect([...printed]).toEqual([ada.outcome.text]);
  });
});

test.each(versionsOf('gettingIn'))(
  'the manual’s ways of getting in, version $version, give the seats that it says',
  async ({ source }) => {
    const seats = 'console.log(JSON.stringify([host, guest, fan, again].map(({ seat }) => seat)));';
    const { stdout } = await run(source.replace('http://127.0.0.1:2567', site.url) + seats);
    expect(JSON.parse(stdout)).toEqual(['gm', 'p1', null, 'p1']);
  },
);

test.each(versionsOf('openTable'))(
  'the manual’s open table, version $version, is played to its end',
  async ({ source }) => {
    const shown = 'console.log(table.status, table.info.kit.title);';
    const { stdout } = await run(source.replace('http://127.0.0.1:2567', site.url) + shown);
    expect(stdout.trim()).toBe('ended The Mill');
  },
);

test.each(versionsOf('checker'))(
  'the manual’s code, version $version, checks and replays an export',
  async ({ source }) => {
    const { ada, bo } = await site.duel();
    await playOn([ada, bo]);
    writeFileSync(join(folder, 'game.json'), await ada.export());
    const { stdout } = await run(`${source}console.log(verifyExport(text).status);`);
    expect(stdout.trim()).toBe('verified');
  },
);

const files = examples('json').map((text) => ({ text, file: JSON.parse(text) }));

test.each(files.filter(({ file }) => file.paths))(
  'the manual’s map $file.name is legal and canonical',
  ({ text, file }) => expect(readMap(text)).toEqual(file),
);

test.each(files.filter(({ file }) => !file.paths))(
  'the manual’s adventure $file.title passes the check whole',
  async ({ text, file }) => {
    writeFileSync(join(folder, 'adventure.json'), text);
    const { status, stdout } = await runCli(['adventure', 'check', join(folder, 'adventure.json')]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject(file);
  },
);

test.each(examples('markdown').map((text) => ({ text, title: /^title: (.*)/m.exec(text)[1] })))(
  'the manual’s kit $title passes the check whole',
  async ({ text, title }) => {
    writeFileSync(join(folder, 'kit.md'), text);
    const { status, stdout, stderr } = await runCli(['kit', 'check', join(folder, 'kit.md')]);
    expect(status).toBe(0);
    expect(stdout).toContain(title);
    expect(stdout + stderr).not.toMatch(/ignored/i);
  },
);
