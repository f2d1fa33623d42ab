// One try at sending a request, and what the service's answer means.
import { z } from 'zod';
import { DAY_MS } from '../runtime/settings.js';
import { type AddressKind, discordWebhookOf } from '../table/notice-hosts.js';
import type { Problem } from './problems.js';

export interface OutgoingRequest {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array<ArrayBuffer>;
}

export interface Delivery extends Partial<Omit<Problem, 'service'>> {
  /**
   * `failed` may pass, `limited` passes after `waitMs`, `refused` would fail again for this
   * message, and `gone` would for any.
   */
  readonly outcome: 'sent' | 'limited' | 'failed' | 'refused' | 'gone';
  /** How long the service has asked to be left alone. */
  readonly waitMs: number;
}

type Verdict = Omit<Delivery, 'waitMs'>;

const MOST_BYTES_READ = 4_096;

/** Discord and Slack both say never to use such a webhook again; RFC 8030 says it of a subscription. */
const GONE = [404, 410];

/** Microsoft's push service throttles with 406. */
const LIMITED = { webhook: [429], push: [429, 406] };

/** Discord's error codes that the host can do something about. */
const DISCORD_ERRORS = new Map<number | undefined, Verdict>([
  [10003, { outcome: 'refused', cause: 'no-channel' }],
  [50027, { outcome: 'refused', cause: 'bad-address' }],
  [220001, { outcome: 'refused', cause: 'forum' }],
]);
const UNKNOWN_WEBHOOK = 10015;

const errorBody = z.object({ retry_after: z.number().optional(), code: z.number().optional() });

/** The start of a body, which a service could make endless. */
async function readStart(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  let start = Buffer.alloc(0);
  for (let read; start.length < MOST_BYTES_READ && (read = (await reader?.read())?.value);) {
    start = Buffer.concat([start, read]);
  }
  return start.toString();
}

/** `Retry-After` is seconds or a date. Discord also says when a limit has been used up. */
function secondsAsked({ headers }: Response): number | undefined {
  const after = headers.get('retry-after');
  if (after)
    return /^[\d.]+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  const reset = headers.get('x-ratelimit-reset-after');
  return reset && headers.get('x-ratelimit-remaining') === '0' ? Number(reset) : undefined;
}

async function readError(response: Response): Promise<z.infer<typeof errorBody>> {
  try {
    return errorBody.parse(JSON.parse(await readStart(response)));
  } catch {
    return {};
  }
}

function judgeStatus(kind: AddressKind, status: number): Verdict {
  if (LIMITED[kind].includes(status)) {
    return { outcome: 'limited', cause: 'limited' };
  }
  if (GONE.includes(status)) {
    return { outcome: 'gone', cause: 'unknown' };
  }
  if (status >= 500 || status === 408) return { outcome: 'failed', cause: 'fault' };
  if (status < 400) {
    return { outcome: 'refused', cause: 'redirect' };
  }
  return { outcome: 'refused', cause: 'refused' };
}

function judgeDiscord(status: number, code: number | undefined): Verdict {
  const known = DISCORD_ERRORS.get(code);
  if (known) return known;
  // Its firewall answers so to an address that it has blocked for a while.
  if (status === 403) return { outcome: 'failed', cause: 'blocked' };
  const somethingElseIsGone =
    GONE.includes(status) && code !== undefined && code !== UNKNOWN_WEBHOOK;
  if (somethingElseIsGone) return { outcome: 'refused', cause: 'refused' };
  return judgeStatus('webhook', status);
}

async function readAnswer(kind: AddressKind, url: URL, response: Response): Promise<Delivery> {
  const { ok, status } = response;
  const error = ok ? {} : await readError(response);
  const seconds = secondsAsked(response) ?? error.retry_after;
  const waitMs = Math.min(DAY_MS, Math.max(0, Math.ceil((seconds || 0) * 1000)));
  if (ok) return { outcome: 'sent', waitMs };
  const isDiscord = kind === 'webhook' && discordWebhookOf(url);
  const verdict = isDiscord ? judgeDiscord(status, error.code) : judgeStatus(kind, status);
  return { ...verdict, detail: String(status), waitMs };
}

function whyUnanswered(error: unknown): Omit<Problem, 'service'> {
  const cause = error instanceof Error ? error.cause : undefined;
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
  if (code === 'ECONNREFUSED') return { cause: 'connection-refused' };
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return { cause: 'not-found' };
  if (/CERT|TLS|SSL/.test(code)) return { cause: 'certificate', detail: code };
  return code ? { cause: 'error', detail: code } : { cause: 'unreachable' };
}

/** It never throws, and never follows a redirect, which could lead to any host. */
export async function deliver(
  kind: AddressKind,
  { url, headers, body }: OutgoingRequest,
  timeoutMs: number,
  stopping: AbortSignal,
): Promise<Delivery> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, timeoutMs);
  stopping.addEventListener('abort', abort);
  try {
    const { signal } = request;
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal,
    });
    return await readAnswer(kind, url, response);
  } catch (error) {
    const why = request.signal.aborted ? ({ cause: 'timeout' } as const) : whyUnanswered(error);
    return { outcome: 'failed', ...why, waitMs: 0 };
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', abort);
    // This lets go of whatever is left of the answer.
    abort();
  }
}
