// What people feel: a busy server, a neighbour's large game, a first visit, and a wait.
import pg from 'pg';
import { measureAntsWaits } from './ants-waits.js';
import { NO_BROWSER } from './browser.js';
import { busyRig, measureRound, Readings } from './compare.js';
import type { Finding } from './finding.js';
import { measureFirstTable } from './first-table.js';
import { USUAL_GAME } from './hall.js';
import { measureHugeGame, type Stall } from './huge-game.js';
import { startPostgres } from './postgres.js';
import { newFolder, Rig } from './rig.js';
import { figure, ratios, spread } from './statistics.js';

const ROUNDS = 5;

/** The comparison again, at 1,500 tables and in turns of three seconds. */
export async function* busy(): AsyncGenerator<Finding> {
  const rigs = await Promise.all(
    (['ours', 'boardgameio'] as const).map((each) => busyRig(each, 300, 1_500)),
  );
  const readings = new Readings();
  for (let round = 0; round < ROUNDS; round++) await measureRound(readings, rigs, 2, 3);
  await Promise.all(rigs.map((rig) => rig.stop()));
  yield {
    measure: 'CPU a move at 1,500 tables ÷ boardgame.io',
    figure: spread(readings.against('boardgameio', 'cpuPerMove')),
    target: '0.85',
  };
  yield {
    measure: 'a move’s median time there (ms)',
    figure: spread(readings.of('ours', 'latencyP50')),
  };
}

export async function* commits(): AsyncGenerator<Finding> {
  const measure = 'PostgreSQL commits a move at 1,200 tables';
  const postgres = await startPostgres();
  if (!postgres) return yield { measure, figure: 'PostgreSQL is not installed', target: '0.5' };
  const rig = await Rig.start('ours', newFolder(), { DATABASE_URL: postgres.url });
  const database = new pg.Client(postgres.url);
  await database.connect();
  // Each transaction that writes takes the next of these numbers.
  const written = async (): Promise<number> =>
    Number((await database.query<{ id: string }>('select txid_current() as id')).rows[0]?.id);
  await rig.ask('fill', { count: 1_200, stages: USUAL_GAME });
  const [shares, slowest]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await rig.ask('prepare', 4);
    const before = await written();
    const { moves, p99Ms } = await rig.ask('play', { moves: 4, everySeconds: 1 });
    shares.push(((await written()) - before - 1) / moves);
    slowest.push(p99Ms);
  }
  await database.end();
  await rig.stop();
  await postgres.stop();
  yield { measure, figure: spread(shares), target: '0.5' };
  yield { measure: 'a move’s 99th percentile there (ms)', figure: spread(slowest) };
}

export async function* hugeGame(): AsyncGenerator<Finding> {
  const measured = await measureHugeGame();
  const game = `a game of ${figure(measured.bytes / 1e6)} MB`;
  const finding = (done: string, { ownMs, othersMs }: Stall): Finding => ({
    measure: `another table’s longest wait while ${done}`,
    figure: `${spread(othersMs)} ms, of ${spread(ownMs)} ms`,
    target: '50 ms',
  });
  yield finding(`${game} is exported`, measured.export);
  yield finding(`${game} is told`, measured.tale);
  yield finding(`${game} is revived`, measured.revival);
  yield finding('a 10 MB adventure is uploaded', measured.adventure);
}

export async function* firstTable(): AsyncGenerator<Finding> {
  const times = await measureFirstTable();
  yield {
    measure: 'Play the bot on a slow line: a first visit ÷ cached',
    figure: times
      ? `${spread(ratios(times.first, times.cached))}; first ${spread(times.first)} ms`
      : NO_BROWSER,
    target: '1.4',
  };
}

export async function* antsWaits(): AsyncGenerator<Finding> {
  const waits = await measureAntsWaits();
  yield {
    measure: 'the wait between a player’s moves in Ants, in Chromium (ms)',
    figure: waits ? spread(waits) : NO_BROWSER,
    target: '4,000',
  };
}

/** This build and the one that `BENCH_BASELINE` names, in fresh processes, since two of one build differ. */
export async function* againstBaseline(): AsyncGenerator<Finding> {
  const readings = new Readings();
  for (let pair = 0; pair < ROUNDS; pair++) {
    const rigs = await Promise.all(
      (['ours', 'baseline'] as const).map((each) => busyRig(each, 300)),
    );
    await measureRound(readings, rigs, 8);
    await Promise.all(rigs.map((rig) => rig.stop()));
  }
  yield {
    measure: 'CPU a move ÷ the baseline’s',
    figure: spread(readings.against('baseline', 'cpuPerMove')),
  };
}
