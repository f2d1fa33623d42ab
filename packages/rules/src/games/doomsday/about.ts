import { type About, msg, ON_OFF, STORYTELLING } from '../../engine/index.js';
import { CC_BY_4 } from '../credits.js';

export const about: About = {
  id: 'doomsday',
  title: msg('Doomsday Cult'),
  tagline: msg('End the world, and be the one who gets the credit.'),
  summary: msg(
    'Answer each of the GM’s obstacles with a card and a scheme. When the deck runs out, the best ' +
      'poker hand summons the horror, or breaks the cult.',
  ),
  duration: msg('30 to 60 minutes'),
  gm: true,
  players: { min: 1, max: 7, best: 3 },
  advice: msg(
    'Best with 2 to 4 cultists. The fewer they are, the more cards the GM collects: playing ' +
      'plainly, a lone cultist wins about 13% of games, two win 50%, three 75% and four 92%. Five ' +
      'or more nearly always win, in five challenges or fewer.',
  ),
  secrets: true,
  options: [
    {
      key: 'peek',
      label: msg('The GM’s peek'),
      help: msg(
        'The GM sees the face-down card, to suit the obstacle to it. Turn it off, and the card surprises everyone.',
      ),
      choices: ON_OFF,
      initial: true,
      added: true,
    },
    {
      key: 'tracker',
      label: msg('Card tracker'),
      help: msg(
        'Lists the cards that you have not seen, and gives the odds. Turn it off to rely on your memory.',
      ),
      choices: ON_OFF,
      initial: true,
      added: true,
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
    author: 'Richard Woolcock',
    year: 2017,
    source: 'http://savage-stuff.blogspot.com/2017/04/200-word-rpg-challenge-2017-doomsday.html',
    licence: CC_BY_4,
  },
};
