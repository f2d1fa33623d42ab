import {
  addLine,
  addSeat,
  committedDice,
  hashSeed,
  JOURNAL_FORMAT,
  logEntry,
  play,
  promptsFor,
  see,
  seededSealer,
  start,
} from '../../../engine/index.js';
import { EMPTY_KIT } from '../../../kit/kit.js';
import { exportGame } from '../../../record/export.js';
import { sealed } from '../../../record/seals.js';
import { setupFor, stage } from '../../../testing/stage.js';
import { openTable } from '../index.js';
import { titleOf } from '../names.js';
import { storedKit } from '../stored-kit.js';
import { cardsOf, handOf } from '../view.js';

/** Every draw takes the first card that is left. */
export const first = () => 1;

function settingsFor({ kit, ...settings }) {
  return { players: 3, ...settings, ...(kit && { kit: storedKit({ ...EMPTY_KIT, ...kit }) }) };
}

export function staged(settings = {}) {
  return stage(openTable, { dice: first, ...settingsFor(settings) });
}

/** The titles on the table as a viewer has them: `null` for a card's back. */
export function titles(table, viewer) {
  return cardsOf(table.seen(viewer)).map(({ face }) => face && titleOf(face));
}

export function hand(table, seat) {
  return handOf(table.seen(seat)).map(({ face }) => titleOf(face));
}

/** What a viewer reads in a card's fields: `null` for one that is covered. */
export function contents(table, viewer, id) {
  const { face } = cardsOf(table.seen(viewer)).find((card) => card.id === id);
  return face.fields.map((field) => field.text?.text ?? field.value ?? null);
}

export const nameOf = (seat) => (seat === 'gm' ? 'Mo' : `Pat${seat.slice(1)}`);

/** A table on committed dice that keeps its journal, as a server does. */
export function recorded(settings = {}, label = 0) {
  const { kit, ...setup } = setupFor(openTable, settingsFor(settings));
  const seed = String(label).padStart(64, '0');
  const nonces = ['a-nonce'];
  const dice = committedDice(seed, nonces);
  const sealer = seededSealer(label);
  const steps = [start(openTable, { ...setup, kit }, dice, sealer)];
  const table = {
    steps,
    get state() {
      return steps.at(-1).state;
    },
    seen: (viewer) => see(table.state, viewer),
    prompts: (seat) => promptsFor(openTable, table.state, seat, nameOf),
    told: (viewer) => logEntry(openTable, steps.at(-1).entry, viewer, nameOf),
    move(seat, kind, answer = {}) {
      const prompt = table.prompts(seat).find((each) => each.kind === kind)?.id ?? `${kind}:none`;
      steps.push(play(openTable, table.state, { seat, prompt, answer, sealer }, dice, nameOf));
      return table;
    },
    say(seat, text, as) {
      steps.push(addLine(openTable, table.state, { seat, text, as }));
      return table;
    },
    seat(seat) {
      steps.push(addSeat(openTable, table.state, seat, dice));
      return table;
    },
    get journal() {
      const from = (seat) => steps.findIndex(({ state }) => state.seats.includes(seat));
      const made = { format: JOURNAL_FORMAT, game: 'open', rulesVersion: openTable.version };
      return {
        header: { ...made, ...setup, seedHash: hashSeed(seed), nonces },
        entries: steps.map(({ entry }) => sealed(entry, () => `salt${entry.n}`)),
        cast: table.state.seats
          .map((seat) => ({ seat, name: nameOf(seat), from: from(seat) }))
          .sort((a, b) => a.from - b.from),
      };
    },
    file: () => exportGame(openTable, table.journal, seed),
  };
  return table;
}
