import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { frameOf, kindOfFrame } from '../adapters/colyseus.js';
import { type GuardedSocket, pingFrames, type SocketGuard } from '../adapters/ws.js';
import { LIMITS } from '../limits/values.js';
import type { ServerContext } from './context.js';

const POLICY_VIOLATION = 1008;
/** A browser does not show pings to the page, so a message goes with each. */
const ALIVE = pingFrames(frameOf('alive'));
const MOST_UNANSWERED_BEATS = 2;

/** How long a socket that is suspected of being dead has to answer a ping. */
const PROBE_MS = 10_000;

let sockets = 0;

/** Stands between a client's frames and Colyseus, which trusts them more than it should. */
export class TableSocketGuard implements SocketGuard {
  /** The size of the request that is being delivered. */
  requestBytes = 0;
  heardAt = performance.now();
  readonly #key = String(sockets++);
  /** Until the client says that it has joined, Colyseus keeps all that is sent to it. */
  #joined = false;
  #unansweredBeats = 0;
  #probe: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: ServerContext,
    private readonly socket: GuardedSocket,
    readonly tcp: Socket,
    readonly address: string,
  ) {}

  admits(event: string | symbol, frame: Buffer): boolean {
    this.heardAt = performance.now();
    if (!this.#isOpen) {
      // Whoever goes on sending after being told to stop is not waited for.
      if (this.context.limits?.noise.take(this.#key, 100)) this.socket.terminate();
      return false;
    }
    if (event === 'pong' && this.#joined) this.#unansweredBeats = 0;
    if (event !== 'message') return this.countNoise(0) && this.maySend();
    const kind = kindOfFrame(frame);
    if (kind === 'control') return this.countNoise(frame.length);
    if (kind !== (this.#joined ? 'request' : 'joined')) {
      return this.#cutOff('malformed', 'That is not a request.');
    }
    this.#joined = true;
    this.requestBytes = frame.length;
    return true;
  }

  /** Counts a frame that is no accepted request. False if it was one too many. */
  countNoise(bytes: number): boolean {
    const flooding = this.context.limits?.noise.take(this.#key, 1 + bytes / 1024);
    return !flooding || this.#cutOff('flood', 'Too many messages.');
  }

  /** Backpressure: a client that has stopped reading is dropped. */
  maySend(): boolean {
    const { socket } = this;
    if (socket.bufferedAmount <= LIMITS.unreadBytes) return true;
    if (this.#isOpen) this.context.metrics.cutOff.inc({ cause: 'unread' });
    // A closing handshake would only wait behind all that is unread.
    socket.terminate();
    return false;
  }

  /** Pings the client, or drops one that has stopped answering or has never joined. */
  beat(): void {
    if (this.#unansweredBeats++ === MOST_UNANSWERED_BEATS) this.terminate();
    else if (this.#joined && this.#isOpen && this.maySend()) this.tcp.write(ALIVE);
  }

  probe(): void {
    if (this.#probe || !this.#joined || !this.#isOpen) return;
    const asked = performance.now();
    this.socket.ping();
    this.#probe = setTimeout(() => {
      this.#probe = undefined;
      if (this.heardAt < asked) this.socket.terminate();
    }, PROBE_MS).unref();
  }

  terminate(): void {
    this.socket.terminate();
  }

  get #isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  #cutOff(cause: string, reason: string): false {
    this.context.metrics.cutOff.inc({ cause });
    this.socket.close(POLICY_VIOLATION, reason);
    return false;
  }
}
