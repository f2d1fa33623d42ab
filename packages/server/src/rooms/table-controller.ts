// The path of a move, from top to bottom: receive, dispatch, apply, commit, publish.
import { GM, inLanguage, Refusal, t } from '@tiny-tables/rules/engine/index';
import * as schemas from '@tiny-tables/sdk/protocol/commands';
import { matchLanguage } from '@tiny-tables/sdk/protocol/languages';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import { Semaphore } from 'async-mutex';
import pRetry from 'p-retry';
import { z } from 'zod';
import { botMove } from '../commands/bot-moves.js';
import { changeFor } from '../commands/dispatch.js';
import { isQuery } from '../commands/queries.js';
import { noticesIn } from '../commands/recipients.js';
import { epilogue } from '../commands/story.js';
import { costOfBytes } from '../limits/request-costs.js';
import { playBytes, withinBudget } from '../limits/spending.js';
import { LIMITS } from '../limits/values.js';
import { parse, requirePlain, toFailure } from '../runtime/failures.js';
import type { StoredTable } from '../storage/store.js';
import { Conflict } from '../storage/writes.js';
import type { Change } from '../table/change.js';
import { deadlinesOf, storesDeadlines, type Timing } from '../table/deadlines.js';
import { People } from '../table/people.js';
import { requireHost } from '../table/permissions.js';
import { namesIn } from '../table/position.js';
import type { TableRecord } from '../table/record.js';
import { type Request, wasCarriedOut } from '../table/requests.js';
import type { RestoredGame, TableData } from '../table/table-data.js';
import { applyChange, endsGame, type Transition } from '../table/transition.js';
import { answerAgain, answerQuery } from './answers.js';
import { AGAIN_AFTER_FAULT_MS, Autoplay } from './autoplay.js';
import { type Asker, Broadcaster } from './broadcaster.js';
import type { Connection } from './connection.js';
import type { ServerContext } from './context.js';
import { lookUp } from './lookups.js';
import { NoticeHold } from './notice-hold.js';
import type { Snapshotter } from './snapshotter.js';
import { TableWriter } from './table-writer.js';

/** What a controller needs of its room. */
export interface RoomHandle {
  /** Sends everyone the table's public fields. */
  syncState(): void;
  /** Keeps an empty room for a move that is due soon, and otherwise lets it go. */
  reviewHold(): void;
  close(): void;
}

// Every move passes through both, so each is compiled into one function.
const ENVELOPE = z.compile(schemas.envelope, { strict: true });
const COMMAND = z.compile(schemas.command, { strict: true });

const CATCH_UP = { retries: Infinity, minTimeout: 250, maxTimeout: 5_000, unref: true };

function requestOf({ connection: { person, salt }, id }: Asker): Request {
  return { id, person, salt };
}

