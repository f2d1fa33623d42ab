import { createHash } from 'node:crypto';
import { optionsFor, preparedFor } from '../../adventure/index.js';
import {
  addLine,
  committedDice,
  freeDice,
  hashSeed,
  JOURNAL_FORMAT,
  outcomeOf,
  placeOfLine,
  simulate,
  without,
} from '../../engine/index.js';
import { setupFor } from '../../testing/stage.js';
import { chain } from '../chain.js';
import { exportGame } from '../export.js';
import { playAgain } from '../play-again.js';
import { erase, sealed } from '../seals.js';

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus', 'Hal'];

/** The same moves again, with what `between` does at the table after each of them. */
function interleaved(game, [first, ...moves], dice, between) {
  const steps = [first];
  const table = {
    steps,
    get state() {
      return steps.at(-1).state;
    },
    /** Takes one of the engine's actions, and gives the id that its line has, if it has one. */
    act(action, details, last = dice.free) {
      steps.push(action(game, table.state, details, last));
      return `${table.state.version}.0`;
    },
    say: (seat, text, as) => table.act(addLine, { seat, text, as }),
    revise: (action, details) => table.act(action, details, steps[parseInt(details.line)].entry),
  };
  between(table, { move: 0, ended: false });
  for (const { entry } of moves) {
    steps.push(playAgain(game, table.state, entry.action, entry, dice.game));
    between(table, { move: entry.n, ended: outcomeOf(game, table.state) !== undefined });
  }
  return steps;
}

/** The entries as a server keeps them: sealed, and without the words that later ones replace. */
function stored(plain) {
  let salts = 0;
  const newSalt = () => `salt${salts++}`;
  const entries = plain.map((entry) => sealed(entry, newSalt));
  const latest = new Map();
  for (const { n, action } of plain.filter(({ action }) => action.line)) {
    const told = entries[parseInt(action.line)];
    const [at, place] = latest.get(action.line) ?? [told.n, placeOfLine(told, action.line)];
    entries[at] = erase(entries[at], place, newSalt);
    latest.set(action.line, [n, 0]);
  }
  return entries;
}

/** A simulated game on committed dice, as a server would have stored and exported it. */
export function played(
  game,
  { label = 0, strategy = 'random', between, adventure, ...settings } = {},
) {
  const plain = setupFor(game, settings);
  const prepared = preparedFor(game, adventure, plain.prepared);
  const setup = {
    ...plain,
    options: optionsFor(game, adventure, plain.options),
    ...(prepared && { prepared }),
  };
  const seed = createHash('sha256').update(`seed ${label}`).digest('hex');
  const nonces = ['first-nonce', 'second_nonce'];
  const simulation = { setup, seed: label, strategy: () => strategy, adventure };
  const dice = { game: committedDice(seed, nonces), free: freeDice(seed, nonces) };
  const moves = [];
  // A game that may be ended at any moment goes on until it has some dice to check.
  const prompts = (seen, names) =>
    game.prompts(seen, names).filter(({ always }) => !always || moves.at(-1).state.draws > 0);
  for (const step of simulate(game.idles ? { ...game, prompts } : game, simulation, dice.game)) {
    moves.push(step);
  }
  const steps = between ? interleaved(game, moves, dice, between) : moves;
  const journal = {
    header: {
      format: JOURNAL_FORMAT,
      game: game.about.id,
      rulesVersion: game.version,
      ...without(setup, ['kit']),
      seedHash: hashSeed(seed),
      nonces,
    },
    entries: stored(steps.map(({ entry }) => entry)),
    cast: steps[0].state.seats.map((seat, index) => ({
      seat,
      name: NAMES[index] ?? seat,
      from: 0,
    })),
  };
  return { steps, journal, seed, text: exportGame(game, journal, seed) };
}

/** An export after `change` has had its way with the JSON. */
export function edited(text, change) {
  const file = JSON.parse(text);
  change(file);
  return JSON.stringify(file);
}

/** Like `edited`, by a forger who then works every hash out again. */
export function forged(text, change) {
  return edited(text, (file) => {
    change(file);
    Object.assign(file, chain(file));
  });
}

/** The place of every string, number, boolean and null in a value, as `[holder, key]`. */
export function leaves(value) {
  return Object.entries(value).flatMap(([key, each]) =>
    typeof each === 'object' && each !== null ? leaves(each) : [[value, key]],
  );
}

/** Changes a leaf into another of its kind. */
export function nudge([holder, key]) {
  const value = holder[key];
  if (typeof value === 'string') holder[key] = value === 'p1' ? 'p2' : `${value}x`;
  else holder[key] = typeof value === 'number' ? value + 1 : !value;
}
