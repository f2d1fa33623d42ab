import {
  abandon,
  type Action,
  addLine,
  addRoll,
  concede,
  correctLine,
  type Dice,
  type Entry,
  entryOfLine,
  type Game,
  type Header,
  type LineId,
  type Attempt,
  decisionIn,
  isChoice,
  isTableEvent,
  sealIn,
  type Options,
  promptsFor,
  seatTitle,
  type TableOption,
  withLegacy,
  parseStoredRoll,
  play,
  playerSeats,
  Refusal,
  start,
  type State,
  type Step,
  withdrawLine,
  addSeat,
  enabled,
  type Field,
  PLACEHOLDER,
  isSealed,
  isWithheld,
  type Prompt,
  type SealedText,
  type Sealer,
  t,
  textOf,
  withheld,
  withWords,
} from '../engine/index.js';
import { canonical, type Journal } from './chain.js';
import { sealOf, sealsIn, unsealedAction, withSeals } from './seals.js';

function refuse(message: string): never {
  throw new Refusal('illegal', message);
}

/** A table of any release could have had these options. */
function arePossible(offered: readonly TableOption[], stored: Options): boolean {
  const [meant, legacy] = [withLegacy(offered, stored), withLegacy(offered, {})];
  const isPossible = (option: TableOption, value = meant[option.key]): boolean =>
    value !== undefined && (isChoice(option, value) || value === legacy[option.key]);
  return Object.keys(meant).length === offered.length && offered.every((each) => isPossible(each));
}

function startAgain(game: Game, header: Header, kit: object | undefined, dice: Dice): Step {
  const { options, players, gm, prepared } = header;
  const { min, max } = game.about.players;
  const setup = {
    options,
    players: playerSeats(Math.min(Math.max(players.length, min), max)),
    gm: game.about.gm === 'optional' ? gm : undefined,
    prepared: prepared && game.prepared?.parse(prepared),
  };
  const isSame = canonical(setup) === canonical({ options, players, gm, prepared });
  const impossible = t('No table starts with these seats, options and preparation.');
  if (!isSame || !arePossible(game.about.options, options)) refuse(impossible);
  try {
    return start(game, { ...setup, kit }, dice);
  } catch (error) {
    // The rules trust a kit, which a table has checked, but an altered file can hold anything.
    if (!kit) throw error;
    return refuse(impossible);
  }
}

type RecordedMove = Extract<Action, { type: 'move' }>;

/** A value that the field takes, in place of one that was never revealed. */
function standIn(field: Field): string {
  if (field.type === 'picture') return '0'.repeat(64);
  return field.type === 'choice' ? (enabled(field)[0] ?? '') : PLACEHOLDER;
}

/** A recorded move with its sealed fields typed again, and salted as they were. */
function retyped(move: RecordedMove, { fields }: Prompt, { words }: Entry): Attempt {
  const answer = { ...move.answer };
  const texts = new Map<string, SealedText[]>();
  for (const field of fields) {
    const { name, type } = field;
    if (isSealed(field)) {
      const seals = [answer[name] ?? []].flat().filter((seal) => seal !== '');
      const found = seals.map((seal) => textOf(String(seal), words));
      texts.set(name, found);
      answer[name] = found
        .map((each) => (isWithheld(each) ? standIn(field) : each.text))
        .join('\n');
    } else if (type === 'text' && field.lines !== undefined) {
      answer[name] = [answer[name] ?? []].flat().join('\n');
    }
  }
  const sealer: Sealer = (typed, name, index) => {
    const recorded = texts.get(name)?.[index] ?? withheld('');
    return isWithheld(recorded) ? recorded : { ...typed, $salt: recorded.$salt };
  };
  return { ...move, answer, sealer };
}

/** A move that was stored before its prompt's id had a `:~` ending answers the same prompt. */
export function playAgain(
  game: Game,
  before: State,
  move: RecordedMove,
  entry: Entry,
  dice: Dice,
): Step {
  const offered = promptsFor(game, before, move.seat).map((prompt) =>
    decisionIn(prompt.id) === move.prompt ? { ...prompt, id: move.prompt } : prompt,
  );
  const prompt = offered.find(({ id }) => id === move.prompt);
  const attempt = prompt ? retyped(move, prompt, entry) : move;
  return play(game, before, { ...attempt, stock: move.stock }, dice, seatTitle, offered);
}

/** A table's two streams of draws. */
export interface Streams {
  readonly game: Dice;
  readonly free: Dice;
}

/** Takes a recorded action again, from `before`, or throws the `Refusal` that a table would give. */
export function rerun(
  game: Game,
  { header, entries }: Journal,
  before: State | undefined,
  recorded: Entry,
  dice: Streams,
): Step {
  const action = unsealedAction(recorded);
  if (action.type === 'start') {
    if (before) refuse(t('The game has started already.'));
    return startAgain(game, header, withWords(action.kit, recorded.words), dice.game);
  }
  if (!before) refuse(t('The game has not started yet.'));
  if (action.type === 'seat') return addSeat(game, before, action.seat, dice.game);
  if ('seat' in action && !before.seats.includes(action.seat)) {
    refuse(t('The table has no seat {seat}.', { seat: action.seat }));
  }
  const entryOf = (line: LineId): Entry | undefined =>
    entryOfLine(line) <= before.version ? entries[entryOfLine(line)] : undefined;
  switch (action.type) {
    case 'move':
      return playAgain(game, before, action, recorded, dice.game);
    case 'concede':
      return concede(game, before, action.seat, dice.game);
    case 'abandon':
      return abandon(game, before, dice.game);
    case 'narrate':
      return addLine(game, before, action);
    case 'correct':
      return correctLine(game, before, action, entryOf(action.line));
    case 'withdraw':
      return withdrawLine(game, before, action, entryOf(action.line));
    case 'roll':
      return addRoll(game, before, { ...action, roll: parseStoredRoll(action) }, dice.free);
  }
}

/** A move that was taken again, with its lines sealed as the recorded ones are. */
function sealedLike(made: Entry, recorded: Entry): Entry {
  if (sealsIn(recorded).length === 0) return made;
  return withSeals(made, (words, place) => {
    const event = recorded.events[place]?.event;
    const seal = (event && sealIn(event)) ?? '';
    const salt = recorded.words?.[seal]?.salt;
    return salt === undefined ? seal : sealOf({ salt, ...words });
  });
}

/** What a move that was taken again has that the recorded one does not, as a sentence. */
export function difference(game: Game, made: Entry, recorded: Entry): string | undefined {
  const eventsOf = ({ events }: Entry): object =>
    events.map(({ to, event }) => ({
      to,
      event: isTableEvent(event) ? event : (game.withoutWording?.(event) ?? event),
    }));
  const again = sealedLike(made, recorded);
  if (canonical(eventsOf(again)) !== canonical(eventsOf(recorded))) {
    return t('Its events are not what the rules make of this move and these dice.');
  }
  if (canonical(again.draws) !== canonical(recorded.draws)) {
    return t('Its draws are not what the rules make of this move and these dice.');
  }
  if (canonical(again.action) === canonical(recorded.action)) return undefined;
  return t('Its answer is not what the rules make of this move and these dice.');
}
