import { playThroughCrashes } from './crashes.js';
import { useScratch } from './scratch.js';
import { describeWith, startPostgres } from './services.js';

const scratch = useScratch();

const QUIET = { tables: 8, mostMovesBetween: 30, faultOneIn: 8 };
/** Enough tables at once for the server to hold their moves and commit them together. */
const BUSY = { tables: 160, mostMovesBetween: 1_000, faultOneIn: 30, kills: 5 };

async function soak(options) {
  const { moves, lines, failures } = await playThroughCrashes(scratch, options);
  process.stderr.write(`Kept ${moves} moves and ${lines} lines through ${failures} failures.\n`);
}

test('SQLite loses nothing to 140 kills, with failures between them', () =>
  soak({ ...QUIET, kills: 140 }));

test('SQLite loses nothing on a busy server', () => soak(BUSY));

describeWith('postgresql')('PostgreSQL', () => {
  test.each([
    ['to 60 kills, with failures between them', { ...QUIET, kills: 60 }],
    ['on a busy server', BUSY],
  ])('loses nothing %s', async (_, options) => {
    const postgres = scratch.keep(await startPostgres(), () => postgres.stop());
    await soak({ ...options, env: { DATABASE_URL: await postgres.database() } });
  });
});
