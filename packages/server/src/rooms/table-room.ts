import { type Client, CloseCode, Room } from '@colyseus/core';
import { ENGLISH, type Game, inLanguage, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import type { ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import { TableState } from '@tiny-tables/sdk/protocol/state';
import { FreshBufferSerializer } from '../adapters/colyseus.js';
import { GuardedSocket } from '../adapters/ws.js';
import { addsSpectator, admit, cancelJoin, requireWelcome } from '../commands/admission.js';
import { noticesIn } from '../commands/recipients.js';
import { LIMITS } from '../limits/values.js';
import { toFailure } from '../runtime/failures.js';
import { runInSlices } from '../runtime/slices.js';
import { damaged } from '../storage/store.js';
import { playsUnwatched } from '../table/deadlines.js';
import { unknownCode } from '../table/permissions.js';
import type { Person } from '../table/record.js';
import { hashToken } from '../table/secrets.js';
import { foldJournal, restoreGame, spectatorCount, withTodaysRules } from '../table/table-data.js';
import { Absences } from './absences.js';
import { Connection, type Identity } from './connection.js';
import type { ServerContext } from './context.js';
import { syncState } from './public-state.js';
import { Snapshotter } from './snapshotter.js';
import { TableSocketGuard } from './socket-guard.js';
import { type RoomHandle, TableController } from './table-controller.js';
import { Upkeep } from './upkeep.js';

type TableClient = Client<{ userData: Connection }>;

export interface JoinRequest extends ParsedBody<'join'> {
  readonly address: string;
  readonly language: string;
  /** The person whose seat link the token is, if it is one. */
  readonly owner?: string;
}

/** Plain data, since it may go to another process. `null`: the room has closed, so seek it again. */
export type RoomAnswer<Result> = { readonly result: Result } | { readonly error: Failure } | null;

/** Spectators come and go in crowds, so their count is published at most this often. */
const COUNT_EVERY_MS = 250;

/** An empty room waits for a deadline that is this near. For a later one, the sweep revives it. */
const HOLD_MS = 5 * 60_000;

/** The Colyseus room of one table, whatever its game. It is revived on demand and dropped when empty. */
export abstract class TableRoom
  extends Room<{ state: TableState; client: TableClient }>
  implements RoomHandle
{
  protected abstract readonly context: ServerContext;
  protected abstract readonly game: Game;

  override state = new TableState();
  /** Patches are sent when something changes, never by the clock; `null` would tick at 60 Hz. */
  override patchRate = 2 ** 31 - 1;

  #controller!: TableController;
  #absences!: Absences;
  #upkeep!: Upkeep;
  #countTimer: NodeJS.Timeout | undefined;

  override setSerializer(): void {
    super.setSerializer(new FreshBufferSerializer());
  }

  override async onCreate({ table }: { table: string }): Promise<void> {
    this.roomId = table;
    const controller = await this.#revive(table);
    this.#controller = controller;
    const { HOST_AWAY_MS } = this.context.settings;
    this.#absences = new Absences(controller, HOST_AWAY_MS, () => this.syncState());
    this.#upkeep = new Upkeep(this.context, controller, this.#absences);
    this.onMessage('request', ({ userData }: TableClient, sent: unknown) => {
      if (userData) controller.receive(userData, sent);
    });
    this.syncState();
  }

  /** Call it once the room exists. */
  async opened(): Promise<void> {
    await this.#controller.storeDeadlines();
    this.reviewHold();
  }

  admit(request: JoinRequest): Promise<RoomAnswer<Identity & { readonly notice?: string }>> {
    const { language } = request;
    return this.#answer(language, async (controller) => {
      // Whoever comes must not be sent on to a table that is gone, nor kept out if this fails.
      await this.#upkeep.forgetDeletedRematch().catch((error) => controller.failure(error));
      const { person, change, notice } = inLanguage(language, () =>
        admit(controller.table, request, this.context.generate),
      );
      const seats = change?.record?.seats;
      if (!seats) this.#requireRoomAt(request.address, person);
      if (change) await controller.carryOut(change);
      await controller.carryOut(noticesIn(controller.table, person, language));
      return { person: person.id, salt: hashToken(`salt:${request.token}`), language, notice };
    });
  }

  cancelJoin(token: string): Promise<RoomAnswer<void>> {
    return this.#answer(ENGLISH, (controller) =>
      controller.carryOut(cancelJoin(controller.table, token)),
    );
  }

  /** Clients that were not dismissed rejoin by themselves, which revives the table. */
  close(): void {
    void this.#controller.stop();
    // Only a room that is empty already goes without waiting for its unused reservations to expire.
    for (const { sessionId } of [...this.clients]) {
      this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    }
    void this.disconnect();
  }

  syncState(): void {
    clearTimeout(this.#countTimer);
    this.#countTimer = undefined;
    this.#absences.review();
    this.#upkeep.review();
    const { table, autoplay, fault } = this.#controller;
    syncState(this.context, this.state, table, autoplay.deadlines, fault);
    this.broadcastPatch();
  }

  reviewHold(): void {
    const { stopped, table, autoplay } = this.#controller;
    if (stopped || this.clients.length > 0) return;
    const held = playsUnwatched(table.record) && !autoplay.failing && autoplay.msToNext < HOLD_MS;
    this.autoDispose = !held;
  }

  override onBeforeShutdown(): void {
    this.close();
  }

  override onJoin(client: TableClient, identity: Identity): void {
    const { stopped, table, broadcaster, noticeHold } = this.#controller;
    const guard = client.ref instanceof GuardedSocket ? client.ref.guard : undefined;
    if (stopped || !(guard instanceof TableSocketGuard)) {
      throw new Refusal('unavailable', t('The table has moved.'));
    }
    const person = table.people.get(identity.person);
    requireWelcome(table, person);
    this.#requireRoomAt(guard.address, person);
    this.#checkOtherSockets(person);
    const connection = new Connection(client, guard, identity);
    client.userData = connection;
    broadcaster.add(table, connection);
    noticeHold.start();
    this.context.limits?.connections.joined(connection, guard.tcp);
    this.#presenceChanged(connection);
  }

  /** Colyseus keeps the room until this resolves, so its next copy finds the host's leaving stored. */
  override onLeave({ userData: connection }: TableClient): Promise<void> {
    if (connection) {
      this.#controller.broadcaster.remove(connection);
      this.context.limits?.connections.left(connection);
      this.#presenceChanged(connection);
    }
    this.reviewHold();
    return this.#upkeep.stored;
  }

  override onDispose(): Promise<void> | undefined {
    clearTimeout(this.#countTimer);
    // There are none of these if the table could not be revived.
    this.#absences?.stop();
    this.#upkeep?.stop();
    return this.#controller?.stop();
  }

  /** Without this, Colyseus lets an error in one room end the process. */
  override onUncaughtException({ cause }: Error): void {
    toFailure(cause, this.context, this.roomId);
  }

  async #revive(id: string): Promise<TableController> {
    try {
      const snapshotter = new Snapshotter(this.context, this.game, id);
      const stored = await snapshotter.load();
      if (!stored) throw unknownCode();
      const record = withTodaysRules(this.game, stored.record);
      const folded = await runInSlices(foldJournal(this.game, stored));
      const restored = restoreGame(this.game, record, folded);
      snapshotter.revived(stored, folded);
      return new TableController(this.context, this, restored, { ...stored, record }, snapshotter);
    } catch (error) {
      if (error instanceof Refusal && ['unknown-code', 'unavailable'].includes(error.code))
        throw error;
      this.context.log.error({ table: id, err: error }, 'a stored table is damaged');
      throw damaged();
    }
  }

  #answer<Result>(
    language: string,
    work: (controller: TableController) => Promise<Result>,
  ): Promise<RoomAnswer<Result>> {
    const controller = this.#controller;
    return controller.exclusively(async () => {
      try {
        return controller.stopped ? null : { result: await work(controller) };
      } catch (thrown) {
        const error = controller.failure(thrown, language);
        return error ? { error } : null;
      }
    });
  }

  #requireRoomAt(address: string, person: Person): void {
    const { table } = this.#controller;
    if (!addsSpectator(table, person) || spectatorCount(table) < LIMITS.smallAudience) return;
    this.context.limits?.connections.requireRoomForSpectator(address);
  }

  /** A new socket may be a second tab, or may replace one that has died without closing. */
  #checkOtherSockets({ id }: Person): void {
    const guards = this.#controller.broadcaster.connectionsOf(id).map(({ guard }) => guard);
    guards.forEach((guard) => guard.probe());
    if (!this.context.limits) return;
    const latestFirst = guards.sort((one, other) => other.heardAt - one.heardAt);
    latestFirst.slice(LIMITS.socketsPerPerson - 1).forEach((guard) => guard.terminate());
  }

  #presenceChanged({ viewer, person }: Connection): void {
    const { stopped, table } = this.#controller;
    if (stopped) return;
    const alone = this.clients.length === 1;
    if (viewer || alone || person === table.record.host.id) return this.syncState();
    this.#countTimer ??= setTimeout(() => this.syncState(), COUNT_EVERY_MS);
  }
}
