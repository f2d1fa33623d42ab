import { mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listGames } from '@tiny-tables/sdk';
import { EDITIONS, PROGRAMS, samples } from '../docs/manual.js';
import { newFolder, removeFolder } from '../support/folders.js';
import { startServer } from '../support/server.js';
import { DRAGON_HOARD, run, runNode } from './projects.js';

const home = newFolder();
const folder = join(home, "Zoë's heist");

beforeAll(async () => {
  expect(await run(home, ['new-game', "Zoë's heist"])).toMatchObject({ status: 0, stderr: '' });
});
afterAll(() => removeFolder(home));

test('a new game is named after its folder, and runs at once', async () => {
  const { stdout } = await run(home, ['simulate', 'zoes-heist', '--game', folder, '--games', '3']);
  expect(stdout).toContain('Zoë’s Heist: 3 of 3 games finished');
});

test('its tests pass', async () => {
  const { status, stdout } = await runNode(folder, ['--test', '--test-reporter=tap']);
  expect(stdout).toMatch(/^\s*ok \d+ - weak rowing springs a leak/m);
  expect(status).toBe(0);
});

test('so do those of a game that the last release wrote', async () => {
  const { status, stdout } = await runNode(dirname(DRAGON_HOARD), [
    '--test',
    '--test-reporter=tap',
  ]);
  expect(stdout).toMatch(/^\s*ok \d+ - a 1 wakes the dragon/m);
  expect(status).toBe(0);
});

test('it writes over nothing', async () => {
  const before = readFileSync(join(folder, 'package.json'), 'utf8');
  expect(await run(folder, ['new-game', '.'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot write a game in \.: it already has .*game\.js/),
  });
  expect(readFileSync(join(folder, 'package.json'), 'utf8')).toBe(before);
});

test.each([
  { cause: 'was removed, as by npm install', moved: false },
  { cause: 'leads nowhere', moved: true },
])('it mends a link to Tiny Tables that $cause', async ({ moved }) => {
  const game = join(home, moved ? 'moved' : 'pruned');
  await run(home, ['new-game', game]);
  const rules = `${readFileSync(join(game, 'game.js'), 'utf8')}// Mine.\n`;
  writeFileSync(join(game, 'game.js'), rules);
  const link = join(game, 'node_modules', 'tiny-tables');
  const command = join(game, 'node_modules', '.bin', 'tiny-tables');
  rmSync(link);
  if (moved) symlinkSync(join(home, 'gone'), link);
  else rmSync(command);

  expect(await run(home, ['new-game', game])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Linked the game in /),
  });
  expect(readFileSync(join(game, 'game.js'), 'utf8')).toBe(rules);
  expect(await runNode(game, ['game.js'])).toMatchObject({ status: 0 });
  expect(realpathSync(command)).toMatch(/cli\.js$/);
});

test('it takes no other package for a game', async () => {
  const other = newFolder();
  try {
    writeFileSync(join(other, 'package.json'), '{ "name": "other" }');
    expect(await run(other, ['new-game', '.'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('it already has package.json'),
    });
  } finally {
    removeFolder(other);
  }
});

describe.each(EDITIONS)('the coin game of %s', (edition) => {
  const FILES = { coin: 'coin.js', coinTest: 'coin.test.js', coinServer: 'serve.js' };
  const coin = join(folder, 'coins', edition);

  beforeAll(() => {
    mkdirSync(coin, { recursive: true });
    const sources = samples(`${edition}/writing-a-game.md`, 'js');
    for (const [program, name] of Object.entries(FILES)) {
      writeFileSync(
        join(coin, name),
        sources.find((source) => PROGRAMS[program].test(source)),
      );
    }
  });

  test('passes its tests', async () => {
    const { status, stdout } = await runNode(coin, ['--test', '--test-reporter=tap']);
    expect(stdout).toMatch(/^\s*ok \d+ - coin: varying only /m);
    expect(status).toBe(0);
  });

  test('is all that its own server offers, with the page', async () => {
    const server = await startServer({ command: [join(coin, 'serve.js')] });
    try {
      expect((await listGames(server.url)).map(({ id }) => id)).toEqual(['coin']);
      expect(await (await fetch(server.url)).text()).toContain('<script');
    } finally {
      await server.stop();
    }
  });
});
