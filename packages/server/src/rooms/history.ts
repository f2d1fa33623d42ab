// What is read back from the database: pages of the log and the chat, and the game as a file.
import { inLanguage, logEntry, Refusal, t } from '@tiny-tables/rules/engine/index';
import {
  exportGameSteps,
  exportSeenSteps,
  type Journal,
  namesAt,
  type Steps,
  type TableDetails,
} from '@tiny-tables/rules/record/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Results } from '@tiny-tables/sdk/protocol/messages';
import { Mutex } from 'async-mutex';
import type { Caller } from '../limits/limits.js';
import { costOfBytes } from '../limits/request-costs.js';
import { runInSlices } from '../runtime/slices.js';
import { toldLine } from '../table/notes.js';
import { languageAt, statusOf, type TableRecord, viewerOf } from '../table/record.js';
import { gameOf, type ServerContext } from './context.js';

export async function pageOf(
  context: ServerContext,
  record: TableRecord,
  person: string,
  { type, before }: Pick<CommandOf<'log' | 'talk'>, 'type' | 'before'>,
  language: string,
): Promise<Results['log' | 'talk']> {
  if (type === 'talk') {
    const { items, more } = await context.store.talkPage(record.id, person, before);
    return { items: inLanguage(language, () => items.map(toldLine)), more };
  }
  const game = gameOf(context, record);
  const viewer = viewerOf(record, person);
  const { items, more, times } = await context.store.entryPage(record.id, before);
  const ended = statusOf(record) === 'ended';
  const told = inLanguage(language, () =>
    items.map((each) => logEntry(game, each, viewer, namesAt(record.cast, each.n), { ended })),
  );
  return { items: told, more, times };
}

/** The day is the server's, so that a game has one date wherever its tale is read. */
async function detailsOf({ store }: ServerContext, record: TableRecord): Promise<TableDetails> {
  const [began] = (await store.entryPage(record.id, 1)).times;
  return {
    title: record.settings.title,
    adventure: record.adventure?.title ?? record.kit?.title,
    // Swedish writes a date as ISO 8601 does.
    date: began === undefined ? undefined : new Date(began).toLocaleDateString('sv'),
    language: languageAt(record),
  };
}

/** A file that leaves secrets out says why, in a sentence. */
function* spokenIn(language: string, steps: Steps<string>): Steps<string> {
  for (;;) {
    const step = inLanguage(language, () => steps.next());
    if (step.done) return step.value;
    yield;
  }
}

/** Files are made one at a time, which bounds their memory. */
const files = new Mutex();

/** Reads a table's journal and writes it as text, charging `caller` for the size. */
export function fileOf(
  context: ServerContext,
  record: TableRecord,
  caller: Caller,
  language: string,
  write: (journal: Journal, table: TableDetails) => Steps<string>,
): Promise<string> {
  const { id, header, cast } = record;
  if (!header) throw new Refusal('not-started', t('The game has not started yet.'));
  return files.runExclusive(async () => {
    // Asked again here, since the caller's earlier files have been charged only now.
    context.limits?.take(caller, 0);
    const table = await detailsOf(context, record);
    const text = await runInSlices(
      spokenIn(language, write({ header, cast, entries: await context.store.entries(id) }, table)),
    );
    context.limits?.charge(caller, costOfBytes(text.length));
    return text;
  });
}

export function exportOf(
  context: ServerContext,
  record: TableRecord,
  caller: Caller,
  language: string,
): Promise<string> {
  if (statusOf(record) !== 'ended') {
    throw new Refusal(
      'not-ended',
      t('The game is not over yet, and its record holds its secrets.'),
    );
  }
  const game = gameOf(context, record);
  return fileOf(context, record, caller, language, (journal, table) =>
    exportGameSteps(game, journal, record.seed, table),
  );
}

/** The game so far as one person saw it or, for `null`, as everyone did. */
export function lookBackOf(
  context: ServerContext,
  record: TableRecord,
  person: string | null,
  caller: Caller,
  language: string,
): Promise<string> {
  const game = gameOf(context, record);
  const viewer = person === null ? null : viewerOf(record, person);
  return fileOf(context, record, caller, language, (journal, table) =>
    exportSeenSteps(game, journal, viewer, table),
  );
}
