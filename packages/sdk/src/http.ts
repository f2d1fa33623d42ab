import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { Failure } from './protocol/messages.js';
import type { Answers, Body, bodies } from './protocol/routes.js';

const PATIENCE_MS = 15_000;

/** Node's `fetch` says why it failed, such as for an untrusted certificate; a browser's does not. */
function unreachable(url: string, failure?: unknown): Refusal {
  const code = (failure as { cause?: { code?: string } } | undefined)?.cause?.code;
  const why = code ? ` (${code})` : '';
  return new Refusal('unreachable', `No Tiny Tables server answers at ${url}${why}.`);
}

async function call<Answer>(
  url: string,
  route: string,
  init: RequestInit,
  patienceMs = PATIENCE_MS,
): Promise<Answer> {
  const address = `${url.replace(/\/+$/, '')}/api/${route}`;
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(address, { ...init, signal: AbortSignal.timeout(patienceMs) });
    answer = await response.json();
  } catch (failure) {
    throw unreachable(url, failure);
  }
  if (response.ok) return answer as Answer;
  const { error } = answer as { error?: Failure };
  throw error?.code ? new Refusal(error.code, error.message) : unreachable(url);
}

export function post<Route extends keyof typeof bodies>(
  url: string,
  route: Route,
  body: Body<Route>,
  patienceMs?: number,
): Promise<Answers[Route]> {
  const headers = { 'content-type': 'application/json' };
  return call(url, route, { method: 'POST', headers, body: JSON.stringify(body) }, patienceMs);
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

/** A finished game as JSON text, by either of its codes. */
export async function fetchExport(url: string, code: string): Promise<string> {
  return (await post(url, 'replay', { code })).export;
}
