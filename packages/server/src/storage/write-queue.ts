import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Connection, isBusy } from './libsql.js';

/** How long a write waits for another program to release the database's write lock. */
const LOCK_WAIT_MS = 5_000;
const LOCK_POLL_MS = 20;
/** A long batch lets the event loop turn this often. */
const SLICE_MS = 4;

interface Write {
  readonly work: () => unknown;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

export interface BatchHooks {
  /** Throws if nothing may be written now. */
  before(): void;
  committed(): void;
  failed(error: unknown): void;
}

/**
 * Every write to SQLite. Those that come during one flush make up the next transaction, so they
 * share a flush too. Statements run on the event loop, in memory; the commit runs on another thread.
 */
export class WriteQueue {
  #waiting: Write[] = [];
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly connection: Connection,
    private readonly hooks: BatchHooks,
  ) {}

  /** Resolves once what `work` wrote is on the disk. If `work` throws, only its own part is undone. */
  write(work: () => unknown): Promise<void> {
    // Those who have just been answered may have more to write.
    return this.#enqueue(work, () => nextTurn().then(this.#writeBatch));
  }

  /** Like `write`, but without letting the event loop turn first. */
  writeNow(work: () => unknown): Promise<void> {
    return this.#enqueue(work, this.#writeBatch);
  }

  /** Runs `task` between two batches, with the connection to itself. */
  alone<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => undefined);
    return result;
  }

  #enqueue(work: Write['work'], writeBatch: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ work, resolve, reject }) === 1) void this.alone(writeBatch);
    });
  }

  readonly #writeBatch = async (): Promise<void> => {
    let batch: Write[] | undefined;
    try {
      await this.#begin();
      batch = this.#waiting.splice(0);
      await this.#runAll(batch);
      await this.connection.execInBackground('commit');
    } catch (error) {
      for (const { reject } of batch ?? this.#waiting.splice(0)) reject(error);
      this.hooks.failed(error);
      return this.connection.rollback();
    }
    // This changes nothing for a write that has been rejected.
    for (const { resolve } of batch) resolve();
    this.hooks.committed();
  };

  /** libsql would wait for a lock by sleeping, which would stop every game on the server. */
  async #begin(): Promise<void> {
    for (const deadline = performance.now() + LOCK_WAIT_MS; ; await sleep(LOCK_POLL_MS)) {
      try {
        this.connection.rollback();
        this.hooks.before();
        return this.connection.exec('begin immediate');
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
      }
    }
  }

  async #runAll(batch: readonly Write[]): Promise<void> {
    const { connection } = this;
    // A savepoint keeps a copy of each page that is changed, so a lone write does without one.
    if (batch.length === 1) return void (await batch[0]?.work());
    let began = performance.now();
    for (const { work, reject } of batch) {
      connection.exec('savepoint write');
      try {
        await work();
      } catch (error) {
        if (!connection.inTransaction) throw error;
        reject(error);
        connection.exec('rollback to write');
      }
      connection.exec('release write');
      if (performance.now() - began < SLICE_MS) continue;
      await nextTurn();
      began = performance.now();
    }
  }
}
