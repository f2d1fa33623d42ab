import { type About, msg, ON_OFF, STORYTELLING } from '../../engine/index.js';

export const about: About = {
  id: 'ants',
  title: msg('Ants of Destiny'),
  tagline: msg('Four small heroes, one dying queen and a very large garden.'),
  summary: msg(
    'Lead a young worker and three misfits over a hidden map. Sniff out paths, fight whatever lives on them and haul food home, until you learn what is really starving the colony.',
  ),
  duration: msg('20 minutes to an evening'),
  gm: true,
  players: { min: 1, max: 1, best: 1 },
  secrets: true,
  options: [
    {
      key: 'foodGoal',
      label: msg('Food to gather'),
      help: msg('The twist comes when this much food is home. A trip brings back about five.'),
      choices: [
        { value: 10, label: msg('10: a short game') },
        { value: 20, label: msg('20: one evening') },
        { value: 30, label: msg('30: as written') },
      ],
      initial: 30,
    },
    {
      key: 'senseRange',
      label: msg('Sensing range'),
      help: msg(
        'How many steps away, counting rows and columns, the start of a path can be sensed.',
      ),
      choices: Array.from({ length: 10 }, (_, index) => ({
        value: index + 1,
        label: String(index + 1),
      })),
      initial: 3,
    },
    {
      key: 'foes',
      label: msg('Enemies'),
      help: msg(
        'How the automatic GM picks targets. Ruthless enemies gang up on the weakest, and are far harder to beat.',
      ),
      choices: [
        { value: 'wild', label: msg('Wild') },
        { value: 'ruthless', label: msg('Ruthless') },
      ],
      initial: 'wild',
    },
    {
      key: 'lastAct',
      label: msg('Play the last act'),
      help: msg(
        'On, the party marches out to fight the cause of the famine. Off, the twist ends the game as a win.',
      ),
      choices: ON_OFF,
      initial: true,
    },
    {
      key: 'secretMap',
      label: msg('Keep the map secret afterwards'),
      help: msg(
        'Lets the GM use the map again. The replay then shows only what the player saw, and the dice cannot be checked.',
      ),
      choices: ON_OFF,
      initial: false,
    },
    {
      key: 'pace',
      label: msg('Pace'),
      help: msg(
        'Story has scenes, enemies who will talk, a queen to keep alive and a full last act. Classic is a fight at every turn, one action at a time.',
      ),
      choices: [
        { value: 'story', label: msg('pace^Story') },
        { value: 'classic', label: msg('pace^Classic') },
      ],
      initial: 'story',
      legacy: 'classic',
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
    author: 'Nice Games Club',
    year: 2019,
    source: 'https://nicegames.club/episode/143/replay',
  },
};
