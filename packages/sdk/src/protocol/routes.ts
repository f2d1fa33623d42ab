import type { About, SeatId } from '@tiny-tables/rules/engine/index';
import { z } from 'zod';
import type { Results, Status } from './messages.js';

const code = z.string().max(2_000);
const token = z.string().max(128);

/** The body of each `POST /api/<route>`. Codes and tokens travel in bodies, which nobody logs. */
export const bodies = {
  create: z.object({
    game: z.string().max(64),
    name: z.string(),
    token,
    options: z.record(z.string(), z.unknown()).default({}),
    seat: z.enum(['gm', 'player']).default('player'),
    password: z.string().max(1_000).optional(),
  }),
  /** With a `name`, a token that the table does not know becomes a newcomer's. */
  join: z.object({
    code,
    token,
    name: z.string().optional(),
    watch: z.boolean().default(false),
    stream: z.boolean().default(false),
    seat: z.enum(['gm', 'player']).default('player'),
  }),
  'cancel-join': z.object({ code, token }),
  peek: z.object({ code }),
  mine: z.object({ tables: z.array(z.object({ code, token })).max(50) }),
  'find-seat': z.object({
    table: z.string().regex(/^[\w-]{1,64}$/),
    tokens: z.array(token).max(501),
  }),
  webhook: z.object({ code, token, test: z.boolean().default(false) }),
  replay: z.object({ code }),
  export: z.object({ code, token }),
  'look-back': z.object({ code, token }),
  history: z.object({
    code,
    token,
    type: z.enum(['log', 'talk']),
    before: z.int().nonnegative().optional(),
  }),
};

/** The body of `POST /api/seats/<table>/token`. */
export const seatCookieBody = z.object({ token: token.nullable() });

export type Body<Route extends keyof typeof bodies> = z.input<(typeof bodies)[Route]>;
export type ParsedBody<Route extends keyof typeof bodies> = z.output<(typeof bodies)[Route]>;

/** Colyseus's reservation for one connection to a room. */
export interface Reservation {
  readonly name: string;
  readonly sessionId: string;
  readonly roomId: string;
  readonly processId?: string;
  readonly publicAddress?: string;
}

/** What can be told of a table from outside. */
export interface TableSummary {
  /** The table's public id, which stays the same when its codes are replaced. */
  readonly table: string;
  readonly game: string;
  readonly title?: string;
  /** Its adventure's title. */
  readonly adventure?: string;
  /** Its kit's title. */
  readonly kit?: string;
  readonly status: Status;
  readonly hostName: string;
  /** The names of those seated. */
  readonly cast: readonly string[];
  /** The players' seats that are free. */
  readonly freeSeats: number;
  /** The GM's seat is free too. */
  readonly gmFree?: true;
  readonly spectators: boolean;
  readonly locked: boolean;
  /** The server no longer has this table's game, so it cannot be opened for now. */
  readonly missingGame?: true;
}

export interface ListedTable extends TableSummary {
  /** The invite code, while there is a seat to take. */
  readonly code: string | null;
  readonly watchCode: string | null;
}

/** Something other than a move that a table can be waiting for. */
export type Holdup = 'x-card' | 'pause' | 'fault' | 'seat-request' | 'lobby';

export interface MyTable extends TableSummary {
  /** What the token's holder is called there. */
  readonly name: string;
  readonly seat: SeatId | null;
  readonly seated: boolean;
  readonly myTurn: boolean;
  readonly waitingFor: readonly string[];
  /** `names` are those who can end it, and `mine` says whether the token's holder is one. */
  readonly holdup?: {
    readonly cause: Holdup;
    readonly names: readonly string[];
    readonly mine: boolean;
  };
  /** The table that the group has gone on to, if the same token has a place there. */
  readonly next?: { readonly table: string; readonly code: string };
}

/** All that the host is told of a webhook. Its address is a secret. */
export interface WebhookStatus {
  /** `Discord`, `Slack` or a host's name; `null` once the service has turned the address down. */
  readonly service: string | null;
  /** Why the last message did not arrive, as a sentence. */
  readonly problem: string | null;
}

/** What each route answers. A refusal is `{ error: { code, message } }` with a 4xx or 5xx status. */
export interface Answers {
  games: readonly About[];
  listed: readonly ListedTable[];
  create: { readonly code: string };
  join: {
    readonly reservation: Reservation;
    /** Names the page that this server serves, so that an older open tab can reload itself. */
    readonly build: string;
    /** Why a newcomer with the invite code got no seat. */
    readonly notice?: string;
  };
  peek: TableSummary & { readonly invite: boolean };
  /** In the order asked; `null` where the table is gone or does not know the token. */
  mine: readonly (MyTable | null)[];
  /** `token` is the position of the first one that the table knows. */
  'find-seat': { readonly code: string; readonly token: number };
  webhook: { readonly webhook: WebhookStatus | null };
  'push-key': { readonly key: string };
  replay: { readonly export: string };
  export: { readonly export: string };
  'look-back': { readonly export: string };
  history: Results['log' | 'talk'];
  'cancel-join': Record<string, never>;
}
