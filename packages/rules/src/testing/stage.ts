import {
  awaitedSeats,
  logEntry,
  outcomeOf,
  parseOptions,
  play,
  playerSeats,
  promptsFor,
  see,
  seatTitle,
  start,
} from '../engine/index.js';

export function setupFor(game, { players = game.about.players.best, options = {}, prepared } = {}) {
  return {
    options: parseOptions(game.about.options, options),
    players: playerSeats(players),
    ...(prepared && { prepared: game.prepared.parse(prepared) }),
  };
}

/** Dice that give exactly `faces`, and complain of any other roll. */
function scripted(faces, run) {
  const left = [...faces];
  const result = run((_, sides) => {
    if (left.length === 0) throw new Error(`The rules rolled a d${sides} that was not scripted.`);
    if (left[0] > sides) throw new Error(`A d${sides} cannot show ${left[0]}.`);
    return left.shift();
  });
  if (left.length > 0) throw new Error(`The scripted faces ${left} were never rolled.`);
  return result;
}

/**
 * A game for a rules test: stage a position, script the dice, look at what came of it.
 * `dice` are the faces for the set-up, or a `Dice` function where they do not matter.
 */
export function stage(game, { dice = [], ...settings } = {}) {
  const roll = (faces, run) => (Array.isArray(faces) ? scripted(faces, run) : run(faces));
  let { state, entry } = roll(dice, (rolled) => start(game, setupFor(game, settings), rolled));

  const table = {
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
    /** The last move's events, of every layer. */
    get events() {
      return entry.events.map(({ event }) => event);
    },
    seen: (viewer) => see(state, viewer),
    prompts: (seat) => promptsFor(game, state, seat),
    prompt: (seat, kind) => table.prompts(seat).find((prompt) => prompt.kind === kind),
    /** The last move's sentences, as `viewer` reads them. */
    log: (viewer = null) =>
      logEntry(game, entry, viewer, seatTitle).told.flatMap(({ text }) => text ?? []),

    /** Overwrites top-level keys of the layers: `{ open, own: { p1 }, vault }`. */
    set({ open, own = {}, vault }) {
      const owns = state.seats.map((seat) => [seat, { ...state.own[seat], ...own[seat] }]);
      state = {
        ...state,
        open: { ...state.open, ...open },
        own: Object.fromEntries(owns),
        vault: { ...state.vault, ...vault },
      };
      return table;
    },

    /** Answers the seat's prompt of that kind, with `faces` as the dice. */
    move(seat, kind, answer = {}, faces = []) {
      const prompt = table.prompt(seat, kind)?.id ?? `${kind}:none`;
      ({ state, entry } = roll(faces, (rolled) =>
        play(game, state, { seat, prompt, answer }, rolled),
      ));
      return table;
    },
  };
  return table;
}
