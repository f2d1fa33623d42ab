import { caughtUp, describeInBrowser, SMALL_PHONE, useBrowser } from './harness.js';
import { playTo, REHEARSED, rehearse, stage } from './tour.js';

/** Each frame moves the stage's clock on by `step`, however long the machine takes to draw it. */
function steadyTheClock(step) {
  const request = window.requestAnimationFrame;
  let [last, clock] = [undefined, 0];
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      if (now !== last) clock += step;
      last = now;
      draw(clock);
    });
  // Nobody is looking, and filling the pixels is most of the cost.
  WebGL2RenderingContext.prototype.drawElements = () => {};
}

describeInBrowser('Ants of Destiny, animated', () => {
  const site = useBrowser(REHEARSED);

  test.each(['classic', 'story'])(
    'the GM’s screen acts out a %s game without a fault',
    async (pace) => {
      const options = { foodGoal: 10, pace };
      const table = { game: 'ants', players: 1, options, erratic: false };
      const rehearsal = rehearse(table, 0);
      const seats = await stage(site, table, rehearsal);
      const page = await site.pageOf(seats.gm, { viewport: SMALL_PHONE, motion: true });
      const redrawn = [];
      page.on(
        'console',
        (message) => /canvas|redrawn/.test(message.text()) && redrawn.push(message.text()),
      );
      await page.evaluate(steadyTheClock, 10_000);
      await page.waitForSelector('.stage:not([data-frames="0"])');
      for (let made = 1; made <= rehearsal.moves.length; made++) {
        await playTo(seats, rehearsal, made);
        await caughtUp(page);
      }
      await page.close();
      expect(seats.gm.status).toBe('ended');
      expect([...site.faults, ...redrawn]).toEqual([]);
    },
  );
});
