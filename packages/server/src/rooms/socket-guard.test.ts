import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { WebSocket, WebSocketServer } from 'ws';
import { frameOf } from '../adapters/colyseus.js';
import { GuardedSocket } from '../adapters/ws.js';
import { TableSocketGuard } from './socket-guard.js';

let server, client, socket;
beforeEach(async () => {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GuardedSocket });
  await once(server, 'listening');
  client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong: false });
  const [[accepted, request]] = await Promise.all([
    once(server, 'connection'),
    once(client, 'open'),
  ]);
  socket = accepted;
  socket.guard = new TableSocketGuard({}, socket, request.socket, '127.0.0.1');
});
afterEach(async () => {
  client.terminate();
  await new Promise((done) => server.close(done));
});

async function join() {
  client.send(Buffer.of(Protocol.JOIN_ROOM));
  await once(socket, 'message');
}

async function pong() {
  client.pong();
  await once(socket, 'pong');
}

/** Beats, and says whether the socket is still open. */
function survivesBeat() {
  socket.guard.beat();
  return socket.readyState === WebSocket.OPEN;
}

test('a beat is a message and a ping, and a client that answers stays', async () => {
  await join();
  for (let beats = 0; beats < 4; beats++) {
    expect(survivesBeat()).toBe(true);
    const [[message]] = await Promise.all([once(client, 'message'), once(client, 'ping')]);
    expect(message).toEqual(frameOf('alive'));
    await pong();
  }
});

test('a client that misses two pings is dropped', async () => {
  await join();
  expect([1, 2, 3].map(survivesBeat)).toEqual([true, true, false]);
});

test('so is one that never joins, whatever it answers', async () => {
  survivesBeat();
  await pong();
  survivesBeat();
  await pong();
  expect(survivesBeat()).toBe(false);
});
