import { randomBytes } from 'node:crypto';
import { count, type Game, games, list } from '@tiny-tables/rules';
import { Watchdog } from '@tiny-tables/rules/testing/watchdog';
import { Command } from 'commander';
import { gameOption, gamesFrom } from './game-flag.js';
import {
  chooseGame,
  type Flags,
  pairs,
  parseCount,
  parseStrategy,
  simulationOf,
  STRATEGIES,
} from './simulate-flags.js';
import { tally, type Tally } from './tally.js';

const PROGRESS_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

/** Keeps one line of a terminal up to date, and wipes it at the end. A pipe gets nothing. */
function progress(total: number): (played: number) => void {
  const began = performance.now();
  let shown = -Infinity;
  return (played) => {
    if (!process.stderr.isTTY) return;
    const now = performance.now();
    if (played === total) {
      process.stderr.write(CLEAR_LINE);
    } else if (now - shown >= PROGRESS_MS) {
      shown = now;
      const left = Math.ceil((((now - began) / played) * (total - played)) / 1000);
      process.stderr.write(`${CLEAR_LINE}${played} of ${total} games, about ${left} s to go`);
    }
  };
}

function share(part: number): string {
  return `${(part * 100).toFixed(1)}%`;
}

function report({ about }: Game, seed: string, result: Tally): string[] {
  const row = (label: string, amount: number): string =>
    `${String(amount).padStart(String(result.games).length + 2)}  ` +
    `${share(amount / result.games).padStart(6)}  ${label}`;
  return [
    `${about.title}: ${result.finished} of ${count(result.games, 'game')} finished, ` +
      `in ${result.meanMoves.toFixed(1)} moves on average (seed ${seed}).`,
    '',
    'Outcomes',
    ...Object.entries(result.outcomes).map(([name, amount]) => row(name, amount)),
    '',
    'Wins, with 95% confidence intervals',
    ...Object.entries(result.seats).map(([seat, { strategy, wins, interval }]) =>
      row(`${seat}, ${strategy} (${interval.map(share).join(' to ')})`, wins),
    ),
    ...(result.figures ? ['', 'Means per game'] : []),
    ...Object.entries(result.figures ?? {}).map(
      ([label, mean]) => `${mean.toFixed(1).padStart(8)}  ${label}`,
    ),
  ];
}

export const simulate = new Command('simulate')
  .description('have bots play many games, and count how they end')
  .argument('<game>', list([...games.map(({ about }) => about.id), 'the id of a --game'], 'or'))
  .addOption(gameOption())
  .option('--games <count>', 'how many games to play', parseCount, 100)
  .option('--players <count>', 'how many play, besides the GM', parseCount)
  .option('--seed <seed>', 'any text; the same seed gives the same games')
  .option('--option <key=value>', 'a table option; repeatable', pairs('scoring=highest', String))
  .option('--bots <level>', `who plays: ${list(STRATEGIES, 'or')}`, parseStrategy, 'best')
  .option(
    '--seat <seat=level>',
    'who plays one seat (gm, p1, p2…); repeatable',
    pairs('p2=easy', parseStrategy),
  )
  .option('--map <file>', 'play Ants on this map, rather than on generated ones')
  .option('--adventure <file>', 'have the automatic GM run this adventure')
  .option('--json', 'print one JSON object')
  .action(async (id: string, flags: Flags) => {
    const game = chooseGame(await gamesFrom(flags), id);
    const seed = flags.seed ?? randomBytes(4).toString('hex');
    const simulation = await simulationOf(game, flags, seed);
    // The built-in games are known to end, and some take very many moves when played at random.
    const watchdog = games.includes(game) ? undefined : new Watchdog(game);
    const play = watchdog?.play.bind(watchdog);
    const result = tally(
      watchdog?.game ?? game,
      simulation,
      flags.games,
      progress(flags.games),
      play,
    );
    const lines = flags.json
      ? [
          JSON.stringify({
            game: game.about.id,
            seed,
            options: simulation.setup.options,
            ...result,
          }),
        ]
      : report(game, seed, result);
    process.stdout.write(`${lines.join('\n')}\n`);
  });
