import { ENGLISH, language, t } from '@tiny-tables/rules/engine/messages';
import { must, Refusal } from '@tiny-tables/rules/engine/refusal';
import type { Failure } from './protocol/messages.js';
import type { Answers, Body, bodies } from './protocol/routes.js';

const PATIENCE_MS = 15_000;
const DOWNLOAD_PATIENCE_MS = 60_000;

/** A server's address. It answers in `language`, and otherwise in the one that is being spoken here. */
export type Server = string | { readonly url: string; readonly language: string };

/** Node's `fetch` says why it failed, such as for an untrusted certificate; a browser's does not. */
function unreachable(url: string, failure?: unknown): Refusal {
  const code = (failure as { cause?: { code?: string } } | undefined)?.cause?.code;
  const message = code
    ? t('No Tiny Tables server answers at {url} ({code}).', { url, code })
    : t('No Tiny Tables server answers at {url}.', { url });
  return new Refusal('unreachable', message);
}

/** The body as text. It may take any time on a slow line, so long as it keeps coming. */
function readBody(response: Response, onProgress: () => void): Promise<string> {
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onProgress();
      output.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(watch)).text();
}

/** What could be no language's tag could not go in a header either. */
export function languageTag(typed: string): string {
  return /^[\w.-]{1,64}$/.test(typed.trim()) ? typed.trim() : ENGLISH;
}

export async function call<Answer>(
  server: Server,
  route: string,
  init: RequestInit,
  patienceMs = PATIENCE_MS,
): Promise<Answer> {
  const { url, language: tag } =
    typeof server === 'string' ? { url: server, language: language() } : server;
  const headers = new Headers(init.headers);
  headers.set('accept-language', languageTag(tag));
  const address = `${url.replace(/\/+$/, '')}/api/${route}`;
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), patienceMs);
  };
  let response: Response;
  let answer: unknown;
  try {
    keepWaiting();
    response = await fetch(address, { ...init, headers, signal: silence.signal });
    answer = JSON.parse(await readBody(response, keepWaiting));
  } catch (failure) {
    throw unreachable(url, failure);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer as Answer;
  const { error } = answer as { error?: Failure };
  throw error?.code ? new Refusal(error.code, error.message) : unreachable(url);
}

export function json(body: object): RequestInit {
  const headers = { 'content-type': 'application/json' };
  return { method: 'POST', headers, body: JSON.stringify(body) };
}

export function post<Route extends keyof typeof bodies>(
  server: Server,
  route: Route,
  body: Body<Route>,
  patienceMs?: number,
): Promise<Answers[Route]> {
  return call(server, route, json(body), patienceMs);
}

/** Waits out a rate limit, for something large that a crowd may want at once. */
export async function patiently<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  const giveUpAt = Date.now() + DOWNLOAD_PATIENCE_MS;
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      const busy = error instanceof Refusal && error.code === 'rate-limited';
      if (!busy || Date.now() > giveUpAt) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1_000 + 2_000 * Math.random()));
    }
  }
}

export function download<Route extends keyof typeof bodies>(
  server: Server,
  route: Route,
  body: Body<Route>,
): Promise<Answers[Route]> {
  return patiently(() => post(server, route, body, DOWNLOAD_PATIENCE_MS));
}

export function listGames(url: string): Promise<Answers['games']> {
  return call(url, 'games', {});
}

/** The tables whose hosts have listed them. */
export function listTables(url: string): Promise<Answers['listed']> {
  return call(url, 'listed', {});
}

/** What a code leads to, without joining. */
export function peekTable(url: string, code: string): Promise<Answers['peek']> {
  return post(url, 'peek', { code });
}

/** How things stand at up to 50 tables that you have a token for. */
export function myTables(url: string, tables: Body<'mine'>['tables']): Promise<Answers['mine']> {
  return post(url, 'mine', { tables });
}

/** Which of `tokens` has a place at the table with this public id, and a code to join by with it. */
export async function findSeat(
  url: string,
  table: string,
  tokens: readonly string[],
): Promise<{ code: string; token: string }> {
  const { code, token } = await post(url, 'find-seat', { table, tokens: [...tokens] });
  return { code, token: must(tokens[token], 'a token that was sent') };
}

/** The `applicationServerKey` with which a browser subscribes to this server's pushes. */
export async function pushKey(url: string): Promise<string> {
  return (await call<Answers['push-key']>(url, 'push-key', {})).key;
}

/** In a browser: has the server keep a table's token in a cookie, or with `null` forget it. */
export async function rememberSeat(
  url: string,
  table: string,
  token: string | null,
): Promise<void> {
  await call(url, `seats/${encodeURIComponent(table)}/token`, json({ token }));
}

/** The token that `rememberSeat` kept in this browser. */
export async function recallSeat(url: string, table: string): Promise<string | undefined> {
  const route = `seats/${encodeURIComponent(table)}/token`;
  return (await call<{ token: string | null }>(url, route, {})).token ?? undefined;
}
