import {
  botChoice,
  type Choice,
  type Game,
  logEntry,
  must,
  type Odds,
  Refusal,
  seenBySeat,
} from '@tiny-tables/rules';
import { exportGame, exportSeen, type Journal, namesAt } from '@tiny-tables/rules/record/index';
import type { Command } from '@tiny-tables/sdk/protocol/commands';
import type { Attendee, Results } from '@tiny-tables/sdk/protocol/messages';
import type { Store } from '../storage/store.js';
import type { LiveTable } from './live-table.js';
import { speaker } from './people.js';
import { type Person, seatOf, statusOf, type TableRecord } from './record.js';
import { botRandom } from './secrets.js';

/** The commands that change nothing. */
export type Question = Extract<Command, { type: keyof Results }>;

const QUESTIONS: Record<Question['type'], true> = {
  log: true,
  talk: true,
  people: true,
  suggest: true,
  coach: true,
  'look-back': true,
  export: true,
};

export function isQuestion(command: Command): command is Question {
  return command.type in QUESTIONS;
}

async function journalOf(store: Store, { id, header, cast }: TableRecord): Promise<Journal> {
  if (!header) throw new Refusal('not-started', 'The game has not started yet.');
  return { header, cast, entries: await store.entries(id) };
}

export async function exportOf(store: Store, game: Game, record: TableRecord): Promise<string> {
  if (statusOf(record) !== 'ended') {
    throw new Refusal('not-ended', 'The game is not over yet, and its record holds its secrets.');
  }
  return exportGame(game, await journalOf(store, record), record.seed);
}

function attendees({ record, people }: LiveTable): Attendee[] {
  const seated = record.seats.flatMap(({ person }) => person ?? []);
  const ids = new Set([...seated, record.host.id, ...people.connected().map(({ id }) => id)]);
  return [...ids].map((id) => ({
    ...speaker(people.get(id)),
    seat: seatOf(record, id)?.id ?? null,
    connected: people.isConnected(id),
    muted: people.get(id).muted,
  }));
}

function advise(
  table: LiveTable,
  person: Person,
  kind: 'suggest' | 'coach',
): Choice | Odds[] | null {
  const { game, position, record } = table;
  const seat = seatOf(record, person.id)?.id;
  if (!seat || !position) return kind === 'coach' ? [] : null;
  if (!record.settings.coach) throw new Refusal('coach-off', 'The host has turned the coach off.');
  const prompts = must(position.prompts.get(seat), 'prompts');
  return kind === 'coach'
    ? (game.coach?.(seenBySeat(position.state, seat), prompts) ?? [])
    : (botChoice(game, position.state, seat, botRandom, 'best', prompts) ?? null);
}

export async function answer(
  table: LiveTable,
  person: Person,
  question: Question,
): Promise<Results[keyof Results]> {
  const { game, record } = table;
  const { store } = table.site;
  const viewer = seatOf(record, person.id)?.id ?? null;
  switch (question.type) {
    case 'log': {
      const { items, more } = await store.entryPage(record.id, question.before);
      const told = items.map((each) => logEntry(game, each, viewer, namesAt(record.cast, each.n)));
      return { items: told, more };
    }
    case 'talk':
      return store.talkPage(record.id, person.id, question.before);
    case 'people':
      return attendees(table);
    case 'suggest':
    case 'coach':
      return advise(table, person, question.type);
    case 'look-back':
      return exportSeen(game, await journalOf(store, record), viewer);
    case 'export':
      return exportOf(store, game, record);
  }
}
