import { cpus } from 'node:os';
import { Command, Option } from 'commander';
import {
  type Effort,
  idleRigs,
  type Measure,
  measureIdle,
  measureMoves,
  MEASURES,
  Readings,
} from './compare.js';
import { crowded } from './crowded.js';
import type { Finding, Part } from './finding.js';
import { timeFlushes } from './flush.js';
import { growth } from './growth.js';
import { longStory } from './long-story.js';
import { manyCards } from './many-cards.js';
import { rejoining } from './rejoining.js';
import type { Contender, Rig } from './rig.js';
import { median, spread } from './statistics.js';
import { againstBaseline, antsWaits, busy, commits, firstTable, hugeGame } from './under-load.js';

/** `--quick` leaves these out, unless one is asked for by name. */
const PARTS: Record<string, Part> = {
  busy,
  crowded,
  rejoining,
  cards: manyCards,
  commits,
  'huge-game': hugeGame,
  'first-table': firstTable,
  'ants-waits': antsWaits,
  'long-story': longStory,
  growth,
  ...(process.env.BENCH_BASELINE && { baseline: againstBaseline }),
};

// The set-up's HTTP connections close within 6 s, and V8 compacts its heap once, after about 110 s
// of quiet. A quick run measures idling between the two, and a full one after both.
const QUICK: Effort = {
  warmUpGames: 100,
  rounds: 3,
  secondsARound: 3,
  crowds: 1,
  secondsToSettle: 6,
};
const FULL: Effort = {
  warmUpGames: 300,
  rounds: 5,
  secondsARound: 8,
  crowds: 3,
  secondsToSettle: 130,
};
const IDLE_PAIRS = 3;

const flags = new Command('npm run bench --')
  .option('--quick', 'the comparison alone, in under two minutes')
  .option('--json', 'end with the ratios as one line of JSON')
  .addOption(
    new Option('--only <part>', 'run one part').choices(['moves', 'idle', ...Object.keys(PARTS)]),
  )
  .parse()
  .opts<{ quick?: true; json?: true; only?: string }>();

const wanted = (part: string): boolean => (flags.only ?? part) === part;
const readings = new Readings();

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`A flush of the disk takes ${spread(timeFlushes())} ms`);

if (flags.quick) {
  // Idling takes a minute and next to no CPU, so here it overlaps with the rest.
  const idle = wanted('idle') ? await idleRigs(readings) : [];
  await Promise.all([
    measureIdle(readings, idle, QUICK),
    wanted('moves') && measureMoves(readings, QUICK),
  ]);
} else {
  if (wanted('moves')) await measureMoves(readings, FULL);
  const idle: Rig[] = [];
  for (let pair = 0; wanted('idle') && pair < IDLE_PAIRS; pair++) {
    idle.push(...(await idleRigs(readings)));
  }
  await measureIdle(readings, idle, FULL);
}

const measures = Object.keys(MEASURES) as Measure[];

function row(measure: Measure): Record<string, string> {
  const cells = Object.entries({
    ours: readings.of('ours', measure),
    'boardgame.io': readings.of('boardgameio', measure),
    FlatFile: readings.of('durable', measure),
    floor: readings.of('floor', measure),
    '× boardgame.io': readings.against('boardgameio', measure),
    '× FlatFile': readings.against('durable', measure),
    '× floor': readings.against('floor', measure),
  });
  const taken = cells.filter(([, values]) => values.length > 0);
  return Object.fromEntries(taken.map(([column, values]) => [column, spread(values)]));
}

if (wanted('moves') || wanted('idle')) {
  console.table(Object.fromEntries(measures.map((measure) => [MEASURES[measure], row(measure)])));
}

const findings: Finding[] = [];
for (const [name, part] of Object.entries(PARTS)) {
  if (flags.only !== name && (flags.quick || flags.only)) continue;
  for await (const finding of part()) findings.push(finding);
}
if (findings.length > 0) {
  console.table(Object.fromEntries(findings.map(({ measure, ...cells }) => [measure, cells])));
}

function ratiosAgainst(rival: Contender, wanted: readonly Measure[]): Record<string, number> {
  const ratio = (measure: Measure): number =>
    Number(median(readings.against(rival, measure)).toPrecision(3));
  return Object.fromEntries(wanted.map((measure) => [measure, ratio(measure)]));
}

if (flags.json) {
  const ratios = {
    vsBoardgameIo: ratiosAgainst('boardgameio', measures),
    vsFloor: ratiosAgainst('floor', ['latencyP50']),
    vsDurablePeer: ratiosAgainst('durable', ['cpuPerMove', 'latencyP50']),
  };
  console.log(JSON.stringify(ratios));
}
