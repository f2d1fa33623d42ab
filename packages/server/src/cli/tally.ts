import {
  type Game,
  must,
  outcomeOf,
  type SeatId,
  type Simulation,
  simulate,
  type Step,
  type Strategy,
} from '@tiny-tables/rules/engine/index';

export interface SeatTally {
  readonly strategy: Strategy;
  readonly wins: number;
  /** The share of games won, with its 95% confidence interval. */
  readonly rate: number;
  readonly interval: readonly [low: number, high: number];
}

export interface Tally {
  readonly games: number;
  readonly finished: number;
  readonly meanMoves: number;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly seats: Readonly<Record<string, SeatTally>>;
  /** The mean of each figure that the game reports, if it reports any. */
  readonly figures?: Readonly<Record<string, number>>;
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function wilson(wins: number, games: number): [low: number, high: number] {
  const square = Z_95 ** 2;
  const centre = (wins + square / 2) / (games + square);
  const reach = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

function add<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Plays `games` games, each with a seed of its own made from the simulation's. */
export function tally(
  game: Game,
  simulation: Simulation,
  games: number,
  onPlayed: (played: number) => void,
  play = (one: Simulation): Step[] => [...simulate(game, one)],
): Tally {
  const outcomes = new Map<string, number>();
  const victories = new Map<SeatId, number>();
  const figures = new Map<string, number>();
  let moves = 0;
  let finished = 0;
  for (let index = 0; index < games; index++) {
    const steps = play({ ...simulation, seed: `${simulation.seed}:${index}` });
    const { state } = must(steps.at(-1), 'a set-up');
    const entries = steps.map(({ entry }) => entry);
    const outcome = outcomeOf(game, state);
    moves += state.version;
    if (outcome) {
      finished++;
      add(outcomes, outcome.name);
      outcome.winners.forEach((seat) => add(victories, seat));
    }
    for (const [label, amount] of Object.entries(game.figures?.(entries) ?? {}))
      add(figures, label, amount);
    onPlayed(index + 1);
  }
  const seats = simulation.setup.players.map((seat): [SeatId, SeatTally] => {
    const wins = victories.get(seat) ?? 0;
    const strategy = simulation.strategy(seat);
    return [seat, { strategy, wins, rate: wins / games, interval: wilson(wins, games) }];
  });
  return {
    games,
    finished,
    meanMoves: moves / games,
    outcomes: Object.fromEntries([...outcomes].sort(([, one], [, other]) => other - one)),
    seats: Object.fromEntries(seats),
    ...(game.figures && {
      figures: Object.fromEntries([...figures].map(([label, sum]) => [label, sum / games])),
    }),
  };
}
