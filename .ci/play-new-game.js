// Plays the game that new-game wrote against a bot, in a browser, and replays, checks and saves it.
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';

export async function playNewGame(url, title, file) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? assert.fail('Set CHROMIUM to the path of Chromium.'),
    args: ['--no-proxy-server'],
  });
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    page.setDefaultTimeout(Number(process.env.TEST_WAIT_MS ?? 60_000));
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.goto(url);
    await page
      .locator('.game-card', { hasText: title })
      .getByRole('button', { name: /bot/ })
      .click();
    await page.getByRole('textbox', { name: /^Cargo/ }).fill('A crate of bees.');
    await page.locator('.card-table').getByRole('button', { name: 'The ferry' }).waitFor();
    // The ferry may sink before the last bend.
    let answered = '';
    for (;;) {
      const next = page.locator(`.result, [data-prompt]:not([data-prompt="${answered}"])`).first();
      answered = await next.getAttribute('data-prompt');
      if (!answered) break;
      if (answered.startsWith('act:')) await next.getByRole('radio', { name: /^Row/ }).check();
      await page.locator(`[data-prompt="${answered}"] [type=submit]`).click();
    }
    await page.locator('.plain-die').first().waitFor();
    await button('Menu').click();
    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await button('Next move').click();
    await page.locator('.replay .card-table').getByRole('button', { name: 'The ferry' }).waitFor();
    await button('Keep').click();
    await button('Check the dice').click();
    assert.equal(await page.locator('.verdict').getAttribute('data-verdict'), 'verified');
    const saving = page.waitForEvent('download');
    await button('Save the game file').click();
    await (await saving).saveAs(file);
  } finally {
    await browser.close();
  }
}
