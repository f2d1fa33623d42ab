import type { Game, GameEvent } from './game.js';
import { type Addressed, type Entry, isTableEvent } from './journal.js';
import { mayKnow } from './layers.js';
import type { Names, SeatId, Viewer } from './seats.js';

/** An event as a viewer gets it: with its sentence, if it has one. */
export interface Told<E extends GameEvent = GameEvent> {
  readonly event: E;
  readonly text?: string;
  readonly heading?: true;
  /** The text is this seat's own words: narration or roleplay. */
  readonly by?: SeatId;
  /** Who held that seat then: it may have changed hands since. */
  readonly speaker?: string;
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

export function tell(game: Game, { to, event }: Addressed, names: Names): Told {
  if (isTableEvent(event)) {
    return event.type === 'story'
      ? { event: { type: 'story' }, text: event.text, by: event.seat, speaker: names(event.seat) }
      : { event, text: 'The game was abandoned.' };
  }
  const sentence = game.narrate(event, names);
  const told = typeof sentence === 'string' ? { event, text: sentence } : headed(event, sentence);
  return to === 'all' || to === 'vault' ? told : Object.assign(told, { only: to });
}

export function logEntry(game: Game, entry: Entry, viewer: Viewer, names: Names): LogEntry {
  const known = entry.events.filter((event) => mayKnow(viewer, event));
  return { n: entry.n, told: known.map((event) => tell(game, event, names)) };
}
