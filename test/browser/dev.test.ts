import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../support/server.js';
import { waitFor } from '../support/waiting.js';
import { button, describeInBrowser, useBrowser } from './harness.js';

describeInBrowser('the development server', () => {
  const site = useBrowser();

  test('serves the page from its source, and a game starts', async () => {
    const dataDir = mkdtempSync(join(tmpdir(), 'tiny-tables-'));
    const env = { PATH: process.env.PATH, PORT: '0', DATA_DIR: dataDir, NO_COLOR: '1' };
    const dev = spawn(process.execPath, ['scripts/dev.js'], { cwd: ROOT, env });
    let output = '';
    for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (output += text));
    try {
      const [, url] = await waitFor(() => /Local: +(\S+)\/\n/.exec(output), 'its address');
      const page = await site.visit('', { url, canvas: false });
      await button(page, 'Play the bot: Caltrops').click();
      await page.waitForSelector('[data-status=playing]');
      expect(output).not.toMatch(/error|failed/i);
      await page.close();
    } finally {
      dev.kill('SIGINT');
      await once(dev, 'close');
      rmSync(dataDir, { recursive: true, force: true });
    }
  });
});
