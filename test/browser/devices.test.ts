import { appendFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, startServer } from '../support/server.js';
import { answer, playOn, promptOf } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import {
  answerOnPage,
  button,
  caughtUp,
  describeInBrowser,
  formOf,
  KEYBOARD,
  LAN_HOST,
  moveOnPage,
  PHONE,
  playOnPages,
  speakBox,
  story,
  useBrowser,
} from './harness.js';
import { proxyUnder } from './proxy.js';

const QUICK = { canvas: false };

const pick = (table, team) => ({ prompt: promptOf(table, 'pick'), answer: { team } });

describeInBrowser('a seat that outlives devices and networks', () => {
  const site = useBrowser();
  let proxy;
  beforeAll(async () => (proxy = await proxyUnder('/table', site.server)));
  afterAll(() => proxy.close());

  test('a refresh, a second tab and a phone all hold the one seat', async () => {
    const { ada, bo } = await site.duel();
    const laptop = await site.pageOf(ada, QUICK);
    expect(laptop.url()).not.toContain('token');

    await speakBox(laptop).fill('Half a threat');
    await laptop.getByRole('radio', { name: 'Lotus' }).check();
    await laptop.reload();
    expect(await speakBox(laptop).inputValue()).toBe('Half a threat');
    expect(await laptop.getByRole('radio', { name: 'Lotus' }).isChecked()).toBe(true);

    const tab = Object.assign(await laptop.context().newPage(), { twin: ada });
    await tab.goto(laptop.url());
    await button(laptop, 'Menu').click();
    await laptop.getByText('Move to another device').click();
    const link = new URL(await laptop.getByRole('textbox', { name: 'Personal link' }).inputValue());
    await laptop.keyboard.press('Escape');
    const phone = await site.visit(link.pathname.slice(1) + link.hash, {
      ...QUICK,
      viewport: PHONE,
    });
    phone.twin = ada;

    await moveOnPage(tab, pick(ada, 'sword'));
    await moveOnPage(phone, pick(ada, 'lotus'));
    await answer(bo, 'pick', { team: 'sword' });
    await moveOnPage(laptop, { prompt: await waitFor(() => promptOf(ada, 'throw')) });
    for (const page of [laptop, tab, phone]) {
      await caughtUp(page, ada.version);
      expect(await story(page).textContent()).toContain('Ada sends Lotus');
      expect(await page.locator('.connection').textContent()).toBe('Connected');
    }
  });

  test('a personal link that was cut short says so, and leaves the address bar', async () => {
    const ada = await site.create();
    const page = await site.visit(`t/${ada.code}#token=${ada.token.slice(0, -3)}`);
    expect(await page.getByRole('alert').textContent()).toContain('may have been cut short');
    expect(page.url()).not.toContain('token');
  });

  test('a silent network is noticed on waking or on acting, and nothing is lost', async () => {
    const { ada, bo } = await site.duel();
    const page = await site.pageOf(ada, { ...QUICK, url: `http://127.0.0.1:${proxy.port}/table` });
    // The outage is too brief to poll for, so the page's own words are recorded.
    await page.evaluate(() => {
      const banners = document.querySelector('.banners');
      window.said = [];
      new MutationObserver(() => window.said.push(banners.textContent)).observe(banners, {
        childList: true,
      });
    });
    const outages = () =>
      page.evaluate(() => window.said.filter((text) => /lost/.test(text)).length);

    proxy.silence();
    await playOn([ada, bo], () => ada.view.open.battle === 3);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await caughtUp(page);
    await story(page).getByText('Battle 3').waitFor({ state: 'attached' });
    expect(await outages()).toBe(1);

    proxy.silence();
    const { version } = ada;
    await moveOnPage(page);
    expect(ada.version).toBe(version + 1);
    expect(await outages()).toBe(2);
  });

  test('an open tab reloads itself after an upgrade, and only then', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tiny-tables-upgrade-'));
    for (const name of ['dist', 'package.json']) {
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    const server = await startServer({ command: [join(folder, 'dist/cli.js'), 'serve'] });
    try {
      const ada = await site.create({}, server.url);
      await ada.addBot();
      await ada.start();
      const page = await site.pageOf(ada, { ...QUICK, url: server.url });
      const build = () => page.locator('meta[name=build]').getAttribute('content');
      const before = await build();
      let loads = 0;
      page.on('load', () => loads++);

      await server.restart();
      await moveOnPage(page, { prompt: promptOf(ada, 'roleplay') });
      expect(loads).toBe(0);

      appendFileSync(join(folder, 'dist/public/index.html'), '<!-- a later version -->');
      await server.restart();
      await waitFor(() => loads === 1);
      expect(await build()).not.toBe(before);
      await moveOnPage(page, pick(ada, 'sword'));
      await page.context().close();
      // The page may have been fetching scripts ahead of their use while the server was down.
      const faults = site.faults.splice(0);
      expect(faults.filter((fault) => !fault.includes('ERR_CONNECTION_REFUSED'))).toEqual([]);
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });

  test('a whole game plays behind a proxy under /table/, on plain http, by keyboard alone', async () => {
    const url = `http://${LAN_HOST}:${proxy.port}/table`;
    const page = Object.assign(await site.visit('', { ...QUICK, url }), { hands: KEYBOARD });
    const missing = () => [crypto.subtle, crypto.randomUUID, navigator.clipboard];
    expect(await page.evaluate(missing)).toEqual([undefined, undefined, undefined]);

    await KEYBOARD.press(page.getByRole('link', { name: 'New table: Caltrops' }));
    await KEYBOARD.type(page.getByLabel('Your name'), 'Ada');
    await page.keyboard.press('Enter');
    await KEYBOARD.press(button(page, 'Copy Invite link'));
    await button(page, 'Copied Invite link').waitFor();
    const chat = page.getByRole('textbox', { name: 'Message' });
    await KEYBOARD.type(chat, '');
    await page.keyboard.press('ControlOrMeta+v');
    expect(await chat.inputValue()).toBe(page.url());
    expect(page.url()).toMatch(new RegExp(`^${url}/t/\\w{4}-\\w{4}$`));

    await page.reload();
    const ada = await site.twin(page);
    const bo = await site.join(ada.code, { name: 'Bo' });
    await KEYBOARD.press(button(page, 'Start the game'));
    await waitFor(() => ada.awaited);

    // The form that had the focus goes, and the focus stays among the controls.
    await answerOnPage(page, pick(ada, 'sword'));
    await formOf(page, await waitFor(() => ada.view.own.pick && promptOf(ada, 'pick'))).waitFor();
    await page.waitForSelector('.controls:focus-within');

    await playOnPages([page, bo]);
    await page.locator('.result').getByText(ada.outcome.text).waitFor();
  });
});
