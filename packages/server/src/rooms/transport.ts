import type { IncomingMessage, Server } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Refusal } from '@tiny-tables/rules/engine/index';
import { MAX_MESSAGE_BYTES } from '@tiny-tables/sdk/protocol/constants';
import type { VerifyClientCallbackAsync } from 'ws';
import { GuardedSocket } from '../adapters/ws.js';
import { statusFor, toFailure } from '../runtime/failures.js';
import { addressOf, requireOwnOrigin } from '../runtime/visitors.js';
import type { ServerContext } from './context.js';
import { Heartbeat } from './heartbeat.js';
import { TableSocketGuard } from './socket-guard.js';

/** Pings are most of what an idle table costs. */
const PING_EVERY_MS = 25_000;

/**
 * A reservation and nothing else: without one Colyseus would echo, and with more it would
 * "reconnect". Its client adds any token that another app left in the browser, which nothing reads.
 */
const RESERVATION = /^\/[^?#]*[\w-]+\/\w+\?sessionId=[\w-]+(&_authToken=[^&#]*)?$/;

function verifyUpgrade(context: ServerContext): VerifyClientCallbackAsync {
  return ({ req: request }, answer) => {
    try {
      requireOwnOrigin(request, context.settings);
      if (!RESERVATION.test(request.url ?? ''))
        throw new Refusal('not-found', 'Join a table first.');
    } catch (error) {
      const { code, message } = toFailure(error, context);
      return answer(false, statusFor(code), message, { 'Content-Type': 'text/plain' });
    }
    answer(true);
  };
}

/** Colyseus's WebSocket transport, with every socket checked and limited. */
export class GuardedTransport extends WebSocketTransport {
  constructor(context: ServerContext, server: Server) {
    super({
      noServer: true,
      maxPayload: MAX_MESSAGE_BYTES,
      // Colyseus would ping every socket at once.
      pingInterval: 0,
      WebSocket: GuardedSocket,
      verifyClient: verifyUpgrade(context),
    });
    const heartbeat = new Heartbeat<TableSocketGuard>(PING_EVERY_MS, (guard) => guard.beat());
    this.wss.prependListener('connection', (socket: GuardedSocket, request: IncomingMessage) => {
      const address = addressOf(request, context.settings);
      const guard = new TableSocketGuard(context, socket, request.socket, address);
      socket.guard = guard;
      heartbeat.add(guard);
      socket.on('close', () => heartbeat.remove(guard));
    });
    this.attachToServer(server);
  }
}
