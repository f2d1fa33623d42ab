import {
  type Adventure,
  advance,
  blankState,
  byteLength,
  committedDice,
  type Entry,
  type Game,
  type LineId,
  type State,
  unsealed,
  isTableEvent,
  todaysOptions,
} from '@tiny-tables/rules/engine/index';
import type { Steps } from '@tiny-tables/rules/record/index';
import type { ReadonlyPeople } from './people.js';
import { Position } from './position.js';
import type { TableRecord } from './record.js';

/** All that a command can know of its table. */
export interface TableData {
  readonly game: Game;
  readonly record: TableRecord;
  readonly people: ReadonlyPeople;
  /** The adventure that was chosen last. Read it through `scriptOf`, since it may have left. */
  readonly script?: Adventure;
  /** Undefined in the lobby. */
  readonly position: Position | undefined;
  /** How much people have added to the journal of their own accord: text, and free rolls. */
  readonly storyBytes: number;
  /** By line: the number of the entry that last corrected it, or withdrew it. */
  readonly revisions: ReadonlyMap<LineId, number>;
  /** The ids of those who are connected. */
  readonly online: ReadonlySet<string>;
  /** Those of the host and the seated who are connected, but have long been idle. */
  readonly dormant?: readonly string[];
  /** The host has been away for so long that a seated player may take over. */
  readonly hostGone: boolean;
}

export function scriptOf({ record, script }: TableData): Adventure | undefined {
  return record.adventure && script;
}

export function isOnline({ online }: TableData, person: string | null): boolean {
  return person !== null && online.has(person);
}

/** Someone who is connected only by a forgotten tab is away. */
export function isHere(table: TableData, person: string | null): boolean {
  return person !== null && isOnline(table, person) && !table.dormant?.includes(person);
}

export function spectatorCount(table: TableData): number {
  const seated = table.record.seats.filter(({ person }) => isOnline(table, person));
  return table.online.size - seated.length;
}

/** What a die of a free roll takes in the journal. */
const DIE_BYTES = 24;

/** What the table's own actions cost beyond their text. About 10,000 fit, so its file always opens. */
const ACTION_BYTES = 800;
const TABLE_ACTIONS = ['narrate', 'roll', 'correct', 'withdraw'];

/** What a move may take before it counts as text: more than a tap on a counter does. The limit on moves bounds these. */
const FREE_MOVE_BYTES = 800;

export function storyBytesOf(game: Game, entry: Entry): number {
  const { action, draws } = entry;
  // The moves of a game that idles are all of people's own accord, and any part of one may be text.
  if (game.idles && action.type === 'move') {
    return Math.max(0, Buffer.byteLength(JSON.stringify(entry)) - FREE_MOVE_BYTES);
  }
  let bytes = TABLE_ACTIONS.includes(action.type) ? ACTION_BYTES : 0;
  if (action.type === 'roll') {
    // Both its action and its event hold the words.
    bytes += draws.length * DIE_BYTES + 2 * byteLength(action.notation + (action.label ?? ''));
  }
  for (const { event } of unsealed(entry)) {
    if (!isTableEvent(event) || !('text' in event)) continue;
    bytes += byteLength(event.text + (event.as ?? '') + (event.handout?.title ?? ''));
  }
  return bytes;
}

/** A game keeps the rules that it began with, but a lobby has not begun. */
export function withTodaysRules({ about }: Game, record: TableRecord): TableRecord {
  return record.header
    ? record
    : { ...record, options: todaysOptions(about.options, record.options) };
}

/** Shared, since most tables never have any. */
const NO_REVISIONS: TableData['revisions'] = new Map();

export type RestoredGame = Pick<TableData, 'game' | 'position' | 'storyBytes' | 'revisions'>;

/** What the first entries of a journal come to. It is plain JSON, so that it can be a snapshot. */
export interface Folded {
  readonly state: State;
  readonly storyBytes: number;
  readonly revisions: readonly (readonly [LineId, number])[];
}

interface StoredGame {
  readonly record: Pick<TableRecord, 'header'>;
  readonly snapshot?: Folded;
  /** Those after the snapshot, or all. */
  readonly entries: readonly Entry[];
}

/** Undefined in the lobby. */
export function* foldJournal(
  game: Game,
  { record: { header }, snapshot, entries }: StoredGame,
): Steps<Folded | undefined> {
  if (!header) return undefined;
  if (!snapshot && entries.length === 0) throw new Error('The journal has no set-up.');
  let state = snapshot?.state ?? blankState(game, header);
  let storyBytes = snapshot?.storyBytes ?? 0;
  const revisions = new Map(snapshot?.revisions);
  for (const entry of entries) {
    state = advance(game, state, entry);
    storyBytes += storyBytesOf(game, entry);
    if ('line' in entry.action) revisions.set(entry.action.line, entry.n);
    yield;
  }
  return { state, storyBytes, revisions: [...revisions] };
}

export function restoreGame(
  game: Game,
  record: TableRecord,
  folded: Folded | undefined,
): RestoredGame {
  const { header, seed } = record;
  if (!header || !folded)
    return { game, position: undefined, storyBytes: 0, revisions: NO_REVISIONS };
  const { state, storyBytes, revisions } = folded;
  const position = new Position(game, state, committedDice(seed, header.nonces), record);
  return { game, position, storyBytes, revisions: new Map(revisions) };
}
