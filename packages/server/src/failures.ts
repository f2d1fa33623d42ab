import { Refusal } from '@tiny-tables/rules';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import type { Logger } from 'pino';
import type { z } from 'zod';

/** Checks what a client sent, or refuses it by naming the first field that is wrong. */
export function parse<Schema extends z.ZodType>(schema: Schema, sent: unknown): z.output<Schema> {
  const parsed = schema.safeParse(sent);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  const why = `That request is malformed${where}: ${issue?.message}`;
  throw new Refusal('bad-request', `${why.slice(0, 300)}.`);
}

/** What a client is told of an error. A fault of ours is logged, and its details stay here. */
export function toFailure(error: unknown, log: Logger): Failure {
  if (error instanceof Refusal) return { code: error.code, message: error.message };
  log.error({ err: error }, 'a request failed');
  return { code: 'failed', message: 'The server hit a fault of its own, and changed nothing.' };
}
