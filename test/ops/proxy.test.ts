import { appendFileSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  describeInBrowser,
  moveOnPage,
  playOnPages,
  useBrowser,
} from '../browser/harness.js';
import { ROOT } from '../support/server.js';
import { playOn } from '../support/tables.js';
import { useScratch } from './scratch.js';
import { describeWith, freePort, startNginx } from './services.js';

const [, DOCUMENTED] = /```nginx\n([^`]*)```/.exec(
  readFileSync(join(ROOT, 'docs/server.md'), 'utf8'),
);

/** A server under `/table/` of an nginx that is set up as the manual says. */
async function underSubPath(scratch, { strips, told }) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/table`;
  const server = await scratch.server({ TRUST_PROXY: 'loopback', PUBLIC_URL: told ? url : '' });
  const block = DOCUMENTED.replace(':2567', `:${server.port}${strips ? '/' : ''}`);
  const site = `server { listen 127.0.0.1:${port}; access_log off; ${block} }`;
  scratch.keep(await startNginx(port, site), (nginx) => nginx.stop());
  return url;
}

const PROXIES = [
  { proxy: 'passes the sub-path on', strips: false, told: true },
  { proxy: 'strips the sub-path', strips: true, told: true },
  { proxy: 'strips it, with no PUBLIC_URL', strips: true, told: false },
];

describeWith('nginx')('behind a proxy', () => {
  const scratch = useScratch();

  test.each(PROXIES)(
    'that $proxy, a game plays and a deep link finds its script',
    async (proxy) => {
      const url = await underSubPath(scratch, proxy);
      const [ada, bo] = await scratch.duel(url);
      await playOn([ada, bo]);

      const link = `${url}/t/${ada.code}`;
      const html = await (await fetch(link)).text();
      const base = new URL(/<base href="(.*?)"/.exec(html)[1], link);
      expect(base.href).toBe(`${url}/`);
      const script = await fetch(new URL(/<script .*?src="(.*?)"/.exec(html)[1], base));
      expect(script.headers.get('content-type')).toContain('javascript');
    },
  );
});

describeInBrowser('in a browser', () => {
  const site = useBrowser();
  const scratch = useScratch();

  describeWith('nginx')('behind a proxy', () => {
    test('a whole game plays under /table/, and its invite link stays there', async () => {
      const url = await underSubPath(scratch, PROXIES[0]);
      const ada = await scratch.create(url);
      const page = await site.pageOf(ada, { url, canvas: false });
      const link = await page.getByRole('textbox', { name: 'Invite link' }).inputValue();
      expect(link.startsWith(`${url}/t/`)).toBe(true);
      const bo = await scratch.join(url, link, { name: 'Bo' });
      await button(page, 'Start the game').click();
      await playOnPages([page, bo]);
      expect(await page.locator('.result').textContent()).toContain(ada.outcome.text);
      await page.close();
    });
  });

  test('a tab that was open during an upgrade reloads itself, and plays on', async () => {
    const installed = scratch.folder();
    for (const name of ['dist', 'package.json']) {
      cpSync(join(ROOT, name), join(installed, name), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(installed, 'node_modules'));
    const server = await scratch.server({}, [join(installed, 'dist/cli.js')]);
    const [ada] = await scratch.duel(server.url);
    const page = await site.pageOf(ada, { url: server.url, canvas: false });

    appendFileSync(
      join(installed, 'dist/public/index.html'),
      '<template id="upgraded"></template>',
    );
    await server.kill('SIGTERM');
    await server.start();
    await page.waitForSelector('#upgraded', { state: 'attached' });
    await moveOnPage(page);
    expect(ada.version).toBe(1);
    await page.close();
  });
});
