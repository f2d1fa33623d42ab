import { createContext, Script } from 'node:vm';
import {
  type Game,
  GameFault,
  must,
  outcomeOf,
  simulate,
  type Simulation,
  type Step,
} from '../engine/index.js';

/** How long one call of a game's may take. A debugger needs more. */
const TIMEOUT_MS = Number(process.env.GAME_TIMEOUT_MS) || 5_000;

/** Past this, a game's moves are not kept, and it has only a short while to end. */
const LONG_GAME = 2_000;

const WATCHED = [
  ...['initial', 'setUp', 'prompts', 'objection', 'decide', 'concede', 'outcome', 'why'],
  ...['evolveOpen', 'evolveOwn', 'evolveVault', 'narrate', 'gist', 'describe', 'cards'],
  ...['bot', 'coach', 'figures', 'lapsed', 'stockLine', 'openDraws'],
];

// Only the timeout of a script can stop a synchronous loop.
const context = createContext();
const CALL = new Script('work()');

interface Call {
  readonly name: string;
  readonly given: readonly unknown[];
  readonly began: number;
}

/** The seat, move or event that a call was about. */
function subjectOf({ given }: Call): string {
  for (const each of given.toReversed()) {
    if (typeof each !== 'object' || each === null) continue;
    if ('kind' in each && 'seat' in each) return ` for ${each.seat}’s move “${each.kind}”`;
    if ('type' in each) return ` for the event “${each.type}”`;
    if ('seat' in each) return ` for ${each.seat ?? 'a spectator'}`;
  }
  return '';
}

function endless(moves: number, last: readonly Step[]): string {
  const told = last.flatMap(({ entry: { action } }) =>
    action.type === 'move' ? `${action.seat} ${action.prompt}` : [],
  );
  return (
    `The game is not over after ${moves} moves, so outcome() may never give a result. ` +
    `The last moves were ${told.join(', ')}.`
  );
}

/** Stops a game that loops, whether in one call or by moves that never end it, and says where. */
export class Watchdog {
  /** The game to play. Each call of its rules is timed, alone or as a part of `run`. */
  readonly game: Game;
  #timeout: number;
  #isRunning = false;
  #call: Call | undefined;
  /** Once found, these fail all that follows at once, or every test would wait for them again. */
  #stuck: string | undefined;
  readonly #endless = new Map<string, string>();

  constructor(
    game: Game,
    private readonly patience = TIMEOUT_MS,
  ) {
    this.#timeout = patience;
    this.game = Object.create(game) as Game;
    for (const name of WATCHED) {
      const rule: unknown = Reflect.get(game, name);
      if (typeof rule !== 'function') continue;
      const value = (...given: unknown[]): unknown =>
        this.run(() => this.#timed(name, given, () => rule.apply(game, given)));
      Object.defineProperty(this.game, name, { value });
    }
  }

  /** Does `work` with the game. If it is merely long, it is stopped and begun again with more time. */
  run<Result>(work: () => Result): Result {
    if (this.#isRunning) return work();
    while (!this.#stuck) {
      this.#isRunning = true;
      context.work = work;
      try {
        return CALL.runInContext(context, { timeout: this.#timeout, displayErrors: false });
      } catch (error) {
        if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
        this.#timedOut();
      } finally {
        this.#isRunning = false;
        this.#call = undefined;
      }
    }
    throw new GameFault(this.#stuck);
  }

  /** Every step of one simulated game, which must end. */
  play(simulation: Simulation): Step[] {
    const players = simulation.setup.players.map(simulation.strategy);
    const who = players.includes('random') ? 'random' : 'bots';
    const known = this.#endless.get(who);
    if (known) throw new GameFault(known);
    return this.run(() => {
      const deadline = performance.now() + this.patience / 2;
      let steps: Step[] = [];
      for (const step of simulate(this.game, simulation)) {
        steps.push(step);
        if (step.state.version <= LONG_GAME) continue;
        steps = steps.slice(-4);
        if (performance.now() > deadline) break;
      }
      const { state } = must(steps.at(-1), 'a set-up');
      if (outcomeOf(this.game, state)) {
        return state.version > LONG_GAME ? [...simulate(this.game, simulation)] : steps;
      }
      const fault = endless(state.version, steps);
      this.#endless.set(who, fault);
      throw new GameFault(fault);
    });
  }

  #timed(name: string, given: readonly unknown[], rule: () => unknown): unknown {
    const outer = this.#call;
    this.#call = outer ?? { name, given, began: performance.now() };
    try {
      return rule();
    } finally {
      // A timeout skips this, which leaves the call to be blamed.
      this.#call = outer;
    }
  }

  #timedOut(): void {
    const call = this.#call;
    if (!call || performance.now() - call.began < this.patience * 0.8) {
      this.#timeout *= 2;
      return;
    }
    const seconds = ((performance.now() - call.began) / 1000).toFixed(1);
    this.#stuck =
      `${call.name}()${subjectOf(call)} had not returned after ${seconds} s. ` +
      'Look there for a loop that never ends.';
  }
}
