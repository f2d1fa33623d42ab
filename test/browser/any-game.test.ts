import { join } from 'node:path';
import { waitFor } from '../support/waiting.js';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectFitForFingers,
  openFold,
  screenshot,
  showPane,
  SMALL_PHONE,
  story,
  useBrowser,
} from './harness.js';

const KIT = `---
title: Moth Court
author: A. Stranger
sheet:
  - counter: Nerve
    start: 2
---
Roll 2d6+Nerve when the lamp flares.

<script>document.title = 'ran'</script> ![bait](https://table.test/bait.png) [trap](javascript:alert(1))
`;

describeInBrowser('playing any game', () => {
  const site = useBrowser({ env: { GAMES: join(__dirname, '../../kits/lamplighters.md') } });
  const rules = (page) => page.getByRole('region', { name: 'Rules' });

  test('goes from pasted rules to a first roll, seats a latecomer and keeps the rules for the replay', async () => {
    const page = await site.visit('', { viewport: SMALL_PHONE, canvas: false });
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.getByRole('link', { name: 'New table: Lamplighters' }).click();
    await page.getByRole('button', { name: 'Lamplighters', pressed: true }).waitFor();
    await page.goBack();
    await page.getByRole('link', { name: 'Play any game' }).click();
    const box = page.getByLabel('The rules');
    const gmSwitch = page.getByRole('switch', { name: 'I will be the GM' });

    const broken = KIT.replace('start: 2', 'start: lots');
    await box.fill(broken);
    await button(page, 'Go to line 6').click();
    expect(
      await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    ).toBe('    start: lots');
    expect(await page.getByRole('alert').textContent()).toMatch(/line 6/i);
    await screenshot(page, 'any-game-fault');
    await page.reload();
    expect(await box.inputValue()).toBe(broken);

    await box.fill(KIT.replace('author', 'gm: no\nauthor'));
    await gmSwitch.waitFor({ state: 'detached' });
    const buffer = Buffer.from(`\ufeff${KIT.replaceAll('\n', '\r\n')}`, 'utf16le');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'moths.md', mimeType: 'text/plain', buffer });
    await gmSwitch.waitFor();
    await page.getByText('The table will be called “Moth Court”.').waitFor();
    await expectFitForFingers(page);
    await expectAccessible(page);
    await button(page, 'Open the table').click();

    const host = await site.twin(page);
    await page.getByRole('heading', { name: 'Moth Court', level: 1 }).waitFor();
    await openFold(page, 'Hosting');
    await page.getByLabel('Turn timer').waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(
      /\bbot\b|automatic GM|coach|Adventure/,
    );
    await openFold(page, 'Rules');
    await rules(page).getByText('By A. Stranger').waitFor();
    expect(await rules(page).locator('script, img, [href^=javascript]').count()).toBe(0);
    await button(page, 'Start the game').click();

    await page.waitForSelector('[data-status=playing]');
    await showPane(page, 'Rules');
    await button(page, 'Roll 2d6+Nerve').click();
    await story(page)
      .getByText(/2d6 ?\+ ?2/)
      .waitFor({ state: 'attached' });
    await page.waitForSelector('[data-pane=play]');
    expect([...origins]).toEqual([site.url]);

    const late = await site.visit(`t/${host.code}`, { canvas: false });
    await late.getByRole('heading', { name: 'Moth Court' }).waitFor();
    await button(late, 'Take a seat').click();
    await waitFor(() => host.info.seats.filter(({ person }) => person).length === 2);

    await host.move(host.prompts.find(({ kind }) => kind === 'end').id, {});
    await late.goto(`${site.url}/replay/${host.code}`);
    await late.getByRole('heading', { name: 'Moth Court', level: 1 }).waitFor();
    await showPane(late, 'Rules');
    await rules(late).getByText('when the lamp flares').waitFor();
  });
});
