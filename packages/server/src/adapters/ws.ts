// The only file that overrides methods of `ws`. It relies on a socket delivering frames through its
// own `emit`, on Colyseus sending through `send`, and on `ws` queueing nothing itself while
// compression is off. ws.test.ts is the canary.
import type { Socket } from 'node:net';
import * as ws from 'ws';

/** `ws` exports this, but its types do not. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, how: object): Buffer[] } };
const BINARY = { fin: true, opcode: 2 };
const PING = { fin: true, opcode: 9 };
/** Above this many bytes, copying a frame costs more than writing it in two parts. */
const SMALL = 16 * 1024;

let last: { readonly data: Uint8Array; readonly frame: Buffer } | undefined;

/** A crowd is sent the same bytes one after another, and so shares a frame. No sender reuses its bytes. */
function framed(data: Uint8Array): Buffer {
  if (last?.data !== data) last = { data, frame: Buffer.concat(Sender.frame(data, BINARY)) };
  return last.frame;
}

/** A message and then a ping, to be written to a TCP socket as they are. */
export function pingFrames(message: Uint8Array): Buffer {
  return Buffer.concat([...Sender.frame(message, BINARY), ...Sender.frame(Buffer.alloc(0), PING)]);
}

/** Decides what passes between a socket and those who listen to it. */
export interface SocketGuard {
  readonly tcp: Socket;
  /** `event` is `message`, `ping` or `pong`. */
  admits(event: string | symbol, frame: Buffer): boolean;
  maySend(): boolean;
}

type Data = Parameters<ws.WebSocket['send']>[0];
type Options = Parameters<ws.WebSocket['send']>[1];
type Sent = (error?: Error) => void;

export class GuardedSocket extends ws.WebSocket {
  guard: SocketGuard | undefined;

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    const [frame] = details;
    const isFrame = event !== 'close' && Buffer.isBuffer(frame);
    if (isFrame && this.guard?.admits(event, frame) === false) return false;
    return super.emit(event, ...details);
  }

  override send(data: Data, options: Options | Sent = {}, sent?: Sent): void {
    const { guard } = this;
    if (guard?.maySend() === false) return;
    if (typeof options === 'function') return super.send(data, options);
    const isSmall = options.binary && data instanceof Uint8Array && data.length <= SMALL;
    if (!guard || !isSmall || sent || this.readyState !== this.OPEN) {
      return super.send(data, options, sent);
    }
    // `ws` would write the header and the data apart, which takes a stream's slower, buffered path.
    guard.tcp.write(framed(data));
  }
}
