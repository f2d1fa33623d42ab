import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The frames that come by the clock: `alive` with its ping, and the answer to a client's probe. */
const HEARTBEATS = ['\x82\x07\x0d\xa5alive\x89\x00', '\x82\x01\x12'];

function withoutHeartbeats(bytes) {
  const text = HEARTBEATS.reduce(
    (rest, beat) => rest.replaceAll(beat, ''),
    bytes.toString('latin1'),
  );
  return Buffer.from(text, 'latin1');
}

/**
 * A TCP relay on loopback in front of a test's own server. A client that is given its `url` has
 * every byte that it receives recorded, and can have its network taken away.
 */
export async function wiretap(server) {
  const chunks = [];
  const lines = new Set();

  const relay = createServer((client) => {
    const upstream = connect(server.port, '127.0.0.1');
    const line = { client, upstream, up: true, down: true };
    lines.add(line);
    client.on('data', (bytes) => line.up && upstream.write(bytes));
    upstream.on('data', (bytes) => {
      if (!line.down) return;
      chunks.push(bytes);
      client.write(bytes);
    });
    for (const [socket, other] of [
      [client, upstream],
      [upstream, client],
    ]) {
      socket.setNoDelay().on('error', () => socket.destroy());
      socket.on('close', () => line.down && other.end());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    /** All that the client has received, headers and frames alike. */
    received: () => Buffer.concat(chunks),
    /** What it has received since the last call, but for heartbeats. */
    take: () => withoutHeartbeats(Buffer.concat(chunks.splice(0))),
    /** The open connections go silent and never close; with `up`, what the client sends still arrives. */
    silence: ({ up = false } = {}) =>
      lines.forEach((line) => Object.assign(line, { up, down: false })),
    async close() {
      lines.forEach(({ client, upstream }) => [client, upstream].forEach((each) => each.destroy()));
      await once(relay.close(), 'close');
    },
  };
}
