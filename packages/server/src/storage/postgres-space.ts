// The room that tables take in PostgreSQL, and giving it back.
import { setTimeout as sleep } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type { Usage } from './backend.js';
import type { Db } from './schema.js';

/** Besides `files`, where nearly all of the bytes are: each table, with its large column. */
const BULK = Object.entries({
  tables: 'record',
  people: 'person',
  moves: 'entry',
  talk: 'line',
  snapshots: 'data',
});
/** A row's other columns, its header and its entry in an index. */
const ROW_BYTES = 150;
/** Of a larger table, a sample of this size is measured. */
const SAMPLE_BYTES = 8 * 2 ** 20;
const VACUUM_EVERY_MS = 60_000;

export class PostgresSpace {
  #measuring: Promise<number> | undefined;
  #vacuumIsDue = false;
  #lastVacuum: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Db) {}

  /** PostgreSQL does not tell how full its disk is. */
  async usage(exactAbove: number): Promise<Usage> {
    const sizes = BULK.map(([name]) => sql`pg_total_relation_size(${sql.lit(name)})`);
    const files = await this.#rowBytes('files', 'data');
    let rest = await this.#number(sql`select ${sql.join(sizes, sql` + `)} as value`);
    // A table does not shrink when rows are deleted, so near the budget its rows are measured.
    if (files + rest > exactAbove) {
      rest = await (this.#measuring ??= this.#bulkBytes().finally(
        () => (this.#measuring = undefined),
      ));
    }
    return { usedBytes: files + rest, freeBytes: Infinity, diskBytes: Infinity };
  }

  /** Lets new rows overwrite the deleted ones. It locks nobody out, and autovacuum makes up for a failure. */
  vacuumSoon(): void {
    if (this.#vacuumIsDue) return;
    this.#vacuumIsDue = true;
    void this.#lastVacuum.then(async () => {
      this.#vacuumIsDue = false;
      this.#lastVacuum = sleep(VACUUM_EVERY_MS, undefined, { ref: false });
      const names = [...BULK.map(([name]) => name), 'files', 'outbox', 'recipients'].map((name) =>
        sql.table(name),
      );
      await sql`vacuum (skip_locked, truncate false) ${sql.join(names)}`
        .execute(this.db)
        .catch(() => undefined);
    });
  }

  async #bulkBytes(): Promise<number> {
    let total = 0;
    for (const [name, column] of BULK) total += await this.#rowBytes(name, column);
    return total;
  }

  /** `octet_length` reads only a value's header, however large the value is. */
  async #rowBytes(name: string, column: string): Promise<number> {
    const size = await this.#number(sql`select pg_relation_size(${sql.lit(name)}) as value`);
    const part = Math.min(1, SAMPLE_BYTES / size);
    const sampled = await this.#number(sql`
      select sum(octet_length(${sql.ref(column)}) + ${sql.lit(ROW_BYTES)}) as value
      from ${sql.table(name)} tablesample system (${100 * part}) repeatable (0)`);
    return sampled / part;
  }

  async #number(query: RawBuilder<{ value: string | null }>): Promise<number> {
    return Number((await query.execute(this.db)).rows[0]?.value);
  }
}
