import { must } from '@tiny-tables/rules/engine/refusal';
import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { game } from '../boardgameio-game.js';
import { nextMove, type War } from '../caltrops.js';
import { type OpenDuel, type Viewer, when } from './duel.js';

interface Connected extends Viewer {
  readonly client: ReturnType<typeof Client<War>>;
}

async function connect(
  server: string,
  place: { matchID: string; playerID?: string; credentials?: string },
): Promise<Connected> {
  const multiplayer = SocketIO({
    server,
    socketOpts: { forceNew: true, transports: ['websocket'] },
  });
  const client = Client({ game, multiplayer, debug: false, ...place });
  const reaches = (version: number): Promise<void> =>
    when(
      () => (client.getState()?._stateID ?? -1) >= version,
      (check) => client.subscribe(check),
    );
  client.start();
  await reaches(0);
  return { client, reaches, close: () => client.stop() };
}

export const boardgameio: OpenDuel = async (server) => {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch('caltrops', { numPlayers: 2 });
  const sit = async (playerName: string): Promise<Connected> => {
    const { playerID, playerCredentials } = await lobby.joinMatch('caltrops', matchID, {
      playerName,
    });
    return connect(server, { matchID, playerID, credentials: playerCredentials });
  };
  const players = [await sit('Ada'), await sit('Bo')] as const;
  const state = (): { G: War; _stateID: number } => must(players[0].client.getState(), 'a state');
  return {
    players,
    version: () => state()._stateID,
    ended: () => state().G.phase === 'over',
    next() {
      const { player, move } = nextMove(state().G);
      return { player, send: () => players[player].client.moves.play?.(move) };
    },
    watch: () => connect(server, { matchID }),
  };
};
