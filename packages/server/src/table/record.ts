import type {
  Addressed,
  BotLevel,
  Header,
  Options,
  SeatId,
  Viewer,
} from '@tiny-tables/rules/engine/index';
import { ENGLISH } from '@tiny-tables/rules/engine/messages';
import type { CastMember } from '@tiny-tables/rules/record/index';
import type { TableSettings } from '@tiny-tables/sdk/protocol/commands';
import type { KitSummary } from '@tiny-tables/sdk/protocol/material-routes';
import type { Proposal, Speaker, Status } from '@tiny-tables/sdk/protocol/messages';

export interface Person extends Speaker {
  readonly tokenHash: string;
  /** The hashes of the seat links that they have used, each of which is now a token of theirs. */
  readonly linkHashes?: readonly string[];
  /** The code that they came by, which is all that a spectator is trusted with. */
  readonly code: string;
  readonly muted: boolean;
  readonly removed: boolean;
  /** A stream view: a screen that shows the table, which can hold no seat and read no whisper. */
  readonly stream?: true;
  /** The ids of their latest requests that made no move; the journal has those of moves. */
  readonly requests?: readonly string[];
  /** How much they have written as a spectator. */
  readonly audienceBytes?: number;
  /** The last move that they have looked at, on any device. */
  readonly seen?: number;
}

/** Without a person or a bot it is free or, if it still has its last holder's name, vacant. */
export interface Seat {
  readonly id: SeatId;
  readonly person: string | null;
  readonly bot: BotLevel | null;
  readonly name: string;
  /** Those who held it earlier in this game, the latest last. */
  readonly formers: readonly string[];
  /** The host took it from someone who was there, so its secrets go to no other person. */
  readonly shut?: true;
}

export interface Codes {
  readonly inviteCode: string;
  readonly watchCode: string;
}

export interface Ballot extends Omit<Proposal, 'waitingNames'> {
  readonly agreed: readonly string[];
  /** An older ballot lacks them, and waits only for the host and the seated. */
  readonly waitingNames?: readonly string[];
}

/** The time that an awaited seat has left for its present decision, before the bot makes it. */
export interface Deadline {
  readonly seat: SeatId;
  /** Tells one decision from the next: who holds the seat, and the prompts that it is awaited for. */
  readonly key: string;
  readonly cause: 'bot' | 'delegated' | 'timer';
  /** Milliseconds left when this was stored. */
  readonly left: number;
  /** When it runs out, by the wall clock; `null` while the game is paused. */
  readonly at: number | null;
  /** It has run out, and the log has said so. */
  readonly passed?: boolean;
}

/** The last nudge of a seat, and how many it has had in one `wait`. */
export interface Nudged {
  readonly at: number;
  readonly wait: string;
  readonly times: number;
}

/** Something large that is kept beside a table. `data` is JSON, or a picture in base64. */
export interface StoredFile {
  readonly id: string;
  /** `adventure`, `handout`, `kit`, `rules`, or a picture's media type. */
  readonly type: string;
  readonly size: number;
  readonly data: string;
}

export interface TableAdventure {
  /** The id of its stored file. A bundled one is stored too, so that no upgrade changes a game. */
  readonly file: string;
  readonly title: string;
  /** Present if it is bundled. */
  readonly id?: string;
  /** The person who chose it. */
  readonly by: string;
  readonly pictures: readonly string[];
  /** What the options that it needs were before, to be put back if it goes. */
  readonly displaced?: Options;
}

export interface StoredKit extends KitSummary {
  /** The id of its stored file. Its rules are in a file of their own: see `rulesFileOf`. */
  readonly file: string;
}

/** A private handout, whose id is its file's; or one with a picture in the story, whose id is its line's. */
export interface ShownHandout {
  readonly id: string;
  readonly by: SeatId;
  /** Absent if it was shown to everyone. */
  readonly to?: readonly SeatId[];
  readonly picture?: string;
}

export interface NewTable {
  readonly files?: readonly StoredFile[];
  readonly record: TableRecord;
  readonly people: readonly Person[];
}