/** Holds one table in memory, and does what is asked of it, one thing at a time. */
export class TableController {
  /** A cache of what is stored, replaced only after a commit. */
  table: TableData;
  stopped = false;
  /** Tells why the bot cannot move just now, if it cannot. */
  fault: (() => string) | undefined;
  readonly broadcaster = new Broadcaster();
  readonly autoplay = new Autoplay(() => void this.exclusively(() => this.#moveForBot()));
  readonly noticeHold: NoticeHold;

  readonly #mutex = new Semaphore(1);
  readonly #people: People;
  readonly #writer: TableWriter;

  constructor(
    private readonly context: ServerContext,
    private readonly room: RoomHandle,
    restored: RestoredGame,
    stored: StoredTable,
    private readonly snapshotter: Snapshotter,
  ) {
    const { record, script } = stored;
    this.#people = new People(stored.people);
    this.#writer = new TableWriter(context.store, stored);
    this.noticeHold = new NoticeHold(context, this);
    const { online } = this.broadcaster;
    // The spread comes last: keys added after one would give each table a hidden class of its own.
    this.table = { record, people: this.#people, online, script, hostGone: false, ...restored };
    const { position } = this.table;
    this.autoplay.follow(deadlinesOf(record, position, record.deadlines ?? [], this.#timing()));
  }

  /** 1. A request is parsed and charged for, and then waits for its turn. */
  receive(connection: Connection, sent: unknown): void {
    const envelope = ENVELOPE.safeParse(sent);
    const asker = { connection, id: envelope.data?.id ?? '' };
    let command: schemas.Command;
    try {
      this.#charge(connection, envelope.data?.command);
      if (!envelope.data) throw new Refusal('bad-request', 'A request is { id, command }.');
      requirePlain(envelope.data.command);
      command = parse(COMMAND, envelope.data.command);
    } catch (error) {
      if (connection.guard.countNoise(connection.guard.requestBytes)) this.#refuse(asker, error);
      return;
    }
    const serve = async (): Promise<void> => {
      const held = this.context.coalescer.hold(this.table.record.id);
      if (held) await held;
      try {
        if (!this.stopped) await this.#serve(asker, command);
      } catch (error) {
        this.#refuse(asker, error);
      }
      connection.waiting--;
    };
    connection.waiting++;
    void this.exclusively(serve);
  }

  /** 2. A query is answered. For any other command, a pure function gives its change. */
  async #serve(asker: Asker, command: schemas.Command): Promise<void> {
    const { context, table } = this;
    const { connection, id } = asker;
    if (isQuery(command)) return answerQuery(context, table, asker, command);
    const person = table.people.present(connection.person);
    const request = requestOf(asker);
    const made = await this.#writer.moveOf(table.record, request);
    if (made !== undefined || wasCarriedOut(table, request)) {
      return answerAgain(context, table, asker, command, made);
    }
    if (command.type === 'typing') {
      if (!person.muted) this.broadcaster.showTyping(connection, command.typing);
      return connection.send('reply', { id });
    }
    if (command.type === 'idle') {
      connection.idleSince = command.idle ? (connection.idleSince ?? Date.now()) : undefined;
      this.room.syncState();
      return connection.send('reply', { id });
    }
    if (command.type === 'language') {
      const language = matchLanguage([command.language], context.languages.offered);
      this.broadcaster.retell(table, connection, language);
      return this.carryOut(noticesIn(table, person, language), asker);
    }
    if (command.type === 'delete') {
      requireHost(table, person);
      return this.#delete(asker);
    }
    const lookups = await lookUp(context, table, command, person, connection.language);
    const change = inLanguage(connection.language, () =>
      changeFor(table, person, command, context.generate, lookups),
    );
    await withinBudget(context, table, connection, command, change, (allowed) =>
      this.carryOut(allowed, asker),
    );
  }

  /** 3. The change is worked out, committed, and only then adopted and published. Call it `exclusively`. */
  async carryOut(change: Change, asker?: Asker): Promise<void> {
    if (Object.keys(change).length === 0) return asker?.connection.send('reply', { id: asker.id });
    const planned = this.#plan(change, asker);
    const transition = await (change.record?.xCard
      ? this.#commitXCard(planned)
      : this.#writer.commit(planned));
    this.context.budget.notePlay(
      asker?.connection.address,
      transition.record.id,
      playBytes(transition),
    );

    this.#adopt(transition, change, asker);
    if (endsGame(transition)) await this.#tellEpilogues();
  }

  /**
   * For what the room has learnt by itself, such as when the host left. Nobody is told that it has
   * been stored, so no read or rejoin waits for the disk. Call it `exclusively`, and wait outside.
   */
  remember(record: Partial<TableRecord>): Promise<void> {
    const transition = this.#plan({ record });
    const storing = this.#writer.commitBehind(transition);
    this.#adopt(transition, { record });
    return storing.then(
      () => transition.outbox && this.context.notifier.wake(),
      (error: unknown) => void this.failure(error),
    );
  }

  #plan(change: Change, asker?: Asker): Transition {
    const { now, botDelayMs } = this.#timing();
    const { deadlines } = this.autoplay;
    const request = asker && requestOf(asker);
    const awayMs = this.context.settings.NOTIFY_AWAY_MS;
    const isLooking = (person: string): boolean => this.broadcaster.isLooking(person);
    return applyChange(this.table, change, {
      now,
      botDelayMs,
      awayMs,
      deadlines,
      request,
      isLooking,
    });
  }

  #adopt(transition: Transition, change: Change, asker?: Asker): void {
    const { before, record, position, storyBytes, revisions, move } = transition;
    const { script = this.table.script } = change;
    this.table = { ...this.table, record, position, storyBytes, revisions, script };
    transition.people.forEach((person) => this.#people.put(person));
    this.autoplay.follow(transition.deadlines);

    const mended = this.fault && (move !== undefined || transition.deadlines.length === 0);
    if (mended) this.#setFault(undefined);
    else if (record !== before.record) this.room.syncState();
    this.broadcaster.publish(this.table, transition, asker);
    this.room.reviewHold();
    if (transition.outbox) {
      this.noticeHold.start();
      this.context.notifier.wake();
    }
    if (!move) return;
    this.context.metrics.moves.inc();
    this.snapshotter.moved(move.entry.n);
  }

  /** Runs `work` after all that came before it. */
  async exclusively<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    // `Mutex` and `runExclusive` would make a new generator function, and its class, for every move.
    const [, release] = await this.#mutex.acquire();
    try {
      return await work();
    } finally {
      release();
    }
  }

  /** The first release kept a turn timer only in memory, so its deadlines are stored now. */
  async storeDeadlines(): Promise<void> {
    const { record, position } = this.table;
    if (record.deadlines || !position || position.outcome || !storesDeadlines(record)) return;
    await this.exclusively(() => this.carryOut({ record: {} })).catch((error) =>
      this.failure(error),
    );
  }

  /** Begins nothing more, and resolves when what has begun is done. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.autoplay.stop();
    await this.#mutex.waitForUnlock();
    await this.#writer.settle();
    await this.snapshotter.done;
  }

  /** What a client is told of an error. Nothing after a conflict: it asks the table's next room. */
  failure(error: unknown, language?: string): Failure | undefined {
    const table = this.table.record.id;
    if (!(error instanceof Conflict)) return toFailure(error, this.context, table, language);
    this.context.log.warn({ table }, 'a table was written elsewhere; dropping this copy');
    this.room.close();
    return undefined;
  }

  async #moveForBot(): Promise<void> {
    const deadline = this.stopped ? undefined : this.autoplay.takeDue();
    if (!deadline) return;
    try {
      await this.carryOut(botMove(this.table, deadline, this.context.generate.bots));
    } catch (error) {
      const { record } = this.table;
      const { code } = this.failure(error) ?? {};
      if (code === undefined) return;
      const { seat } = deadline;
      this.context.log.error({ table: record.id, seat, code, err: error }, 'a bot could not move');
      if (code !== 'unavailable') {
        // Otherwise an empty room would be revived, and fail, at every sweep. The store logs its failures.
        const again = Date.now() + AGAIN_AFTER_FAULT_MS;
        await this.context.store.postpone(record.id, again).catch(() => undefined);
      }
      this.autoplay.failed();
      const name = namesIn(record)(seat);
      this.#setFault(() =>
        code === 'unavailable'
          ? t(
              'The bot cannot move for {name}, because the server cannot use its storage. It keeps trying.',
              { name },
            )
          : t('The bot cannot move for {name}, because the game has a fault. It keeps trying.', {
              name,
            }),
      );
      this.room.reviewHold();
    }
  }

  /** The X-card reaches the table even if it cannot be stored, and is stored as soon as it can be. */
  async #commitXCard(planned: Transition): Promise<Transition> {
    try {
      return await this.#writer.commit(planned);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#writer.owe(planned);
      pRetry(() => this.exclusively(() => this.#writer.catchUp()), {
        ...CATCH_UP,
        shouldRetry: ({ error }) => error instanceof Refusal && !this.stopped,
      }).catch((error: unknown) => this.failure(error));
      return planned;
    }
  }

