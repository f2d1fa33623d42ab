// `secure_delete` zeroes a row where it lies. But when SQLite rearranges a page, it leaves copies of
// the rows that it moved in the page's unallocated space, and only a VACUUM of the whole database
// would remove them. So that space is zeroed here, in every page that a checkpoint has written.
// SQLite never reads it, so a write that is cut short does no harm.
// The layouts are those of https://sqlite.org/fileformat.html.
import { fstatSync, read, readSync, write } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';

const readAt = promisify(read);
const writeAt = promisify(write);

const FILE_HEADER = { length: 100, pageSize: 16, reserved: 20, autoVacuum: 52 };
const LOG_HEADER = { length: 32, pageSize: 8, salt: 16 };
const FRAME_HEADER = { length: 24, page: 0, salt: 8 };
const PAGE_HEADER = { cells: 3, content: 5 };
/** By a b-tree page's first byte, which is its type. */
const HEADER_LENGTHS: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** The page here is unused, and Windows forbids reading it. */
const LOCK_BYTE = 2 ** 30;

/**
 * The other pages begin with a page's number. Up to this many, its first byte is 0 or 1, so they
 * cannot be taken for b-tree pages. That is 128 GB.
 */
export const MOST_PAGES = 2 ** 25 - 1;

const PAGES_AT_ONCE = 256;
const ZEROS = Buffer.alloc(65_536);

/** The unallocated space of a b-tree page, if it is a sound one and that space holds anything. */
function staleSpace(page: Buffer, header: number): { from: number; to: number } | undefined {
  const length = HEADER_LENGTHS[page.readUInt8(header)];
  if (length === undefined) return undefined;
  const pointers = header + length;
  const from = pointers + 2 * page.readUInt16BE(header + PAGE_HEADER.cells);
  const to = page.readUInt16BE(header + PAGE_HEADER.content) || 65_536;
  if (from >= to || to > page.length) return undefined;
  if (page.compare(ZEROS, from, to, from, to) === 0) return undefined;
  for (let at = pointers; at < from; at += 2) if (page.readUInt16BE(at) < to) return undefined;
  return { from, to };
}

interface Run {
  readonly first: number;
  count: number;
}

/** Unlike `Promise.all`, it leaves nothing under way when it rejects, and the lock is released. */
async function allEnded(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** Removes stale copies of rows from a database's file. */
export class Scrubber {
  /** The pages that may hold any. */
  #pages: Set<number> | 'all';
  /** How far the log has been read. Its salt changes when it starts again. */
  #noted: { readonly salt: bigint; readonly offset: number } | undefined;

  /** `file` and `log` are handles on the database and its write-ahead log. */
  constructor(
    private readonly file: number,
    private readonly log: number,
    isClean: boolean,
  ) {
    this.#pages = isClean ? new Set() : 'all';
  }

  /** How many pages are waiting to be scrubbed. */
  get backlog(): number {
    return this.#pages === 'all' ? Infinity : this.#pages.size;
  }

  /** Notes the pages that are in the log. Call it before a checkpoint. */
  async noteLog(): Promise<void> {
    const pages = this.#pages;
    const header = Buffer.alloc(LOG_HEADER.length);
    if (pages === 'all' || readSync(this.log, header, 0, header.length, 0) < header.length) return;
    const salt = header.readBigUInt64BE(LOG_HEADER.salt);
    const frameLength = FRAME_HEADER.length + header.readUInt32BE(LOG_HEADER.pageSize);
    const frame = Buffer.alloc(FRAME_HEADER.length);
    let offset = this.#noted?.salt === salt ? this.#noted.offset : header.length;
    for (let count = 1; readSync(this.log, frame, 0, frame.length, offset) === frame.length;) {
      pages.add(frame.readUInt32BE(FRAME_HEADER.page));
      offset += frameLength;
      if (frame.readBigUInt64BE(FRAME_HEADER.salt) === salt) this.#noted = { salt, offset };
      if (count++ % PAGES_AT_ONCE === 0) await nextTurn();
    }
  }

  /** Call it after a commit has failed, since the next one is written over its frames. */
  rereadLog(): void {
    this.#noted = undefined;
  }

  /** Call it with the log empty and the write lock held, so that nothing else writes to the file. */
  async scrub(): Promise<void> {
    const header = Buffer.alloc(FILE_HEADER.length);
    readSync(this.file, header, 0, header.length, 0);
    const size = header.readUInt16BE(FILE_HEADER.pageSize);
    const pageSize = size === 1 ? 65_536 : size;
    const usable = pageSize - header.readUInt8(FILE_HEADER.reserved);
    // If someone has turned on auto_vacuum, there are pointer maps, which can look like b-tree pages.
    const mapEvery = header.readUInt32BE(FILE_HEADER.autoVacuum) && Math.floor(usable / 5) + 1;
    const lockPage = LOCK_BYTE / pageSize + 1;
    const isMap = (number: number): boolean =>
      mapEvery > 0 && ((number - 2) % mapEvery === 0 || number === lockPage + 1);

    const scrubRun = async ({ first, count }: Run): Promise<void> => {
      const start = (first - 1) * pageSize;
      const buffer = Buffer.allocUnsafe(count * pageSize);
      const { bytesRead } = await readAt(this.file, buffer, 0, buffer.length, start);
      const writes: Promise<unknown>[] = [];
      for (let at = 0, number = first; at + pageSize <= bytesRead; at += pageSize, number++) {
        const page = buffer.subarray(at, at + usable);
        const stale = !isMap(number) && staleSpace(page, number === 1 ? header.length : 0);
        if (stale)
          writes.push(writeAt(this.file, ZEROS, 0, stale.to - stale.from, start + at + stale.from));
      }
      await allEnded(writes);
    };
    // Every move waits for this, and on a busy server each `await` takes a long turn of the event loop.
    for (const runs of this.#batches(fstatSync(this.file).size / pageSize, lockPage)) {
      await allEnded(runs.map(scrubRun));
    }
    this.#pages = new Set();
  }

  /** The pages to scrub, some at a time, as runs that can each be read at once. */
  *#batches(total: number, skipped: number): Generator<Run[]> {
    const numbers =
      this.#pages === 'all'
        ? new Uint32Array(total).map((_, index) => index + 1)
        : Uint32Array.from(this.#pages).sort();
    for (let from = 0; from < numbers.length; from += PAGES_AT_ONCE) {
      const runs: Run[] = [];
      for (const number of numbers.subarray(from, from + PAGES_AT_ONCE)) {
        if (number === 0 || number === skipped) continue;
        const last = runs.at(-1);
        if (last && number === last.first + last.count) last.count++;
        else runs.push({ first: number, count: 1 });
      }
      yield runs;
    }
  }
}
