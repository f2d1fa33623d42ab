import { createTable, joinTable } from '@tiny-tables/sdk';
import { startServer } from './server.js';
import { waitFor } from './waiting.js';
import { wiretap } from './wiretap.js';

/** A server for a whole test file, and SDK clients that leave after each test. */
export function useServer(settings) {
  const clients = [];
  const taps = [];
  const keep = (table) => (clients.push(table), table);
  const site = {
    server: undefined,
    get url() {
      return site.server.url;
    },
    create: async (options, url = site.url) =>
      keep(await createTable(url, { game: 'caltrops', name: 'Ada', ...options })),
    join: async (code, options, url = site.url) => keep(await joinTable(url, code, options)),

    /** A wiretap in front of the server, or another, closed after the test. */
    async tap(server = site.server) {
      taps.push(await wiretap(server));
      return taps.at(-1);
    },

    /** A started game of Caltrops: Ada hosts, Bo plays, Cy watches. */
    async duel(options) {
      const ada = await site.create(options);
      const bo = await site.join(ada.code, { name: 'Bo' });
      const cy = await site.join(ada.watchCode, { name: 'Cy' });
      await ada.start();
      await inStep([ada, bo, cy]);
      return { ada, bo, cy };
    },
  };
  beforeAll(async () => (site.server = await startServer(settings)));
  afterEach(async () => {
    await Promise.all(clients.splice(0).map((table) => table.leave()));
    await Promise.all(taps.splice(0).map((tap) => tap.close()));
  });
  afterAll(() => site.server?.stop());
  return site;
}

/** Waits until every client is connected and has the same move of a started game. */
export function inStep(tables) {
  const caughtUp = (table) =>
    table.connection === 'connected' &&
    table.status !== 'lobby' &&
    tables.every(({ version }) => version === table.version);
  return waitFor(() => tables.every(caughtUp), 'every client to have the same move');
}

export function promptOf(table, kind) {
  return table.prompts.find((prompt) => prompt.kind === kind);
}

/** Answers this seat's prompt of a kind, once it has one. */
export async function answer(table, kind, values) {
  const prompt = await waitFor(() => promptOf(table, kind), `a prompt to ${kind}`);
  await table.move(prompt.id, values);
}

/** The refusals of a move that another, elsewhere at the table, got in ahead of. */
export const OVERTAKEN = ['stale', 'not-your-turn', 'ended'];

/** Makes the bot's move for a seat, unless it is overtaken. */
export async function playSuggestion(table) {
  const next = await table.suggest();
  if (!next) return;
  await table.move(next.prompt.id, next.answer).catch((error) => {
    if (!OVERTAKEN.includes(error.code)) throw error;
  });
}

/** Plays every client's seat with the bot's moves, until `done` or the end of the game. */
export async function playOn(tables, done = () => false) {
  const over = () => done() || tables.every((table) => table.status === 'ended');
  while (!over()) {
    const next = await waitFor(() => over() || tables.find((table) => table.awaited), 'a turn');
    if (tables.includes(next)) await playSuggestion(next);
  }
}

/** The `{ code, message }` that an action is refused with. */
export async function refusalOf(action) {
  const error = await action.then(
    () => undefined,
    (error) => error,
  );
  if (!error) throw new Error('It was not refused.');
  return { code: error.code, message: error.message };
}

export async function codeOf(action) {
  return (await refusalOf(action)).code;
}
