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
import { measureGrowth } from './growth.js';
import { median, spread } from './statistics.js';
import { type Finding, UNDER_LOAD } from './under-load.js';

const QUICK: Effort = { warmUpGames: 100, rounds: 3, secondsARound: 3, crowds: 1 };
const FULL: Effort = { warmUpGames: 300, rounds: 5, secondsARound: 12, crowds: 3 };
const IDLE_ROUNDS = 3;

const flags = new Command('npm run bench --')
  .option('--quick', 'the comparison alone, in under two minutes')
  .option('--json', 'end with the ratios as one line of JSON')
  .addOption(
    new Option('--only <part>', 'run one part').choices([
      'moves',
      'idle',
      'growth',
      ...Object.keys(UNDER_LOAD),
    ]),
  )
  .parse()
  .opts<{ quick?: true; json?: true; only?: string }>();

const wanted = (part: string): boolean => (flags.only ?? part) === part;
const readings = new Readings();

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);

if (flags.quick) {
  // Idling takes a minute and next to no CPU, so here it overlaps with the rest.
  const idle = wanted('idle') ? await idleRigs(readings) : [];
  await Promise.all([
    measureIdle(readings, idle),
    wanted('moves') && measureMoves(readings, QUICK),
  ]);
} else {
  if (wanted('moves')) await measureMoves(readings, FULL);
  for (let round = 0; wanted('idle') && round < IDLE_ROUNDS; round++) {
    await measureIdle(readings, await idleRigs(readings));
  }
}

const measures = Object.keys(MEASURES) as Measure[];

function row(measure: Measure): Record<string, string> {
  const cells = Object.entries({
    ours: readings.of('ours', measure),
    'boardgame.io': readings.of('boardgameio', measure),
    floor: readings.of('floor', measure),
    '× boardgame.io': readings.against('boardgameio', measure),
    '× floor': readings.against('floor', measure),
  });
  const taken = cells.filter(([, values]) => values.length > 0);
  return Object.fromEntries(taken.map(([column, values]) => [column, spread(values)]));
}

if (wanted('moves') || wanted('idle')) {
  console.table(Object.fromEntries(measures.map((measure) => [MEASURES[measure], row(measure)])));
}
/** `--quick` leaves these out, unless one is asked for by name. */
const inFull = (part: string): boolean => flags.only === part || (!flags.quick && !flags.only);
const findings: Finding[] = [];
if (inFull('moves')) {
  const figure = spread(readings.against('boardgameio', 'cpuPerMove'));
  findings.push({ measure: 'CPU a move at 200 tables ÷ boardgame.io', figure, target: '0.97' });
}
for (const [part, measure] of Object.entries(UNDER_LOAD)) {
  if (inFull(part)) for await (const finding of measure()) findings.push(finding);
}
if (findings.length > 0) {
  console.table(Object.fromEntries(findings.map(({ measure, ...cells }) => [measure, cells])));
}
if (inFull('growth')) {
  for await (const finding of measureGrowth()) console.log(finding);
}
if (flags.json) {
  const ratio = (measure: Measure): number =>
    Number(median(readings.against('boardgameio', measure)).toPrecision(3));
  const ratios = measures.map((measure) => [measure, ratio(measure)] as const);
  console.log(JSON.stringify({ vsBoardgameIo: Object.fromEntries(ratios) }));
}
