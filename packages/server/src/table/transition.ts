import {
  type AddressedItem,
  byteLength,
  committedDice,
  type Entry,
  inLanguage,
  logItems,
  must,
  type Names,
  type SeatId,
  type Step,
} from '@tiny-tables/rules/engine/index';
import { type CastMember, fingerprintAfter } from '@tiny-tables/rules/record/index';
import { hasRoomForNotes, LINE_OVERHEAD } from './capacity.js';
import type { Change, Erasure, FileChange } from './change.js';
import { deadlinesOf, storesDeadlines, type Timing } from './deadlines.js';
import { picturesAfter } from './material.js';
import type { StoredLine } from './notes.js';
import { type OutboxWrite, planNotices } from './notices.js';
import { namesIn, Position } from './position.js';
import {
  type Deadline,
  type NewTable,
  type Person,
  sendsNotices,
  type TableRecord,
} from './record.js';
import { moveKey, type Request, withAnonymousRequest, withRequest } from './requests.js';
import { type Summons, worthSending } from './summons.js';
import { storyBytesOf, type TableData } from './table-data.js';

/** A journal entry, with what each viewer is to be told of it. */
export interface PlayedMove {
  readonly entry: Entry;
  /** Who asked for it: see `moveKey`. Empty for a bot. */
  readonly request: string;
  readonly awaited: readonly SeatId[];
  /** In the table's language. */
  readonly told: readonly AddressedItem[];
}

/** A change worked out in full: all that there is to store, and then to publish. */
export interface Transition {
  readonly before: TableData;
  /** The same object as before, if only a move has to be stored. */
  readonly record: TableRecord;
  readonly position: Position | undefined;
  readonly storyBytes: number;
  readonly revisions: TableData['revisions'];
  readonly deadlines: readonly Deadline[];
  /** Those who are new or have changed. */
  readonly people: readonly Person[];
  readonly lines: readonly StoredLine[];
  readonly move?: PlayedMove;
  readonly opened?: NewTable;
  readonly files?: FileChange;
  readonly erasure?: Erasure;
  /** Absent at a table with no webhook and no subscription. */
  readonly outbox?: OutboxWrite;
}

export interface Circumstances extends Timing {
  /** Undefined for what the table does of its own accord. */
  readonly request: Request | undefined;
  readonly deadlines: readonly Deadline[];
  /** How long someone who is connected must have been gone before they are notified. */
  readonly awayMs: number;
  /** Whether a person has the table open in a tab that is not idle. */
  readonly isLooking: (person: string) => boolean;
}

function positionAfter(table: TableData, record: TableRecord, step?: Step): Position | undefined {
  const { game, position } = table;
  if (!step && (!position || position.fits(record))) return position;
  const state = step?.state ?? must(position, 'a started game').state;
  const dice = position?.dice ?? committedDice(record.seed, must(record.header, 'a header').nonces);
  return new Position(game, state, dice, record);
}

function played(
  { game }: TableData,
  { entry }: Step,
  { awaited, language }: Position,
  names: Names,
  request: Request | undefined,
): PlayedMove {
  const told = inLanguage(language, () => logItems(game, entry, names));
  return { entry, request: request ? moveKey(request) : '', awaited, told };
}

function revisionsAfter({ revisions }: TableData, step: Step | undefined): TableData['revisions'] {
  if (!step || !('line' in step.entry.action)) return revisions;
  return new Map(revisions).set(step.entry.action.line, step.entry.n);
}

function linesOf(
  { record, position }: TableData,
  change: Change,
  { now, request }: Circumstances,
): StoredLine[] {
  const notes = ((hasRoomForNotes(record) && change.notes) || []).map((note) => ({
    channel: 'note' as const,
    text: '',
    note,
  }));
  const first = Math.max(now, record.lastTalkAt + 1);
  const after = position?.state.version ?? -1;
  const said = change.said?.roll ? { ...change.said, request: request?.id } : change.said;
  const lines = said ? [...notes, said] : notes;
  return lines.map((line, index) => ({ ...line, at: first + index, after }));
}

/** The cast records each name that a seat goes by, from the next move on. */
function castOf(record: TableRecord, from: number): readonly CastMember[] {
  if (!record.header || record.fingerprint) return record.cast;
  const settled = record.cast.filter((member) => member.from < from);
  const renamed = record.seats.filter(
    ({ id, name }) => settled.findLast(({ seat }) => seat === id)?.name !== name,
  );
  return [...settled, ...renamed.map(({ id, name }) => ({ seat: id, name, from }))];
}

