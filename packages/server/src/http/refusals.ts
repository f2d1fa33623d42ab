import { Refusal, t } from '@tiny-tables/rules/engine/index';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import type { ErrorRequestHandler } from 'express';
import { languageOf } from './language.js';
import { isNavigation } from './page.js';
import { statusFor, toFailure } from '../runtime/failures.js';
import { RateLimited } from '../limits/limits.js';
import type { ServerContext } from '../rooms/context.js';

/** Express marks what it could not read of a request with a 4xx status. */
function unreadable(error: unknown): Refusal | undefined {
  if (!(error instanceof Error) || !('status' in error) || Number(error.status) >= 500) {
    return undefined;
  }
  return error.status === 413
    ? new Refusal('too-large', () =>
        t('A request can be at most {size} KB.', { size: MAX_MESSAGE_BYTES / 1024 }),
      )
    : new Refusal('bad-request', t('That request could not be read.'));
}

export function refusals(context: ServerContext): ErrorRequestHandler {
  return (thrown: unknown, request, response, next) => {
    if (response.headersSent) return next(thrown);
    const error = toFailure(
      unreadable(thrown) ?? thrown,
      context,
      undefined,
      languageOf(request, context),
    );
    if (thrown instanceof RateLimited) response.set('Retry-After', String(thrown.seconds));
    response.status(statusFor(error.code));
    if (isNavigation(request)) response.type('text').send(error.message);
    else response.json({ error });
  };
}
