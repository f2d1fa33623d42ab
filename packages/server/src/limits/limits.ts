import { setTimeout as sleep } from 'node:timers/promises';
import { msg, Refusal, sentences, t, translate } from '@tiny-tables/rules/engine/index';
import { Mutex } from 'async-mutex';
import { AddressConnections } from './addresses.js';
import { RateLimit } from './rate-limit.js';
import { LIMITS } from './values.js';

/** Who pays for a request: the keys of their reserve, of their own limit, and of their pool. */
export interface Caller {
  readonly reserve?: string;
  readonly person?: string;
  readonly pool: string;
}

/** An address has a pool for each kind of caller, so that no kind can use up another's. */
export const callers = {
  seat: (address: string, person: string): Caller => ({
    reserve: person,
    person,
    pool: `seats ${address}`,
  }),
  spectator: (address: string, person: string): Caller => ({ person, pool: `audience ${address}` }),
  rejoining: (address: string, person: string): Caller => ({
    reserve: `join ${person}`,
    person: `join ${person}`,
    pool: `arrivals ${address}`,
  }),
  /** Everyone at an address who has only this code to show. */
  newcomers: (address: string, code: string): Caller => ({
    reserve: `join ${address} ${code}`,
    pool: `arrivals ${address}`,
  }),
  readers: (address: string, code: string, invited: boolean): Caller => ({
    reserve: `read ${address} ${code}`,
    pool: `${invited ? 'seats' : 'audience'} ${address}`,
  }),
  stranger: (address: string): Caller => ({ pool: `strangers ${address}` }),
};

export class RateLimited extends Refusal {
  readonly seconds: number;

  constructor(cause: () => string, waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    super('rate-limited', () =>
      sentences([
        cause(),
        seconds > 90
          ? t('Try again in {minutes} minutes.', { minutes: Math.ceil(seconds / 60) })
          : t('Try again in {seconds} s.', { seconds }),
      ]),
    );
    this.seconds = seconds;
  }
}

const TOO_MANY = {
  requests: msg('Too many requests have come from your network.'),
  'new tables': msg('Too many new tables have come from your network.'),
  tests: msg('Too many tests have come from your network.'),
  'wrong passwords': msg('Too many wrong passwords have come from your network.'),
  'wrong codes': msg('Too many wrong codes have come from your network.'),
};

function tooMany(what: keyof typeof TOO_MANY, waitMs: number): RateLimited {
  return new RateLimited(() => translate(TOO_MANY[what]), waitMs);
}

const FORGET_EVERY_MS = 60_000;

/** Counts what callers do in this process. With `RATE_LIMITS=off` the server has none. */
export class Limits {
  readonly connections = new AddressConnections();
  readonly noise = new RateLimit(LIMITS.noise);
  readonly #reserves = new RateLimit(LIMITS.reserve);
  readonly #people = new RateLimit(LIMITS.person);
  readonly #pools = new RateLimit(LIMITS.pool);
  readonly #newTables = new RateLimit(LIMITS.newTables);
  readonly #wrongCodes = new RateLimit(LIMITS.wrongCodes);
  readonly #wrongPasswords = new RateLimit(LIMITS.wrongPasswords);
  readonly #webhookTests = new RateLimit(LIMITS.webhookTests);
  /** Tables that someone at an address has found in the last hour or so. */
  readonly #found = new RateLimit({ burst: 1, perSecond: 1 / 3_600 });
  readonly #codeQueues = new Map<string, { readonly mutex: Mutex; waiting: number }>();

  constructor() {
    const all = [this.noise, this.#reserves, this.#people, this.#pools];
    all.push(this.#newTables, this.#wrongCodes, this.#found);
    all.push(this.#wrongPasswords, this.#webhookTests);
    setInterval(() => all.forEach((limit) => limit.forgetFull()), FORGET_EVERY_MS).unref();
  }

  /** Charges a request, or refuses it. */
  take(caller: Caller, cost: number): void {
    const { reserve, person, pool } = caller;
    if (reserve && this.#reserves.take(reserve, cost) === 0) return;
    const ownWait = person ? this.#people.waitMs(person) : 0;
    if (ownWait > 0) throw new RateLimited(() => t('You are sending too much too fast.'), ownWait);
    const sharedWait = this.#pools.waitMs(pool);
    if (sharedWait > 0) throw tooMany('requests', sharedWait);
    this.charge(caller, cost);
  }

  /** Charges for the size of an answer, which may leave a debt. */
  charge({ reserve, person, pool }: Caller, cost: number): void {
    if (reserve && this.#reserves.take(reserve, cost) === 0) return;
    if (person) this.#people.charge(person, cost);
    this.#pools.charge(pool, cost);
  }

  takeNewTable(address: string): void {
    this.connections.requireRoomForTable(address);
    const wait = this.#newTables.take(address, 1);
    if (wait > 0) throw tooMany('new tables', wait);
  }

  takeWebhookTest(address: string): void {
    const wait = this.#webhookTests.take(address, 1);
    if (wait > 0) throw tooMany('tests', wait);
  }

  /** Past the limit a right password is refused too, or guessing could go on. */
  checkPassword(address: string, right: boolean): void {
    const wait = this.#wrongPasswords.take(address, right ? 0 : 1);
    if (wait > 0) throw tooMany('wrong passwords', wait);
  }

  /**
   * Call it before saying whether a code is right, with its table if it is. Refusing an address
   * that guesses would shut out its honest newcomers, so its answers are slowed down instead.
   * Right and wrong codes wait alike, or the wait would give the answer away.
   */
  async checkCode(address: string, table: string | undefined): Promise<void> {
    const found = `${address} ${table}`;
    if (table && this.#found.waitMs(found) > 0) return;
    const wait = table ? this.#wrongCodes.waitMs(address) : this.#wrongCodes.take(address, 1);
    if (wait > 0 || this.#codeQueues.has(address)) {
      await this.#queueCode(address, table ? 0 : LIMITS.wrongCodeMs);
    }
    if (table) this.#found.take(found, 1);
    else if (wait > 0) throw tooMany('wrong codes', wait);
  }

  /** Notes that someone at an address has shown a token of this table. */
  noteFound(address: string, table: string): void {
    this.#found.take(`${address} ${table}`, 1);
  }

  async #queueCode(address: string, delayMs: number): Promise<void> {
    const queue = this.#codeQueues.get(address) ?? { mutex: new Mutex(), waiting: 0 };
    if (queue.waiting >= LIMITS.codesWaiting) throw tooMany('wrong codes', LIMITS.wrongCodeMs);
    this.#codeQueues.set(address, queue);
    queue.waiting++;
    await queue.mutex.runExclusive(() => sleep(delayMs));
    if (--queue.waiting === 0) this.#codeQueues.delete(address);
  }
}
