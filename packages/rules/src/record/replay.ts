import {
  advance,
  afterTheEnd,
  awaitedSeats,
  blankState,
  type Entry,
  type Game,
  type LogEntry,
  logItems,
  mayKnow,
  must,
  type Names,
  type Outcome,
  outcomeOf,
  Refusal,
  type SeatId,
  see,
  type Seen,
  type State,
  t,
  type Told,
  type Viewer,
  whyEnded,
  openDraws,
  withDraws,
} from '../engine/index.js';
import { namesAt } from './cast.js';
import type { ExportedGame } from './export.js';
import { moveName } from './read.js';

/** Whose eyes a replay is seen through: a seat's, a spectator's (`null`), or everyone's at once. */
export type Perspective = Viewer | 'all';

/** The game just after one move. */
export interface Moment {
  readonly version: number;
  readonly view: Seen;
  readonly names: Names;
  /** Empty unless the file is a whole game: who is awaited can turn on their secrets. */
  readonly awaited: readonly SeatId[];
  readonly outcome: Outcome | undefined;
  /** Why the game ended as it did. */
  readonly why?: string;
  /** Every seat's own layer, with all secrets open. */
  readonly secrets?: State['own'];
}

/** A file is folded as it stands, so an altered one can hand the rules anything. */
export function guarded<Result>(n: number, work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new Refusal('bad-export', () =>
      t('The file has been damaged, or is from a newer Tiny Tables: {move} cannot be shown.', {
        move: moveName(n),
      }),
    );
  }
}

/** A game may hand on an event's text as it is, which in an altered file can be any value. */
function inWords(told: Told): Told {
  const { text, gist } = told;
  const words = [text, gist?.text, gist?.chapter, gist?.who, gist?.plural];
  if (words.every((each) => each === undefined || typeof each === 'string')) return told;
  throw new TypeError('A sentence is not text.');
}

/** Every position of an exported game. Like a saved game, it is folded from events alone. */
export class Replay {
  /** The number of the last move. */
  readonly last: number;
  readonly seats: readonly SeatId[];
  /** The views that the file can give. */
  readonly perspectives: readonly Perspective[];
  /** Each shares with the one before it all that its move left alone. */
  readonly #states: State[] = [];

  constructor(
    readonly file: ExportedGame,
    readonly game: Game,
  ) {
    let state = guarded(0, () => blankState(game, file.header));
    for (const [index, { n, events, words }] of file.entries.entries()) {
      state = guarded(index, () => advance(game, state, { n, events, words, draws: [] }));
      this.#states.push(state);
    }
    this.last = file.entries.length - 1;
    this.seats = state.seats;
    this.perspectives =
      file.kind === 'whole'
        ? [null, ...state.seats, ...(game.about.secrets ? (['all'] as const) : [])]
        : [null, ...state.seats.filter((seat) => file.seats.includes(seat))];
  }

  at(n: number, perspective: Perspective = null): Moment {
    this.#require(n, perspective);
    const state = must(this.#states[n], `move ${n}`);
    const names = namesAt(this.file.cast, n);
    // A seat that is added later is a spectator's until then.
    const viewer = state.seats.find((seat) => seat === perspective) ?? null;
    return guarded(n, () => ({
      version: n,
      view: see(state, viewer),
      names,
      awaited: this.file.kind === 'whole' ? awaitedSeats(this.game, state) : [],
      outcome: outcomeOf(this.game, state, names),
      why: whyEnded(this.game, state, names),
      ...(perspective === 'all' && { secrets: state.own }),
    }));
  }

  /** What move `n` told the viewer. */
  logAt(n: number, perspective: Perspective = null): LogEntry {
    this.#require(n, perspective);
    const { events, words } = must(this.file.entries[n], `move ${n}`);
    const entry = this.file.kind === 'whole' ? this.file.entries[n] : undefined;
    const known = (entry ? afterTheEnd(entry) : events).filter(
      (event) => perspective === 'all' || mayKnow(perspective, event),
    );
    const { told } = this.#told({ n, events: known, words });
    const viewer = perspective === 'all' ? null : perspective;
    return {
      n,
      told: entry ? guarded(n, () => withDraws(told, openDraws(this.game, entry, viewer))) : told,
    };
  }

  /** What was said after the end. Its corrections and withdrawals can be of any line in `log`. */
  afterword(): LogEntry[] {
    return (this.file.afterword ?? []).map((entry) => this.#told({ ...entry, afterword: true }));
  }

  log(perspective: Perspective = null): LogEntry[] {
    return this.#states.map((_, n) => this.logAt(n, perspective));
  }

  #told(entry: Pick<Entry, 'n' | 'events' | 'words' | 'afterword'>): LogEntry {
    const { n } = entry;
    const names = namesAt(this.file.cast, n);
    return guarded(n, () => ({
      n,
      told: logItems(this.game, entry, names).map(({ told }) => inWords(told)),
    }));
  }

  #require(n: number, perspective: Perspective): void {
    if (!this.perspectives.includes(perspective)) {
      throw new Refusal('no-such-view', () => t('This game file does not hold that view.'));
    }
    if (!this.#states[n]) {
      throw new Refusal('no-such-move', () =>
        t('The moves of this game run from 0 to {last}.', { last: this.last }),
      );
    }
  }
}
