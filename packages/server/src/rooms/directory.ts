import { setTimeout as sleep } from 'node:timers/promises';
import { initializeRoomCache, matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { Refusal } from '@tiny-tables/rules';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import type { Answers, ParsedBody, Reservation } from '@tiny-tables/sdk/protocol/routes';
import type { Site } from '../site.js';
import type { Cluster } from './cluster.js';
import { TableRoom } from './table-room.js';

type Ticket = Omit<Answers['join'], 'build'>;
type Knock = ParsedBody<'join'>;

interface Wanted {
  readonly id: string;
  readonly game: string;
}

/** Plain data, since it may come from another process. `null`: not here now, so ask again. */
type Outcome = Ticket | { readonly error: Failure } | null;

/** Long enough for the lease of a dead process to run out. */
const PATIENCE_MS = 6_000;
const OTHER_PROCESS_MS = 1_000;
const RETRY_MS = 50;

// Every room holds two of these, and only the table's own few fields pass through them.
Encoder.BUFFER_SIZE = 2 * 1024;

/** Colyseus passes on only the `code` and `message` of what `onCreate` throws. */
function asFailure(error: unknown): Failure | undefined {
  if (!(error instanceof Error) || !('code' in error)) return undefined;
  return typeof error.code === 'string' ? { code: error.code, message: error.message } : undefined;
}

function unreachable(): Refusal {
  return new Refusal('unavailable', 'The table cannot be reached just now. Try again shortly.');
}

function localRoom(id: string): TableRoom | undefined {
  const room = matchMaker.getLocalRoomById(id);
  return room instanceof TableRoom ? room : undefined;
}

function channelOf(process: string): string {
  return `tiny-tables:knock:${process}`;
}

/** Finds or revives a table's room. This is the only way into one: no matchmaking route is served. */
export class Directory {
  /** Each resolves with the process that holds the table, if that is another. */
  readonly #opening = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly site: Site,
    private readonly cluster?: Cluster,
  ) {}

  async open(): Promise<void> {
    const { site, cluster } = this;
    for (const game of site.games) {
      const GameRoom = class extends TableRoom {
        protected readonly site = site;
        protected readonly game = game;
      };
      matchMaker
        .defineRoomType(game.about.id, GameRoom)
        .on('dispose', ({ roomId }) => cluster?.release(roomId));
    }
    await matchMaker.accept();
    if (!cluster) return;
    cluster.keepLeases((table) => this.drop(table));
    await subscribeIPC(cluster.presence, channelOf(matchMaker.processId), (_, sent) =>
      this.#knockHere(...(sent as [Wanted, Knock])),
    );
  }

  /** Refuses while the server is stopping, or is cut off from its cluster. */
  requireOpen(): void {
    const ready = matchMaker.state === matchMaker.MatchMakerState.READY;
    if (!ready || this.cluster?.reachable === false) throw unreachable();
  }

  /** Forgets this process's copy of a table. Its people rejoin, wherever it is by then. */
  drop(table: string): void {
    localRoom(table)?.close();
  }

  async join({ id, game }: Wanted, knock: Knock): Promise<Ticket> {
    const deadline = Date.now() + PATIENCE_MS;
    do {
      this.requireOpen();
      const outcome = await this.#knock({ id, game }, knock).catch((error: unknown) => {
        const failure = asFailure(error);
        return failure ? { error: failure } : null;
      });
      if (outcome && 'error' in outcome)
        throw new Refusal(outcome.error.code, outcome.error.message);
      if (outcome) return outcome;
      await sleep(RETRY_MS);
    } while (Date.now() < deadline);
    this.site.log.error({ table: id }, 'a table’s room could not be reached');
    throw unreachable();
  }

  async #knock(table: Wanted, knock: Knock): Promise<Outcome> {
    const holder = localRoom(table.id) ? undefined : await this.#findOrRevive(table);
    if (!holder) return this.#knockHere(table, knock);
    const { presence } = matchMaker;
    return requestFromIPC(presence, channelOf(holder), 'knock', [table, knock], OTHER_PROCESS_MS);
  }

  async #knockHere(table: Wanted, knock: Knock): Promise<Outcome> {
    const verdict = await localRoom(table.id)?.admit(knock);
    if (!verdict || 'error' in verdict) return verdict ?? null;
    return { reservation: await this.#reserve(table, verdict.person), notice: verdict.notice };
  }

  /** Clients connect to `<publicAddress, or else the site>/<processId>/<roomId>`. */
  #reserve({ id, game }: Wanted, person: string): Promise<Reservation> {
    const node = this.site.settings.NODE_ADDRESS ?? '';
    const { processId } = matchMaker;
    const where = node.startsWith('/')
      ? { processId: `${node.slice(1)}/${processId}` }
      : { processId, publicAddress: node };
    const listing = initializeRoomCache({ name: game, roomId: id, ...where });
    return matchMaker.reserveSeatFor(listing, { person });
  }

  #findOrRevive(table: Wanted): Promise<string | undefined> {
    const opening =
      this.#opening.get(table.id) ??
      this.#revive(table).finally(() => this.#opening.delete(table.id));
    this.#opening.set(table.id, opening);
    return opening;
  }

  async #revive({ id, game }: Wanted): Promise<string | undefined> {
    const holder = await this.cluster?.take(id);
    if (holder) return holder;
    try {
      if (this.cluster) await this.site.store.fence(id);
      await matchMaker.handleCreateRoom(game, { table: id });
      this.site.metrics.revivals.inc();
      return undefined;
    } catch (error) {
      this.cluster?.release(id);
      throw error;
    }
  }
}
