import type {
  Choice,
  Cue,
  LogEntry,
  Odds,
  Outcome,
  Prompt,
  Rolled,
  SeatId,
  Section,
  Seen,
  Told,
} from '@tiny-tables/rules/engine/index';
import type { Patch } from './patch.js';

export type Status = 'lobby' | 'playing' | 'ended';

export interface Failure {
  readonly code: string;
  readonly message: string;
}

/** What one person, and nobody else, is told about their place at the table. */
export interface Me {
  /** A public id: it names the person to others and claims nothing. */
  readonly id: string;
  readonly name: string;
  readonly seat: SeatId | null;
  readonly muted: boolean;
  /** The language that this connection is told things in. */
  readonly language: string;
  readonly code: string | null;
  readonly watchCode: string | null;
  /** Seats that this person held earlier in the game, and may ask back with `sit`. */
  readonly formerSeats: readonly SeatId[];
  readonly nonce: string | null;
  /** For the GM in the lobby: what they have brought, such as a map. */
  readonly prepared: object | null;
  /** For whoever may read the table's adventure: a key that changes when it does. */
  readonly adventure?: string;
  /** The ids of the private handouts that this seat was shown, or gave. */
  readonly handouts?: readonly string[];
  /** For the host and the seated, while the tale is shared: its address, from the site's root. */
  readonly tale?: string;
  /** The code of the rematch, where the same token works. */
  readonly rematch: string | null;
  /** The last move that this person has marked as seen, on any device. */
  readonly seen?: number;
}

/** A seat that is to change hands once everyone in `waiting` (public ids) has agreed. */
export interface Proposal {
  readonly id: string;
  readonly seat: SeatId;
  readonly person: string;
  readonly name: string;
  readonly waiting: readonly string[];
  /** Their names, in the same order. Some may have no seat. */
  readonly waitingNames: readonly string[];
}

/** The whole game as one viewer knows it: on joining, at the start, and when a seat changes hands. */
export interface Snapshot {
  readonly version: number;
  readonly view: Seen;
  readonly prompts: readonly Prompt[];
  readonly awaited: readonly SeatId[];
  readonly outcome?: Outcome;
  /** Why the game ended as it did, if the game can say. */
  readonly why?: string;
  /** Only at the start: the set-up's events. */
  readonly told?: readonly Told[];
}

/** One move, as one viewer learns of it. What has not changed is left out. */
export interface Update {
  readonly n: number;
  readonly told: readonly Told[];
  readonly open?: Patch;
  readonly own?: Patch;
  /** By id. Each patches the last prompt of its kind on this connection, once that has the new id. */
  readonly prompts?: Readonly<Record<string, Patch>>;
  readonly awaited: readonly SeatId[];
  readonly outcome?: Outcome;
  /** Why the game ended as it did, if the game can say. */
  readonly why?: string;
  /** For the mover: the request that this carries out. */
  readonly ack?: string;
}

export interface Speaker {
  readonly id: string;
  readonly name: string;
}

export interface TalkLine {
  /** When it was said, in milliseconds; unique at its table, so it is the line's id too. */
  readonly at: number;
  /** A `note` is the table's own word, such as a change of seats, and belongs in the story log. */
  readonly channel: 'table' | 'audience' | 'whisper' | 'note';
  readonly from?: Speaker;
  readonly to?: Speaker;
  readonly text: string;
  /** The text is one of `REACTIONS`. */
  readonly reaction?: true;
  /** The ids of those whom it calls by `@name` or, in a note, nudges. */
  readonly calls?: readonly string[];
  /** The text tells this roll, which was made in the lobby and is outside the proof. */
  readonly roll?: Rolled;
  /** The id of the request that made the roll, which is answered with it if it is sent again. */
  readonly request?: string;
  /** The last move before it; −1 in the lobby. */
  readonly after: number;
}

export interface Attendee extends Speaker {
  readonly seat: SeatId | null;
  readonly connected: boolean;
  readonly muted: boolean;
  /** A screen that shows the table. Only the host is told of these. */
  readonly stream?: true;
}

/** Oldest first. `more` says whether there are older ones still. */
export interface Page<Item> {
  readonly items: readonly Item[];
  readonly more: boolean;
}

export interface LogPage extends Page<LogEntry> {
  /** When each item was stored, by the server's clock. */
  readonly times: readonly number[];
}

/** What the commands that ask something are answered with. */
export interface Results {
  log: LogPage;
  talk: Page<TalkLine>;
  people: readonly Attendee[];
  suggest: Choice | null;
  coach: readonly Odds[];
  summary: readonly Section[];
  characters: readonly string[];
  cues: readonly Cue[];
}

export interface ServerMessages {
  /** The first message of a connection. `now` is the server's clock. */
  welcome: { readonly now: number; readonly me: Me; readonly game: Snapshot | null };
  me: Me;
  snapshot: Snapshot;
  update: Update;
  talk: TalkLine;
  typing: { readonly seat: SeatId; readonly typing: boolean };
  reply: { readonly id: string; readonly result?: unknown; readonly error?: Failure };
  closed: Failure;
  /** Sent with each WebSocket ping, which a browser does not show to the page. */
  alive: undefined;
}
