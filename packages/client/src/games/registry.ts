import type { GameClient } from '../stage/contract.js';

const clients = new Map<string, () => Promise<{ client: GameClient }>>([
  // One line a game, so that a table loads only its own.
  ['caltrops', () => import('./caltrops/index.js')],
  ['doomsday', () => import('./doomsday/index.js')],
  ['goblins', () => import('./goblins/index.js')],
  ['ants', () => import('./ants/index.js')],
  ['open', () => import('./open/index.js')],
]);

export async function loadGameClient(id: string): Promise<GameClient | undefined> {
  return (await clients.get(id)?.())?.client;
}
