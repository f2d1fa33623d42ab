import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/server.js';
import { playOn } from '../support/tables.js';
import { useScratch } from './scratch.js';
import { describeWith, freePort, startNginx } from './services.js';

const [, DOCUMENTED] = /```nginx\n([^`]*)```/.exec(
  readFileSync(join(ROOT, 'docs/server.md'), 'utf8'),
);

const scratch = useScratch();

/** A server under `/table/` of an nginx that is set up as the manual says. */
async function underSubPath({ strips, told }) {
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
  test.each(PROXIES)(
    'that $proxy, a game plays and a deep link finds its script',
    async (proxy) => {
      const url = await underSubPath(proxy);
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
