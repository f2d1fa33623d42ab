// The least that a server can do for a move and still keep it: one flushed append, and one send to each player.
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import Libsql from 'libsql';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Move, newWar, play, type Player, viewOf, type War } from '../caltrops.js';

interface Table {
  readonly war: War;
  readonly sockets: Map<WebSocket, Player>;
  version: number;
}

const database = new Libsql(join(process.env.DATA_DIR ?? '.', 'floor.db'));
database.exec(`
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma fullfsync = on;
  create table moves (table_id text, n integer, entry text, primary key (table_id, n)) without rowid;
`);
const append = database.prepare('insert into moves values (?, ?, ?)');

const tables = new Map<string, Table>();
const roll = (dice: number): number[] => Array.from({ length: dice }, () => randomInt(4) + 1);

new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket, { url = '' }) => {
  const [, id = '', seat] = url.split('/');
  const player = seat === '0' ? 0 : 1;
  const table = tables.get(id) ?? { war: newWar(), sockets: new Map(), version: 0 };
  tables.set(id, table);
  table.sockets.set(socket, player);

  socket.on('message', (bytes: Buffer) => {
    const move = JSON.parse(bytes.toString()) as Move;
    if (!play(table.war, player, move, roll)) return;
    const version = ++table.version;
    append.run([id, version, JSON.stringify({ player, move, war: table.war })]);
    for (const [each, viewer] of table.sockets) {
      each.send(JSON.stringify({ version, war: viewOf(table.war, viewer) }));
    }
  });
  socket.on('close', () => {
    table.sockets.delete(socket);
    if (table.sockets.size === 0) tables.delete(id);
  });
});
