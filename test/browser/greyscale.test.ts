import { promptOf } from '../support/tables.js';
import { caughtUp, describeInBrowser, formOf, playOnPages, useBrowser } from './harness.js';

describeInBrowser('without colour', () => {
  const site = useBrowser();

  test('a game of coloured dice is played by words and shapes', async () => {
    const ada = await site.create({ game: 'goblins' });
    await ada.start();
    const page = await site.pageOf(ada, { canvas: false });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setEmulatedVisionDeficiency', { type: 'achromatopsia' });
    const sending = () => promptOf(ada, 'send');

    await playOnPages([page], { until: sending });
    await caughtUp(page);
    const goblins = formOf(page, sending()).locator('label:has([type=checkbox])');
    const words = await goblins.allInnerTexts();
    expect(new Set(words).size).toBe(5);
    for (const each of words) expect(each).toMatch(/agility|brawn|guile/i);
    expect(await page.locator('.waiting p').textContent()).toBe('Your move');

    const lookAtFirst = async () => {
      await goblins.first().click();
      await page.mouse.move(0, 0);
      return goblins.first().screenshot();
    };
    const [chosen, notChosen] = [await lookAtFirst(), await lookAtFirst()];
    expect(chosen.equals(notChosen)).toBe(false);

    await playOnPages([page]);
    await page.locator('.result').getByText(ada.outcome.text).waitFor();
  });
});
