import { type IRoomCache, matchMaker } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { Refusal } from '@tiny-tables/rules';
import type { Answers, ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import type { Site } from '../site.js';
import type { TableRecord } from '../table/record.js';
import { TableRoom } from './table-room.js';

type Ticket = Omit<Answers['join'], 'build'>;

/** A room can close between being found and being asked; the next try revives it. */
const TRIES = 3;

// Every room holds two of these, and only the table's own few fields pass through them.
Encoder.BUFFER_SIZE = 2 * 1024;

/** Colyseus passes on only the `code` and `message` of what `onCreate` throws. */
function asRefusal(error: unknown): Refusal | undefined {
  if (!(error instanceof Error) || !('code' in error)) return undefined;
  return typeof error.code === 'string' ? new Refusal(error.code, error.message) : undefined;
}

/** Finds or revives a table's room. This is the only way into one: no matchmaking route is served. */
export class Directory {
  readonly #reviving = new Map<string, Promise<IRoomCache>>();

  constructor(private readonly site: Site) {
    for (const game of site.games) {
      matchMaker.defineRoomType(
        game.about.id,
        class extends TableRoom {
          protected readonly site = site;
          protected readonly game = game;
        },
      );
    }
  }

  async join(table: TableRecord, knock: ParsedBody<'join'>): Promise<Ticket> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#knock(table, knock);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (tries < TRIES) continue;
        this.site.log.error({ table: table.id }, 'a table’s room could not be reached');
        throw new Refusal(
          'unavailable',
          'The table cannot be reached just now. Try again shortly.',
        );
      }
    }
  }

  async #knock(table: TableRecord, knock: ParsedBody<'join'>): Promise<Ticket> {
    const room = await this.#open(table);
    const verdict = await matchMaker.remoteRoomCall<TableRoom, 'admit'>(table.id, 'admit', [knock]);
    if ('error' in verdict) throw new Refusal(verdict.error.code, verdict.error.message);
    const reservation = await matchMaker.reserveSeatFor(room, { person: verdict.person });
    return { reservation, notice: verdict.notice };
  }

  #open(table: TableRecord): Promise<IRoomCache> {
    const opening =
      this.#reviving.get(table.id) ??
      this.#findOrRevive(table).finally(() => this.#reviving.delete(table.id));
    this.#reviving.set(table.id, opening);
    return opening;
  }

  async #findOrRevive({ id, game }: TableRecord): Promise<IRoomCache> {
    const found = await matchMaker.getRoomById(id);
    return (
      found ??
      matchMaker.handleCreateRoom(game, { table: id }).catch((error: unknown) => {
        throw asRefusal(error) ?? error;
      })
    );
  }
}