function bytesOf({ text, roll, note }: StoredLine): number {
  const data = roll ?? note;
  return byteLength(data ? text + JSON.stringify(data) : text) + LINE_OVERHEAD;
}

function withBookkeeping(
  table: TableData,
  record: TableRecord,
  lines: readonly StoredLine[],
  deadlines: readonly Deadline[],
): TableRecord {
  const bytes = lines.reduce((sum, line) => sum + bytesOf(line), 0);
  return {
    ...record,
    cast: castOf(record, (table.position?.state.version ?? -1) + 1),
    talkBytes: record.talkBytes + bytes,
    lastTalkAt: lines.at(-1)?.at ?? record.lastTalkAt,
    deadlines: storesDeadlines(record) ? deadlines : undefined,
  };
}

/** The changed people, with the asker among them, remembering the request. */
function withAsker(table: TableData, changed: readonly Person[], request: Request): Person[] {
  const asker = changed.find(({ id }) => id === request.person) ?? table.people.get(request.person);
  return [...changed.filter((person) => person !== asker), withRequest(asker, request)];
}

function outboxOf(
  after: Transition,
  change: Change,
  summonses: readonly Summons[],
  at: Circumstances,
): OutboxWrite {
  const { record, position, online } = after.before;
  const action = change.step?.entry.action;
  return planNotices({
    before: { record, position, deadlines: at.deadlines },
    after,
    mover: action?.type === 'move' ? action.seat : undefined,
    opened: change.opened?.record,
    recipients: change.recipients ?? [],
    summonses,
    online,
    now: at.now,
    awayMs: at.awayMs,
  });
}

/** All that the rules can get wrong happens here, before anything is stored. */
export function applyChange(table: TableData, change: Change, at: Circumstances): Transition {
  const { step, anonymous, timedOut, opened, files, erasure } = change;
  const { request } = at;
  let record = change.record ? { ...table.record, ...change.record } : table.record;
  let people = change.people ?? [];
  const pictures = step && picturesAfter(record, step.entry);
  if (pictures) record = { ...record, pictures };
  const position = positionAfter(table, record, step);
  const move = step && position && played(table, step, position, namesIn(record), request);
  const lines = linesOf(table, change, at);
  const earlier = timedOut
    ? at.deadlines.map((each) => (each.seat === timedOut ? { ...each, passed: true } : each))
    : at.deadlines;
  const deadlines = deadlinesOf(record, position, earlier, at);

  const mended = step?.entry.action.type === 'move' || deadlines.length === 0;
  if (record.fault && mended) record = { ...record, fault: undefined };

  const called = worthSending(record, change.summonses, at);
  record = called.record;
  const notifies = sendsNotices(record) || sendsNotices(table.record);
  const onlyMoves =
    move &&
    !change.record &&
    !pictures &&
    !erasure &&
    !change.notes &&
    !notifies &&
    !storesDeadlines(record);
  if (!onlyMoves) record = withBookkeeping(table, record, lines, deadlines);
  if (request && anonymous) record = withAnonymousRequest(record, request);
  else if (request && !move) people = withAsker(table, people, request);

  const storyBytes = table.storyBytes + (step ? storyBytesOf(table.game, step.entry) : 0);
  const next = {
    before: table,
    record,
    position,
    storyBytes,
    revisions: revisionsAfter(table, step),
    deadlines,
    people,
    lines,
    move,
    opened,
    files,
    erasure,
  };
  return notifies ? { ...next, outbox: outboxOf(next, change, called.summonses, at) } : next;
}

export function endsGame({ before, position }: Transition): boolean {
  return position?.outcome !== undefined && before.position?.outcome === undefined;
}

/** Completes a transition that ends the game or changes its chain, given the hash of its last move. */
export function withEnding(transition: Transition, lastHash: string): Transition {
  const { record } = transition;
  const fingerprint = fingerprintAfter(lastHash, record.cast);
  if (record.fingerprint) return { ...transition, record: { ...record, fingerprint } };
  return {
    ...transition,
    record: {
      ...record,
      fingerprint,
      settings: { ...record.settings, paused: false },
      xCard: false,
      ballot: null,
    },
  };
}
