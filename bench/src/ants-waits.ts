import { must } from '@tiny-tables/rules/engine/refusal';
import { createTable } from '@tiny-tables/sdk';
import type { Browser } from 'playwright-core';
import { hasShown, launchBrowser, openTable } from './browser.js';
import { Rig } from './rig.js';

const WAITS = 21;

/** A solo game against the automatic GM, until it ends or has given `most` waits. */
async function playSolo(browser: Browser, url: string, most: number): Promise<number[]> {
  const table = await createTable(url, { game: 'ants', name: 'Ada', seat: 'player' });
  await table.addBot({ seat: 'gm' });
  await table.start();
  const page = await openTable(browser, url, table);
  await page.waitForSelector('.stage:not([data-frames="0"])');
  const isAsked = async (): Promise<boolean> => {
    await table.until(() => table.awaited || table.status === 'ended');
    await page.waitForFunction(hasShown, table.version);
    return table.awaited;
  };
  const waits: number[] = [];
  for (let asked = await isAsked(); asked && waits.length < most;) {
    const { prompt, answer } = must(await table.suggest(), 'a move');
    const start = performance.now();
    await table.move(prompt.id, answer);
    asked = await isAsked();
    if (asked) waits.push(performance.now() - start);
  }
  await page.close();
  await table.leave();
  return waits;
}

/** Milliseconds from a player's move until they are asked again and the page has acted it all out. */
export async function measureAntsWaits(): Promise<number[] | undefined> {
  const browser = await launchBrowser();
  if (!browser) return undefined;
  const rig = await Rig.start('ours');
  const waits: number[] = [];
  while (waits.length < WAITS)
    waits.push(...(await playSolo(browser, rig.url, WAITS - waits.length)));
  await browser.close();
  await rig.stop();
  return waits;
}
