import { once } from 'node:events';
import { createServer } from 'node:http';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { type Game, Refusal } from '@tiny-tables/rules';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import { destination, pino } from 'pino';
import { WebSocket } from 'ws';
import { createApp } from './http/app.js';
import { loadPage } from './http/page.js';
import { Directory } from './rooms/directory.js';
import type { Settings } from './settings.js';
import { migrate } from './storage/migrations.js';
import { openSqlite } from './storage/sqlite.js';
import { Store } from './storage/store.js';

export interface ServerOptions {
  readonly settings: Settings;
  readonly games: readonly Game[];
  /** Where the built page is. */
  readonly pageFolder: string;
}

export interface RunningServer {
  readonly port: number;
  stop(): Promise<void>;
}

/** Colyseus's 3 s default is most of what an idle table costs. */
const PING_EVERY_MS = 25_000;

/** Serves the page, the API and the rooms on one port. Colyseus allows one server in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, games } = options;
  // Colyseus reads this global, which Node has only from version 22.
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;

  const log = pino(destination(2));
  const db = openSqlite(settings.DATA_DIR);
  await migrate(db);
  const store = new Store(db, log);
  const site = { settings, games, store, log };

  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  const http = createServer(createApp(site, new Directory(site), loadPage(options.pageFolder)));
  await matchMaker.accept();

  await once(http.listen(settings.PORT, settings.HOST), 'listening').catch((error: Error) => {
    const where = `port ${settings.PORT} of ${settings.HOST}`;
    throw new Refusal('bad-setting', `Cannot listen on ${where} (PORT, HOST): ${error.message}.`);
  });
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    pingInterval: PING_EVERY_MS,
  }).attachToServer(http);

  const address = http.address();
  return {
    port: typeof address === 'object' && address ? address.port : settings.PORT,
    async stop() {
      http.close();
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
      http.closeAllConnections();
      await store.close();
    },
  };
}
