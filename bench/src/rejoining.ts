import { setTimeout as sleep } from 'node:timers/promises';
import { joinTable, type Table } from '@tiny-tables/sdk';
import type { Finding } from './finding.js';
import { LongGame } from './long-game.js';
import { Rig } from './rig.js';
import { ratios, spread } from './statistics.js';

const ROUNDS = 9;

/** Snapshots are 500 moves apart, so this leaves the average number to be folded after one. */
const PAST_SNAPSHOT = 250;

async function storedGame(url: string, moves: number): Promise<Table> {
  const game = await LongGame.open(url);
  await game.playTo(moves + PAST_SNAPSHOT);
  await game.leave();
  return game.seats[0];
}

async function rejoin(url: string, { code = '', token }: Table): Promise<number> {
  // The room is dropped once its last client has gone.
  await sleep(500);
  const start = performance.now();
  const table = await joinTable(url, code, { token });
  const took = performance.now() - start;
  await table.leave();
  return took;
}

/** Coming back to a table that is only on the disk. */
export async function* rejoining(): AsyncGenerator<Finding> {
  // Flushing would only make the games take longer to set up.
  const rig = await Rig.start('ours', undefined, { FULL_SYNC: 'off' });
  const games = await Promise.all([storedGame(rig.url, 3_000), storedGame(rig.url, 30_000)]);
  const [short, long]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    short.push(await rejoin(rig.url, games[0]));
    long.push(await rejoin(rig.url, games[1]));
  }
  await rig.stop();
  yield {
    measure: 'rejoining a game of 30,000 moves ÷ one of 3,000',
    figure: spread(ratios(long, short)),
    target: '2',
  };
  yield { measure: 'rejoining the game of 3,000 moves (ms)', figure: spread(short) };
}
