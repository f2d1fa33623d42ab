import { createHash } from 'node:crypto';
import { committedDice, hashSeed, JOURNAL_FORMAT, simulate } from '../../engine/index.js';
import { setupFor } from '../../testing/stage.js';
import { chain } from '../chain.js';
import { exportGame } from '../export.js';

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus', 'Hal'];

/** A simulated game on committed dice, as a server would have stored and exported it. */
export function played(game, { label = 0, strategy = 'random', ...settings } = {}) {
  const setup = setupFor(game, settings);
  const seed = createHash('sha256').update(`seed ${label}`).digest('hex');
  const nonces = ['first-nonce', 'second_nonce'];
  const simulation = { setup, seed: label, strategy: () => strategy };
  const steps = [...simulate(game, simulation, committedDice(seed, nonces))];
  const journal = {
    header: {
      format: JOURNAL_FORMAT,
      game: game.about.id,
      rulesVersion: game.version,
      ...setup,
      seedHash: hashSeed(seed),
      nonces,
    },
    entries: steps.map(({ entry }) => entry),
    cast: steps[0].state.seats.map((seat, index) => ({ seat, name: NAMES[index], from: 0 })),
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
