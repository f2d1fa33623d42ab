import type { Adventure } from './adventure.js';
import type { Dice } from './dice.js';
import { type BotLevel, type Choice, type Game, type Shape, hasBots } from './game.js';
import { GameFault } from './game-fault.js';
import type { Setup } from './journal.js';
import { seenBySeat, type State } from './layers.js';
import { rotated } from './lists.js';
import { awaitedSeats, botChoice, outcomeOf, play, promptsFor, start, type Step } from './play.js';
import { isAwaited } from './prompts.js';
import { type Random, seededRandom } from './random.js';
import { randomChoice } from './random-play.js';
import { must } from './refusal.js';
import { seededSealer } from './sealed-text.js';
import type { SeatId } from './seats.js';

export type Strategy = BotLevel | 'random';

export interface Simulation {
  readonly setup: Setup;
  readonly seed: string | number;
  readonly strategy: (seat: SeatId) => Strategy;
  /** The bots' script. `setup` must hold the options and the preparation that it needs. */
  readonly adventure?: Adventure;
}

/** Far more than any game needs; a game that passes it is counted as unfinished. */
const MOST_MOVES = 100_000;

function nextMove<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  { strategy, adventure }: Simulation,
  random: Random,
): Choice & { seat: SeatId } {
  const first = random.roll(state.seats.length);
  const isIdle = game.idles && awaitedSeats(game, state).length === 0;
  for (const seat of rotated(state.seats, first)) {
    const prompts = promptsFor(game, state, seat);
    const level = isIdle || !hasBots(game.about) ? 'random' : strategy(seat);
    if (level !== 'random') {
      const choice = botChoice(game, state, seat, random, level, prompts, adventure);
      if (choice) return { seat, ...choice };
    } else if (isAwaited(prompts) || (prompts.length > 0 && (isIdle || random.roll(8) === 1))) {
      return { seat, ...randomChoice(game, seenBySeat(state, seat), prompts, random) };
    }
  }
  throw new GameFault(
    `Nobody has a move after move ${state.version}. Either prompts() must give one, or outcome() a result.`,
  );
}

/** Plays one repeatable game, yielding the set-up and then every move. */
export function* simulate<S extends Shape>(
  game: Game<S>,
  simulation: Simulation,
  dice = seededDice(simulation.seed),
): Generator<Step<S>> {
  const random = seededRandom(`bots:${simulation.seed}`);
  const sealer = seededSealer(simulation.seed);
  let step = start(game, simulation.setup, dice, sealer);
  yield step;
  while (!outcomeOf(game, step.state) && step.state.version < MOST_MOVES) {
    const { seat, prompt, answer } = nextMove(game, step.state, simulation, random);
    step = play(game, step.state, { seat, prompt: prompt.id, answer, sealer }, dice);
    yield step;
  }
}

/** Quick dice for a game that nobody will verify. They give faces in the order asked for. */
export function seededDice(seed: string | number): Dice {
  const random = seededRandom(`dice:${seed}`);
  return (_, sides) => random.roll(sides);
}

/** The state in which a simulated game stops. */
export function simulateToEnd<S extends Shape>(game: Game<S>, simulation: Simulation): State<S> {
  let last: Step<S> | undefined;
  for (last of simulate(game, simulation));
  return must(last, 'a set-up').state;
}
