import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/server.js';
import { playOn, useServer } from '../support/tables.js';

const site = useServer();

const [, source] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/protocol.md'), 'utf8'));

test.each(['caltrops', 'goblins'])(
  'the manual’s bot plays a game of %s to its end',
  async (game) => {
    const ada = await site.create({ game });
    // Run from the package's root, where `tiny-tables/sdk` names its own build.
    const command = ['--input-type=module', '--eval', source, 'bot.mjs', site.url, ada.code];
    const bot = promisify(execFile)(process.execPath, command, { cwd: ROOT });
    await Promise.race([bot, ada.until(() => ada.talk.length > 0)]);
    await ada.start();
    await Promise.all([bot, playOn([ada])]);
    expect(ada.names('p2')).toBe('Robin');
    expect((await bot).stdout.trim()).toBe(ada.outcome.text);
  },
);
