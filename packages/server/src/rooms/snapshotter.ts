import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { games } from '@tiny-tables/rules';
import type { Game } from '@tiny-tables/rules/engine/index';
import { toFailure } from '../runtime/failures.js';
import { runInSlices } from '../runtime/slices.js';
import { snapshotRow } from '../storage/snapshots.js';
import type { StoredTable } from '../storage/store.js';
import { requestDigests } from '../table/requests.js';
import { type Folded, foldJournal } from '../table/table-data.js';
import type { ServerContext } from './context.js';

/** About the most entries that a revival folds. */
const SNAPSHOT_EVERY = 500;

/**
 * Any change to the rules may change a state's shape. The bundle imports them by a name that holds
 * their hash, so its own hash covers them. The source, which `npm run dev` runs, has no such name.
 */
const BUILD = import.meta.url.endsWith('.js')
  ? hash('sha256', readFileSync(new URL(import.meta.url)))
  : undefined;

/**
 * Loads one table, and keeps its snapshot up to date. A snapshot is always folded from what is
 * stored, never taken from memory, so it holds nothing that the journal does not.
 */
export class Snapshotter {
  /** Resolves when no snapshot is being made. Nothing but the room's end waits for one. */
  done: Promise<void> | undefined;
  readonly #build: string | undefined;

  constructor(
    private readonly context: ServerContext,
    private readonly game: Game,
    private readonly table: string,
  ) {
    // Nothing tells when a package's code has changed, so its games are always folded whole.
    this.#build = games.includes(game) ? BUILD : undefined;
  }

  load(): Promise<StoredTable | undefined> {
    return this.context.store.load(this.table, this.#build);
  }

  /** Call it with what `load` gave, once that has been folded. */
  revived(stored: StoredTable, folded: Folded | undefined): void {
    if (folded && stored.entries.length > SNAPSHOT_EVERY)
      this.#inBackground((build) => this.#save(build, stored, folded));
  }

  /** Call it once entry `n` is stored. */
  moved(n: number): void {
    if (n === 0 || n % SNAPSHOT_EVERY !== 0) return;
    this.#inBackground(async (build) => {
      const stored = await this.load();
      const folded = stored && (await runInSlices(foldJournal(this.game, stored)));
      if (folded) await this.#save(build, stored, folded);
    });
  }

  #inBackground(work: (build: string) => Promise<void>): void {
    if (!this.#build || this.context.budget.diskIsNearlyFull) return;
    this.done ??= work(this.#build)
      .catch((error: unknown) => void toFailure(error, this.context, this.table))
      .finally(() => (this.done = undefined));
  }

  async #save(build: string, stored: StoredTable, folded: Folded): Promise<void> {
    const { store, budget } = this.context;
    const { revision, snapshot } = stored;
    const digests = await runInSlices(requestDigests(stored.requests));
    const requests = [...(snapshot?.requests ?? []), ...digests];
    const row = snapshotRow(build, this.table, { ...folded, requests });
    if (!(await store.saveSnapshot({ id: this.table, revision }, row))) return;
    budget.noteSnapshot(Buffer.byteLength(row.data));
  }
}
