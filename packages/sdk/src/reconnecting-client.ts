import { msg, t, translate } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import { nanoid } from 'nanoid';
import { post, type Server } from './http.js';
import type { CommandInput } from './protocol/commands.js';
import { MAX_MESSAGE_BYTES } from './protocol/constants.js';
import type { Failure, ServerMessages } from './protocol/messages.js';
import type { Answers, Body } from './protocol/routes.js';
import type { TableState } from './protocol/state.js';
import { type Incoming, Socket, type Timing } from './colyseus-socket.js';

export type ConnectionStatus = 'connected' | 'reconnecting' | 'closed';

export interface ConnectionTiming extends Timing {
  /** How long a request waits for a lost connection to come back. */
  readonly patienceMs: number;
}

export const DEFAULT_TIMING: ConnectionTiming = {
  heartbeatMs: 30_000,
  silenceMs: 5_000,
  patienceMs: 60_000,
};

export interface ConnectionListener {
  admitted(answer: Answers['join']): void;
  message(incoming: Incoming): void;
  state(state: TableState): void;
  status(): void;
}

interface Pending {
  readonly command: CommandInput;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: Refusal) => void;
  readonly timer: ReturnType<typeof setTimeout>;
  resend?: ReturnType<typeof setTimeout>;
  refusals: number;
  sent: boolean;
}

/** Refusals that time can mend. Any other closes the client. */
export const PASSING = ['unreachable', 'unavailable', 'rate-limited'];
const FIRST_TRIES = 3;
/** A table remembers 64 of a person's requests, so more than that could not safely be sent again. */
const MOST_UNANSWERED = 32;
const LONGEST_RETRY_MS = 3_000;

/** These wait out a rate limit: a fast program is slowed down, and a crowd gets its history in turn. */
const PACED: readonly CommandInput['type'][] = [
  'move',
  'suggest',
  'log',
  'talk',
  'summary',
  'language',
];
const PACE_MS = 250;

const LOST = msg('The connection was lost.');
const NO_WEBSOCKET = msg(
  'The server answers, but no WebSocket could be opened to it. ' +
    'A proxy or firewall on the way may be blocking WebSockets.',
);

/** The jitter keeps a crowd, such as a restarted server's clients, from all coming in one instant. */
export function backOff(failures: number, firstMs = 100): number {
  return Math.min(LONGEST_RETRY_MS, firstMs * 2 ** failures) * (0.5 + Math.random() / 2);
}

function isTooLarge(json: string): boolean {
  // A margin for the envelope, and for MessagePack's framing.
  const most = MAX_MESSAGE_BYTES / 2;
  return json.length * 3 > most && new TextEncoder().encode(json).length > most;
}

/**
 * A person's lasting connection to a table, over as many sockets as it takes. A request keeps its id
 * until it is answered, so sending it again after a reconnection cannot carry it out twice.
 */
export class ReconnectingClient {
  status: ConnectionStatus = 'reconnecting';
  closedBecause: Refusal | undefined;

  readonly #pending = new Map<string, Pending>();
  #socket: Socket | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #opening: { resolve(): void; reject(error: Refusal): void } | undefined;

  constructor(
    public server: Exclude<Server, string>,
    private credentials: Body<'join'>,
    private readonly timing: ConnectionTiming,
    private readonly listener: ConnectionListener,
  ) {}

