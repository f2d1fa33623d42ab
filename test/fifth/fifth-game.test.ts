import { join } from 'node:path';
import { sharedSuite } from '../../packages/rules/src/testing/shared-suite.js';
import {
  button,
  caughtUp,
  describeInBrowser,
  KEYBOARD,
  playOnPages,
  story,
  useBrowser,
} from '../browser/harness.js';
import { ROOT } from '../support/server.js';
import { shellGame } from './shell-game.js';

sharedSuite(shellGame, {
  secrets: [
    {
      name: 'where the pea is',
      vary: 'answer',
      hiddenFrom: ({ before, action }) =>
        action.prompt?.startsWith('hide:')
          ? [before.seats.find((seat) => seat !== action.seat), null]
          : [],
    },
  ],
});

describeInBrowser('a fifth game', () => {
  const tsx = require.resolve('tsx');
  const site = useBrowser({ command: ['--import', tsx, join(ROOT, 'test/fifth/serve.ts')] });

  test('is offered, and plays through the real server on the page’s own controls', async () => {
    const ada = await site.visit();
    await ada.getByRole('link', { name: 'New table: The Shell Game' }).click();
    await ada.getByLabel('Your name').fill('Ada');
    await button(ada, 'Open the table').click();
    const { code } = await site.twin(ada);
    const bo = await site.pageOf(await site.join(code, { name: 'Bo' }));
    bo.hands = KEYBOARD;
    await button(ada, 'Start the game').click();
    await playOnPages([ada, bo]);

    await caughtUp(bo);
    expect(bo.twin.version).toBe(4);
    expect(await bo.locator('.result').textContent()).toContain(bo.twin.outcome.text);
    expect(await story(bo).textContent()).toMatch(/Ada hides the pea.*Bo lifts the \w+ cup/s);
  });
});
