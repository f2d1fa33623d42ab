import { Refusal } from '@tiny-tables/rules';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Allowance } from './allowance.js';

/** What one socket may do. A request counts as 1, and as 1 more for each 8 KB sent or answered. */
export const SOCKET_LIMITS = {
  requests: { burst: 300, perSecond: 30 },
  /** Moves and hints count for less, so that a bot can play at full speed. */
  playCost: 0.05,
  bytesPerRequest: 8 * 1024,
  /** Requests that wait for their turn at the table. */
  waiting: 100,
  /** Frames of any kind, refused requests too. Past this the socket is closed. */
  frames: { burst: 6_000, perSecond: 1_000 },
  unreadBytes: 4 * 1024 * 1024,
};

/** What one address may do: enough for a school behind one router. */
export const ADDRESS_LIMITS = {
  sockets: 500,
  connections: 2_000,
  requests: { burst: 3_000, perSecond: 300 },
  frames: { burst: 24_000, perSecond: 4_000 },
  calls: { points: 3_000, duration: 60 },
  tables: { points: 200, duration: 3_600 },
  guesses: { points: 100, duration: 300 },
};

const COUNTED = {
  calls: 'requests',
  tables: 'new tables',
  guesses: 'wrong codes',
};
type Counted = keyof typeof COUNTED;

export class RateLimited extends Refusal {
  readonly seconds: number;

  constructor(what: Counted, waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
    super(
      'rate-limited',
      `Too many ${COUNTED[what]} have come from your network. Try again in ${wait}.`,
    );
    this.seconds = seconds;
  }
}

/** What the open sockets of one address share. */
interface Network {
  sockets: number;
  readonly requests: Allowance;
  readonly frames: Allowance;
}

/** One socket's share of the limits. */
export interface Quota {
  readonly address: string;
  readonly requests: Allowance;
  readonly frames: Allowance;
  waiting: number;
  /** The move at which hints were last asked for, and how many. */
  hintedAt: number;
  hints: number;
}

/** Counts what each address does in this process. With `RATE_LIMITS=off` the server has none. */
export class Limits {
  readonly #networks = new Map<string, Network>();
  readonly #connections = new Map<string, number>();
  readonly #counts: Record<Counted, RateLimiterMemory> = {
    calls: new RateLimiterMemory(ADDRESS_LIMITS.calls),
    tables: new RateLimiterMemory(ADDRESS_LIMITS.tables),
    guesses: new RateLimiterMemory(ADDRESS_LIMITS.guesses),
  };

  /** Refuses once the address is past its limit. With no `points` it only checks. */
  async count(what: Counted, address: string, points = 1): Promise<void> {
    const counts = this.#counts[what];
    const used = await (points > 0 ? counts.penalty(address, points) : counts.get(address));
    if (used && used.consumedPoints > counts.points) throw new RateLimited(what, used.msBeforeNext);
  }

  requireRoomForSocket(address: string): void {
    const { sockets } = ADDRESS_LIMITS;
    if ((this.#networks.get(address)?.sockets ?? 0) < sockets) return;
    const message = `Your network already has ${sockets} connections to tables on this server.`;
    throw new Refusal('rate-limited', message);
  }

  openSocket(address: string): Quota {
    const network = this.#networks.get(address) ?? {
      sockets: 0,
      requests: new Allowance(ADDRESS_LIMITS.requests),
      frames: new Allowance(ADDRESS_LIMITS.frames),
    };
    this.#networks.set(address, network);
    network.sockets++;
    return {
      address,
      requests: new Allowance(SOCKET_LIMITS.requests, network.requests),
      frames: new Allowance(SOCKET_LIMITS.frames, network.frames),
      waiting: 0,
      hintedAt: -1,
      hints: 0,
    };
  }

  closeSocket({ address }: Quota): void {
    const network = this.#networks.get(address);
    if (network && --network.sockets === 0) this.#networks.delete(address);
  }

  /** Notes a TCP connection that opens (1) or closes (-1), and says whether there are too many. */
  countConnection(address: string, change: 1 | -1): boolean {
    const open = (this.#connections.get(address) ?? 0) + change;
    if (open > 0) this.#connections.set(address, open);
    else this.#connections.delete(address);
    return open > ADDRESS_LIMITS.connections;
  }
}
