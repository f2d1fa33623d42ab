import { ENGLISH } from '@tiny-tables/rules/engine/messages';
import { matchLanguage } from '@tiny-tables/sdk/protocol/languages';
import type { Request } from 'express';
import type { ServerContext } from '../rooms/context.js';

/**
 * The language that a request is answered in: `?language=`, or else its `Accept-Language`. A caller
 * that takes any, such as a chat app that makes a link's preview, gets `usual`.
 */
export function languageOf(
  request: Request,
  { languages }: ServerContext,
  usual = ENGLISH,
): string {
  const { language } = request.query;
  const wanted = typeof language === 'string' ? [language] : request.acceptsLanguages();
  return matchLanguage(
    wanted.map((each) => (each === '*' ? usual : each)),
    languages.offered,
  );
}
