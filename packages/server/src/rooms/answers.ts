import { inLanguage, Refusal, type Section, t } from '@tiny-tables/rules/engine/index';
import type { Command } from '@tiny-tables/sdk/protocol/commands';
import type { Results } from '@tiny-tables/sdk/protocol/messages';
import { cues } from '../commands/adventure.js';
import { advise, attendees, characters, type Query, summary } from '../commands/queries.js';
import { costOfBytes } from '../limits/request-costs.js';
import type { TableData } from '../table/table-data.js';
import type { Asker } from './broadcaster.js';
import { type Connection, encode } from './connection.js';
import type { ServerContext } from './context.js';
import { pageOf } from './history.js';
import { rulesOf } from './kits.js';

async function withRules(
  context: ServerContext,
  { game, record }: TableData,
  sections: readonly Section[],
): Promise<readonly Section[]> {
  if (!game.takesKit) return sections;
  const [title, none] = [t('Rules'), t('This table has no written rules.')];
  const rules = await rulesOf(context, record);
  return [
    ...sections,
    { title, lines: rules ? rules.split('\n').filter((line) => line.trim()) : [none] },
  ];
}

function resultOf(
  context: ServerContext,
  table: TableData,
  { person: id, language }: Connection,
  query: Query,
): Results[keyof Results] | Promise<Results[keyof Results]> {
  const person = table.people.present(id);
  switch (query.type) {
    case 'log':
    case 'talk':
      return pageOf(context, table.record, id, query, language);
    case 'people':
      return attendees(table, query.all && id === table.record.host.id);
    case 'summary':
      return query.rules
        ? withRules(context, table, summary(table, person))
        : summary(table, person);
    case 'characters':
      return characters(table, person);
    case 'cues':
      return cues(table, person);
    case 'suggest':
    case 'coach':
      return advise(table, person, query, context.generate.bots);
  }
}

/** Sends the reply to a query, and charges for its size. */
export async function answerQuery(
  context: ServerContext,
  table: TableData,
  { connection, id }: Asker,
  query: Query,
): Promise<void> {
  const reply = encode('reply', {
    id,
    result: await inLanguage(connection.language, () =>
      resultOf(context, table, connection, query),
    ),
  });
  if ('maxBytes' in query && reply.length > (query.maxBytes ?? Infinity)) {
    throw new Refusal(
      'too-large',
      t('That page is larger than you asked for: fetch it over HTTP.'),
    );
  }
  context.limits?.charge(connection.caller, costOfBytes(reply.length));
  connection.sendEncoded(reply);
}

/** Answers a request whose reply was lost, and which made move `n` if any. A roll's sender needs its dice. */
export async function answerAgain(
  context: ServerContext,
  { record }: TableData,
  { connection, id }: Asker,
  command: Command,
  n: number | undefined,
): Promise<void> {
  if (command.type !== 'roll') return connection.send('reply', { id });
  if (n === undefined) {
    const { items } = await context.store.talkPage(record.id, connection.person, undefined);
    const result = items.find((line) => line.request === id && line.from?.id === connection.person);
    return connection.send('reply', { id, result });
  }
  const page = await pageOf(
    context,
    record,
    connection.person,
    { type: 'log', before: n + 1 },
    connection.language,
  );
  connection.send('reply', { id, result: page.items.at(-1) });
}
