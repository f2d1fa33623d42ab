// What a new author sees, from the commands that the guide gives, after a usual mistake.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, removeFolder } from '../support/folders.js';
import { run, runNode } from './projects.js';

const folder = newFolder();
const file = join(folder, 'game.js');
const env = { GAME_TIMEOUT_MS: '1000' };
let source;

beforeAll(async () => {
  await run(folder, ['new-game', '.']);
  source = readFileSync(file, 'utf8').replace(/id: '.*'/, "id: 'mine'");
});
afterAll(() => removeFolder(folder));

test.each([
  {
    mistake: 'a loop in decide',
    change: ["turn.emit({ type: 'warned' });", 'for (;;);'],
    message: /decide\(\) for p1’s move “look” had not returned/,
  },
  {
    mistake: 'a loop in its first prompts',
    change: ['const isDue', 'for (;;); const isDue'],
    message: /prompts\(\) for p\d had not returned/,
  },
  {
    mistake: 'no end',
    change: [/const BENDS = 4;\s+const LEAKS = 3;/, 'const BENDS = 1e9, LEAKS = 1e9;'],
    cards: false,
    message: /The game is not over after \d+ moves/,
  },
  {
    mistake: 'a malformed field, late in the game',
    change: ["type: 'choice'", "type: 'select'"],
    message: /prompts\(\)\[0\]\.fields\[0\]\.type must be choice, .* in “Row, or fish\?”/,
  },
])('a game with $mistake is told so by simulate and by its tests', async (row) => {
  const changed = source.replace(...row.change);
  writeFileSync(file, row.cards === false ? changed.replace('  cards:', '  unused:') : changed);
  const [simulated, tested] = await Promise.all([
    run(folder, ['simulate', 'mine', '--game', 'game.js'], env),
    runNode(folder, ['--test', '--test-reporter=tap'], env),
  ]);
  expect(simulated).toMatchObject({ status: 1, stderr: expect.stringMatching(row.message) });
  expect(simulated.stderr.trim().split('\n')).toHaveLength(1);
  expect(tested).toMatchObject({ status: 1, stdout: expect.stringMatching(row.message) });
});
