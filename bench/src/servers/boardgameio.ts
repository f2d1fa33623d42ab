import { FlatFile, Origins, Server } from 'boardgame.io/server';
import { game } from '../boardgameio-game.js';

const dir = process.env.DATA_DIR ?? '.';
const db = process.argv.includes('--flat-file') ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [game], origins: [Origins.LOCALHOST], db });

// boardgame.io takes no address to listen on, and a benchmark stays on loopback.
const listen = server.app.listen.bind(server.app);
Object.assign(server.app, {
  listen: (port: number, done: () => void) => listen(port, '127.0.0.1', done),
});

await server.run(0);
