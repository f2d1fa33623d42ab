// Loaded into each server before its own code, to report what the process has used.
import { subscribe } from 'node:diagnostics_channel';
import { Server, type Socket } from 'node:net';

export interface Usage {
  /** User and system time, of every thread. */
  readonly cpuMicroseconds: number;
  /** To the sockets that are open now. */
  readonly bytesSent: number;
  readonly rss: number;
  readonly heap: number;
}

const sockets = new Set<Socket>();
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});

const { listen } = Server.prototype;
Server.prototype.listen = function (this: Server, ...how: unknown[]): Server {
  this.once('listening', () => process.send?.(this.address()));
  return Reflect.apply(listen, this, how) as Server;
};

process.on('message', ({ collect }: { collect: boolean }) => {
  if (collect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed: heap } = process.memoryUsage();
  // WebSockets only: a kept-alive HTTP connection may close between two readings.
  const upgraded = [...sockets].filter((socket) => !Reflect.get(socket, 'parser'));
  const bytesSent = upgraded.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  process.send?.({ cpuMicroseconds: user + system, bytesSent, rss, heap } satisfies Usage);
});
process.on('disconnect', () => process.exit());
