import { setTimeout as sleep } from 'node:timers/promises';

/** A server is busy once this many tables have made a request in one span: 500 a second. */
const BUSY = { tables: 50, spanMs: 100 };
const WAIT_MS = 4;

/**
 * On a busy server, holds requests for a moment and lets them go together. They then share a
 * commit, and each finds the code that it runs still in the processor's cache. On a quiet server
 * nothing waits, however fast one table plays.
 */
export class Coalescer {
  readonly #tables = new Set<string>();
  #spanEnds = 0;
  #busy = false;
  #wait: Promise<void> | undefined;

  /** What this table's request is to wait for, if anything. */
  hold(table: string): Promise<void> | undefined {
    const now = performance.now();
    if (now >= this.#spanEnds) {
      this.#busy = this.#tables.size >= BUSY.tables && now < this.#spanEnds + BUSY.spanMs;
      this.#tables.clear();
      this.#spanEnds = now + BUSY.spanMs;
    }
    this.#tables.add(table);
    if (!this.#busy) return undefined;
    return (this.#wait ??= sleep(WAIT_MS).then(() => (this.#wait = undefined)));
  }
}
