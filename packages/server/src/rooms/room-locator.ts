import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import type { Answers } from '@tiny-tables/sdk/protocol/routes';
import * as colyseus from '../adapters/colyseus.js';
import type { Cluster } from './cluster.js';
import { gameOf, type ServerContext } from './context.js';
import { type JoinRequest, type RoomAnswer, TableRoom } from './table-room.js';

export type JoinResult = Omit<Answers['join'], 'build'>;

export interface TableKey {
  readonly id: string;
  readonly game: string;
}

/** What is asked of a table's room, in whichever process it is. */
type RoomRequest = { readonly table: TableKey } & (
  | { readonly type: 'join'; readonly join: JoinRequest }
  | { readonly type: 'cancel-join'; readonly token: string }
);

/** Long enough for the lease of a dead process to run out. */
const PATIENCE_MS = 6_000;
const OTHER_PROCESS_MS = 1_000;
const RETRY_MS = 50;

/** Colyseus passes on only the `code` and `message` of what `onCreate` throws. */
function asFailure(error: unknown): Failure | undefined {
  if (!(error instanceof Error) || !('code' in error)) return undefined;
  return typeof error.code === 'string' ? { code: error.code, message: error.message } : undefined;
}

function unreachable(): Refusal {
  return new Refusal('unavailable', t('The table cannot be reached just now. Try again shortly.'));
}

function localRoom(id: string): TableRoom | undefined {
  const room = colyseus.findLocalRoom(id);
  return room instanceof TableRoom ? room : undefined;
}

/** Finds or revives a table's room. This is the only way into one: no matchmaking route is served. */
export class RoomLocator {
  /** Each resolves with the process that holds the table, if that is another. */
  readonly #opening = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly context: ServerContext,
    private readonly cluster?: Cluster,
  ) {}

  async open(): Promise<void> {
    const { context, cluster } = this;
    const types = context.games.map((game) => ({
      name: game.about.id,
      roomClass: class extends TableRoom {
        protected readonly context = context;
        protected readonly game = game;
      },
      onDisposed: (table: string) => cluster?.release(table),
    }));
    await colyseus.startRooms(types, cluster);
    if (!cluster) return;
    cluster.keepLeases((table) => this.drop(table));
    await colyseus.answerProcesses((request: RoomRequest) => this.#askHere(request));
  }

  /** False while the server is stopping, or is cut off from its cluster. */
  get isOpen(): boolean {
    return colyseus.roomsAreOpen() && this.cluster?.reachable !== false;
  }

  /** Refuses unless a player could join now. */
  async check(): Promise<void> {
    if (!colyseus.roomsAreOpen()) throw unreachable();
    await this.cluster?.check();
  }

  /** Forgets this process's copy of a table. Its people rejoin, wherever it is by then. */
  drop(table: string): void {
    localRoom(table)?.close();
  }

  /** Makes sure that some process has the table in memory, where its timers run. */
  async wake(table: TableKey): Promise<void> {
    gameOf(this.context, table);
    if (localRoom(table.id)) return;
    const reviving = this.#findOrRevive(table);
    await (this.cluster?.unlessDown(reviving) ?? reviving);
  }

  async join({ id, game }: TableKey, request: JoinRequest): Promise<JoinResult> {
    const join = { ...request, owner: this.context.seatLinks.ownerOf(id, request.token) };
    return (await this.#ask({ table: { id, game }, type: 'join', join })) as JoinResult;
  }

  async cancelJoin({ id, game }: TableKey, token: string): Promise<void> {
    await this.#ask({ table: { id, game }, type: 'cancel-join', token });
  }

  async #ask(request: RoomRequest): Promise<JoinResult | void> {
    gameOf(this.context, request.table);
    const deadline = performance.now() + PATIENCE_MS;
    let err: unknown;
    do {
      if (!this.isOpen) throw unreachable();
      const asking = this.#askHolder(request);
      const answer = await (this.cluster?.unlessDown(asking) ?? asking).catch((thrown: unknown) => {
        err = thrown;
        const error = asFailure(thrown);
        return error ? { error } : null;
      });
      if (answer && 'error' in answer) throw new Refusal(answer.error.code, answer.error.message);
      if (answer) return answer.result;
      await sleep(RETRY_MS);
    } while (performance.now() < deadline);
    this.context.log.error({ table: request.table.id, err }, 'a table’s room could not be reached');
    throw unreachable();
  }

  async #askHolder(request: RoomRequest): Promise<RoomAnswer<JoinResult | void>> {
    const { table } = request;
    const holder = localRoom(table.id) ? undefined : await this.#findOrRevive(table);
    return holder ? colyseus.askProcess(holder, request, OTHER_PROCESS_MS) : this.#askHere(request);
  }

  async #askHere(request: RoomRequest): Promise<RoomAnswer<JoinResult | void>> {
    const { id, game } = request.table;
    const room = localRoom(id);
    if (!room) return null;
    if (request.type === 'cancel-join') return room.cancelJoin(request.token);
    const answer = await room.admit(request.join);
    if (!answer || 'error' in answer) return answer;
    const { notice, ...identity } = answer.result;
    const node = this.context.settings.NODE_ADDRESS ?? '';
    const reservation = await colyseus.reserveConnection(
      { name: game, roomId: id },
      node,
      identity,
    );
    return { result: { reservation, notice } };
  }

  #findOrRevive(table: TableKey): Promise<string | undefined> {
    const opening =
      this.#opening.get(table.id) ??
      this.#revive(table).finally(() => this.#opening.delete(table.id));
    this.#opening.set(table.id, opening);
    return opening;
  }

  async #revive({ id, game }: TableKey): Promise<string | undefined> {
    const holder = await this.cluster?.take(id);
    if (holder) return holder;
    try {
      if (this.cluster) await this.context.store.fence(id);
      await colyseus.createLocalRoom(game, { table: id });
    } catch (error) {
      this.cluster?.release(id);
      throw error;
    }
    this.context.metrics.revivals.inc();
    await localRoom(id)?.opened();
    return undefined;
  }
}
