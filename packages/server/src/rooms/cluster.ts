import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Refusal } from '@tiny-tables/rules';
import { t } from '@tiny-tables/rules/engine/messages';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { unusable } from '../runtime/settings.js';
import { messageOf } from '../storage/errors.js';

/** How long a dead or frozen process keeps its tables. */
const LEASE_MS = 4_000;
const RENEW_EVERY_MS = 1_000;
const RECONNECT_EVERY_MS = 250;
const SILENCE_MS = 2_000;
/** Lua takes only so many arguments. */
const RENEWED_AT_ONCE = 1_000;

/** Gives the caller's own leases a new life, which may be 0, and returns the keys of the others. */
const EXTEND = `
  local lost = {}
  for _, key in ipairs(KEYS) do
    if redis.call('get', key) == ARGV[1] then redis.call('pexpire', key, ARGV[2])
    else lost[#lost + 1] = key end
  end
  return lost`;

const PREFIX = 'tiny-tables:lease:';
const PROBE_KEY = 'tiny-tables:probe';

/** What Redis answers while it is a replica, is full, cannot save, or has too few replicas. */
const REFUSES_WRITES = /^(READONLY|OOM|MISCONF|NOREPLICAS|MASTERDOWN)\b/;
const RECONNECT_AND_RESEND = 2;

function unavailable(): Refusal {
  return new Refusal('unavailable', t('The table cannot be reached just now. Try again shortly.'));
}

class Presence extends RedisPresence {
  /** Ends the subscriber's connection at once, where `shutdown` would wait for Redis to answer. */
  disconnect(): void {
    this.sub.disconnect();
  }
}

/**
 * Says which process holds each open table, by a lease in Redis. A lease only keeps a table's
 * people together: it is the database that refuses the writes of a former holder.
 */
export class Cluster {
  readonly presence: Presence;
  readonly driver: RedisDriver;
  readonly #held = new Set<string>();
  /** Refuses each caller that is waiting on Redis. */
  readonly #waiting = new Set<() => void>();
  readonly #redis: Redis;
  /** Why Redis is of no use, from a failure until a write next succeeds. */
  #fault: string | undefined;
  #probing: Promise<void> | undefined;

  private constructor(
    url: string,
    private readonly log: Logger,
    private readonly processId: () => string,
  ) {
    // Colyseus does not catch what its commands throw, so they wait for Redis instead of failing.
    this.#redis = new Redis(url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_EVERY_MS,
      socketTimeout: SILENCE_MS,
      // After a failover, a new connection to the same name reaches the new primary.
      reconnectOnError: (error) => {
        if (!REFUSES_WRITES.test(error.message)) return false;
        this.#failed(error.message);
        return RECONNECT_AND_RESEND;
      },
    })
      .on('error', (error) => this.#failed(messageOf(error)))
      .on('reconnecting', () => this.#failed('The connection was closed'));
    this.presence = new Presence(this.#redis);
    this.driver = new RedisDriver(this.#redis);
  }

  /** `processId` is a function, since Colyseus has none until it is given this cluster. */
  static async connect(url: string, log: Logger, processId: () => string): Promise<Cluster> {
    const cluster = new Cluster(url, log, processId);
    try {
      await cluster.check();
    } catch {
      const error = new Error(cluster.#fault);
      cluster.#redis.disconnect();
      cluster.presence.disconnect();
      throw unusable('Cannot use the Redis server at REDIS_URL', error);
    }
    cluster.#redis.on('ready', () => void cluster.#probe());
    return cluster;
  }

  /** Whether Redis took its last write, which was at most a second or two ago. */
  get reachable(): boolean {
    return this.#fault === undefined && this.#redis.status === 'ready';
  }

  /** Throws the refusal `unavailable` unless Redis takes a write now. */
  check(): Promise<void> {
    return this.unlessDown(this.#probe());
  }

  /** Waits for work that uses Redis, but refuses as soon as Redis is found to be down. */
  unlessDown<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const refuse = (): void => reject(unavailable());
      if (this.#fault === undefined) this.#waiting.add(refuse);
      else refuse();
      void work.then(resolve, reject).finally(() => this.#waiting.delete(refuse));
    });
  }

  /** Takes a table's lease, or returns the id of the other process that has it. */
  async take(table: string): Promise<string | undefined> {
    if (!this.reachable) throw unavailable();
    const key = PREFIX + table;
    const self = this.processId();
    const taken = await this.unlessDown(this.#redis.set(key, self, 'PX', LEASE_MS, 'NX'));
    const holder = taken ? self : await this.unlessDown(this.#redis.get(key));
    if (holder === null) return this.take(table);
    if (holder !== self) return holder;
    this.#held.add(table);
    return undefined;
  }

  release(table: string): void {
    if (this.#held.delete(table)) void this.#extend([table], 0);
  }

  /**
   * One timer for all leases. A lease that has lapsed is never taken up again, since another
   * process may have had the table meanwhile. While Redis is down, tables stay where they are.
   */
  keepLeases(lost: (table: string) => void): void {
    const renew = async (): Promise<void> => {
      void this.#probe();
      const held = [...this.#held];
      while (held.length > 0 && this.reachable) {
        const lapsed = await this.#extend(held.splice(0, RENEWED_AT_ONCE), LEASE_MS);
        lapsed.filter((table) => this.#held.has(table)).forEach(lost);
      }
    };
    setInterval(() => void renew(), RENEW_EVERY_MS).unref();
  }

  async #extend(tables: readonly string[], ms: number): Promise<string[]> {
    const keys = tables.map((table) => PREFIX + table);
    try {
      const lost = await this.#redis.eval(EXTEND, keys.length, ...keys, this.processId(), ms);
      return (lost as string[]).map((key) => key.slice(PREFIX.length));
    } catch (error) {
      this.#failed(messageOf(error));
      return [];
    }
  }

  /** One trial write at a time. While Redis is down it waits, and so marks the recovery. */
  #probe(): Promise<void> {
    const recovered = (): void => {
      if (this.#fault !== undefined) this.log.info('Redis is back');
      this.#fault = undefined;
    };
    return (this.#probing ??= this.#redis
      .set(PROBE_KEY, '', 'PX', LEASE_MS)
      .then(recovered, (error: unknown) => this.#failed(messageOf(error)))
      .finally(() => (this.#probing = undefined)));
  }

  #failed(reason: string): void {
    // A connection that has ended was closed by us, since any other is made again.
    if (this.#fault === undefined && this.#redis.status !== 'end') {
      this.log.error({ reason }, 'Redis is unreachable');
    }
    this.#fault ??= reason;
    for (const refuse of this.#waiting) refuse();
    this.#waiting.clear();
  }
}
