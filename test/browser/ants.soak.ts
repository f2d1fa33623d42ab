import { inStep, playSuggestion } from '../support/tables.js';
import { caughtUp, describeInBrowser, SMALL_PHONE, useBrowser } from './harness.js';

/** Every tween then ends on its second frame, but none is skipped. */
function hurryTheClock() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => draw(now * 500));
}

describeInBrowser('Ants of Destiny, animated', () => {
  const site = useBrowser();

  test('every move of a game is acted out on the GM’s screen without a fault', async () => {
    const gm = await site.create({ game: 'ants', seat: 'gm', options: { foodGoal: 10 } });
    const player = await site.join(gm.code, { name: 'Bo' });
    await gm.start();
    const page = await site.pageOf(gm, { viewport: SMALL_PHONE, motion: true });
    const redrawn = [];
    page.on(
      'console',
      (message) => /canvas|redrawn/.test(message.text()) && redrawn.push(message.text()),
    );
    await page.evaluate(hurryTheClock);
    await page.waitForSelector('.stage:not([data-frames="0"])');
    while (gm.status !== 'ended') {
      await playSuggestion(gm.awaited ? gm : player);
      await inStep([gm, player]);
      await caughtUp(page);
    }
    expect([...site.faults, ...redrawn]).toEqual([]);
  });
});
