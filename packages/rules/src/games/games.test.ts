import { sharedSuite } from '../testing/shared-suite.js';
import { games } from './index.js';

// A game with secrets describes them, and anything else the suite needs, in testing/secrets.ts.
for (const game of games) {
  const { id, secrets } = game.about;
  sharedSuite(game, secrets ? jest.requireActual(`./${id}/testing/secrets.ts`) : { secrets: [] });
}
