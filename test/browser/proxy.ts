import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

/** A reverse proxy on loopback that serves a test's own server under `prefix`, and nothing else. */
export async function proxyUnder(prefix, server) {
  const sockets = new Set();
  const lines = [];
  const inner = ({ url }) => (url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : undefined);

  const proxy = createServer((incoming, response) => {
    const { method, headers } = incoming;
    const path = inner(incoming);
    if (!path) return void response.writeHead(404).end();
    const onward = request({ host: '127.0.0.1', port: server.port, path, method, headers });
    onward.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  proxy.on('connection', (socket) => sockets.add(socket));
  proxy.on('upgrade', (incoming, socket) => {
    const path = inner(incoming);
    if (!path) return void socket.destroy();
    const upstream = connect(server.port, '127.0.0.1');
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}`);
    upstream.write([`GET ${path} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
    for (const each of [socket, upstream]) sockets.add(each.on('error', () => each.destroy()));
    socket.pipe(upstream).pipe(socket);
    lines.push(socket, upstream);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    port: proxy.address().port,
    /** The open WebSockets go silent and never close, as when a phone leaves its Wi-Fi. */
    silence: () => lines.splice(0).forEach((socket) => socket.unpipe()),
    async close() {
      sockets.forEach((socket) => socket.destroy());
      await once(proxy.close(), 'close');
    },
  };
}
