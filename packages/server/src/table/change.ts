import type { Adventure, Entry, SeatId, Step } from '@tiny-tables/rules/engine/index';
import type { Note, StoredLine } from './notes.js';
import type { RecipientChange } from './notices.js';
import type { NewTable, Person, StoredFile, TableRecord } from './record.js';
import type { Summons } from './summons.js';

export interface FileChange {
  readonly add: readonly StoredFile[];
  /** A player adds them, and may not use all of the table's room. */
  readonly byPlayer?: boolean;
  /** If given, every other file of the table is deleted. */
  readonly keepOnly?: readonly string[];
  /** These are deleted, and left in no file of the database's. */
  readonly erase?: readonly string[];
}

/** Words to erase: those of the event at `place` in a stored entry. */
export interface Erasure {
  readonly entry: Entry;
  readonly place: number;
}

/** What a command does to a table. A command only describes it, and `applyChange` works it out. */
export interface Change {
  readonly record?: Partial<TableRecord>;
  readonly people?: readonly Person[];
  /** The table's own words for the story log. */
  readonly notes?: readonly Note[];
  readonly said?: Omit<StoredLine, 'at' | 'after'>;
  readonly summonses?: readonly Summons[];
  readonly step?: Step;
  /** This seat's time ran out. The step, if there is one, is the bot's. */
  readonly timedOut?: SeatId;
  readonly opened?: NewTable;
  readonly files?: FileChange;
  readonly erasure?: Erasure;
  /** The contents of a new `record.adventure`. */
  readonly script?: Adventure;
  readonly recipients?: readonly RecipientChange[];
  /** Store nothing that could be traced to the sender. */
  readonly anonymous?: true;
}

/** Both changes as one. Where they set the same field of the record, the second wins. */
export function combine(first: Change, second: Change): Change {
  return {
    ...first,
    ...second,
    record: { ...first.record, ...second.record },
    people: [...(first.people ?? []), ...(second.people ?? [])],
    recipients: [...(first.recipients ?? []), ...(second.recipients ?? [])],
    notes: [...(first.notes ?? []), ...(second.notes ?? [])],
  };
}
