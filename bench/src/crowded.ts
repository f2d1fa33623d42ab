import { busyRig, measureTurn, type Turn } from './compare.js';
import type { Finding } from './finding.js';
import { figure, spread } from './statistics.js';

const TABLES = 10_000;
const EVERY_SECONDS = 5;
const ROUNDS = 3;
/** A round takes in a whole cycle of the heartbeat. */
const MOVES_A_ROUND = 5;
/** For the database, the listener, and the requests that open tables. */
const OTHER_FILES = 150;

/** Each table has two sockets, and a process may have only so many files open. */
function mostTables(): number {
  const { userLimits } = process.report.getReport() as {
    userLimits?: { open_files: { hard: number | 'unlimited' } };
  };
  const files = userLimits?.open_files.hard;
  return typeof files === 'number'
    ? Math.min(TABLES, Math.floor((files - OTHER_FILES) / 2))
    : TABLES;
}

/** As many tables as the goal names, each making a move every five seconds. */
export async function* crowded(): AsyncGenerator<Finding> {
  const count = mostTables();
  const rig = await busyRig('ours', 300, 0);
  // They are early enough in their games that none ends, so none needs a spare's sockets.
  await rig.ask('fill', { count, stages: 4 });
  const rounds: Turn[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await rig.ask('collectGarbage', undefined);
    rounds.push(await measureTurn(rig, MOVES_A_ROUND, EVERY_SECONDS));
  }
  const { rss } = await rig.usage();
  await rig.stop();
  const of = (key: keyof Turn): string => spread(rounds.map((round) => round[key]));
  yield {
    measure: `a move’s 99th percentile at ${count.toLocaleString('en')} tables, a move each every 5 s (ms)`,
    figure: of('latencyP99'),
    target: `100, at ${figure(TABLES)}`,
  };
  yield { measure: 'CPU a move there (µs)', figure: of('cpuPerMove') };
  yield { measure: 'resident memory there (MB)', figure: figure(rss / 2 ** 20) };
}
