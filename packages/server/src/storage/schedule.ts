import type { Backend, Run } from './backend.js';

type Timed = 'tables' | 'outbox';

/**
 * Remembers when the first table and the first notice fall due, so that an idle server's polls ask
 * the database nothing. Only a transaction brings a `due_at` forward.
 */
export class Schedule {
  #earliest: Partial<Record<Timed, number>> = {};

  constructor(
    private readonly backend: Backend,
    private readonly run: Run,
  ) {}

  async mayBeDue(rows: Timed, now: number): Promise<boolean> {
    const { db, shared } = this.backend;
    if (shared) return true;
    const known = this.#earliest;
    if (now < (known[rows] ?? now)) return false;
    const query = db.selectFrom(rows).select(({ fn }) => fn.min<number | null>('due_at').as('at'));
    // If `forget` is called meanwhile, this answer is dropped with the others.
    known[rows] = (await this.run(query))[0]?.at ?? Infinity;
    return now >= known[rows];
  }

  /** Call it after each transaction. */
  forget(): void {
    this.#earliest = {};
  }
}
