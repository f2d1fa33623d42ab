import { closeSync, fstatSync, openSync } from 'node:fs';
import type { DataFolder } from './data-folder.js';
import type { Connection } from './libsql.js';
import { diskOf } from './reserve.js';
import { Scrubber } from './scrubber.js';

/** The log is folded into the database once it is longer than this. */
const LOG_BYTES = 4 * 2 ** 20;
/** Writes wait while pages are scrubbed, so only about this many are left to pile up. */
const MOST_UNSCRUBBED = 1_000;

/** SQLite's write-ahead log. Only `isLong` and `rereadLog` may be called while the connection is in use. */
export class WriteAheadLog {
  readonly #handle: number;
  readonly #scrubber: Scrubber;
  #mostBytes = LOG_BYTES;
  /** It has been rewound, and not been seen to be short since. A reader may have prevented it. */
  #rewound = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly writer: Connection,
    isClean: boolean,
  ) {
    this.#handle = openSync(folder.wal, 'r');
    this.#scrubber = new Scrubber(folder.handle, this.#handle, isClean);
  }

  /** Ask after a commit: the first one after a rewind cuts the file back to its limit. */
  isLong(): boolean {
    const isLong = fstatSync(this.#handle).size > this.#mostBytes;
    this.#rewound &&= isLong;
    return isLong;
  }

  /** Call it after a commit has failed. */
  rereadLog(): void {
    this.#scrubber.rereadLog();
  }

  /** Makes room in a long log, by rewinding it if that will do. False if a reader prevents it. */
  async shorten(waitMs: number): Promise<boolean> {
    if (this.#rewound || this.#scrubber.backlog > MOST_UNSCRUBBED) return this.erase(waitMs);
    // Writing over a file is quicker than making it longer, and its flush has less to record.
    await this.#scrubber.noteLog();
    await this.checkpoint('restart', waitMs);
    await this.#setLimit();
    return (this.#rewound = true);
  }

  /** Empties the log into the database, and scrubs the pages that it has held. False if a reader prevents it. */
  async erase(waitMs: number): Promise<boolean> {
    await this.#scrubber.noteLog();
    await this.checkpoint('truncate', waitMs);
    this.writer.exec('begin immediate');
    try {
      if (fstatSync(this.#handle).size > 0) return false;
      await this.#scrubber.scrub();
    } finally {
      this.writer.rollback();
    }
    // The cache has the pages as they were before they were scrubbed.
    this.writer.exec('pragma shrink_memory');
    await this.#setLimit();
    this.#rewound = false;
    return true;
  }

  async checkpoint(mode: 'restart' | 'truncate', waitMs: number): Promise<void> {
    this.writer.rollback();
    try {
      await this.writer.execInBackground(
        `pragma busy_timeout = ${waitMs}; pragma wal_checkpoint(${mode})`,
      );
    } finally {
      this.writer.exec('pragma busy_timeout = 0');
    }
  }

  close(): void {
    closeSync(this.#handle);
  }

  /** The log must leave room for its own pages in the database. */
  async #setLimit(): Promise<void> {
    const { free } = await diskOf(this.folder.path);
    this.#mostBytes = Math.min(LOG_BYTES, Math.floor(free / 4));
    this.writer.exec(`pragma journal_size_limit = ${this.#mostBytes}`);
  }
}
