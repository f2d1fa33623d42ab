import {
  abandon,
  addLine,
  addRoll,
  addSeat,
  concede,
  correctLine,
  type Dice,
  type Entry,
  entryOfLine,
  type Game,
  type Header,
  isChoice,
  isTableEvent,
  type LineId,
  type Options,
  parseStoredRoll,
  playerSeats,
  Refusal,
  sealIn,
  start,
  type State,
  type Step,
  t,
  type TableOption,
  withdrawLine,
  withLegacy,
  withWords,
} from '../engine/index.js';
import { canonical, type Journal } from './chain.js';
import { playAgain } from './play-again.js';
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
  const { max } = game.about.players;
  // Where seats can be added, a GM may begin alone.
  const min = gm && game.lateSeats ? 0 : game.about.players.min;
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
