import { type Client, CloseCode, Room } from '@colyseus/core';
import { type Game, Refusal } from '@tiny-tables/rules';
import { command as commandSchema, envelope } from '@tiny-tables/sdk/protocol/commands';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import type { ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import { TableState } from '@tiny-tables/sdk/protocol/state';
import { parse, requirePlain, toFailure } from '../failures.js';
import { type Quota, SOCKET_LIMITS } from '../limits/limits.js';
import type { Site } from '../site.js';
import { damaged } from '../storage/store.js';
import { Conflict } from '../storage/writes.js';
import { admit, requireWelcome, unknownCode } from '../table/admission.js';
import { Autoplay } from '../table/autoplay.js';
import type { Change } from '../table/change.js';
import { decide } from '../table/commands.js';
import { LiveTable } from '../table/live-table.js';
import { requireHost } from '../table/permissions.js';
import { answer, isQuestion } from '../table/questions.js';
import { type Asker, Audience } from './audience.js';
import { Connection, encode } from './connection.js';
import { syncState } from './public-state.js';
import { chargeForStalling, spendRequest } from './tolls.js';
import { GuardedSocket } from './transport.js';

/** `undefined` if the room has closed, and the table is to be sought again. */
export type Verdict = { person: string; notice?: string } | { error: Failure } | undefined;

type TableClient = Client<{ userData: Connection }>;

/** Spectators come and go in crowds, so their count is published at most this often. */
const COUNT_EVERY_MS = 250;

/** The Colyseus room of one table, whatever its game. It is revived on demand and dropped when empty. */
export abstract class TableRoom extends Room<{ state: TableState; client: TableClient }> {
  protected abstract readonly site: Site;
  protected abstract readonly game: Game;

  override state = new TableState();
  /** Patches are sent when something changes, never by the clock; `null` would tick at 60 Hz. */
  override patchRate = 2 ** 31 - 1;

  #table!: LiveTable;
  #audience!: Audience;
  #autoplay!: Autoplay;
  #countTimer: NodeJS.Timeout | undefined;
  #hostTimer: { readonly host: string; readonly timer: NodeJS.Timeout } | undefined;
  #closed = false;

  override async onCreate({ table }: { table: string }): Promise<void> {
    this.roomId = table;
    this.#table = await this.#revive(table);
    this.#audience = new Audience(this.#table);
    this.#autoplay = new Autoplay(
      this.#table,
      (change) => this.#carryOut(change),
      (error) => this.#failed(error),
    );
    this.onMessage('request', (client: TableClient, sent: unknown) => this.#receive(client, sent));
    this.#syncState();
  }

  admit(knock: ParsedBody<'join'>): Promise<Verdict> {
    return this.#table.inTurn(async () => {
      if (this.#closed) return undefined;
      try {
        const { person, change, notice } = admit(this.#table, knock);
        if (change) await this.#carryOut(change);
        return { person: person.id, notice };
      } catch (error) {
        const failure = this.#failed(error);
        return failure && { error: failure };
      }
    });
  }

  /** Clients that were not dismissed rejoin by themselves, which revives the table. */
  close(): void {
    this.#closed = true;
    this.#autoplay.stop();
    // Only a room that is empty already goes without waiting for its unused tickets to expire.
    for (const { sessionId } of [...this.clients]) {
      this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    }
    void this.disconnect();
  }

  override onBeforeShutdown(): void {
    this.close();
  }

  override onJoin(client: TableClient, { person }: { person: string }): void {
    if (this.#closed) throw new Refusal('unavailable', 'The table has moved.');
    requireWelcome(this.#table, this.#table.people.get(person));
    const connection = new Connection(client, person);
    client.userData = connection;
    this.#audience.add(connection);
    this.#autoplay.review();
    this.#presenceChanged(connection);
  }

  override onLeave(client: TableClient): void {
    if (!client.userData) return;
    this.#audience.remove(client.userData);
    this.#presenceChanged(client.userData);
  }

  override onDispose(): Promise<void> | undefined {
    this.#closed = true;
    clearTimeout(this.#countTimer);
    clearTimeout(this.#hostTimer?.timer);
    // Both are missing if the table could not be revived.
    this.#autoplay?.stop();
    return this.#table?.inTurn(() => undefined);
  }

  /** Without this, Colyseus lets an error in one room end the process. */
  override onUncaughtException({ cause }: Error): void {
    toFailure(cause, this.site, this.roomId);
  }

  async #revive(id: string): Promise<LiveTable> {
    try {
      const stored = await this.site.store.load(id);
      if (!stored) throw unknownCode();
      return new LiveTable(this.site, this.game, stored);
    } catch (error) {
      if (error instanceof Refusal && error.code !== 'damaged') throw error;
      this.site.log.error({ table: id, err: error }, 'a stored table is damaged');
      throw damaged();
    }
  }

  #receive({ userData: connection, ref }: TableClient, sent: unknown): void {
    const request = envelope.safeParse(sent);
    if (!connection) return;
    if (!request.success) {
      const error = { code: 'bad-request', message: 'A request is { id, command }.' };
      return connection.send('reply', { id: '', error });
    }
    const asker = { connection, id: request.data.id };
    const quota = ref instanceof GuardedSocket ? ref.quota : undefined;
    const tooFast = quota && spendRequest(quota, request.data.command);
    if (tooFast) return this.#refuse(asker, tooFast);
    void this.#table.inTurn(async () => {
      try {
        if (!this.#closed) await this.#serve(asker, request.data.command, quota);
      } catch (error) {
        this.#refuse(asker, error);
      }
      if (quota) quota.waiting--;
    });
  }

  #refuse({ connection, id }: Asker, error: unknown): void {
    const failure = this.#failed(error);
    // After a conflict the request goes unanswered, and its client sends it to the next room.
    if (failure) connection.send('reply', { id, error: failure });
  }

  async #serve(asker: Asker, sent: unknown, quota: Quota | undefined): Promise<void> {
    const table = this.#table;
    const { connection, id } = asker;
    requirePlain(sent);
    const command = parse(commandSchema, sent);
    const person = table.people.present(connection.person);
    if (quota) chargeForStalling(quota, table, connection.viewer, command);
    if (isQuestion(command)) {
      const reply = encode('reply', { id, result: await answer(table, person, command) });
      quota?.requests.charge(reply.length / SOCKET_LIMITS.bytesPerRequest);
      connection.sendEncoded(reply);
    } else if (table.hasCarriedOut(id)) {
      connection.send('reply', { id });
    } else if (command.type === 'delete') {
      requireHost(table, person);
      await this.site.store.delete(table.holding);
      connection.send('reply', { id });
      this.#audience.dismissAll({ code: 'deleted', message: 'The host has deleted this table.' });
      this.close();
    } else {
      const change = decide(table, person, command);
      if (change.opened && quota) await this.site.limits?.count('tables', quota.address);
      await this.#carryOut(change, asker);
    }
  }

  /** Commit, then publish, then acknowledge. */
  async #carryOut(change: Change, asker?: Asker): Promise<void> {
    if (Object.keys(change).length === 0) return asker?.connection.send('reply', { id: asker.id });
    const saved = await this.#table.save(change, asker?.id);
    if (saved.played) this.site.metrics.moves.inc();
    this.#autoplay.review();
    if (saved.previous || this.#table.record.settings.turnSeconds > 0) this.#syncState();
    this.#audience.publish(saved, asker);
  }

  #failed(error: unknown): Failure | undefined {
    if (!(error instanceof Conflict)) return toFailure(error, this.site, this.roomId);
    this.site.log.warn({ table: this.roomId }, 'a table was written elsewhere; dropping this copy');
    this.close();
    return undefined;
  }

  #presenceChanged({ viewer, person }: Connection): void {
    if (this.#closed) return;
    const alone = this.clients.length === 1;
    if (viewer || alone || person === this.#table.record.host.id) return this.#syncState();
    this.#countTimer ??= setTimeout(() => this.#syncState(), COUNT_EVERY_MS);
  }

  #syncState(): void {
    clearTimeout(this.#countTimer);
    this.#countTimer = undefined;
    this.#watchHost();
    syncState(this.state, this.#table, this.#autoplay);
    this.broadcastPatch();
  }

  /** Starts counting when the host is away, and stops when they return or there is a new one. */
  #watchHost(): void {
    const table = this.#table;
    const host = table.record.host.id;
    const away = !table.people.isConnected(host);
    if (away && this.#hostTimer?.host === host) return;
    clearTimeout(this.#hostTimer?.timer);
    this.#hostTimer = undefined;
    table.hostGone = false;
    if (!away || this.#closed) return;
    const timer = setTimeout(() => {
      table.hostGone = true;
      this.#syncState();
    }, this.site.settings.HOST_AWAY_MS);
    this.#hostTimer = { host, timer };
  }
}
