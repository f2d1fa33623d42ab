import type { Backend } from './backend.js';
import type { MoveRow } from './writes.js';

/** With two, one slow commit holds up no other; with many, a busy server would never batch. */
const COMMITS_AT_ONCE = 2;

interface Waiting {
  readonly move: MoveRow;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Commits the moves of many tables together. A batch is whatever arrived in one turn of the event
 * loop, or while earlier batches were being committed. On a busy server `Coalescer` makes them larger.
 */
export class GroupCommit {
  #waiting: Waiting[] = [];
  #committing = 0;

  constructor(private readonly backend: Backend) {}

  /** Resolves with true once the move is committed, or with false if it must be tried alone. */
  add(move: MoveRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ move, resolve, reject }) === 1) setImmediate(this.#flush);
    });
  }

  readonly #flush = (): void => {
    if (this.#waiting.length === 0 || this.#committing === COMMITS_AT_ONCE) return;
    const batch = this.#waiting;
    this.#waiting = [];
    void this.#commit(batch);
  };

  async #commit(batch: readonly Waiting[]): Promise<void> {
    this.#committing++;
    try {
      const stored = await this.backend.appendAll(batch.map(({ move }) => move));
      batch.forEach(({ resolve }, index) => resolve(stored[index] === true));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#committing--;
    this.#flush();
  }
}
