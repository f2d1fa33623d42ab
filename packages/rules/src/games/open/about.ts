import { type About, msg } from '../../engine/index.js';
import { LIMITS } from './limits.js';

export const about: About = {
  id: 'open',
  title: msg('The open table'),
  tagline: msg('Paste any tiny RPG, and play it tonight.'),
  summary: msg(
    'Bring the rules of any small game. The table has the rest: cards and sheets, counters and clocks, decks, dice, and secrets that are kept even from the GM.',
  ),
  duration: msg('As long as you like'),
  gm: 'optional',
  bots: false,
  players: { min: 1, max: LIMITS.players, best: 3 },
  secrets: true,
  options: [],
  credit: { author: 'Tiny Tables', year: 2027, source: '' },
};
