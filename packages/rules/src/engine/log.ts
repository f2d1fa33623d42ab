import type { Game, GameEvent, Gist } from './game.js';
import {
  type Addressed,
  type Draw,
  type Entry,
  type HandoutMark,
  isRollEvent,
  isTableEvent,
  type LineId,
  lineId,
  type TableEvent,
  unsealed,
  wordsIn,
} from './journal.js';
import { mayKnow } from './layers.js';
import { t } from './messages.js';
import { rollText } from './notation.js';
import type { Names, SeatId, Viewer } from './seats.js';

/** An event as a viewer gets it: with its sentence, if it has one. */
export interface Told<E extends GameEvent = GameEvent> {
  readonly event: E;
  /** Empty for a line whose words have been erased, by a later correction or withdrawal. */
  readonly text?: string;
  readonly heading?: true;
  /** The text is this seat's own words: narration or roleplay. */
  readonly by?: SeatId;
  /** Who held that seat then: it may have changed hands since. */
  readonly speaker?: string;
  /** The character that the speaker spoke as. */
  readonly as?: string;
  /** The line is a handout that was shown to everyone. */
  readonly handout?: HandoutMark;
  /** The id by which this line can be corrected or withdrawn. */
  readonly line?: LineId;
  /** It was said after the end. */
  readonly afterword?: true;
  readonly gist?: Gist;
  /** On the first item of a move: the dice that it rolled in the open (see `Turn.openly`). */
  readonly draws?: readonly Draw[];
  /** Only this seat was told. */
  readonly only?: SeatId;
}

/** What one viewer learned from move `n`. */
export interface LogEntry<E extends GameEvent = GameEvent> {
  readonly n: number;
  readonly told: readonly Told<E>[];
}

function headed(event: GameEvent, sentence: { heading: string } | undefined): Told {
  return sentence ? { event, text: sentence.heading, heading: true } : { event };
}

function tableItem(event: TableEvent, names: Names): Told {
  switch (event.type) {
    case 'story':
    case 'table:narrated':
      return {
        event: { type: 'story' },
        ...wordsIn(event),
        by: event.seat,
        speaker: names(event.seat),
      };
    case 'abandoned':
      return { event, text: t('The game was abandoned.') };
    case 'table:rolled':
      return { event, text: rollText(names(event.seat), event) };
    case 'table:rolled-secretly':
      return { event, text: t('{name} rolls in secret.', { name: names(event.seat) }) };
    case 'table:seated':
      return { event, text: t('{name} joins the table.', { name: names(event.seat) }) };
    case 'table:corrected':
    case 'table:withdrawn':
      return { event };
  }
}

function gameItem(game: Game, event: GameEvent, names: Names): Told {
  const sentence = game.narrate(event, names);
  const told = typeof sentence === 'string' ? { event, text: sentence } : headed(event, sentence);
  const gist = game.gist?.(event, names);
  return gist ? Object.assign(told, { gist }) : told;
}

/** One event as an item of the log. `logItems` adds what depends on the rest of its entry. */
function logItem(game: Game, { to, event }: Addressed, names: Names): Told {
  const told = isTableEvent(event) ? tableItem(event, names) : gameItem(game, event, names);
  return to === 'all' || to === 'vault' ? told : Object.assign(told, { only: to });
}

/** An item of the log, and who may have it. */
export interface AddressedItem {
  readonly to: Addressed['to'];
  readonly told: Told;
}

/** All that an entry tells anyone, for a caller that hands it out with `mayKnow`. */
export function logItems(
  game: Game,
  entry: Pick<Entry, 'n' | 'events' | 'words' | 'afterword'>,
  names: Names,
): AddressedItem[] {
  const { n, afterword } = entry;
  let lines = 0;
  // A game that gives no gists has each of its moves folded into one line.
  let begun = game.gist !== undefined;
  return unsealed(entry)
    .filter(({ to }) => to !== 'vault')
    .map((addressed) => {
      const told = logItem(game, addressed, names);
      if (told.by) Object.assign(told, { line: lineId(n, lines++) }, afterword && { afterword });
      else if (!begun && told.text && !told.heading && !told.only && !isTableEvent(told.event)) {
        begun = true;
        Object.assign(told, { gist: { begins: true } });
      }
      return { to: addressed.to, told };
    });
}

/**
 * An entry's events once the game has ended, when the GM's secret free rolls are open to all. One
 * that the rules made is for them to show.
 */
export function afterTheEnd({
  action,
  events,
}: Pick<Entry, 'action' | 'events'>): readonly Addressed[] {
  if (action.type !== 'roll') return events;
  return events.map(({ to, event }) => ({ to: isRollEvent(event) ? 'all' : to, event }));
}

/** The dice of a move that `viewer` may see. A free roll's are in its event. */
export function openDraws(game: Game, entry: Entry, viewer: Viewer): readonly Draw[] {
  const { action, draws, shown } = entry;
  if (action.type === 'roll') return [];
  return (
    game.openDraws?.(entry, viewer) ??
    (shown ? draws.filter(([index]) => shown.includes(index)) : [])
  );
}

export function withDraws(told: readonly Told[], draws: readonly Draw[]): readonly Told[] {
  return draws.length > 0 && told[0] ? told.with(0, { ...told[0], draws }) : told;
}

export function logEntry(
  game: Game,
  entry: Entry,
  viewer: Viewer,
  names: Names,
  { ended = false } = {},
): LogEntry {
  const { n, words, afterword } = entry;
  const all = ended ? afterTheEnd(entry) : entry.events;
  const events = all.filter((each) => mayKnow(viewer, each));
  const told = logItems(game, { n, events, words, afterword }, names).map((item) => item.told);
  return { n, told: withDraws(told, openDraws(game, entry, viewer)) };
}
