import { setTimeout as sleep } from 'node:timers/promises';
import { rotated, total } from '@tiny-tables/rules/engine/lists';
import { SHORTEST_GAME, USUAL_GAME } from './hall.js';
import { type Contender, Rig } from './rig.js';
import { median, ratios } from './statistics.js';

export interface Effort {
  readonly warmUpGames: number;
  readonly rounds: number;
  readonly secondsARound: number;
  readonly crowds: number;
  /** How long the idle servers are left before they are measured. */
  readonly secondsToSettle: number;
}

export const MEASURES = {
  cpuPerMove: 'server CPU a move (µs)',
  latencyP50: 'move until the opponent has it (ms)',
  bytesPerMove: 'bytes to each client a move',
  spectatorCpu: 'CPU a move with 500 spectators (ms)',
  idleCpu: 'CPU with 1,000 idle tables (% of a core)',
  idleMemory: 'resident memory an idle table (KB)',
};
export type Measure = keyof typeof MEASURES;

/** Every reading taken, so that each figure can have its median and spread. */
export class Readings {
  readonly #values = new Map<string, number[]>();

  add(contender: Contender, readings: Partial<Record<Measure, number>>): void {
    for (const [measure, value] of Object.entries(readings)) {
      const key = `${contender} ${measure}`;
      this.#values.set(key, [...(this.#values.get(key) ?? []), value]);
    }
  }

  /** One for each round, and none where that server was not measured. */
  of(contender: Contender, measure: Measure): number[] {
    return this.#values.get(`${contender} ${measure}`) ?? [];
  }

  /** Ours over the rival's, for each round. */
  against(rival: Contender, measure: Measure): number[] {
    return ratios(this.of('ours', measure), this.of(rival, measure));
  }
}

const BUSY_TABLES = 200;
const SPECTATORS = 500;
const IDLE_TABLES = 1_000;
/** Two whole cycles of the heartbeat, which is 25 s on both servers. */
const IDLE_SECONDS = 50;

export type Turn = Record<'cpuPerMove' | 'latencyP50' | 'latencyP99' | 'bytesPerMove', number>;

export async function measureTurn(rig: Rig, moves: number, everySeconds = 1): Promise<Turn> {
  await rig.ask('prepare', moves);
  const { result, cpuMicroseconds, bytesSent } = await rig.during(() =>
    rig.ask('play', { moves, everySeconds }),
  );
  return {
    cpuPerMove: cpuMicroseconds / result.moves,
    latencyP50: result.p50Ms,
    latencyP99: result.p99Ms,
    bytesPerMove: bytesSent / result.moves / 2,
  };
}

export async function busyRig(
  contender: Contender,
  warmUpGames: number,
  count = BUSY_TABLES,
): Promise<Rig> {
  const rig = await Rig.start(contender);
  await rig.ask('playThrough', warmUpGames);
  await rig.ask('fill', { count, stages: USUAL_GAME });
  return rig;
}

/**
 * The servers take short turns, since a shared machine's speed drifts within a few seconds. A round's
 * CPU is the mean of its turns, so that the occasional full collection counts.
 */
export async function measureRound(
  readings: Readings,
  rigs: readonly Rig[],
  passes: number,
  secondsATurn = 1,
): Promise<void> {
  const tallies = rigs.map((rig) => ({ rig, turns: [] as Turn[] }));
  for (let pass = 0; pass < passes; pass++) {
    // Each pass starts with another server, so that none always runs on a warmer machine.
    for (const { rig, turns } of rotated(tallies, pass)) {
      turns.push(await measureTurn(rig, secondsATurn));
    }
  }
  for (const { rig, turns } of tallies) {
    readings.add(rig.contender, {
      cpuPerMove: total(turns, ({ cpuPerMove }) => cpuPerMove) / passes,
      latencyP50: median(turns.map(({ latencyP50 }) => latencyP50)),
      bytesPerMove: total(turns, ({ bytesPerMove }) => bytesPerMove) / passes,
    });
  }
}

export async function measureMoves(readings: Readings, effort: Effort): Promise<void> {
  const contenders = ['ours', 'boardgameio', 'durable', 'floor'] as const;
  const rigs = await Promise.all(contenders.map((each) => busyRig(each, effort.warmUpGames)));
  for (let round = 0; round < effort.rounds; round++) {
    await measureRound(readings, rigs, effort.secondsARound);
  }

  const watched = rigs.filter(
    ({ contender }) => contender === 'ours' || contender === 'boardgameio',
  );
  const [warmUp, moves] = [4, SHORTEST_GAME - 4];
  for (let round = 0; round < effort.crowds; round++) {
    await Promise.all(watched.map((rig) => rig.ask('gather', SPECTATORS)));
    for (const rig of rotated(watched, round)) {
      // What the crowd's arrival left to collect is no cost of a move.
      await rig.usage({ collect: true });
      await rig.ask('perform', warmUp);
      const { cpuMicroseconds } = await rig.during(() => rig.ask('perform', moves));
      readings.add(rig.contender, { spectatorCpu: cpuMicroseconds / moves / 1000 });
    }
  }
  await Promise.all(rigs.map((rig) => rig.stop()));
}

/** Fresh servers with their idle tables, whose memory has been noted. */
export function idleRigs(readings: Readings): Promise<Rig[]> {
  const contenders = ['ours', 'boardgameio'] as const;
  return Promise.all(
    contenders.map(async (contender) => {
      const rig = await Rig.start(contender);
      await rig.ask('playThrough', 16);
      const before = await rig.usage({ collect: true });
      await rig.ask('fill', { count: IDLE_TABLES, stages: 1 });
      const after = await rig.usage({ collect: true });
      readings.add(contender, { idleMemory: (after.rss - before.rss) / IDLE_TABLES / 1024 });
      return rig;
    }),
  );
}

/** All of the servers idle through the same seconds. */
export async function measureIdle(
  readings: Readings,
  rigs: readonly Rig[],
  effort: Effort,
): Promise<void> {
  await Promise.all(
    rigs.map(async (rig) => {
      await sleep(effort.secondsToSettle * 1000);
      const { cpuMicroseconds } = await rig.during(() => sleep(IDLE_SECONDS * 1000));
      readings.add(rig.contender, { idleCpu: (cpuMicroseconds / (IDLE_SECONDS * 1e6)) * 100 });
    }),
  );
  await Promise.all(rigs.map((rig) => rig.stop()));
}
