import {
  type Answer,
  awaitedSeats,
  type BySeat,
  type Dice,
  type Entry,
  type Game,
  type GameEvent,
  logEntry,
  must,
  type Outcome,
  outcomeOf,
  parseOptions,
  play,
  playerSeats,
  type Prompt,
  promptsFor,
  type SeatId,
  seatTitle,
  see,
  seededSealer,
  type Seen,
  type Setup,
  type Shape,
  start,
  type State,
  type Viewer,
  withWords,
  addSeat,
} from '../engine/index.js';
import type { GamePackage } from '../games/package.js';

export interface TableSettings {
  /** How many play, besides the GM. */
  readonly players?: number;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly prepared?: unknown;
  /** The table has a GM, where that is optional. */
  readonly gm?: boolean;
  readonly kit?: object;
}

/** The faces that the dice must show, in order, or a `Dice` function where they do not matter. */
export type Faces = readonly number[] | Dice;

export interface StagedTable<S extends Shape = Shape> {
  readonly state: State<S>;
  readonly open: S['open'];
  readonly awaited: SeatId[];
  readonly outcome: Outcome | undefined;
  /** The last move's events, of every layer. */
  readonly events: GameEvent[];
  seen(viewer: Viewer): Seen<S>;
  prompts(seat: SeatId): Prompt[];
  prompt(seat: SeatId, kind: string): Prompt | undefined;
  /** The last move's sentences, as `viewer` reads them. */
  log(viewer?: Viewer): string[];
  /** Overwrites top-level keys of the layers. */
  set(layers: {
    open?: Partial<S['open']>;
    own?: BySeat<Partial<S['own']>>;
    vault?: Partial<S['vault']>;
  }): StagedTable<S>;
  /** Answers the seat's prompt of that kind, with `faces` as the dice. */
  move(seat: SeatId, kind: string, answer?: Answer, faces?: Faces): StagedTable<S>;
  /** Adds a seat after the start. */
  seat(seat: SeatId, faces?: Faces): StagedTable<S>;
}

export function gameIn<S extends Shape>(given: Game<S> | GamePackage<S>): Game<S> {
  return 'game' in given ? given.game : given;
}

export function setupFor(game: Game, settings: TableSettings = {}): Setup {
  const { players = game.about.players.best, options, prepared, gm, kit } = settings;
  return {
    options: parseOptions(game.about.options, options),
    players: playerSeats(players),
    ...(gm && { gm }),
    ...(kit && { kit }),
    ...(prepared !== undefined && {
      prepared: must(game.prepared, 'a game that takes a preparation').parse(prepared),
    }),
  };
}

/** Runs with dice that give exactly `faces`, and complain of any other roll. */
function rolling<Result>(faces: Faces, run: (dice: Dice) => Result): Result {
  if (typeof faces === 'function') return run(faces);
  const left = [...faces];
  const result = run((_, sides) => {
    const face = left.shift();
    if (face === undefined) throw new Error(`The rules rolled a d${sides} that was not scripted.`);
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  });
  if (left.length > 0) throw new Error(`The scripted faces ${left.join()} were never rolled.`);
  return result;
}

/**
 * A game for a rules test: stage a position, script the dice, look at what came of it.
 * `dice` are the faces for the set-up.
 */
export function stage<S extends Shape>(
  given: Game<S> | GamePackage<S>,
  { dice = [], ...settings }: TableSettings & { readonly dice?: Faces } = {},
): StagedTable<S> {
  const game = gameIn(given);
  const sealer = seededSealer('stage');
  let { state, entry }: { state: State<S>; entry: Entry } = rolling(dice, (rolled) =>
    start(game, setupFor(game, settings), rolled, sealer),
  );

  const table: StagedTable<S> = {
    get state() {
      return state;
    },
    get open() {
      return state.open;
    },
    get awaited() {
      return awaitedSeats(game, state);
    },
    get outcome() {
      return outcomeOf(game, state);
    },
    get events() {
      return entry.events.map(({ event }) => withWords(event, entry.words));
    },
    seen: (viewer) => see(state, viewer),
    prompts: (seat) => promptsFor(game, state, seat),
    prompt: (seat, kind) => table.prompts(seat).find((prompt) => prompt.kind === kind),
    log: (viewer = null) =>
      logEntry(game, entry, viewer, seatTitle).told.flatMap(({ text }) => text ?? []),

    set({ open, own = {}, vault }) {
      const owns = state.seats.map((seat) => [seat, { ...state.own[seat], ...own[seat] }] as const);
      state = {
        ...state,
        open: { ...state.open, ...open },
        own: Object.fromEntries(owns),
        vault: { ...state.vault, ...vault },
      };
      return table;
    },

    move(seat, kind, answer = {}, faces = []) {
      const prompt = table.prompt(seat, kind)?.id ?? `${kind}:none`;
      ({ state, entry } = rolling(faces, (rolled) =>
        play(game, state, { seat, prompt, answer, sealer }, rolled),
      ));
      return table;
    },

    seat(seat, faces = []) {
      ({ state, entry } = rolling(faces, (rolled) => addSeat(game, state, seat, rolled)));
      return table;
    },
  };
  return table;
}
