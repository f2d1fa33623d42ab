import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { addCatalogue } from '@tiny-tables/rules/engine/messages';
import type { Logger } from 'pino';
import { processId, roomCounts, stopRooms } from './adapters/colyseus.js';
import { isKitFile, loadKits } from './games/kits.js';
import { cataloguesOf, loadLanguages } from './games/languages.js';
import { defaultGames, type GameOrName, loadGames } from './games/load.js';
import { createApp } from './http/app.js';
import { listen } from './http/listener.js';
import { loadPage } from './http/page.js';
import { Budget } from './limits/budget.js';
import { Limits } from './limits/limits.js';
import { Notifier } from './notices/notifier.js';
import type { Cluster } from './rooms/cluster.js';
import type { ServerContext } from './rooms/context.js';
import { RoomLocator } from './rooms/room-locator.js';
import { startSweeps } from './rooms/sweep.js';
import { GuardedTransport } from './rooms/transport.js';
import { Coalescer } from './runtime/coalescer.js';
import { createLog } from './runtime/log.js';
import { Metrics } from './runtime/metrics.js';
import type { Settings } from './runtime/settings.js';
import { type Overrides, settingsWith } from './runtime/overrides.js';
import { seatLinksFile, writeSeatLinks } from './share/seat-links-file.js';
import { share, sharedSettings } from './share/share.js';
import { openStore } from './storage/open.js';
import { SeatLinks } from './table/seat-links.js';
import { secureGenerators } from './table/secrets.js';
import { Workers } from './workers/workers.js';

export interface ServerOptions extends Overrides {
  /**
   * Every game to offer: a game, a package, or the name of a module or a kit as for `--game`. The default is
   * the built-in games, which `tiny-tables/rules` has as `games`, and those in `GAMES`. On a server that
   * strangers can reach, give yours by name: a worker thread can then make its replays and tales, which
   * otherwise hold up the other tables.
   */
  readonly games?: readonly GameOrName[];
  /** A folder of more languages, laid out as `locales/` is. */
  readonly locales?: string;
  /** The variables of docs/server.md. The default is the process's own. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Settings that have been read already, in place of `env`, `host`, `port` and `data`. */
  readonly settings?: Settings;
  /** Prepares the server for `RunningServer.share`, as `--share` does. */
  readonly shared?: boolean;
}

export interface RunningServer {
  /** Where this computer reaches it. */
  readonly url: string;
  readonly port: number;
  readonly log: Logger;
  /** Keeps a tunnel open until the process ends, and prints its address. Rejects if none opens. */
  share(): Promise<never>;
  /**
   * Finishes the writes that have begun and sends everyone off to rejoin. Rejects if
   * `tiny-tables.db` could not be left holding everything.
   */
  stop(): Promise<void>;
}

/** A database or Redis that does not answer must not hold up a restart. */
const LONGEST_DRAIN_MS = 5_000;

async function joinCluster({ settings, log }: ServerContext): Promise<Cluster | undefined> {
  if (!settings.REDIS_URL) return undefined;
  if (!settings.NODE_ADDRESS) log.warn('NODE_ADDRESS is not set, which suits one server only');
  return (await import('./rooms/cluster.js')).Cluster.connect(settings.REDIS_URL, log, processId);
}

/** The file of seat links names tables and people, so it must not outlast them. */
async function keepSeatLinksCurrent(context: ServerContext): Promise<void> {
  const { settings, store, shared } = context;
  const file = seatLinksFile(settings);
  // A server that was killed has left its own. With PostgreSQL, the folder may be another server's.
  if (!settings.DATABASE_URL) await rm(file, { force: true });
  if (!shared) return;
  store.afterDeleting = async () => {
    const site = settings.PUBLIC_URL?.origin;
    if (site && existsSync(file)) await writeSeatLinks(context, site);
  };
}

/** Serves the page, the API and the rooms on one port. Colyseus allows one server in a process. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { env = process.env, settings: given = settingsWith(env, options) } = options;
  const settings = options.shared ? sharedSettings(given) : given;
  const wanted = options.games ?? defaultGames(env);
  const installed = await loadGames(wanted);
  const kits = loadKits(wanted.filter((each) => typeof each === 'string').filter(isKitFile));
  const log = createLog(settings.LOG_LEVEL);
  const languages = loadLanguages(installed, kits, log, options.locales);
  const catalogues = cataloguesOf(languages);
  for (const [tag, catalogue] of catalogues) addCatalogue(tag, catalogue);
  const games = installed.map(({ game }) => game);
  const store = await openStore(settings, log);
  const context: ServerContext = {
    settings,
    installed,
    games,
    kits,
    languages,
    log,
    store,
    budget: new Budget(store, settings, log),
    coalescer: new Coalescer(),
    workers: new Workers(installed, catalogues),
    notifier: new Notifier({ settings, games, store, log }),
    metrics: new Metrics(settings.METRICS_TOKEN !== undefined, roomCounts),
    generate: secureGenerators,
    seatLinks: new SeatLinks(),
    shared: options.shared ?? false,
    limits: settings.RATE_LIMITS ? new Limits() : undefined,
  };
  try {
    return await serve(context);
  } catch (error) {
    // An open store holds the lock on its folder.
    await context.store.close();
    throw error;
  }
}

async function serve(context: ServerContext): Promise<RunningServer> {
  const { settings, log } = context;
  await keepSeatLinksCurrent(context);
  const rooms = new RoomLocator(context, await joinCluster(context));
  await rooms.open();
  const page = loadPage(context);
  const http = await listen(createApp(context, rooms, page), context);
  const transport = new GuardedTransport(context, http);
  const running = new AbortController();
  startSweeps(context, rooms, running.signal);
  context.notifier.start();

  async function drain(): Promise<void> {
    await Promise.all([stopRooms(), context.notifier.stop(), context.workers.stop()]);
    transport.shutdown();
    http.closeAllConnections();
  }

  const address = http.address();
  const port = typeof address === 'object' && address ? address.port : settings.PORT;
  const host = ['0.0.0.0', '::'].includes(settings.HOST) ? '127.0.0.1' : settings.HOST;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  return {
    url,
    port,
    log,
    share: () => share(context, url),
    async stop() {
      log.info('stopping');
      running.abort();
      http.close();
      const late = sleep(LONGEST_DRAIN_MS, undefined, { ref: false });
      await Promise.race([drain(), late]);
      const closed = context.store.close();
      // SQLite is waited for, however slow its disk, since its file is not whole until it closes.
      await (settings.DATABASE_URL ? Promise.race([closed, late]) : closed);
      log.info('stopped');
    },
  };
}
