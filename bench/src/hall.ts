import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '@tiny-tables/rules/engine/refusal';
import { rivalOf } from './caltrops.js';
import type { Duel, Viewer } from './clients/duel.js';
import { quantile } from './statistics.js';

export interface Played {
  readonly moves: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
}

/** Six battles of four moves and a duel of four. */
export const SHORTEST_GAME = 28;
export const USUAL_GAME = 42;
const AT_ONCE = 16;
/** Enough for several seconds of a move every 5 ms. */
const FAST_TABLES = 40;

async function times(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

/** Makes one move, and resolves once both players have it, with when the opponent had it. */
async function move(duel: Duel): Promise<number> {
  const version = duel.version() + 1;
  const next = duel.next();
  const arrived = duel.players[rivalOf(next.player)].reaches(version).then(() => performance.now());
  const sent = performance.now();
  next.send();
  await duel.players[next.player].reaches(version);
  return (await arrived) - sent;
}

async function advance(duel: Duel, moves: number): Promise<void> {
  while (duel.version() < moves && !duel.ended()) await move(duel);
}

async function close(viewers: readonly Viewer[]): Promise<void> {
  await Promise.all(viewers.map(async (viewer) => viewer.close()));
}

/** The tables that one client process keeps at one server. */
export class Hall {
  #tables: Duel[] = [];
  #spares: Duel[] = [];
  #finished: Duel[] = [];
  #crowd: { readonly duel: Duel; readonly viewers: Viewer[] } | undefined;

  #fast: { playing: boolean; readonly longestWait: Promise<number> } | undefined;

  constructor(private readonly open: () => Promise<Duel>) {}

  /** Plays whole games as fast as they go, and leaves each table. */
  playThrough(games: number): Promise<void> {
    return times(games, async () => {
      const duel = await this.open();
      await advance(duel, Infinity);
      await close(duel.players);
    });
  }

  /** Opens tables until there are `count`, which stand evenly over a game's first `stages` moves. */
  fill({ count, stages }: { count: number; stages: number }): Promise<void> {
    return times(count - this.#tables.length, async (index) => {
      const duel = await this.open();
      await advance(duel, index % stages);
      this.#tables.push(duel);
    });
  }

  /** Opens enough tables to replace those that will end, so that `play` costs only moves. */
  async prepare(moves: number): Promise<void> {
    await close(this.#finished.splice(0).flatMap(({ players }) => players));
    const mayEnd = this.#tables.filter(
      (duel) => duel.ended() || duel.version() + moves > SHORTEST_GAME,
    );
    await times(mayEnd.length - this.#spares.length, async () =>
      this.#spares.push(await this.open()),
    );
  }

  /** Thousands of clients in one process would all wait for its collector, as no real ones do. */
  collectGarbage(): Promise<void> {
    return Promise.resolve(globalThis.gc?.());
  }

  /** So many moves at every table, evenly spaced. Time that a move spent overdue counts as latency. */
  async play({ moves, everySeconds }: { moves: number; everySeconds: number }): Promise<Played> {
    const latencies: number[] = [];
    const start = performance.now();
    const playTable = async (first: Duel, index: number): Promise<void> => {
      let duel = first;
      for (let made = 0; made < moves; made++) {
        const due = start + (made + index / this.#tables.length) * everySeconds * 1000;
        const early = due - performance.now();
        await sleep(Math.max(0, early));
        if (duel.ended()) {
          this.#finished.push(duel);
          duel = this.#tables[index] = must(this.#spares.pop(), 'a spare table');
        }
        latencies.push((await move(duel)) + (made > 0 ? Math.max(0, -early) : 0));
      }
    };
    await Promise.all(this.#tables.map(playTable));
    const [p50Ms, p99Ms] = [quantile(latencies, 0.5), quantile(latencies, 0.99)];
    return { moves: latencies.length, p50Ms, p99Ms };
  }

  /** Plays one move after another, at one table after another, until told to stop. */
  async startPlayingFast(): Promise<void> {
    await times(FAST_TABLES - this.#spares.length, async () =>
      this.#spares.push(await this.open()),
    );
    const play = async (): Promise<number> => {
      let longest = 0;
      for (await sleep(0); this.#fast?.playing; await sleep(5)) {
        const duel = must(this.#spares.at(-1), 'a spare table');
        longest = Math.max(longest, await move(duel));
        if (duel.ended()) this.#finished.push(...this.#spares.splice(-1));
      }
      return longest;
    };
    this.#fast = { playing: true, longestWait: play() };
  }

  /** The longest that a move waited meanwhile. */
  stopPlayingFast(): Promise<number> {
    const fast = must(this.#fast, 'a table in play');
    fast.playing = false;
    return fast.longestWait;
  }

  /** Opens a new table with that many spectators, in place of the last such table. */
  async gather(spectators: number): Promise<void> {
    if (this.#crowd) await close([...this.#crowd.viewers, ...this.#crowd.duel.players]);
    const duel = await this.open();
    const viewers: Viewer[] = [];
    await times(spectators, async () => viewers.push(must(await duel.watch?.(), 'a spectator')));
    this.#crowd = { duel, viewers };
  }

  /** Plays moves before the crowd, each once everyone has the one before. */
  async perform(moves: number): Promise<void> {
    const { duel, viewers } = must(this.#crowd, 'a crowd');
    for (let made = 0; made < moves; made++) {
      await move(duel);
      await Promise.all(viewers.map((viewer) => viewer.reaches(duel.version())));
    }
  }
}
