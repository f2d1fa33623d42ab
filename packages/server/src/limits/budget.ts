import { msg, Refusal, sentences, t, translate } from '@tiny-tables/rules/engine/index';
import type { Logger } from 'pino';
import type { Settings } from '../runtime/settings.js';
import type { Usage } from '../storage/backend.js';
import type { Store } from '../storage/store.js';
import type { NewTable, StoredFile } from '../table/record.js';
import { Shares } from './shares.js';
import { MB, STORAGE } from './values.js';

/** Free space is looked at again after this much play, or this long while it is short. */
const MEASURE_AFTER = { bytes: MB / 4, ms: 1_000 };

function floorOf({ diskBytes }: Usage): number {
  return Math.min(STORAGE.floorBytes, diskBytes * STORAGE.floorOfSmallDisk);
}

function bytesOf(files: readonly StoredFile[] = []): number {
  return files.reduce((sum, { data }) => sum + data.length + STORAGE.rowBytes, 0);
}

function shareUsed(advice: string): Refusal {
  return new Refusal('share-used', () =>
    sentences([t('Your network has used its share of this server’s storage.'), translate(advice)]),
  );
}

/**
 * Keeps stored data within `MAX_DATA_MB` and off the last of the disk, and each address within a
 * share of it. It never refuses what a game waits for, an X-card, a withdrawal or a deletion.
 */
export class Budget {
  /** Undefined with `RATE_LIMITS=off`. */
  readonly shares: Shares | undefined;
  readonly #mostBytes: number;
  #shareBytes: number;
  /** Of the files that are being stored just now. */
  #pendingBytes = 0;
  #unmeasuredBytes = 0;
  #measuredAt = -Infinity;
  #lastOfDisk = false;
  #warned = false;

  constructor(
    private readonly store: Pick<Store, 'usage'>,
    { MAX_DATA_MB, RATE_LIMITS }: Settings,
    private readonly log: Logger,
  ) {
    this.shares = RATE_LIMITS ? new Shares() : undefined;
    this.#mostBytes = MAX_DATA_MB * MB;
    this.#shareBytes = this.#mostBytes * STORAGE.share;
  }

  /** Runs `write`, which stores a new table, or refuses. */
  addTable(address: string, table: NewTable, write: () => Promise<void>): Promise<void> {
    return this.#add(address, table.record.id, STORAGE.tableBytes + bytesOf(table.files), write);
  }

  /** Runs `write`, which stores pictures or an adventure, or refuses. */
  addFiles(
    address: string,
    table: string,
    files: readonly StoredFile[],
    write: () => Promise<void>,
  ): Promise<void> {
    return this.#add(address, table, bytesOf(files), write);
  }

  /**
   * Why an address can store nothing more at a table than its game needs, if that is so. A seat has
   * an allowance at each table, so that a flood from the same network does not silence it.
   */
  noRoomToPlay(address: string, table: string, seated: boolean): Refusal | undefined {
    const { shares } = this;
    if (!shares) return undefined;
    const stored = shares.of(address).play;
    if (stored < this.#shareBytes && !this.#lastOfDisk) return undefined;
    const allowance = Math.min(STORAGE.allowanceBytes, this.#mostBytes * STORAGE.share);
    const most = this.#shareBytes + Math.max(this.#shareBytes, STORAGE.leastAllowances * allowance);
    if (seated && stored < most && shares.at(table, address).play < allowance) return undefined;
    if (!this.#lastOfDisk) return shareUsed(msg('The game can go on, but say the rest aloud.'));
    if (performance.now() > this.#measuredAt + MEASURE_AFTER.ms) this.#measureInBackground();
    const message = t(
      'This server’s disk is nearly full. The game can go on, but say the rest aloud.',
    );
    return new Refusal('server-full', message);
  }

  /** Counts what has been stored in play; `address` is undefined for a bot. */
  notePlay(address: string | undefined, table: string, bytes: number): void {
    if (!this.shares) return;
    this.shares.add(table, address, 'play', bytes);
    if ((this.#unmeasuredBytes += bytes) > MEASURE_AFTER.bytes) this.#measureInBackground();
  }

  get diskIsNearlyFull(): boolean {
    return this.#lastOfDisk;
  }

  /** A snapshot takes up the server's budget, but nobody's share: nobody asked for it. */
  noteSnapshot(bytes: number): void {
    if ((this.#unmeasuredBytes += bytes) > MEASURE_AFTER.bytes) this.#measureInBackground();
  }

  async #add(
    address: string,
    table: string,
    bytes: number,
    write: () => Promise<void>,
  ): Promise<void> {
    const { usedBytes, freeBytes, floorBytes } = await this.#measure();
    const wanted = this.#pendingBytes + bytes;
    if (usedBytes + wanted > this.#mostBytes) throw this.#full('has used its MAX_DATA_MB');
    if (freeBytes - wanted < floorBytes) throw this.#full('has nearly filled its disk');
    const { files = 0, play = 0 } = this.shares?.of(address) ?? {};
    if (Math.max(files, play) >= this.#shareBytes) {
      throw shareUsed(msg('Delete a table that you no longer need, and try again.'));
    }
    this.#warned = false;
    // Counted first, or many uploads at once would each fit without the others.
    this.#pendingBytes += bytes;
    this.shares?.add(table, address, 'files', bytes);
    try {
      await write();
    } catch (error) {
      this.shares?.add(table, address, 'files', -bytes);
      throw error;
    } finally {
      this.#pendingBytes -= bytes;
    }
  }

  #full(cause: string): Refusal {
    if (!this.#warned) this.log.warn(`the server ${cause}, and refuses new tables and pictures`);
    this.#warned = true;
    return new Refusal(
      'server-full',
      t(
        'This server’s storage is full, so it takes no new tables, pictures or adventures. ' +
          'Games under way go on. Deleting a table makes room.',
      ),
    );
  }

  async #measure(): Promise<Usage & { floorBytes: number }> {
    this.#unmeasuredBytes = 0;
    this.#measuredAt = performance.now();
    const usage = await this.store.usage(this.#mostBytes / 2);
    const floorBytes = floorOf(usage);
    const { usedBytes, freeBytes } = usage;
    // On a disk that has less room than the budget, a share is a part of that room.
    this.#shareBytes = Math.min(this.#mostBytes, usedBytes + freeBytes) * STORAGE.share;
    this.#lastOfDisk = freeBytes < floorBytes / 2;
    return { ...usage, floorBytes };
  }

  /** The store logs its own failures. */
  #measureInBackground(): void {
    this.#measure().catch(() => undefined);
  }
}
