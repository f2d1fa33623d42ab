import { gameChecks } from '../testing/checks.js';
import { games } from './index.js';

// A game with secrets describes them, and anything else the checks need, in testing/secrets.ts.
// The open table's random moves are nearly all refused, so it has a property test of its own.
for (const game of games.filter(({ about }) => about.bots !== false)) {
  const { id, secrets } = game.about;
  const options = secrets ? jest.requireActual(`./${id}/testing/secrets.ts`) : {};
  for (const { name, run } of gameChecks(game, options)) test(name, run);
}
