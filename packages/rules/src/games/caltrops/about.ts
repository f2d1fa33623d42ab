import { type About, msg, STORYTELLING } from '../../engine/index.js';
import { CC_BY_4 } from '../credits.js';

export const about: About = {
  id: 'caltrops',
  title: msg('Caltrops'),
  tagline: msg('Two ninja clans settle an old feud by moonlight.'),
  summary: msg(
    'Pick a team in secret, reveal together and throw your caltrops. When one clan is wiped out, ' +
      'the two masters duel for everything.',
  ),
  duration: msg('20 to 60 minutes'),
  gm: false,
  players: { min: 2, max: 2, best: 2 },
  secrets: true,
  options: [
    {
      key: 'scoring',
      label: msg('Scoring'),
      help: msg(
        'Counting only the highest caltrop makes upsets far likelier: one against two wins 29% of battles instead of 7%.',
      ),
      choices: [
        { value: 'total', label: msg('Total of the throw') },
        { value: 'highest', label: msg('Highest caltrop') },
      ],
      initial: 'total',
    },
    STORYTELLING,
    {
      key: 'edition',
      label: msg('Edition'),
      help: msg('Which edition of our rulings the table plays by. A stored game keeps its own.'),
      choices: [{ value: 2, label: msg('The second') }],
      initial: 2,
      legacy: 1,
    },
  ],
  credit: {
    author: 'Eli Kurtz',
    year: 2017,
    source: 'https://mythicgazetteer.com/200-word-rpg-challenge-2017-caltrops/',
    licence: CC_BY_4,
  },
};
