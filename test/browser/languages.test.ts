import { readFileSync } from 'node:fs';
import { answer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectFitForFingers,
  speakBox,
  useBrowser,
} from './harness.js';

const PHONE = { width: 375, height: 667 };

const said = (tag, english) =>
  JSON.parse(readFileSync(`locales/${tag}/page.json`, 'utf8'))[english];
const languageOf = (page) => page.locator('html').getAttribute('lang');

/** The catalogues that a page has fetched, as `es/page`. */
function cataloguesOf(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /locales\/(.*)\.json/.exec(name)?.[1] ?? [])
      .sort(),
  );
}

describeInBrowser('languages on the page', () => {
  const site = useBrowser();

  test('the browser’s language is the default, and only its catalogues are fetched', async () => {
    const page = await site.visit('', { locale: 'es-MX', viewport: PHONE });
    await page.getByRole('link', { name: said('es', 'Play any game') }).waitFor();
    expect(await languageOf(page)).toBe('es');
    expect(await cataloguesOf(page)).toEqual(['es/about', 'es/engine', 'es/page', 'es/server']);
    await expectFitForFingers(page);

    const unknown = await site.visit('', { locale: 'fi-FI' });
    await unknown.getByRole('link', { name: 'Play any game' }).waitFor();
    expect([await languageOf(unknown), await cataloguesOf(unknown)]).toEqual(['en', []]);
  });

  test('a change in mid-game retells the table, keeps what is typed and is remembered', async () => {
    const { ada, bo } = await site.duel();
    await answer(ada, 'pick', { team: 'sword' });
    await answer(bo, 'pick', { team: 'lotus' });
    const twin = await site.join(ada.code, { token: ada.token, language: 'ja' });
    const page = await site.pageOf(ada, { canvas: false });
    await speakBox(page).fill('Half a line');

    await button(page, 'Menu').click();
    await button(page, 'Language: English').click();
    await page.getByText('made by an AI model').waitFor();
    await expectAccessible(page);
    await button(page, '日本語').click();
    await button(page.locator('.sheet'), said('ja', 'Close')).first().click();
    expect(await languageOf(page)).toBe('ja');
    const box = page.getByRole('textbox', { name: said('ja', 'Speak in the story') });
    expect(await box.inputValue()).toBe('Half a line');
    await page
      .locator('.controls')
      .getByText(twin.prompts.find(({ optional }) => !optional).title)
      .waitFor();
    const latin = async () =>
      (await page.locator('main').innerText()).replace(/Ada|Bo|\d*d\d+/g, '').match(/[a-z]+/gi);
    await waitFor(async () => (await latin()) === null, 'no English to be left');
    expect(await page.locator('.story').innerText()).toContain('Bo');

    // This Enter picks a word in the input method, and sends nothing.
    await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await box.pressSequentially('!');
    await box.press('Enter');
    const lines = () =>
      bo.log.flatMap(({ told }) => told.flatMap(({ by, text }) => (by ? text : [])));
    await waitFor(() => lines().length > 0);
    expect(lines()).toEqual([expect.stringContaining('!')]);

    await page.reload();
    await box.waitFor();
  });
});
