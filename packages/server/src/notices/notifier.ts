import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { ENGLISH, type Game, inLanguage, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { WebhookStatus } from '@tiny-tables/sdk/protocol/routes';
import pRetry from 'p-retry';
import type { Logger } from 'pino';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import { RateLimited } from '../limits/limits.js';
import { DAY_MS, type Settings } from '../runtime/settings.js';
import type { Claim, RecipientKey, Settlement } from '../storage/outbox.js';
import type { Store } from '../storage/store.js';
import { allowedAddress, chatServiceOf } from '../table/notice-hosts.js';
import { type Address, type Notice, WEBHOOK } from '../table/notices.js';
import { languageAt, type TableRecord } from '../table/record.js';
import { pushContact, webhookContact } from './contact.js';
import { deliver, type Delivery, type OutgoingRequest } from './delivery.js';
import { type Problem, problemText } from './problems.js';
import { pushRequest } from './push.js';
import { settlementOf, WEBHOOK_GAP_MS } from './retries.js';
import { webhookRequest } from './webhook.js';
import { channelText, coalesce, headingOf, pushText } from './wording.js';

const POLL_MS = 1_000;
const SENT_AT_ONCE = 64;
/** Time to read and write the database, on top of the time that a service may take. */
const LEASE_MARGIN_MS = 5_000;
/** How long a server that is stopping waits for the answers to what it has sent. */
const LAST_ANSWERS_MS = 3_000;
/** How long a push service keeps a notice for a device that is off. */
const PUSH_KEPT_MS = 7 * DAY_MS;

function serviceOf({ endpoint }: Address): string {
  const url = new URL(endpoint);
  return chatServiceOf(url) ?? url.host;
}

function webhookFailed(problem: string): Refusal {
  return new Refusal('webhook-failed', () => problemText(problem));
}

interface Surroundings {
  readonly settings: Settings;
  readonly games: readonly Game[];
  readonly store: Store;
  readonly log: Logger;
}

/**
 * Sends what is due in the outbox. Every server of a cluster runs one, and a lease on each
 * recipient decides which of them sends. A notice is deleted only after it has been accepted, so
 * delivery is at least once.
 */
export class Notifier {
  readonly #sending = new Map<string, Promise<void>>();
  readonly #cutOff = new AbortController();
  #keys: VapidKeys | undefined;
  #stopped = false;
  #woken = false;
  #endWait = (): void => undefined;

  constructor(private readonly context: Surroundings) {
    setMaxListeners(0, this.#cutOff.signal);
  }

  start(): void {
    void this.#poll();
  }

  /** Something may be due before the next poll. */
  wake(): void {
    this.#woken = true;
    this.#endWait();
  }

  /** Waits for what is under way, or it would be sent again after the restart. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const timer = setTimeout(() => this.#cutOff.abort(), LAST_ANSWERS_MS);
    await Promise.all(this.#sending.values());
    clearTimeout(timer);
  }

  /** Made at the first start and kept in the database, since every subscription is bound to them. */
  async pushKeys(): Promise<VapidKeys> {
    const make = (): string => JSON.stringify(generateVAPIDKeys());
    this.#keys ??= JSON.parse(
      await this.context.store.outbox.serverKey('vapid', make),
    ) as VapidKeys;
    return this.#keys;
  }

  async webhookStatus(table: string, language: string): Promise<WebhookStatus | null> {
    const row = await this.context.store.outbox.webhook(table);
    if (!row) return null;
    const { address, problem } = row;
    return {
      service: address ? serviceOf(address) : null,
      problem: problem && inLanguage(language, () => problemText(problem)),
    };
  }

  /** Posts a test at once, and refuses with the cause if it does not arrive. */
  async testWebhook(record: TableRecord): Promise<void> {
    const row = await this.context.store.outbox.webhook(record.id);
    if (!row) throw new Refusal('no-webhook', t('This table has no webhook.'));
    const { address } = row;
    if (address?.kind !== 'webhook') throw webhookFailed(row.problem ?? '');
    const wait = row.limitedUntil - Date.now();
    if (wait > WEBHOOK_GAP_MS) {
      throw new RateLimited(
        () => t('{service} has asked for fewer messages.', { service: serviceOf(address) }),
        wait,
      );
    }
    await sleep(Math.max(0, wait));
    const claim = { table: record.id, id: WEBHOOK, address, failures: 0, notices: [] };
    const settlement = await this.#try(claim, () =>
      inLanguage(languageAt(record), () =>
        this.#post(address, record, t('This is a test. Turns and the result will be posted here.')),
      ),
    );
    await this.context.store.outbox.settle(claim, settlement);
    if (settlement.problem) throw webhookFailed(settlement.problem);
  }

  get #leaseMs(): number {
    return this.context.settings.NOTIFY_TIMEOUT_MS + LEASE_MARGIN_MS;
  }

  async #poll(): Promise<void> {
    const { outbox } = this.context.store;
    let resumed = false;
    while (!this.#stopped) {
      this.#woken = false;
      try {
        if (!resumed) {
          await this.pushKeys();
          await outbox.resumeRetries(Date.now() + this.#leaseMs + LEASE_MARGIN_MS);
          resumed = true;
        }
        const room = SENT_AT_ONCE - this.#sending.size;
        for (const key of room > 0 ? await outbox.due(Date.now(), room) : []) {
          this.#begin(key);
          // SQLite answers without the event loop turning, and games must go on meanwhile.
          await nextTurn();
        }
      } catch (error) {
        this.#report(error);
      }
      await (this.#woken ? nextTurn() : this.#wait());
    }
  }

  #wait(): Promise<void> {
    return new Promise((resolve) => {
      this.#endWait = resolve;
      setTimeout(resolve, POLL_MS).unref();
    });
  }

  #begin(key: RecipientKey): void {
    const name = `${key.table} ${key.id}`;
    if (this.#stopped || this.#sending.has(name)) return;
    const sending = this.#send(key)
      .then(() => this.wake())
      .catch((error: unknown) => this.#report(error))
      .finally(() => this.#sending.delete(name));
    this.#sending.set(name, sending);
  }

  async #send(key: RecipientKey): Promise<void> {
    const { store } = this.context;
    const claim = await store.outbox.claim(key, Date.now(), Date.now() + this.#leaseMs);
    const record = claim && (await store.record(key.table));
    if (!claim || !record) return;
    const notices = coalesce(
      claim.notices.map(({ notice }) => notice),
      Date.now(),
    );
    const [first] = notices;
    const { address } = claim;
    const keys = await this.pushKeys();
    const settlement = first
      ? await this.#try(claim, () =>
          address.kind === 'push'
            ? inLanguage(record.pushLanguages?.[first.person] ?? ENGLISH, () =>
                this.#push(address, record, first, keys),
              )
            : inLanguage(languageAt(record), () =>
                this.#post(address, record, channelText(notices, record, Date.now())),
              ),
        )
      : { done: true, failures: claim.failures, retryAt: 0, limitedUntil: 0 };
    await this.#settle(claim, settlement);
  }

  async #try(claim: Claim, request: () => OutgoingRequest): Promise<Settlement> {
    const { settings, log } = this.context;
    const { table, address, failures } = claim;
    const { kind, endpoint } = address;
    const delivery =
      disallowed(address, settings) ??
      (await deliver(kind, request(), settings.NOTIFY_TIMEOUT_MS, this.#cutOff.signal));
    const { outcome, cause, detail } = delivery;
    const { host } = new URL(endpoint);
    if (cause)
      log.warn({ table, kind, host, outcome, cause, detail }, 'a notice was not delivered');
    const problem = cause
      ? JSON.stringify({ service: serviceOf(address), cause, detail } satisfies Problem)
      : null;
    const gapMs = kind === 'webhook' ? WEBHOOK_GAP_MS : 0;
    return settlementOf(delivery, { failures, gapMs }, problem, Date.now());
  }

  /** A notice that has arrived must not go again because the database was busy for a moment. */
  #settle(claim: Claim, settlement: Settlement): Promise<void> {
    return pRetry(() => this.context.store.outbox.settle(claim, settlement), {
      retries: Infinity,
      maxTimeout: POLL_MS,
      shouldRetry: () => !this.#stopped,
    });
  }

  #heading(record: TableRecord): string {
    const game = this.context.games.find(({ about }) => about.id === record.game);
    return headingOf(record, game?.about.title ?? record.game);
  }

  #post(
    { endpoint, site }: Extract<Address, { kind: 'webhook' }>,
    record: TableRecord,
    text: string,
  ): OutgoingRequest {
    const { PUBLIC_URL } = this.context.settings;
    const base = PUBLIC_URL ? PUBLIC_URL.origin + PUBLIC_URL.path : site;
    const link = base && `${base}/seat/${record.id}`;
    const message = { heading: this.#heading(record), text, link };
    return webhookRequest(new URL(endpoint), message, webhookContact(this.context.settings));
  }

  #push(
    subscription: Extract<Address, { kind: 'push' }>,
    record: TableRecord,
    notice: Notice,
    keys: VapidKeys,
  ): OutgoingRequest {
    const now = Date.now();
    const subject = pushContact(this.context.settings);
    const message = { table: record.id, title: this.#heading(record), body: pushText(notice, now) };
    const keptMs = notice.kind === 'reminder' ? notice.deadline - now : PUSH_KEPT_MS;
    const keptSeconds = Math.max(1, Math.ceil(keptMs / 1000));
    return pushRequest(subscription, message, keptSeconds, { subject, ...keys });
  }

  #report(err: unknown): void {
    // The store logs its own failures.
    if (!(err instanceof Refusal)) this.context.log.error({ err }, 'notices could not be sent');
  }
}

/** An address is checked at every try, since `NOTIFY_HOSTS` may have lost its host. */
function disallowed({ kind, endpoint }: Address, { NOTIFY_HOSTS }: Settings): Delivery | undefined {
  try {
    allowedAddress(kind, endpoint, NOTIFY_HOSTS);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { outcome: 'refused', cause: 'not-allowed', waitMs: 0 };
  }
}
