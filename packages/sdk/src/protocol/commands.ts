import { BOT_LEVELS } from '@tiny-tables/rules/engine/game';
import { isSeatId, type SeatId } from '@tiny-tables/rules/engine/seats';
import { z } from 'zod';
import { MAX_TURN_SECONDS, REACTIONS } from './constants.js';

const seat = z.custom<SeatId>(isSeatId, 'expected gm, p1, p2…');
const person = z.string().max(64);
const file = z.string().regex(/^[\da-f]{64}$/);
const as = z.string().optional();
const line = z.string().max(32);
const address = z.string().max(2_000);
const level = z.enum(BOT_LEVELS).default('best');
/** A page that would be over `maxBytes` is refused as `too-large`, and can be fetched over HTTP. */
const paging = {
  before: z.int().nonnegative().optional(),
  maxBytes: z.int().positive().optional(),
};

export const tableSettings = z.strictObject({
  /** Nobody new gets in. */
  locked: z.boolean(),
  /** The home page shows the table to everyone. */
  listed: z.boolean(),
  spectators: z.boolean(),
  coach: z.boolean(),
  paused: z.boolean(),
  /** After this long the bot, if there are bots, moves for whoever is awaited; 0 is no timer. */
  turnSeconds: z.int().min(0).max(MAX_TURN_SECONDS),
  /** Absent at a table that has none; `''` takes it away. */
  title: z.string().optional(),
  /** That of bots, bundled adventures and kits, and the webhook. Absent, it is English. */
  language: z.string().max(64).optional(),
});
export type TableSettings = z.infer<typeof tableSettings>;

/** What a browser's `PushSubscription.toJSON()` gives. */
export const subscription = z.object({
  endpoint: address,
  keys: z.object({ p256dh: z.string().max(128), auth: z.string().max(64) }),
});
export type PushSubscriptionKeys = z.infer<typeof subscription>;

/** What a push holds, as JSON. `table` is the table's public id. */
export interface PushMessage {
  readonly table: string;
  readonly title: string;
  readonly body: string;
}

function named<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type), ...fields });
}

/** All that a client can ask of its table. docs/protocol.md says who may ask what. */
export const command = z.discriminatedUnion('type', [
  named('move', { prompt: z.string().max(200), answer: z.unknown().optional(), as }),
  named('concede', {}),
  named('nonce', { nonce: z.string().regex(/^[\w-]{8,64}$/) }),
  named('prepare', { prepared: z.unknown() }),
  // An uploaded file, a bundled adventure or, with neither, none.
  named('set-adventure', { file: file.optional(), bundled: z.string().max(200).optional() }),
  named('set-kit', { file: z.string().max(64).optional() }),

  named('narrate', { text: z.string(), as }),
  named('roll', { notation: z.string(), secret: z.boolean().optional() }),
  named('correct', { line, text: z.string() }),
  named('withdraw', { line }),
  named('show-handout', {
    title: z.string().optional(),
    text: z.string().optional(),
    picture: file.optional(),
    to: z.array(seat).min(1).max(100).optional(),
  }),
  named('typing', { typing: z.boolean() }),

  named('sit', { seat }),
  named('stand', {}),
  named('consent', { proposal: z.string().max(64), agree: z.boolean() }),
  named('rename', { name: z.string() }),

  named('say', { text: z.string(), to: person.optional() }),
  named('react', { reaction: z.enum(REACTIONS) }),
  named('nudge', { seat: seat.optional() }),
  named('x-card', { raised: z.boolean() }),

  named('subscribe', { subscription }),
  named('unsubscribe', { endpoint: address }),
  named('idle', { idle: z.boolean() }),
  named('language', { language: z.string().max(64) }),
  named('seen', { n: z.int().nonnegative() }),

  named('start', {}),
  named('add-bot', { seat: seat.optional(), level }),
  named('give-seat', { seat, person: person.nullable() }),
  named('set-options', { options: z.record(z.string(), z.unknown()) }),
  named('configure', { settings: tableSettings.partial() }),
  named('set-webhook', { address: address.nullable(), site: address.optional() }),
  named('mute', { person, muted: z.boolean() }),
  named('remove', { person }),
  named('replace-codes', {}),
  named('share-tale', { shared: z.boolean() }),
  named('hand-over', { person }),
  named('take-over', {}),
  named('abandon', {}),
  named('delete', {}),
  named('rematch', {
    game: z.string().max(64).optional(),
    options: z.record(z.string(), z.unknown()).optional(),
  }),

  named('log', paging),
  named('talk', paging),
  named('people', { all: z.boolean().optional() }),
  named('suggest', { prompt: z.string().max(200).optional() }),
  named('coach', {}),
  named('summary', { rules: z.boolean().default(true) }),
  named('characters', {}),
  named('cues', {}),
]);

export type Command = z.output<typeof command>;
export type CommandInput = z.input<typeof command>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The one message that clients send, as `request`. A person's `id` is carried out only once. */
export const envelope = z.object({ id: z.string().regex(/^[\w-]{8,64}$/), command: z.unknown() });
