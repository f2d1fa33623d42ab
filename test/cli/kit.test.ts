import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '../support/server.js';

const folder = mkdtempSync(join(tmpdir(), 'kit-'));
afterAll(() => rmSync(folder, { recursive: true }));

function check(contents) {
  const file = join(folder, 'kit.md');
  writeFileSync(file, contents);
  return runCli(['kit', 'check', file]);
}

test('the starting kit passes the check, which says what it sets up', async () => {
  const { stdout } = await runCli(['kit', 'new']);
  expect(await check(stdout.replace('tables:', 'colour: red\ntables:'))).toEqual({
    status: 0,
    stderr: '',
    stdout: `Title    My Game
Tagline  One line that makes people want to play.
Author   Your name
Licence  CC BY 4.0
Players  2 to 5, with or without a GM
Sheet    Name (text)
         Luck (counter, 1 of 3)
         Wounds (boxes, 0 of 3)
         What you are hiding (text, secret)
Cards    The journey: Nightfall (clock, 0 of 6)
Decks    Strangers (3 cards)
Tables   Places (3 entries)
Rolls    Try your luck (2d6+Luck)
Rules    316 characters
Ignored  colour, on line 30
`,
  });
});

test('a fault is given with its line, in a file as Notepad saves it', async () => {
  const kit = readFileSync('kits/lamplighters.md', 'utf8').replace('gm: optional', 'gm: maybe');
  expect(await check(Buffer.from(`\ufeff${kit.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Line 7: “gm” must be yes, no or optional, not “maybe”.\n',
  });
});
