import { promisify } from 'node:util';
import { inLanguage } from '@tiny-tables/rules/engine/messages';
import express, { type RequestHandler } from 'express';
import type { z } from 'zod';
import { callers } from '../limits/limits.js';
import { costOfBytes } from '../limits/request-costs.js';
import type { ServerContext } from '../rooms/context.js';
import { parse } from '../runtime/failures.js';
import { addressOf } from '../runtime/visitors.js';
import type { Handler } from './json-route.js';
import { languageOf } from './language.js';

/** A code and a token are small, and are charged to whoever they prove to be. */
const SMALL_BYTES = 4_096;

export interface UploadLimit {
  readonly bytes: number;
  /** Throws the refusal for a body of this length, which is over the limit. */
  readonly refuse: (length: number) => void;
}

/** A route whose JSON body may hold a file. It is admitted by its length, before any of it is read. An answer in bytes is JSON already. */
export function uploadRoute<Body>(
  context: ServerContext,
  limit: UploadLimit,
  schema: z.ZodType<Body>,
  answer: Handler<Body, unknown>,
): RequestHandler {
  const { limits, settings, workers } = context;
  const readBody = promisify(express.raw({ type: 'json', limit: limit.bytes, inflate: false }));
  return async (request, response) => {
    const address = addressOf(request, settings);
    const language = languageOf(request, context);
    const length = Number(request.get('content-length') ?? limit.bytes);
    if (length > limit.bytes) inLanguage(language, () => limit.refuse(length));
    const serve = async (): Promise<void> => {
      await readBody(request, response);
      const sent: unknown =
        request.body instanceof Uint8Array
          ? await workers.run('parse', request.body, language)
          : undefined;
      const result = await answer(parse(schema, sent), address, language, request);
      if (result instanceof Uint8Array) response.type('json').end(result);
      else response.json(result);
    };
    if (!limits || length <= SMALL_BYTES) return serve();
    limits.take(callers.stranger(address), costOfBytes(length));
    return limits.connections.whileUploading(address, length, serve);
  };
}
