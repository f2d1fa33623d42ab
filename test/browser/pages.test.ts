import { games } from '@tiny-tables/rules';
import { answer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectFitForFingers,
  LAPTOP,
  screenshot,
  SIDEWAYS_PHONE,
  SMALL_PHONE,
  story,
  useBrowser,
} from './harness.js';

/** Checks a page on the smallest phone, both ways up, and leaves it at a laptop's size. */
async function inspect(page, name) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  const sizes = { sideways: SIDEWAYS_PHONE, phone: SMALL_PHONE };
  for (const [size, viewport] of Object.entries(sizes)) {
    await page.setViewportSize(viewport);
    await screenshot(page, `${name}-${size}`);
    await expectFitForFingers(page);
  }
  await expectAccessible(page);
  await page.setViewportSize(LAPTOP);
  await screenshot(page, name);
}

/** The open table has a card of its own kind, and no author to credit. */
const adapted = games.filter(({ about }) => about.id !== 'open');

describeInBrowser('the pages around the games', () => {
  const site = useBrowser();

  test('the home page tells of every game, and of your tables with whose turn it is', async () => {
    const { ada } = await site.duel();
    await ada.configure({ listed: true });
    const page = await site.pageOf(ada, { canvas: false });
    await page.getByRole('link', { name: 'Tiny Tables' }).click();
    const yours = page.getByRole('region', { name: 'Your tables' });
    await yours.getByRole('link', { name: 'Caltrops Ada and Bo Your turn' }).waitFor();
    await page.getByRole('link', { name: 'Caltrops Ada and Bo Watch' }).waitFor();
    for (const { about } of adapted) {
      const card = page.getByRole('article').filter({ hasText: about.title });
      expect(await card.textContent()).toContain(about.duration);
      expect(await page.getByRole('contentinfo').textContent()).toContain(about.credit.author);
    }
    const rows = await page.$$eval('.play-buttons .button', (all) => all.map((b) => b.offsetTop));
    expect(new Set(rows).size).toBe(1);

    await page.getByLabel('Have a code?').fill('acde fhj0');
    await button(page, 'Join').click();
    expect(await page.getByRole('alert').textContent()).toContain('codes never contain “0”');
    await inspect(page, 'home');
    await page.getByLabel('Theme').selectOption({ label: 'Dark' });

    await answer(ada, 'pick', { team: 'sword' });
    await page.reload();
    await yours.getByRole('link', { name: 'Waiting for Bo' }).waitFor();
    const scheme = () => getComputedStyle(document.documentElement).colorScheme;
    expect(await page.evaluate(scheme)).toBe('dark');
    await screenshot(page, 'home-dark');
    await yours.getByRole('link').click();
    await story(page).getByText('You pick Sword').waitFor({ state: 'attached' });
  });

  test('a newcomer moves in three clicks and no typing, before the canvas has come', async () => {
    const page = await site.visit('', { viewport: SMALL_PHONE });
    const fetched = [];
    page.on('request', (request) => fetched.push(new URL(request.url()).origin));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/assets/scene-host-*', (route) => released.then(() => route.continue()));

    await button(page, 'Play the bot: Caltrops').click();
    await page.getByRole('radio', { name: 'Lotus' }).click();
    await button(page, 'Send them').click();
    await story(page).getByText('sends Lotus').waitFor({ state: 'attached' });
    expect(await page.locator('canvas').count()).toBe(0);
    release();
    await page.waitForSelector('canvas');
    expect(new Set(fetched)).toEqual(new Set([site.url]));

    // Alone with a bot, a rematch starts at once.
    const first = await site.twin(page);
    await first.concede();
    await button(page, 'Play again').click();
    await page.waitForSelector('[data-status=playing]');
    await inspect(page, 'table');
    for (const viewport of [SMALL_PHONE, SIDEWAYS_PHONE]) {
      await page.setViewportSize(viewport);
      await page.getByRole('radio', { name: 'Sword' }).check();
      for (const part of [page.locator('.board'), button(page, 'Send them')]) {
        await waitFor(async () => {
          const { y, height } = await part.boundingBox();
          return y >= 0 && y + height <= viewport.height;
        }, `${part} to be in sight`);
      }
    }
  });

  test('the way to a table fits a phone and passes axe', async () => {
    const page = await site.visit('new/ants');
    await page.getByLabel('Your name').fill(' ');
    await button(page, 'Open the table').click();
    expect(await page.getByRole('alert').textContent()).toBe('A name cannot be empty.');
    await inspect(page, 'new-table');

    const host = await site.create({ game: 'ants', seat: 'gm' });
    await page.goto(`${site.url}/t/${host.code}`);
    await inspect(page, 'door');
    await button(page, 'Take a seat').click();
    await page.getByText('Waiting for Ada to start.').waitFor();
    await inspect(page, 'lobby-guest');
  });

  test.each(adapted.map(({ about }) => about))(
    'the rules of $title credit their author',
    async (about) => {
      const page = await site.visit(`rules/${about.id}`, { viewport: SMALL_PHONE });
      const rules = await page.getByRole('article').textContent();
      expect(rules).toContain(about.credit.author);
      expect(rules).toMatch(/ruling/i);
      await screenshot(page, `rules-${about.id}`);
      await expectFitForFingers(page);
      await expectAccessible(page);
    },
  );

  test('a wrong address says what is wrong with it', async () => {
    const page = await site.visit();
    for (const [path, cause] of [
      ['nowhere', 'There is no page at this address.'],
      ['new/chess', 'This server has no game of that name.'],
      ['t/ACDE', 'a code has 8 letters and digits'],
      ['t/acde%20fhjk', 'It may be mistyped'],
    ]) {
      await page.goto(`${site.url}/${path}`);
      expect(await page.getByRole('alert').textContent()).toContain(cause);
    }
    await inspect(page, 'no-such-table');
  });
});
