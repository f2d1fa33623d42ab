import type { Dice } from './dice.js';
import type { Game, Shape } from './game.js';
import {
  type Action,
  type Addressed,
  type CorrectionEvent,
  type Words,
  wordsIn,
  type Draw,
  type Entry,
  isLineEvent,
  type LineEvent,
  type LineId,
  lineId,
  rollEvents,
  type TableEvent,
} from './journal.js';
import { advance, type State } from './layers.js';
import { makeRoll, parseRoll, type Roll } from './notation.js';
import { outcomeOf, type Step } from './play.js';
import { Refusal } from './refusal.js';
import { t } from './messages.js';
import { GM, type SeatId } from './seats.js';
import { requireText, tidyText } from './text.js';

// These belong to the table, so every game has them. They touch none of a game's layers, and so
// leave every prompt as it was.

function step<S extends Shape>(
  game: Game<S>,
  before: State<S>,
  action: Action,
  events: readonly Addressed[],
  draws: readonly Draw[] = [],
): Step<S> {
  const entry: Entry = {
    n: before.version + 1,
    action,
    draws,
    events,
    ...(outcomeOf(game, before) && { afterword: true }),
  };
  return { state: advance(game, before, entry), entry };
}

function toAll(event: TableEvent): Addressed {
  return { to: 'all', event };
}

function tidyWords({ text, as = '', handout }: Words): Words {
  return wordsIn({ text: requireText(text, 'line'), as: tidyText(as, 'name'), handout });
}

/** A seat says a line of the story, as itself or `as` a character, or shows everyone a handout. */
export function addLine<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  said: Omit<LineEvent, 'type'>,
): Step<S> {
  const line = { seat: said.seat, ...tidyWords(said) };
  return step(game, state, { type: 'narrate', ...line }, [
    toAll({ type: 'table:narrated', ...line }),
  ]);
}

/** The place of a line among the events of `entry`, which is number `entryOfLine(line)` if any is. */
export function placeOfLine(entry: Pick<Entry, 'n' | 'events'> | undefined, line: LineId): number {
  const place = entry?.events
    .flatMap(({ event }, index) => (isLineEvent(event) ? index : []))
    .find((_, index) => lineId(entry.n, index) === line);
  if (place === undefined) throw new Refusal('no-such-line', t('The story has no such line.'));
  return place;
}

/** Gives a line new words. The caller checks that it is the asker's own: seats change hands. */
export function correctLine<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  { line, ...words }: Omit<CorrectionEvent, 'type'>,
  target: Entry | undefined,
): Step<S> {
  placeOfLine(target, line);
  const correction = { line, ...tidyWords(words) };
  return step(game, state, { type: 'correct', ...correction }, [
    toAll({ type: 'table:corrected', ...correction }),
  ]);
}

/** Takes a line out of the story for good. The caller checks that the asker is who `by` says. */
export function withdrawLine<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  { line, by }: { line: LineId; by: 'author' | 'host' },
  target: Entry | undefined,
): Step<S> {
  placeOfLine(target, line);
  return step(game, state, { type: 'withdraw', line, by }, [
    toAll({ type: 'table:withdrawn', line, by }),
  ]);
}

/** Why `Turn.rollDice` could not roll this, if it could not. */
export function rollObjection(notation: string): string | undefined {
  try {
    parseRoll(notation);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function requireMayRollSecretly(seat: SeatId): void {
  if (seat !== GM) throw new Refusal('illegal', t('Only the GM can roll in secret.'));
}

/** A roll that the rules did not ask for, as it was typed. `dice` are the table's `freeDice`. */
export function freeRoll<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  { seat, notation, secret }: { seat: SeatId; notation: string; secret?: boolean },
  dice: Dice,
): Step<S> {
  return addRoll(game, state, { seat, roll: parseRoll(notation), secret }, dice);
}

export function addRoll<S extends Shape>(
  game: Game<S>,
  state: State<S>,
  { seat, roll, secret }: { seat: SeatId; roll: Roll; secret?: boolean },
  dice: Dice,
): Step<S> {
  if (outcomeOf(game, state)) {
    throw new Refusal(
      'ended',
      t('The game is over and its seed is public, so the dice are put away.'),
    );
  }
  if (secret) requireMayRollSecretly(seat);
  const draws: Draw[] = [];
  const rolled = makeRoll(roll, {
    roll(sides) {
      const index = state.freeDraws + draws.length;
      const face = dice(index, sides);
      draws.push([index, sides, face]);
      return face;
    },
  });
  const { notation, label } = rolled;
  const asked = { seat, notation, ...(label && { label }), ...(secret && { secret }) };
  const events = rollEvents(seat, secret ? { ...rolled, secret } : rolled);
  return step(game, state, { type: 'roll', ...asked }, events, draws);
}
