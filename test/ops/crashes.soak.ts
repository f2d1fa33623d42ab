import { playThroughCrashes } from './crashes.js';
import { useScratch } from './scratch.js';

const scratch = useScratch();

test('50 tables of all four games lose nothing to 20 kills', async () => {
  const moves = await playThroughCrashes(scratch, { tables: 50, kills: 20, mostMovesBetween: 300 });
  process.stderr.write(`${moves} moves were acknowledged.\n`);
});
