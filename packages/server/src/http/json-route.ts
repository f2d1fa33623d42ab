import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Request, RequestHandler } from 'express';
import type { z } from 'zod';
import type { ServerContext } from '../rooms/context.js';
import { parse, requirePlain } from '../runtime/failures.js';
import { addressOf } from '../runtime/visitors.js';
import { languageOf } from './language.js';

const CHUNK_CHARACTERS = 128 * 1024;

/** `{ export }` as JSON. A game can be tens of megabytes, so other tables are served between chunks. */
async function* exportAsJson(text: string): AsyncGenerator<string> {
  yield '{"export":"';
  for (let at = 0; at < text.length; at += CHUNK_CHARACTERS) {
    // Half of a surrogate pair is written as an escape, so a cut through one does no harm.
    yield JSON.stringify(text.slice(at, at + CHUNK_CHARACTERS)).slice(1, -1);
    await nextTurn();
  }
  yield '"}';
}

export type Handler<Body, Answer> = (
  body: Body,
  address: string,
  language: string,
  request: Request,
) => Promise<Answer>;

/** A route that takes JSON and answers with JSON. */
export function jsonRoute<Body>(
  context: ServerContext,
  schema: z.ZodType<Body>,
  answer: Handler<Body, unknown>,
): RequestHandler {
  return async (request, response) => {
    requirePlain(request.body);
    const body = parse(schema, request.body);
    const result = await answer(
      body,
      addressOf(request, context.settings),
      languageOf(request, context),
      request,
    );
    const text = result instanceof Object && 'export' in result ? result.export : undefined;
    if (typeof text !== 'string') return void response.json(result);
    // It fails only if the client has gone.
    await pipeline(exportAsJson(text), response.type('json')).catch(() => undefined);
  };
}