  /** The game has ended whether or not these can be stored. */
  async #tellEpilogues(): Promise<void> {
    try {
      // The GM's epilogue answers the players' last words.
      const seats = this.table.record.seats.toSorted(
        (a, b) => Number(a.id === GM) - Number(b.id === GM),
      );
      for (const { id, bot } of seats) {
        if (bot) await this.carryOut(epilogue(this.table, id, this.context.generate.bots));
      }
    } catch (error) {
      this.failure(error);
    }
  }

  async #delete({ connection, id }: Asker): Promise<void> {
    await this.#writer.delete();
    this.context.budget.shares?.forget(this.table.record.id);
    connection.send('reply', { id });
    this.broadcaster.dismissAll(new Refusal('deleted', t('The host has deleted this table.')));
    this.room.close();
  }

  #charge(connection: Connection, command: unknown): void {
    const { limits } = this.context;
    if (!limits) return;
    if (connection.waiting >= LIMITS.requestsWaiting) {
      throw new Refusal('rate-limited', t('You are sending too much too fast. Wait a moment.'));
    }
    const cost = connection.costs.of(command, this.table.position, connection.viewer);
    limits.take(connection.caller, cost + costOfBytes(connection.guard.requestBytes));
  }

  #refuse({ connection, id }: Asker, thrown: unknown): void {
    const error = this.failure(thrown, connection.language);
    if (error) connection.send('reply', { id, error });
  }

  #setFault(fault: (() => string) | undefined): void {
    if (!fault) this.autoplay.succeeded();
    this.fault = fault;
    this.room.syncState();
  }

  #timing(): Timing {
    return { now: Date.now(), botDelayMs: this.context.settings.BOT_DELAY_MS };
  }
}
