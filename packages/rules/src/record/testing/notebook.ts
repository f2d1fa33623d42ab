// The smallest game that uses all that the engine has for a table with no fixed rules.
import { prompt, randomChoice, rollObjection, toSeal } from '../../engine/index.js';

export const NOTEBOOK_KIT = {
  title: 'The Lighthouse',
  author: 'Ida',
  licence: 'CC0',
  rules: 'Keep the lamp lit.',
  twist: toSeal('The keeper is a ghost'),
};

const BLANK = { notes: [], rolled: null };
const offer = (kind, fields = []) =>
  prompt(kind, 'any', { title: kind, submit: kind, sort: 'offered', fields });
const sealedText = (name, more) => ({ type: 'text', name, label: name, sealed: true, ...more });

const WRITE = offer('write', [
  sealedText('text', { kind: 'card', required: true, suggestions: ['A clue', 'A lie'] }),
  sealedText('more', { kind: 'heading', lines: 3, suggestions: ['One\nTwo'] }),
  { type: 'picture', name: 'picture', label: 'picture' },
]);
const options = ['aye', 'nay'].map((value) => ({ value, label: value }));
const VOTE = offer('vote', [
  { type: 'choice', name: 'vote', label: 'vote', sealed: true, options },
]);
const GIVE = offer('give', [{ type: 'ref', name: 'to', label: 'to', examples: ['p1'] }]);
const ROLL = offer('roll', [{ type: 'text', name: 'dice', label: 'dice', initial: '2d6+1' }]);

const MOVES = {
  write(turn, move) {
    const all = [move.sealed('text'), ...move.sealedLines('more'), move.sealed('picture')];
    turn.tell(move.seat, { type: 'noted', notes: all.filter(({ text }) => text !== '') });
  },
  vote: (turn, move) => turn.tell(move.seat, { type: 'noted', notes: [move.sealed('vote')] }),
  give: (turn, move) =>
    turn.tell(move.text('to'), { type: 'noted', notes: turn.own(move.seat).notes.slice(-1) }),
  reveal: (turn, { seat }) => turn.emit({ type: 'revealed', note: turn.own(seat).notes.at(-1) }),
  roll(turn, move) {
    const rolled = turn.rollDice(move.seat, move.text('dice'), { label: 'Nerve', secret: true });
    turn.tell(move.seat, { type: 'rolled', rolled });
  },
  show: (turn, { seat }) => turn.showRoll(seat, turn.own(seat).rolled),
  end: (turn) => turn.emit({ type: 'ended' }),
};

export const notebook = {
  about: {
    id: 'notebook',
    title: 'Notebook',
    tagline: 'Write it down.',
    gm: 'optional',
    bots: false,
    secrets: true,
    players: { min: 1, max: 3, best: 2 },
    options: [],
    credit: { author: 'Nobody', year: 2027, source: 'https://example.com' },
  },
  version: 1,
  idles: true,
  takesKit: true,
  lateSeats: {
    own: BLANK,
    seated: (turn, seat) => turn.emit({ type: 'greeted', seat, luck: turn.roll(6) }),
  },
  initial: (_, players, { gm }) => ({
    open: { gm, players, shown: [], ended: false },
    own: BLANK,
    vault: {},
  }),
  setUp(turn, _, kit) {
    if (kit) turn.tell(turn.open.gm ? 'gm' : 'p1', { type: 'noted', notes: [kit.twist] });
  },
  prompts: ({ open, own }) => [
    WRITE,
    VOTE,
    ROLL,
    ...(own.notes.length > 0 ? [GIVE, offer('reveal')] : []),
    ...(own.rolled ? [offer('show')] : []),
    ...(open.shown.length > 0 ? [offer('end')] : []),
  ],
  objection({ open }, move) {
    if (move.kind === 'roll') return rollObjection(move.text('dice'));
    return move.has('to') && !open.players.includes(move.text('to'))
      ? 'Nobody sits there.'
      : undefined;
  },
  decide: (turn, move) => MOVES[move.kind](turn, move),
  evolveOpen(open, event) {
    if (event.type === 'revealed') return { shown: [...open.shown, event.note] };
    return event.type === 'ended' ? { ended: true } : { players: [...open.players, event.seat] };
  },
  evolveOwn: (own, { notes, rolled }) => (notes ? { notes: [...own.notes, ...notes] } : { rolled }),
  outcome: ({ ended }) => (ended ? { name: 'ended', winners: [], text: 'The end.' } : undefined),
  narrate: ({ note, notes }) => note?.text ?? notes?.map(({ text }) => text).join(' / '),
  describe: ({ own }) => [{ title: 'Notes', lines: own?.notes.map(({ text }) => text) ?? [] }],
  cast: ({ shown }) => [{ name: 'Keeper', seat: 'p1', details: shown.map(({ text }) => text) }],
  bot: (seen, prompts, random) => randomChoice(notebook, seen, prompts, random),
};
