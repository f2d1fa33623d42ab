import { hash } from 'node:crypto';
import { must } from '@tiny-tables/rules/engine/index';
import { chainSteps, entryHash, headerHash } from '@tiny-tables/rules/record/index';
import { runInSlices } from '../runtime/slices.js';
import type { Store, StoredTable } from '../storage/store.js';
import type { TableRevision } from '../storage/writes.js';
import { moveKey, moveKeys, type Request } from '../table/requests.js';
import { endsGame, type Transition, withEnding } from '../table/transition.js';

function sha256Hex(text: string): string {
  return hash('sha256', text);
}

/** One table's rows in the database, written with optimistic locking on its revision. */
export class TableWriter {
  #table: TableRevision;
  readonly #moveKeys: Map<string, number>;
  /** The hash of the last stored move, if this copy of the table has stored them all. */
  #hash: string | undefined;

  constructor(
    private readonly store: Store,
    { record, revision, entries, requests }: StoredTable,
  ) {
    this.#table = { id: record.id, revision };
    this.#moveKeys = moveKeys(record, entries, requests);
  }

  /** The number of the move that a request made, if it has made one. */
  moveOf(request: Request): number | undefined {
    return this.#moveKeys.get(moveKey(request));
  }

  /** Stores all of a transition or none of it, and gives it back as stored. */
  async commit(planned: Transition): Promise<Transition> {
    const { store } = this;
    const { id, revision } = this.#table;
    const lastHash = this.#hashAfter(planned);
    const transition = endsGame(planned)
      ? withEnding(planned, lastHash ?? (await this.#hashFromStore(planned)))
      : planned;
    const { before, record, people, lines, move, opened, files, outbox } = transition;
    if (move && record === before.record) {
      await store.append(this.#table, move);
    } else {
      const replaced = record.inviteCode !== before.record.inviteCode;
      const newCodes = replaced ? [record.inviteCode, record.watchCode] : [];
      await store.commit({
        record,
        revision,
        newCodes,
        people,
        talk: lines,
        move,
        opened,
        files,
        outbox,
      });
      this.#table = { id, revision: revision + 1 };
    }
    this.#hash = lastHash;
    if (move?.request) this.#moveKeys.set(move.request, move.entry.n);
    return transition;
  }

  delete(): Promise<void> {
    return this.store.delete(this.#table);
  }

  #hashAfter({ record: { header }, move }: Transition): string | undefined {
    if (!header || !move || move.entry.afterword) return this.#hash;
    const previous = move.entry.n === 0 ? headerHash(header) : this.#hash;
    return previous && entryHash(previous, move.entry, sha256Hex);
  }

  /** Hashing at every revival would keep people waiting, so a revived table does it once, at its end. */
  async #hashFromStore({ record: { id, header, cast }, move }: Transition): Promise<string> {
    const entries = [...(await this.store.entries(id)), must(move, 'a last move').entry];
    const chain = await runInSlices(
      chainSteps({ header: must(header, 'a header'), entries, cast }),
    );
    return must(chain.entries.at(-1), 'a last move').hash;
  }
}
