import { seededRandom } from '@tiny-tables/rules';
import { startEvening } from './evening.js';

/** Kills the server after a random number of moves, again and again, with games under way. */
export async function playThroughCrashes(scratch, { tables, kills, mostMovesBetween }) {
  const random = seededRandom('crashes');
  const server = await scratch.server();
  const evening = await startEvening(scratch, [server.url], tables);
  for (let kill = 0; kill < kills; kill++) {
    await evening.afterMoves(random.roll(mostMovesBetween));
    await evening.sitOut(server.restart);
  }
  await evening.finish();
  return evening.moves();
}