  /** Resolves once the table has said welcome. */
  open(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#opening = { resolve, reject };
      void this.#connect();
    });
  }

  request(command: CommandInput): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closedBecause) throw this.closedBecause;
      if (isTooLarge(JSON.stringify(command))) {
        throw new Refusal('too-long', t('That is too long to send.'));
      }
      const id = nanoid(12);
      const giveUp = (): void => {
        const message = t('The table could not be reached. Check whether this went through.');
        this.#settle(id, undefined, { code: 'unreachable', message });
      };
      const timer = setTimeout(giveUp, this.timing.patienceMs);
      this.#pending.set(id, { command, resolve, reject, timer, refusals: 0, sent: false });
      this.#sendWaiting();
    });
  }

  wake(): void {
    if (this.status === 'connected') this.#socket?.probe();
    else if (this.#retry) void this.#connect();
  }

  async close({ code, message }: Failure): Promise<void> {
    if (this.closedBecause) return;
    this.closedBecause = new Refusal(code, message);
    clearTimeout(this.#retry);
    this.#retry = undefined;
    for (const id of this.#pending.keys()) this.#settle(id, undefined, this.closedBecause);
    this.#opening?.reject(this.closedBecause);
    const closing = this.#socket?.close();
    this.#setStatus('closed');
    await closing;
  }

  async #connect(): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    try {
      // After a change of network the request may go down a pooled connection that is dead too.
      const answer = await post(this.server, 'join', this.credentials, this.timing.silenceMs * 2);
      if (this.closedBecause) return;
      this.credentials = { code: this.credentials.code, token: this.credentials.token };
      this.listener.admitted(answer);
      this.#socket = new Socket(this.server.url, answer.reservation, this.timing, {
        message: (incoming) => this.#receive(incoming),
        state: (state) => this.listener.state(state),
        lost: () =>
          this.#fail({
            code: 'unreachable',
            message: translate(this.#opening ? NO_WEBSOCKET : LOST),
          }),
      });
    } catch (error) {
      this.#fail(error instanceof Refusal ? error : { code: 'failed', message: String(error) });
    }
  }

  #fail(failure: Failure): void {
    if (this.closedBecause) return;
    const hopeless = this.#opening && ++this.#failures >= FIRST_TRIES;
    if (hopeless || !PASSING.includes(failure.code)) return void this.close(failure);
    if (!this.#opening) this.#failures++;
    this.#retry = setTimeout(() => void this.#connect(), backOff(this.#failures));
    this.#setStatus('reconnecting');
  }

  #receive(incoming: Incoming): void {
    if (incoming.type === 'closed') return void this.close(incoming.body);
    if (incoming.type === 'reply') return this.#answered(incoming.body);
    if (incoming.type === 'welcome') {
      this.#failures = 0;
      this.status = 'connected';
      for (const pending of this.#pending.values()) pending.sent = false;
      this.#sendWaiting();
      this.#opening?.resolve();
      this.#opening = undefined;
    }
    // Settled first, since a listener may close the client; the caller still resumes after it.
    if (incoming.type === 'update' && incoming.body.ack)
      this.#settle(incoming.body.ack, incoming.body);
    this.listener.message(incoming);
  }

  #sendWaiting(): void {
    if (this.closedBecause) return;
    let unanswered = 0;
    for (const [id, pending] of this.#pending) {
      if (++unanswered > MOST_UNANSWERED) return;
      if (!pending.sent) this.#send(id, pending.command);
      pending.sent = true;
    }
  }

  #send(id: string, command: CommandInput): void {
    if (this.status === 'connected') this.#socket?.send({ id, command });
  }

  #answered({ id, result, error }: ServerMessages['reply']): void {
    const pending = this.#pending.get(id);
    if (!pending || error?.code !== 'rate-limited' || !PACED.includes(pending.command.type)) {
      return this.#settle(id, result, error);
    }
    clearTimeout(pending.resend);
    pending.resend = setTimeout(
      () => this.#send(id, pending.command),
      backOff(pending.refusals++, PACE_MS),
    );
  }

  #settle(id: string, result?: unknown, error?: Failure): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#pending.delete(id);
    clearTimeout(pending.timer);
    clearTimeout(pending.resend);
    if (error) pending.reject(new Refusal(error.code, error.message));
    else pending.resolve(result);
    this.#sendWaiting();
  }

  #setStatus(status: ConnectionStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.listener.status();
  }
}
