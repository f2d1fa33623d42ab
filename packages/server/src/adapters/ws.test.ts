import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { GuardedSocket, pingFrames } from './ws.js';

let server, client, socket, tcp;
beforeEach(async () => {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GuardedSocket });
  await once(server, 'listening');
  client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [accepted] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  [socket, { socket: tcp }] = accepted;
});
afterEach(async () => {
  client.terminate();
  await new Promise((done) => server.close(done));
});

test('every frame in or out passes the guard', async () => {
  const seen = [];
  let open = false;
  socket.guard = {
    tcp,
    admits: (event, frame) => seen.push(event) && String(frame) !== 'kept out',
    maySend: () => open,
  };

  client.ping();
  client.send('kept out');
  client.send('let in');
  expect(String(await once(socket, 'message').then(([frame]) => frame))).toBe('let in');
  socket.send('held back');
  open = true;
  socket.send('let out');
  tcp.write(pingFrames(Buffer.from('before the ping')));
  const received = [];
  client.on('message', (data) => received.push(String(data)));
  await once(socket, 'pong');
  expect([received, seen]).toEqual([
    ['let out', 'before the ping'],
    ['ping', 'message', 'message', 'pong'],
  ]);
});

test('small frames go out in one write each, in order with others, and none after a close', async () => {
  socket.guard = { tcp, admits: () => true, maySend: () => true };
  const received = [];
  client.on('message', (data, isBinary) => received.push(isBinary ? data : String(data)));
  const writes = jest.spyOn(tcp, 'write');
  // A frame's header changes its form after 125 bytes.
  const frames = [0, 125, 126, 16_384].map((length) => Buffer.alloc(length, length));
  for (const frame of frames) socket.send(new Uint8Array(frame), { binary: true });
  expect(writes).toHaveBeenCalledTimes(frames.length);
  const large = Buffer.alloc(5_000_000, 'large');
  socket.send(large, { binary: true });
  socket.send('text');
  socket.send(frames[1], { binary: true });
  socket.close();
  writes.mockClear();
  socket.send(frames[1], { binary: true });
  expect(writes).not.toHaveBeenCalled();
  await once(client, 'close');
  expect(received.splice(frames.length, 1)[0].equals(large)).toBe(true);
  expect(received).toEqual([...frames, 'text', frames[1]]);
});

test('the same bytes are framed once, however often they are sent', async () => {
  socket.guard = { tcp, admits: () => true, maySend: () => true };
  const writes = jest.spyOn(tcp, 'write');
  const [one, other] = ['one', 'two'].map((text) => Buffer.from(text));
  for (const data of [one, one, other]) socket.send(data, { binary: true });
  const frames = writes.mock.calls.map(([frame]) => frame);
  expect(frames[1]).toBe(frames[0]);
  expect(frames.map((frame) => String(frame.subarray(2)))).toEqual(['one', 'one', 'two']);
});
