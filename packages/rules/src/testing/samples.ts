import {
  type Attempt,
  type Dice,
  type Game,
  pick,
  play,
  type Prompt,
  type Random,
  Refusal,
  seatTitle,
  seededDice,
  seededRandom,
  type Setup,
  simulate,
  type Simulation,
  type State,
  type Step,
  type Strategy,
} from '../engine/index.js';
import { setupFor } from './stage.js';

/** One simulated game, from its set-up to where it stopped. */
export interface Sample {
  readonly setup: Setup;
  readonly steps: readonly Step[];
}

export type Inspection = (sample: Sample, random: Random) => void;

/** How games are played and looked at. `run` may begin its work again. */
export interface Runner {
  play(simulation: Simulation): Step[];
  run(work: () => void): void;
}

/** The seeded games that the checks look at, with options chosen at random. Each is played once. */
export class Samples {
  readonly #played = new Map<string, Sample>();

  constructor(
    private readonly game: Game,
    private readonly runs: number,
    private readonly preparations: readonly unknown[],
    private readonly runner: Runner = {
      play: (simulation) => [...simulate(game, simulation)],
      run: (work) => work(),
    },
  ) {}

  each(players: number, strategy: Strategy, inspect: Inspection): void {
    for (let run = 0; run < this.runs; run++) {
      const seed = `${players}:${strategy}:${run}`;
      const random = seededRandom(seed);
      const options = Object.fromEntries(
        this.game.about.options.map(({ key, choices }) => [key, pick(random, choices).value]),
      );
      const prepared = this.preparations[run % this.preparations.length];
      try {
        const setup = setupFor(this.game, { players, options, prepared });
        const sample = this.#sample(seed, setup, strategy);
        this.runner.run(() => inspect(sample, seededRandom(`inspection:${seed}`)));
      } catch (error) {
        if (error instanceof Error)
          error.message += ` (Game ${run + 1}, options ${JSON.stringify(options)}.)`;
        throw error;
      }
    }
  }

  #sample(seed: string, setup: Setup, strategy: Strategy): Sample {
    const sample = this.#played.get(seed) ?? {
      setup,
      steps: this.runner.play({ setup, seed, strategy: () => strategy }),
    };
    // Only random games are looked at again.
    if (strategy === 'random') this.#played.set(seed, sample);
    return sample;
  }
}

/** At most about `most` of the items, spread evenly, so that long games cost no more. */
export function someOf<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
}

/** What a move would be refused with, if anything. */
export function refusalOf(
  game: Game,
  state: State,
  attempt: Attempt,
  offered?: readonly Prompt[],
): { code: string; message: string } | undefined {
  // Most attempts are refused before any die is rolled, and seeding is slow.
  let seeded: Dice | undefined;
  const dice: Dice = (index, sides) => (seeded ??= seededDice(0))(index, sides);
  try {
    play(game, state, attempt, dice, seatTitle, offered);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { code: error.code, message: error.message };
  }
}
