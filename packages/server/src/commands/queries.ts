import {
  botChoice,
  type Choice,
  language,
  type Odds,
  type Random,
  Refusal,
  type Section,
  see,
  seenBySeat,
  summarize,
  t,
} from '@tiny-tables/rules/engine/index';
import type { Command, CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Attendee, Results } from '@tiny-tables/sdk/protocol/messages';
import { CAPACITY } from '../table/capacity.js';
import { isCued } from '../table/material.js';
import { speaker } from '../table/people.js';
import { namesIn } from '../table/position.js';
import { type Person, seated, seatOf, viewerOf } from '../table/record.js';
import { isHere, scriptOf, type TableData } from '../table/table-data.js';

/** The commands that change nothing. */
export type Query = Extract<Command, { type: keyof Results }>;

const QUERIES: Record<Query['type'], true> = {
  log: true,
  talk: true,
  people: true,
  suggest: true,
  coach: true,
  summary: true,
  characters: true,
  cues: true,
};

export function isQuery(command: Command): command is Query {
  return command.type in QUERIES;
}

/** The latest of the spectators who have left: a list of all might stall the table. */
function absentees({ people, online }: TableData): string[] {
  const away = people.all().filter(({ id, removed }) => !removed && !online.has(id));
  return away.slice(-CAPACITY.spectators).map(({ id }) => id);
}

/** With `all`, which is for the host, also the screens and the spectators who could come back. */
export function attendees(table: TableData, all = false): Attendee[] {
  const { record, people, online } = table;
  const formers = record.seats.flatMap((seat) => seat.formers);
  const ids = [...seated(record), record.host.id, ...formers, ...online];
  return [...new Set(all ? [...ids, ...absentees(table)] : ids)]
    .map((id) => people.get(id))
    .filter(({ stream, removed }) => !removed && (all || !stream))
    .map((person) => ({
      ...speaker(person),
      seat: viewerOf(record, person.id),
      connected: isHere(table, person.id),
      muted: person.muted,
      ...(person.stream && { stream: true }),
    }));
}

export function summary({ game, record, position }: TableData, person: Person): Section[] {
  if (!position) return [];
  return summarize(game, see(position.state, viewerOf(record, person.id)), namesIn(record));
}

export function characters(
  { game, record, position }: TableData,
  person: Person,
): readonly string[] {
  const seat = viewerOf(record, person.id);
  return (seat && position && game.characters?.(seenBySeat(position.state, seat))) || [];
}

export function advise(
  table: TableData,
  person: Person,
  query: CommandOf<'suggest' | 'coach'>,
  random: Random,
): Choice | Odds[] | null {
  const { game, position, record } = table;
  const seat = seatOf(record, person.id)?.id;
  if (!seat || !position) return query.type === 'coach' ? [] : null;
  if (!record.settings.coach)
    throw new Refusal('coach-off', t('The host has turned the coach off.'));
  const prompts = position.promptsIn(language(), seat);
  if (query.type === 'coach') return game.coach?.(seenBySeat(position.state, seat), prompts) ?? [];
  // A bot may need its other prompts to answer the one asked about, but not those that take only words.
  const asked = prompts.filter(
    ({ id, sort }) =>
      id === query.prompt || (sort !== 'story' && !(query.prompt && sort === 'speech')),
  );
  const script = isCued(game, seat) ? scriptOf(table) : undefined;
  return botChoice(game, position.state, seat, random, 'best', asked, script) ?? null;
}
