import { type About, msg, ON_OFF, STORYTELLING } from '../../engine/index.js';
import { CC_BY_4 } from '../credits.js';

export const about: About = {
  id: 'goblins',
  title: msg('The Goblin Warrens'),
  tagline: msg('Adventurers are coming. For once, you are the goblins.'),
  summary: msg(
    'Each of you leads five goblins, and each goblin is a die. Send them into four scenes of ' +
      'trouble, mourn the unlucky, and throw whoever is left at the adventurers.',
  ),
  duration: msg('15 to 45 minutes'),
  gm: true,
  players: { min: 1, max: 6, best: 3 },
  secrets: false,
  options: [
    {
      key: 'danger',
      label: msg('Danger'),
      help: msg(
        'As written, the goblins nearly always win. Dangerous is a close call: a failure kills all whom you sent, each adventurer takes four blows, and hard scenes earn tricks for the fight.',
      ),
      choices: [
        { value: 'written', label: msg('As written') },
        { value: 'dangerous', label: msg('Dangerous') },
      ],
      initial: 'written',
      added: true,
    },
    {
      key: 'difficultyDie',
      label: msg('Difficulty die'),
      help: msg(
        'Sets how hard the scenes before the fight are. No goblin can meet the 7 or 8 of a d8.',
      ),
      choices: [
        { value: 6, label: 'd6' },
        { value: 8, label: msg('d8, harder') },
      ],
      initial: 6,
      advanced: true,
    },
    {
      key: 'alarm',
      label: msg('Alarm'),
      help: msg(
        'Each scene in which at least half of those who rolled fail brings one more adventurer to the fight.',
      ),
      choices: ON_OFF,
      initial: false,
      advanced: true,
    },
    {
      key: 'toughness',
      label: msg('Adventurers’ toughness'),
      help: msg('How many successes it takes to defeat each adventurer. Dangerous adds three.'),
      choices: [
        { value: 1, label: msg('1 success') },
        { value: 2, label: msg('2, tough') },
        { value: 3, label: msg('3, heroic') },
      ],
      initial: 1,
      added: true,
      advanced: true,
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
