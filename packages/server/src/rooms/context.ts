import { type Game, list, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Logger } from 'pino';
import type { InstalledGame } from '../games/catalogue.js';
import type { InstalledKit } from '../games/kits.js';
import type { Languages } from '../games/languages.js';
import type { Budget } from '../limits/budget.js';
import type { Limits } from '../limits/limits.js';
import type { Notifier } from '../notices/notifier.js';
import type { Coalescer } from '../runtime/coalescer.js';
import type { Metrics } from '../runtime/metrics.js';
import type { Settings } from '../runtime/settings.js';
import type { Store } from '../storage/store.js';
import type { SeatLinks } from '../table/seat-links.js';
import type { Generators } from '../table/secrets.js';
import type { Workers } from '../workers/workers.js';

/** What every part of one running server shares. */
export interface ServerContext {
  readonly settings: Settings;
  readonly installed: readonly InstalledGame[];
  /** The rules of each of those. */
  readonly games: readonly Game[];
  /** By id, in English. */
  readonly kits: ReadonlyMap<string, InstalledKit>;
  readonly languages: Languages;
  readonly store: Store;
  readonly budget: Budget;
  readonly coalescer: Coalescer;
  readonly workers: Workers;
  readonly notifier: Notifier;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly generate: Generators;
  readonly seatLinks: SeatLinks;
  /** With `--share`, `settings.PUBLIC_URL` follows a tunnel, so read it each time it is needed. */
  readonly shared: boolean;
  /** Undefined with `RATE_LIMITS=off`. */
  readonly limits: Limits | undefined;
}

export function hasGame({ games }: ServerContext, id: string): boolean {
  return games.some(({ about }) => about.id === id);
}

/** The game that someone asks for by name. */
export function findGame({ games }: ServerContext, typed: string): Game {
  const game = games.find(({ about }) => about.id === typed.trim().toLowerCase());
  if (game) return game;
  const known = games.map(({ about }) => about.id);
  throw new Refusal('unknown-game', () =>
    t('There is no game called “{typed}”. There are {known}.', { typed, known: list(known) }),
  );
}

/** The game of a stored table, whose package may no longer be loaded. */
export function gameOf({ games }: ServerContext, table: { readonly game: string }): Game {
  const game = games.find(({ about }) => about.id === table.game);
  if (game) return game;
  throw new Refusal('missing-game', () =>
    t(
      'This table plays “{game}”, which the server no longer has. ' +
        'The table is kept, and opens again once the server is started with that game.',
      { game: table.game },
    ),
  );
}
