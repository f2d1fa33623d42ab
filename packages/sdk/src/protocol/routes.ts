import type { About } from '@tiny-tables/rules/engine/index';
import { z } from 'zod';
import type { Status } from './messages.js';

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
  }),
  /** With a `name`, a token that the table does not know becomes a newcomer's. */
  join: z.object({ code, token, name: z.string().optional(), watch: z.boolean().default(false) }),
  peek: z.object({ code }),
  mine: z.object({ tables: z.array(z.object({ code, token })).max(50) }),
  replay: z.object({ code }),
};

export type Body<Route extends keyof typeof bodies> = z.input<(typeof bodies)[Route]>;
export type ParsedBody<Route extends keyof typeof bodies> = z.output<(typeof bodies)[Route]>;

/** Colyseus's ticket for one connection to a room. */
export interface Reservation {
  readonly name: string;
  readonly sessionId: string;
  readonly roomId: string;
  readonly processId?: string;
  readonly publicAddress?: string;
}

export interface Glance {
  readonly game: string;
  readonly status: Status;
  readonly hostName: string;
  /** The names of those seated. */
  readonly cast: readonly string[];
  readonly freeSeats: number;
}

export interface ListedTable extends Glance {
  /** The invite code, while there is a seat to take. */
  readonly code: string | null;
  readonly watchCode: string | null;
}

export interface MyTable extends Glance {
  readonly seated: boolean;
  readonly myTurn: boolean;
  readonly waitingFor: readonly string[];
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
  peek: Glance & { readonly invite: boolean };
  /** In the order asked; `null` where the table is gone or does not know the token. */
  mine: readonly (MyTable | null)[];
  replay: { readonly export: string };
}
