import type { Socket } from 'node:net';
import { Refusal, t } from '@tiny-tables/rules/engine/index';
import { LIMITS } from './values.js';

/** A socket at a table. */
export interface TableSocket {
  readonly address: string;
  readonly person: string;
  readonly isSpectator: boolean;
  /** Pings the other end, and closes the socket unless it answers soon. */
  probe(): void;
}

function add<Item>(sets: Map<string, Set<Item>>, key: string, item: Item): Set<Item> {
  const set = sets.get(key) ?? new Set();
  sets.set(key, set);
  return set.add(item);
}

function remove<Item>(sets: Map<string, Set<Item>>, key: string, item: Item): void {
  const set = sets.get(key);
  if (set?.delete(item) && set.size === 0) sets.delete(key);
}

/** The connections that each address holds open. */
export class AddressConnections {
  readonly #atTables = new Map<string, Set<TableSocket>>();
  readonly #others = new Map<string, Set<Socket>>();
  readonly #addressOf = new WeakMap<Socket, string>();
  readonly #uploads = new Map<string, Set<{ readonly bytes: number }>>();

  /** The oldest makes way, since refusing the newest would let one program shut everybody out. */
  opened(address: string, socket: Socket): void {
    const open = add(this.#others, address, socket);
    this.#addressOf.set(socket, address);
    socket.once('close', () => remove(this.#others, address, socket));
    const [oldest] = open;
    if (!oldest || open.size <= LIMITS.otherConnections) return;
    open.delete(oldest);
    oldest.destroy();
  }

  joined(socket: TableSocket, tcp: Socket): void {
    remove(this.#others, this.#addressOf.get(tcp) ?? '', tcp);
    add(this.#atTables, socket.address, socket);
  }

  left(socket: TableSocket): void {
    remove(this.#atTables, socket.address, socket);
  }

  /** It counts people, so the dead socket of someone who rejoins never stands in their way. */
  requireRoomForSpectator(address: string): void {
    const most = LIMITS.spectatorsPerAddress;
    const sockets = this.#atTables.get(address);
    if (!sockets || sockets.size < most) return;
    const watching = [...sockets].filter(({ isSpectator }) => isSpectator);
    if (new Set(watching.map(({ person }) => person)).size < most) return;
    watching.forEach((socket) => socket.probe());
    throw new Refusal('rate-limited', () =>
      t('Your network already has {most, number} spectators on this server.', { most }),
    );
  }

  /** An upload is held in memory until it is answered, which on a slow line takes minutes. */
  async whileUploading(address: string, bytes: number, work: () => Promise<void>): Promise<void> {
    const upload = { bytes };
    const all = [...add(this.#uploads, address, upload)];
    try {
      if (all.reduce((sum, each) => sum + each.bytes, 0) > LIMITS.uploadBytesPerAddress) {
        throw new Refusal(
          'rate-limited',
          t('Your network is sending too many files at once. Try again shortly.'),
        );
      }
      await work();
    } finally {
      remove(this.#uploads, address, upload);
    }
  }

  requireRoomForTable(address: string): void {
    const most = LIMITS.socketsPerAddress;
    if ((this.#atTables.get(address)?.size ?? 0) < most) return;
    throw new Refusal('rate-limited', () =>
      t('Your network already has {most, number} connections to tables on this server.', { most }),
    );
  }
}
