import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from 'playwright-core';
import { launchBrowser } from './browser.js';
import { Rig } from './rig.js';

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const ON_HOME_PAGE_MS = 3_000;
const ROUNDS = 5;

async function playTheBot(context: BrowserContext, url: string): Promise<number> {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await page.goto(url, { waitUntil: 'commit' });
  const button = page.getByRole('button', { name: 'Play the bot' });
  await button.waitFor();
  await sleep(ON_HOME_PAGE_MS);
  const start = performance.now();
  await button.dispatchEvent('click');
  await page.waitForFunction(() => document.querySelector('.stage:not([data-frames="0"])'));
  const took = performance.now() - start;
  await page.close();
  return took;
}

/** Milliseconds from the click to a drawn table: on a first visit, and with everything cached. */
export async function measureFirstTable(): Promise<
  Record<'first' | 'cached', number[]> | undefined
> {
  const browser = await launchBrowser();
  if (!browser) return undefined;
  const rig = await Rig.start('ours');
  const [first, cached]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const context = await browser.newContext();
    first.push(await playTheBot(context, rig.url));
    cached.push(await playTheBot(context, rig.url));
    await context.close();
  }
  await browser.close();
  await rig.stop();
  return { first, cached };
}