/** All that is stored of a table, but for its people, moves and talk. It never leaves the server. */
export interface TableRecord extends Codes {
  readonly id: string;
  readonly game: string;
  readonly host: Speaker;
  /** When the host was last at the table, if they are known to be away. */
  readonly hostLeftAt?: number;
  readonly seats: readonly Seat[];
  readonly options: Options;
  /** The GM's secret preparation, until the start moves it into the header. */
  readonly prepared: object | null;
  readonly adventure?: TableAdventure;
  readonly kit?: StoredKit;
  readonly handouts?: readonly ShownHandout[];
  /** The pictures that moves have brought, such as on cards, and whom each has reached. */
  readonly pictures?: Readonly<Record<string, readonly Addressed['to'][]>>;
  /** In a game that people can join late: how many players it can come to have. */
  readonly mostPlayers?: number;
  readonly settings: TableSettings;
  readonly xCard: boolean;
  readonly ballot: Ballot | null;
  /** Those who first took a seat after the start. */
  readonly latecomers?: readonly string[];
  /** A bot has failed to move, and no move has been made since. */
  readonly fault?: true;
  readonly seed: string;
  /** By person, until the start freezes them into the header. */
  readonly nonces: Readonly<Record<string, string>>;
  readonly header: Header | null;
  readonly cast: readonly CastMember[];
  readonly fingerprint: string | null;
  readonly rematch: Codes | null;
  /** The secret part of the tale's link, while that is shared. */
  readonly taleKey?: string;
  /** Request ids as the first release stored them, with no owner. None is added. */
  readonly requests: readonly string[];
  readonly anonymousRequests?: readonly string[];
  /** Seats that hold a secret of the table's, such as a secret roll, whatever the game. */
  readonly secretSeats?: readonly SeatId[];
  readonly talkBytes: number;
  /** The part of `talkBytes` that spectators wrote. */
  readonly audienceBytes?: number;
  /** By person: how many times in a row their time has run out. */
  readonly timeouts?: Readonly<Record<string, number>>;
  readonly lastTalkAt: number;
  readonly nudged?: Readonly<Partial<Record<SeatId, Nudged>>>;
  /** By person: when they were last sent a notice that someone had named them. */
  readonly mentionedAt?: Readonly<Record<string, number>>;
  /** Those who have subscribed to pushes, and `WEBHOOK` if there is one. Addresses are kept apart. */
  readonly recipients?: readonly string[];
  /** By person: the language of their pushes, where it is not English. */
  readonly pushLanguages?: Readonly<Record<string, string>>;
  /** Stored if `storesDeadlines`, so that they run on when the table is not in memory. */
  readonly deadlines?: readonly Deadline[];
}

/** When the table must next be revived, to move for someone. */
export function dueAt({ deadlines = [] }: TableRecord): number | null {
  const times = deadlines.flatMap(({ at }) => at ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

/** The language of all that is made for the whole table. */
export function languageAt({ settings }: TableRecord): string {
  return settings.language ?? ENGLISH;
}

export function talePath({ id, taleKey }: TableRecord): string | undefined {
  return taleKey && `tale/${id}/${taleKey}`;
}

export function tokenHashesOf({ tokenHash, linkHashes = [] }: Person): string[] {
  return [tokenHash, ...linkHashes];
}

export function statusOf(record: TableRecord): Status {
  if (!record.header) return 'lobby';
  return record.fingerprint ? 'ended' : 'playing';
}

export function sendsNotices({ recipients }: TableRecord): boolean {
  return recipients !== undefined && recipients.length > 0;
}

export function isHalted({ xCard, settings }: TableRecord): boolean {
  return xCard || settings.paused;
}

export function isCurrentCode(record: TableRecord, code: string): boolean {
  return code === record.inviteCode || code === record.watchCode;
}

export function seatOf(record: TableRecord, person: string): Seat | undefined {
  return record.seats.find((seat) => seat.person === person);
}

/** Whose eyes a person sees the game through: their seat's, or a spectator's. */
export function viewerOf(record: TableRecord, person: string): Viewer {
  return seatOf(record, person)?.id ?? null;
}

export function isFree(seat: Seat): boolean {
  return seat.name === '';
}

export function freePlayerSeats(record: TableRecord): Seat[] {
  return record.seats.filter((seat) => seat.id !== 'gm' && isFree(seat));
}

/** How many more newcomers would be given a player's seat. */
export function seatsLeft(record: TableRecord): number {
  const { seats, kit, mostPlayers = 0 } = record;
  if (statusOf(record) === 'ended') return 0;
  const players = seats.filter(({ id }) => id !== 'gm');
  const room = record.header ? mostPlayers - players.length : freePlayerSeats(record).length;
  const wanted = (kit?.players.max ?? Infinity) - players.filter(({ person }) => person).length;
  return Math.max(0, Math.min(room, wanted));
}

export function hasGmSeat({ seats }: TableRecord): boolean {
  return seats.some(({ id }) => id === 'gm');
}

export function freeGmSeat(record: TableRecord): Seat | undefined {
  return record.seats.find((seat) => seat.id === 'gm' && isFree(seat));
}

/** The ids of the people who have seats. */
export function seated({ seats }: TableRecord): string[] {
  return seats.flatMap(({ person }) => person ?? []);
}

/** Whose secrets a seat holds: its holder's or, while a bot plays it, its last holder's. */
export function ownerOf({ person, formers }: Seat): string | undefined {
  return person ?? formers.at(-1);
}

/** The host and the seated, as against the audience. */
export function isInsider(record: TableRecord, person: Pick<Person, 'id'>): boolean {
  return record.host.id === person.id || seatOf(record, person.id) !== undefined;
}

/** An insider, or someone who has held a seat in this game and may ask for it back. */
export function belongs(record: TableRecord, person: Person): boolean {
  return (
    isInsider(record, person) || record.seats.some(({ formers }) => formers.includes(person.id))
  );
}

export function isInvited(record: TableRecord, person: Person): boolean {
  if (person.stream) return false;
  return person.code === record.inviteCode || isInsider(record, person);
}
