import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { newWar, nextMove, type War } from '../caltrops.js';
import { type OpenDuel, type Viewer, when } from './duel.js';

interface Connected extends Viewer {
  readonly socket: WebSocket;
  state: { version: number; war: War };
}

async function connect(url: string): Promise<Connected> {
  const socket = new WebSocket(url);
  const connected: Connected = {
    socket,
    state: { version: 0, war: newWar() },
    reaches: (version) =>
      when(
        () => connected.state.version >= version,
        (check) => {
          socket.on('message', check);
          return () => socket.off('message', check);
        },
      ),
    close: () => socket.close(),
  };
  socket.on('message', (bytes: Buffer) => {
    connected.state = JSON.parse(bytes.toString()) as Connected['state'];
  });
  await once(socket, 'open');
  return connected;
}

export const floor: OpenDuel = async (url) => {
  const table = `${url}/${randomUUID().slice(-12)}`;
  const players = [await connect(`${table}/0`), await connect(`${table}/1`)] as const;
  return {
    players,
    version: () => players[0].state.version,
    ended: () => players[0].state.war.phase === 'over',
    next() {
      const { player, move } = nextMove(players[0].state.war);
      return { player, send: () => players[player].socket.send(JSON.stringify(move)) };
    },
  };
};
