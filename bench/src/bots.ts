// How long each game's best bot takes over a decision: npx tsx bench/src/bots.ts
import { execFileSync } from 'node:child_process';
import { games } from '@tiny-tables/rules';
import {
  askBot,
  type Game,
  parseOptions,
  playerSeats,
  simulateToEnd,
} from '@tiny-tables/rules/engine/index';
import { quantile } from './statistics.js';

const GAMES = 30;
const PROCESSES = 3;

/** Milliseconds for every decision of the same seeded games, the very first included. */
function timeDecisions(game: Game): number[] {
  const times: number[] = [];
  const timed: Game = {
    ...game,
    bot(...situation) {
      const used = process.cpuUsage();
      const start = performance.now();
      const choice = askBot(game, ...situation);
      const elapsed = performance.now() - start;
      const { user, system } = process.cpuUsage(used);
      // Both overstate it: the clock counts other programs, and CPU time counts V8's other threads.
      times.push(Math.min(elapsed, (user + system) / 1000));
      return choice;
    },
  };
  const { options, players } = game.about;
  for (let seed = 0; seed < GAMES; seed++) {
    const seated = players.min + (seed % (players.max - players.min + 1));
    const setup = { options: parseOptions(options), players: playerSeats(seated) };
    simulateToEnd(timed, { setup, seed, strategy: () => 'best' });
  }
  return times;
}

/** A decision's least time in several fresh processes leaves out noise, but not cold caches. */
function report({ about }: Game): string {
  const command = [...process.execArgv, ...process.argv.slice(1), about.id];
  const runs = Array.from(
    { length: PROCESSES },
    () => JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' })) as number[],
  );
  const times = runs.reduce((least, run) => least.map((ms, at) => Math.min(ms, run[at] ?? ms)));
  const [median, p99, slowest] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(3));
  return `${about.title}: ${times.length} decisions, median ${median} ms, p99 ${p99} ms, slowest ${slowest} ms`;
}

const only = games.find(({ about }) => about.id === process.argv[2]);
if (only) console.log(JSON.stringify(timeDecisions(only)));
else games.forEach((game) => console.log(report(game)));
