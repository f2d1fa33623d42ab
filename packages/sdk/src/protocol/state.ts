import { schema, type SchemaType, t } from '@colyseus/schema';

export const SeatState = schema(
  {
    id: t.string(),
    /** The holder's public id; empty for a bot or a free seat. */
    person: t.string(),
    name: t.string(),
    /** The bot's level; empty for a person or a free seat. */
    bot: t.string(),
    connected: t.boolean(),
    /** When the turn timer runs out, by the server's clock; 0 while it is not running. */
    deadline: t.float64(),
    /** When it may be nudged again, by the server's clock; 0 if it never has been. */
    nudgeAt: t.float64(),
  },
  'SeatState',
);
export type SeatState = SchemaType<typeof SeatState>;

/**
 * The room's Colyseus state: what everyone at a table knows about the table. No game state is in
 * it, and so no secret ever passes through the encoder's buffer, which all clients share.
 */
export const TableState = schema(
  {
    game: t.string(),
    /** JSON, like `proposal`: both change rarely and whole. */
    options: t.string(),
    seats: t.array(SeatState),
    host: t.string(),
    hostName: t.string(),
    hostGone: t.boolean(),
    watching: t.uint16(),
    locked: t.boolean(),
    listed: t.boolean(),
    spectators: t.boolean(),
    coach: t.boolean(),
    paused: t.boolean(),
    turnSeconds: t.uint32(),
    xCard: t.boolean(),
    proposal: t.string(),
    seedHash: t.string(),
    /** Joined with commas. */
    nonces: t.string(),
    seed: t.string(),
    fingerprint: t.string(),
    /** Why the secrets stay shut after the end, if they do. */
    sealed: t.string(),
    /** Why a bot cannot move just now, if it cannot. */
    fault: t.string(),
    title: t.string(),
    /** The adventure's title, and its id if it is bundled. */
    adventure: t.string(),
    adventureId: t.string(),
    pictures: t.boolean(),
    language: t.string(),
    /** JSON: `sealed` and `fault` by language, where there is either. */
    retold: t.string(),
    /** JSON. */
    kit: t.string(),
    /** The seat that a newcomer to a game under way would get, if any. */
    newSeat: t.string(),
  },
  'TableState',
);
export type TableState = SchemaType<typeof TableState>;

export type Retold = Readonly<Record<string, { readonly sealed: string; readonly fault: string }>>;
