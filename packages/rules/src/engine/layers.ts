import type { Game, Seen, SeenBySeat, Shape } from './game.js';
import { type Addressed, type Entry, isTableEvent, type Setup } from './journal.js';
import { withLegacy } from './options.js';
import { must } from './refusal.js';
import { withWords } from './sealed-text.js';
import { type BySeat, GM, type SeatId, type Viewer } from './seats.js';

/** The whole truth of a game. It is never changed in place, and never leaves the engine whole. */
export interface State<S extends Shape = Shape> {
  /** The number of the last entry folded in: −1 before the set-up. */
  readonly version: number;
  readonly draws: number;
  /** How many dice have been rolled outside the rules. */
  readonly freeDraws: number;
  readonly abandoned: boolean;
  readonly seats: readonly SeatId[];
  readonly open: S['open'];
  readonly own: BySeat<S['own']>;
  readonly vault: S['vault'];
}

export function blankState<S extends Shape>(game: Game<S>, setup: Setup): State<S> {
  const gm = game.about.gm === 'optional' ? setup.gm === true : game.about.gm;
  const { open, own, vault } = game.initial(
    withLegacy(game.about.options, setup.options),
    setup.players,
    { gm },
  );
  const seats: readonly SeatId[] = gm ? [GM, ...setup.players] : setup.players;
  return {
    version: -1,
    draws: 0,
    freeDraws: 0,
    abandoned: false,
    seats,
    open,
    own: Object.fromEntries(seats.map((seat) => [seat, own])),
    vault,
  };
}

/** A copy with one key set. It is `{ ...object, [key]: value }`, which V8 runs on its slow path. */
export function withKey<Keyed extends object, Key extends keyof Keyed>(
  object: Keyed,
  key: Key,
  value: Keyed[Key],
): Keyed {
  const copy: Keyed = Object.assign({}, object);
  copy[key] = value;
  return copy;
}

function withChanges<Layer extends object>(layer: Layer, changes: Partial<Layer> = {}): Layer {
  return Object.assign({ ...layer }, changes);
}

function withSeat<S extends Shape>(game: Game<S>, state: State<S>, seat: SeatId): State<S> {
  const { own } = must(game.lateSeats, 'a game that takes late seats');
  const seats: SeatId[] = seat === GM ? [GM, ...state.seats] : [...state.seats, seat];
  return { ...state, seats, own: withKey(state.own, seat, own) };
}

/** Folds one event into its own layer, and can reach no other. */
export function evolve<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  { to, event }: Addressed,
): State<S> {
  if (isTableEvent(event)) {
    if (event.type === 'table:seated') return withSeat(game, state, event.seat);
    return event.type === 'abandoned' ? { ...state, abandoned: true } : state;
  }
  // Spelt out, since a spread with more after it is several times slower, and this runs for every event.
  const { version, draws, freeDraws, abandoned, seats } = state;
  let { open, own, vault } = state;
  if (to === 'all') {
    open = withChanges(open, game.evolveOpen(open, event));
  } else if (to === 'vault') {
    vault = withChanges(vault, game.evolveVault?.(vault, event));
  } else {
    const layer = must(own[to], 'that seat');
    own = withKey(own, to, withChanges(layer, game.evolveOwn?.(layer, event)));
  }
  return { version, draws, freeDraws, abandoned, seats, open, own, vault };
}

/** The state once entry `version` is whole. */
export function numbered<S extends Shape>(
  { freeDraws, abandoned, seats, open, own, vault }: State<S>,
  version: number,
  draws: number,
): State<S> {
  return { version, draws, freeDraws, abandoned, seats, open, own, vault };
}

export function advance<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  entry: Omit<Entry, 'action'> & Partial<Pick<Entry, 'action'>>,
): State<S> {
  if (entry.n !== state.version + 1) {
    throw new Error(`Entry ${entry.n} does not follow entry ${state.version}.`);
  }
  const events = withWords(entry.events, entry.words);
  const next = events.reduce((before, event) => evolve(game, before, event), state);
  if (entry.action?.type !== 'roll') {
    return numbered(next, entry.n, state.draws + entry.draws.length);
  }
  return { ...next, version: entry.n, freeDraws: state.freeDraws + entry.draws.length };
}

export function seenBySeat<S extends Shape>(state: State<S>, seat: SeatId): SeenBySeat<S> {
  return { seat, open: state.open, own: must(state.own[seat], `the seat ${seat}`) };
}

export function see<S extends Shape>(state: State<S>, viewer: Viewer): Seen<S> {
  return viewer === null ? { seat: null, open: state.open, own: null } : seenBySeat(state, viewer);
}

export function mayKnow(viewer: Viewer, { to }: Pick<Addressed, 'to'>): boolean {
  return to === 'all' || to === viewer;
}
