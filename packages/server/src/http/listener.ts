import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { unusable } from '../settings.js';
import type { Site } from '../site.js';
import { networkOf } from './visitors.js';

/** Node's defaults let a client that never finishes its request hold a connection for minutes. */
const TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 5_000,
  // Longer than proxies and clients keep theirs, so that none is closed just as it is used.
  keepAliveTimeout: 65_000,
};

function limitConnections(socket: Socket, { limits, settings }: Site): void {
  if (!limits || settings.TRUST_PROXY?.(socket.remoteAddress ?? '', 0)) return;
  const address = networkOf(socket.remoteAddress);
  socket.once('close', () => limits.countConnection(address, -1));
  if (limits.countConnection(address, 1)) socket.destroy();
}

export async function listen(app: RequestListener, site: Site): Promise<Server> {
  const { HOST, PORT } = site.settings;
  const server = createServer(TIMEOUTS, app);
  server.on('connection', (socket) => limitConnections(socket, site));
  await once(server.listen(PORT, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? unusable(`Port ${PORT} is taken; choose another with PORT or --port`, error)
      : unusable(`Cannot listen on port ${PORT} of ${HOST} (PORT, HOST)`, error);
  });
  // Running out of file descriptors shows up here, and passes.
  return server.on('error', ({ message }) => site.log.error({ reason: message }, 'cannot accept'));
}
