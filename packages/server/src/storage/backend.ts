import type { Kysely } from 'kysely';
import type { Database } from './schema.js';
import type { MoveRow } from './writes.js';

/** Runs a query as the store does: past a brief lock, and with a failure logged and refused. */
export type Run = <Result>(query: { execute(): Promise<Result> }) => Promise<Result>;

/** An open database, with the few things that SQLite and PostgreSQL do differently. */
export interface Backend {
  readonly db: Kysely<Database>;
  /** Whether other servers may write to it too. */
  readonly shared: boolean;
  /**
   * Stores moves in one commit, and says which were stored. It waits for no lock: a move that
   * meets any obstacle of its own is left out, to be tried alone.
   */
  appendAll(moves: readonly MoveRow[]): readonly boolean[] | Promise<readonly boolean[]>;
  /** Runs `work`, and again if it was turned away by a lock that is then released in time. */
  retryIfLocked<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Removes what has been deleted from the database's files too, where that can be done. */
  eraseDeleted(): void;
}
