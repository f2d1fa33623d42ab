import { notebook } from '../record/testing/notebook.js';
import { gameChecks } from './checks.js';

const game = { ...notebook, about: { ...notebook.about, players: { min: 2, max: 2, best: 2 } } };
const luck = {
  name: 'a secret roll',
  vary: 'dice',
  hiddenFrom: ({ action }) => (action.prompt === 'roll:any' ? [null] : []),
};

test.each(gameChecks(game, { secrets: [luck], runs: 3 }))('$name', ({ run }) => run());
