// What a room stores of its own accord: things that it learns, and that must outlast it.
import type { TableRecord } from '../table/record.js';
import type { Absences } from './absences.js';
import type { ServerContext } from './context.js';
import type { TableController } from './table-controller.js';

/** The next table may be deleted on another server, or expire, so the database is asked. */
const REMATCH_CHECK_MS = 2_000;

export class Upkeep {
  /** Resolves when what has been learnt so far is stored, or has failed to be. */
  stored: Promise<void> = Promise.resolve();
  #queued = false;
  #visited = false;
  #rematchTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: ServerContext,
    private readonly controller: TableController,
    private readonly absences: Absences,
  ) {}

  /** Call it whenever the table, or who is at it, may have changed. */
  review(): void {
    const { table, stopped } = this.controller;
    if (stopped) return;
    this.#visited ||= table.online.size > 0;
    if (table.record.rematch) {
      const check = (): unknown => this.#inTurn(() => this.forgetDeletedRematch());
      this.#rematchTimer ??= setInterval(check, REMATCH_CHECK_MS);
    }
    if (this.#queued || !this.#news()) return;
    this.#queued = true;
    let storing = this.stored;
    this.stored = this.#inTurn(() => {
      this.#queued = false;
      const record = this.#news();
      if (record) storing = this.controller.remember(record);
    }).then(() => storing);
  }

  /** Call it `exclusively`. */
  async forgetDeletedRematch(): Promise<void> {
    const { rematch } = this.controller.table.record;
    if (!rematch || (await this.context.store.find(rematch.inviteCode))) return;
    const notes = [{ id: 'next-table-deleted' }] as const;
    await this.controller.carryOut({ record: { rematch: null }, notes });
  }

  stop(): void {
    clearInterval(this.#rematchTimer);
  }

  #news(): Partial<TableRecord> | undefined {
    const { table, fault } = this.controller;
    const { record, people } = table;
    const { hostLeftAt } = this.absences;
    // A room is mostly revived for its host, who is about to come in. Solo, nobody can take over.
    const matters = this.#visited && (people.size > 1 || !record.header || !hostLeftAt);
    const news = {
      ...(matters && hostLeftAt !== record.hostLeftAt && { hostLeftAt }),
      ...(fault && !record.fault && { fault: true as const }),
    };
    return Object.keys(news).length > 0 ? news : undefined;
  }

  #inTurn(work: () => void | Promise<void>): Promise<void> {
    const { controller } = this;
    return controller
      .exclusively(() => (controller.stopped ? undefined : work()))
      .catch((error: unknown) => void controller.failure(error));
  }
}
