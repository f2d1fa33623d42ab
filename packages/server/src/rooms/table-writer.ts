import { hash } from 'node:crypto';
import { type Entry, must } from '@tiny-tables/rules/engine/index';
import { chainSteps, entryHash, erase, headerHash, sealed } from '@tiny-tables/rules/record/index';
import { runInSlices } from '../runtime/slices.js';
import type { Store, StoredTable } from '../storage/store.js';
import type { TableRevision } from '../storage/writes.js';
import type { TableRecord } from '../table/record.js';
import { moveKey, moveKeys, type Request, requestDigest } from '../table/requests.js';
import { newSalt } from '../table/secrets.js';
import { endsGame, type Transition, withEnding } from '../table/transition.js';

function sha256Hex(text: string): string {
  return hash('sha256', text);
}

/** One table's rows in the database, written with optimistic locking on its revision. */
export class TableWriter {
  #table: TableRevision;
  /** Of the moves since the snapshot that the table was revived from. */
  readonly #moveKeys: Map<string, number>;
  /** Of the moves in that snapshot. */
  readonly #digests: readonly number[] | undefined;
  /** The hash of the last stored move, if this copy of the table has stored them all. */
  #hash: string | undefined;
  /** What the table has been shown although it could not be stored. */
  #owed: Transition | undefined;
  /** Resolves when the last of `commitBehind`'s writes has ended, well or badly. */
  #behind: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    { record, revision, snapshot, entries, requests }: StoredTable,
  ) {
    this.#table = { id: record.id, revision };
    this.#moveKeys = moveKeys(record, entries, requests);
    this.#digests = snapshot?.requests;
  }

  /** The number of the move that a request made, if it has made one. */
  async moveOf(record: TableRecord, request: Request): Promise<number | undefined> {
    const key = moveKey(request);
    const recent = this.#moveKeys.get(key);
    const digests = this.#digests;
    if (recent !== undefined || !digests) return recent;
    const digest = requestDigest(request.id);
    for (let n = digests.indexOf(digest); n !== -1; n = digests.indexOf(digest, n + 1)) {
      const move = await this.store.move(record.id, n);
      if (move && moveKeys(record, [move.entry], [move.request]).has(key)) return n;
    }
    return undefined;
  }

  /** Stores all of a transition or none of it, and gives it back as stored. */
  async commit(planned: Transition): Promise<Transition> {
    if (this.#behind ?? this.#owed) await this.catchUp();
    return this.#store(planned);
  }

  /** Stores a transition that the table has adopted without waiting. Later ones wait for it. */
  commitBehind(transition: Transition): Promise<void> {
    const storing = this.catchUp().then(async () => void (await this.#store(transition)));
    const settled = (): void => {
      if (this.#behind === behind) this.#behind = undefined;
    };
    const behind: Promise<void> = storing.then(settled, settled);
    this.#behind = behind;
    return storing;
  }

  /** Keeps a transition whose commit has failed, to be stored before any other. */
  owe(transition: Transition): void {
    this.#owed = transition;
  }

  /** Resolves when all that the table has adopted is stored. */
  async catchUp(): Promise<void> {
    await this.#behind;
    if (this.#owed) await this.#store(this.#owed);
    this.#owed = undefined;
  }

  /** Resolves when no write is under way but those that someone waits for. */
  async settle(): Promise<void> {
    await this.#behind;
  }

  async delete(): Promise<void> {
    await this.settle();
    await this.store.delete(this.#table);
  }

  async #store(planned: Transition): Promise<Transition> {
    const { store } = this;
    const { id, revision } = this.#table;
    const move = planned.move && { ...planned.move, entry: sealed(planned.move.entry, newSalt) };
    const { erasure } = planned;
    const erased = erasure && erase(erasure.entry, erasure.place, newSalt);
    // A line from before there were seals gets one as it is erased, which changes every later hash.
    const rechained = erasure && erased?.events !== erasure.entry.events;
    const lastHash = rechained ? undefined : this.#hashAfter(planned.record, move?.entry);
    const transition =
      endsGame(planned) || (rechained && planned.record.fingerprint)
        ? withEnding(
            planned,
            lastHash ?? (await this.#hashFromStore(planned.record, [move?.entry, erased])),
          )
        : planned;
    const { before, record, people, lines, opened, files, outbox } = transition;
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
        erased,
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

  #hashAfter({ header }: TableRecord, entry: Entry | undefined): string | undefined {
    if (!header || !entry || entry.afterword) return this.#hash;
    const previous = entry.n === 0 ? headerHash(header) : this.#hash;
    return previous && entryHash(previous, entry, sha256Hex);
  }

  /** Hashing at every revival would keep people waiting, so a revived table does it once, at its end. */
  async #hashFromStore(
    { id, header, cast }: TableRecord,
    unwritten: readonly (Entry | undefined)[],
  ): Promise<string> {
    const entries = await this.store.entries(id);
    for (const entry of unwritten) if (entry) entries[entry.n] = entry;
    const chain = await runInSlices(
      chainSteps({ header: must(header, 'a header'), entries, cast }),
    );
    return must(chain.entries.at(-1), 'a last move').hash;
  }
}
