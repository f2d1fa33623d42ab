import {
  awaitedPrompt,
  count,
  defineGame,
  lineField,
  list,
  prompt,
  rollMany,
} from 'tiny-tables/rules';

const MOST_DICE = 5;

const thiefOf = ({ players, raids }) => players[raids % players.length];
const roundOf = ({ players, raids }) => Math.floor(raids / players.length) + 1;
const isOver = (open) => roundOf(open) > open.rounds;

const game = {
  // What the home page and the lobby say.
  about: {
    id: 'dragon-hoard',
    title: 'Dragon Hoard',
    tagline: 'Rob a sleeping dragon. Quietly.',
    summary: 'Take turns to creep into the cave. More dice mean more gold, and more noise.',
    duration: '5 minutes',
    gm: false,
    players: { min: 2, max: 6, best: 2 },
    secrets: false,
    options: [
      {
        key: 'rounds',
        label: 'Rounds',
        help: 'How many raids each thief makes.',
        choices: [
          { value: 3, label: 'Three' },
          { value: 5, label: 'Five' },
        ],
        initial: 3,
      },
    ],
    credit: { author: 'Your Name', year: 2026, source: 'https://example.org/' },
  },
  // Raise this when the same move and the same dice would give other events.
  version: 1,

  // The state at the start: `open` for everyone, `own` for each seat alone, `vault` for nobody.
  initial: ({ rounds }, players) => ({
    open: { rounds, players, raids: 0, gold: Object.fromEntries(players.map((seat) => [seat, 0])) },
    own: {},
    vault: {},
  }),
  setUp: (turn) => turn.emit({ type: 'round-began', round: 1 }),

  // What a seat may do now. The page makes a form of it, and the server checks the answer.
  prompts({ seat, open }) {
    if (seat !== thiefOf(open)) return [];
    return [
      prompt('raid', open.raids, {
        title: 'How greedy are you?',
        help: 'You take as much gold as the dice show. A single 1 wakes the dragon.',
        fields: [
          { type: 'number', name: 'dice', label: 'Dice', min: 1, max: MOST_DICE, initial: 2 },
          lineField('How do you get in?', ['On tiptoe, in my socks.', 'Disguised as a goblet.']),
        ],
        submit: 'Creep in',
      }),
    ];
  },

  // What follows from a legal move. Only here are dice rolled; what happened is told as events.
  decide(turn, move) {
    const { seat } = move;
    const round = roundOf(turn.open);
    const faces = rollMany(turn, move.number('dice'), 6);
    const gold = faces.includes(1) ? 0 : faces.reduce((sum, face) => sum + face, 0);
    turn.story(seat, move.text('line'));
    turn.emit({ type: 'raided', seat, faces, gold });
    if (roundOf(turn.open) > round && !isOver(turn.open)) {
      turn.emit({ type: 'round-began', round: round + 1 });
    }
  },

  // What an event changes. Saved games are loaded through this, so it only copies results.
  evolveOpen(open, event) {
    if (event.type !== 'raided') return {};
    const gold = { ...open.gold, [event.seat]: open.gold[event.seat] + event.gold };
    return { raids: open.raids + 1, gold };
  },

  outcome(open, names) {
    if (!isOver(open)) return undefined;
    const most = Math.max(...Object.values(open.gold));
    const winners = open.players.filter((seat) => open.gold[seat] === most);
    const text = `${list(winners.map(names))} got away richest, with ${most} gold.`;
    return { name: winners.length > 1 ? 'tie' : winners[0], winners, text };
  },

  // An event as a sentence of the story.
  narrate(event, names) {
    if (event.type === 'round-began') return { heading: `Round ${event.round}` };
    const result = event.gold > 0 ? `takes ${event.gold} gold` : 'wakes the dragon';
    return `${names(event.seat)} rolls ${list(event.faces)}, and ${result}.`;
  },

  // The table in words, for the stage and the Summary.
  describe: ({ open }, names) => [
    { title: 'Gold', lines: open.players.map((seat) => `${names(seat)}: ${open.gold[seat]}`) },
    {
      title: 'The cave',
      lines: [`${count(open.rounds * open.players.length - open.raids, 'raid')} before dawn.`],
    },
  ],

  // Plays empty seats, and gives hints.
  bot: (seen, prompts, random, level) => ({
    prompt: awaitedPrompt(prompts),
    answer: { dice: level === 'best' ? MOST_DICE : random.roll(MOST_DICE) },
    reason: 'Five dice bring the most gold on average.',
  }),
};

export default defineGame({
  game,
  rules: new URL('./rules.md', import.meta.url),
  cover: new URL('./cover.svg', import.meta.url),
  theme: { hue: 30, accent: '#d9822b', stage: '#24121a' },
});
