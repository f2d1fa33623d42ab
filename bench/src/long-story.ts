// What a move costs the page as its story grows, over an evening that nobody reloads.
import { must } from '@tiny-tables/rules/engine/refusal';
import { createTable } from '@tiny-tables/sdk';
import { hasShown, launchBrowser, NO_BROWSER, openTable } from './browser.js';
import type { Finding } from './finding.js';
import { Rig } from './rig.js';
import { ratios, spread } from './statistics.js';

const [SHORT, LONG] = [300, 3_000];
const ROUNDS = 5;
const MOVES_A_ROUND = 20;
/** As many requests as the SDK leaves unanswered. */
const AT_ONCE = 32;

export async function* longStory(): AsyncGenerator<Finding> {
  const measure = 'the page’s work for a move after 3,000 moves ÷ after 300';
  const browser = await launchBrowser();
  if (!browser) return yield { measure, figure: NO_BROWSER };
  const rig = await Rig.start('ours');
  const table = await createTable(rig.url, { game: 'open', name: 'Ada' });
  await table.start();
  const page = await openTable(browser, rig.url, table);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

  const busyMs = async (): Promise<number> => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    const tasks = metrics.find(({ name }) => name === 'TaskDuration');
    return must(tasks, 'the time of tasks').value * 1000;
  };
  const tell = async (lines: number): Promise<void> => {
    const line = (at: number): string => `The *lamp* at post ${table.version + at} goes out.`;
    await Promise.all(Array.from({ length: lines }, (_, at) => table.narrate(line(at))));
    await page.waitForFunction(hasShown, table.version);
  };
  const msAMoveAfter = async (moves: number): Promise<number[]> => {
    while (table.version < moves) await tell(AT_ONCE);
    const rounds: number[] = [];
    while (rounds.length < ROUNDS) {
      const before = await busyMs();
      for (let made = 0; made < MOVES_A_ROUND; made++) await tell(1);
      rounds.push(((await busyMs()) - before) / MOVES_A_ROUND);
    }
    return rounds;
  };
  const [short, long] = [await msAMoveAfter(SHORT), await msAMoveAfter(LONG)];
  await browser.close();
  await table.leave();
  await rig.stop();
  yield { measure, figure: `${spread(ratios(long, short))}; ${spread(long)} ms`, target: '2' };
}
