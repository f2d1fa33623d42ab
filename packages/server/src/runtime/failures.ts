import { ENGLISH, inLanguage, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import type { z } from 'zod';
import type { Logger } from 'pino';
import type { Metrics } from './metrics.js';

const DEEPEST = 32;

/** About how long `value` is as JSON; infinite if it is not JSON, and anything over `most` if longer. */
function sizeOf(value: unknown, depth: number, most: number): number {
  if (typeof value === 'string') return value.length + 1;
  if (typeof value === 'bigint' || depth > DEEPEST) return Infinity;
  if (typeof value !== 'object' || value === null) return 1;
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return Infinity;
  let size = 1;
  for (const key of Object.keys(value)) {
    if (size > most) break;
    size += (isList ? 0 : key.length) + sizeOf(Reflect.get(value, key), depth + 1, most - size);
  }
  return size;
}

/** MessagePack can also carry dates, errors, cycles, and references that unfold into gigabytes. */
export function requirePlain(sent: unknown, most = MAX_MESSAGE_BYTES): void {
  if (sizeOf(sent, 0, most) <= most) return;
  throw new Refusal('bad-request', () =>
    t('A request is plain JSON, at most {size} KB and {depth} levels deep.', {
      size: Math.floor(most / 1024),
      depth: DEEPEST,
    }),
  );
}

/** Checks what a client sent, or refuses it by naming the first field that is wrong, for its programmer. */
export function parse<Schema extends z.ZodType>(schema: Schema, sent: unknown): z.output<Schema> {
  const parsed = schema.safeParse(sent);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  const why = `That request is malformed${where}: ${issue?.message}`;
  throw new Refusal('bad-request', `${why.slice(0, 300)}.`);
}

/** A package may refuse with its own copy of an older Tiny Tables, which spoke only English. */
function messageOf(refusal: Error & Partial<Refusal>, language: string): string {
  return refusal.tellIn?.(language) ?? refusal.message;
}

/** What a client is told of an error, in its language. A fault of ours is logged, and its details stay here. */
export function toFailure(
  error: unknown,
  { log, metrics }: { readonly log: Logger; readonly metrics: Metrics },
  table?: string,
  language = ENGLISH,
): Failure {
  metrics.refusals.inc({ code: error instanceof Refusal ? error.code : 'failed' });
  if (error instanceof Refusal) return { code: error.code, message: messageOf(error, language) };
  log.error({ table, err: error }, 'a request failed');
  const message = inLanguage(language, () =>
    t('The server hit a fault of its own, and changed nothing.'),
  );
  return { code: 'failed', message };
}

const STATUS = new Map([
  ['foreign-origin', 403],
  ['locked', 403],
  ['no-spectators', 403],
  ['removed', 403],
  ['unknown-token', 403],
  ['not-host', 403],
  ['password-needed', 403],
  ['wrong-password', 403],
  ['pictures-off', 403],
  ['not-found', 404],
  ['unknown-adventure', 404],
  ['unknown-code', 404],
  ['deleted', 410],
  ['too-large', 413],
  ['rate-limited', 429],
  ['share-used', 429],
  ['server-full', 507],
  ['damaged', 500],
  ['missing-game', 503],
  ['failed', 500],
  ['unavailable', 503],
]);

/** The HTTP status of a refusal. */
export function statusFor(code: string): number {
  return STATUS.get(code) ?? 400;
}
