import { prompt } from '@tiny-tables/rules';

const CUPS = ['left', 'middle', 'right'];
const options = CUPS.map((cup) => ({ value: cup, label: `The ${cup} cup` }));
const ROUNDS = 2;

const hiderIn = ({ players, round }) => players[round % 2];
const seekerIn = ({ players, round }) => players[(round + 1) % 2];

/**
 * A fifth game, which neither the server nor the page has heard of. One hides a pea, the other
 * guesses, and a right guess scores a d6. Then they swap.
 */
export const shellGame = {
  about: {
    id: 'shell-game',
    title: 'The Shell Game',
    tagline: 'Three cups and a pea.',
    summary: 'Hide the pea, then find your rival’s.',
    duration: '1 minute',
    gm: false,
    players: { min: 2, max: 2, best: 2 },
    secrets: true,
    options: [],
    credit: { author: 'Tiny Tables', year: 2026, source: 'https://example.org/' },
  },
  version: 1,

  initial: (_, players) => ({
    open: { players, round: 0, hidden: false, scores: { p1: 0, p2: 0 } },
    own: { pea: null },
    vault: {},
  }),
  setUp: (turn) => turn.emit({ type: 'round-began', round: 0 }),

  prompts({ open, seat }) {
    if (seat !== (open.hidden ? seekerIn : hiderIn)(open)) return [];
    const [kind, title] = open.hidden ? ['guess', 'Where is the pea?'] : ['hide', 'Hide the pea'];
    const fields = [{ type: 'choice', name: 'cup', label: 'Cup', options, secret: !open.hidden }];
    return [prompt(kind, open.round, { title, fields, submit: 'That one' })];
  },

  decide(turn, move) {
    const { seat } = move;
    const cup = move.text('cup');
    if (move.kind === 'hide') {
      turn.tell(seat, { type: 'pea-placed', cup });
      return turn.emit({ type: 'hidden', seat });
    }
    const { pea } = turn.own(hiderIn(turn.open));
    const score = pea === cup ? turn.roll(6) : 0;
    turn.emit({ type: 'lifted', seat, cup, pea, score });
    turn.emit({ type: 'round-began', round: turn.open.round + 1 });
  },

  evolveOpen(open, event) {
    if (event.type === 'round-began') return { round: event.round, hidden: false };
    if (event.type === 'hidden') return { hidden: true };
    return { scores: { ...open.scores, [event.seat]: event.score } };
  },
  evolveOwn: (_, { cup }) => ({ pea: cup }),

  outcome({ players, round, scores }, names) {
    if (round < ROUNDS) return undefined;
    const winners = players.filter((seat) => scores[seat] === Math.max(scores.p1, scores.p2));
    if (winners.length > 1) return { name: 'draw', winners, text: 'The cups are even.' };
    return { name: winners[0], winners, text: `${names(winners[0])} has the sharper eye.` };
  },

  narrate({ type, seat, cup, pea, score }, names) {
    if (type === 'hidden') return `${names(seat)} hides the pea.`;
    if (type !== 'lifted') return undefined;
    return `${names(seat)} lifts the ${cup} cup. The pea was under the ${pea} one: ${score} points.`;
  },
  describe: ({ open }, names) => [
    { title: 'Scores', lines: open.players.map((seat) => `${names(seat)}: ${open.scores[seat]}`) },
  ],

  bot: (_, [asked], random) => ({ prompt: asked, answer: { cup: CUPS[random.roll(3) - 1] } }),
};
