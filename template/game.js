import {
  chooseInSecret,
  defineGame,
  hasChosen,
  lineField,
  list,
  prompt,
  rollMany,
  seatAfter,
  withSecretChoices,
} from 'tiny-tables/rules';

const BENDS = 4;
const LEAKS = 3;
const CARGO = ['A stolen crown.', 'My own ghost, in a jar.', 'The last dragon egg.'];
const DANGERS = [
  'A bell is ringing, somewhere under the water.',
  'Those are not rocks. Rocks do not blink.',
  'Another ferry, just like ours, with nobody aboard.',
  'The river ahead is running uphill.',
];

const current = (open) => 2 * open.players.length;
// `open.pearls` names a seat once for each pearl that it has.
const pearlsOf = (open, seat) => open.pearls.filter((owner) => owner === seat).length;

// The form for each step of the game. The page draws it, and the server checks the answer.
const FORMS = {
  pack: {
    title: 'What are you smuggling?',
    fields: [
      {
        type: 'text',
        name: 'cargo',
        label: 'Cargo',
        required: true,
        secret: true,
        suggestions: CARGO,
      },
    ],
    submit: 'Hide it',
  },
  look: {
    title: 'You are the lookout',
    fields: [lineField('What looms out of the fog?', DANGERS)],
    submit: 'Raise the alarm',
  },
  act: {
    title: 'Row, or fish?',
    help: 'If the rowers’ dice add up to less than the current, the ferry springs a leak.',
    fields: [
      {
        type: 'choice',
        name: 'deed',
        label: 'In the dark, you',
        secret: true,
        options: [
          { value: 'row', label: 'Row', detail: 'Roll a die against the current.' },
          { value: 'fish', label: 'Fish', detail: 'Gain a pearl.' },
        ],
      },
    ],
    submit: 'Choose',
  },
};

const game = withSecretChoices({
  // What the home page and the lobby say.
  about: {
    id: 'night-ferry',
    title: 'Night Ferry',
    tagline: 'Somebody has to row.',
    summary:
      'Smugglers share a leaking boat on a haunted river, and each hopes the others will row.',
    duration: '10 minutes',
    gm: false,
    players: { min: 2, max: 6, best: 3 },
    secrets: true,
    options: [],
    credit: { author: 'Your Name', year: 2026, source: 'https://example.org/' },
  },
  // Raise this when the same move and the same dice would give other events.
  version: 1,

  // The state at the start: `open` for everyone, `own` for each seat alone, `vault` for nobody.
  initial: (options, players) => ({
    open: {
      players,
      step: 'pack',
      bend: 0,
      lookout: players.at(-1),
      leaks: 0,
      pearls: [],
      cargo: {},
    },
    own: { cargo: null },
    vault: {},
  }),
  setUp: (turn) => turn.emit({ type: 'boarded' }),

  // What a seat may do now. The lookout speaks alone; in the other steps, all choose at once.
  prompts({ seat, open }) {
    const isDue = open.step === 'look' ? seat === open.lookout : !hasChosen(open, seat);
    return isDue ? [prompt(open.step, open.bend, FORMS[open.step])] : [];
  },

  // What follows from a legal move. Only here are dice rolled; what happened is told as events.
  decide(turn, move) {
    const { players } = turn.open;
    if (move.kind === 'pack') {
      turn.tell(move.seat, { type: 'packed', cargo: move.text('cargo') });
      if (chooseInSecret(turn, players, move.seat, 'ready')) sailOn(turn);
    } else if (move.kind === 'look') {
      turn.story(move.seat, move.text('line'));
      turn.emit({ type: 'warned' });
    } else {
      const deeds = chooseInSecret(turn, players, move.seat, move.text('deed'));
      if (!deeds) return; // Someone has yet to choose.
      const fishers = players.filter((seat) => deeds[seat] === 'fish');
      const faces = rollMany(turn.openly, players.length - fishers.length, 6);
      const total = faces.reduce((sum, face) => sum + face, 0);
      turn.emit({ type: 'rowed', fishers, total, holed: total < current(turn.open) });
      if (turn.open.leaks < LEAKS) sailOn(turn);
    }
  },

  // What each event changes. Saved games are loaded through these, so they only copy results.
  evolveOpen(open, event) {
    switch (event.type) {
      case 'sailed':
        return { step: 'look', bend: event.bend, lookout: event.lookout };
      case 'warned':
        return { step: 'act' };
      case 'rowed':
        return {
          leaks: open.leaks + (event.holed ? 1 : 0),
          pearls: [...open.pearls, ...event.fishers],
        };
      case 'landed':
        return { step: 'ashore', cargo: event.cargo };
      default:
        return {};
    }
  },
  evolveOwn: (own, event) => ({ cargo: event.cargo }),

  outcome(open, names) {
    if (open.leaks === LEAKS)
      return { name: 'sunk', winners: [], text: 'The river keeps every secret.' };
    if (open.step !== 'ashore') return undefined;
    const most = Math.max(...open.players.map((seat) => pearlsOf(open, seat)));
    const winners = open.players.filter((seat) => pearlsOf(open, seat) === most);
    return { name: 'landed', winners, text: `${list(winners.map(names))} stepped ashore richest.` };
  },

  // An event as a sentence of the story. `gist` says that each is prose, which the tale keeps.
  narrate(event, names) {
    if (event.type === 'boarded') return 'At midnight, the ferry slips its rope.';
    if (event.type === 'sailed') return { heading: `Bend ${event.bend}` };
    if (event.type === 'rowed') {
      const idle = list(event.fishers.map(names)) || 'Nobody';
      const result = event.holed ? 'a plank splits' : 'the ferry slips past';
      return `${idle} went fishing. The oars make ${event.total}, and ${result}.`;
    }
    if (event.type === 'landed') {
      const bags = Object.entries(event.cargo).map(([seat, cargo]) => `${names(seat)}: “${cargo}”`);
      return `At dawn, the bags are opened. ${bags.join(' ')}`;
    }
  },
  gist: (event) => (event.type === 'sailed' ? undefined : { narration: true }),

  // What lies on the table. `own` is this viewer's alone, and null for a spectator.
  cards: ({ seat, open, own }, names) => [
    {
      title: 'The ferry',
      text: `The current is ${current(open)}.`,
      counters: [
        { label: 'Bend', value: open.bend, max: BENDS, look: 'boxes' },
        { label: 'Leaks', value: open.leaks, max: LEAKS, look: 'clock' },
      ],
    },
    {
      title: 'Pearls',
      counters: open.players.map((each) => ({ label: names(each), value: pearlsOf(open, each) })),
    },
    ...open.players.map((owner) => {
      const text = open.cargo[owner] ?? (owner === seat ? own.cargo : null);
      return { title: 'Cargo', owner, text, faceDown: !text, secret: open.step !== 'ashore' };
    }),
  ],
});

// On to the next bend, with the next lookout, or to the far bank.
function sailOn(turn) {
  const { players, bend, lookout } = turn.open;
  if (bend < BENDS) {
    turn.emit({ type: 'sailed', bend: bend + 1, lookout: seatAfter(players, lookout) });
  } else {
    const cargo = Object.fromEntries(players.map((seat) => [seat, turn.own(seat).cargo]));
    turn.emit({ type: 'landed', cargo });
  }
}

export default defineGame({
  game,
  rules: new URL('./rules.md', import.meta.url),
  cover: new URL('./cover.svg', import.meta.url),
  theme: { hue: 230, accent: '#e0a83c', stage: '#101c2c' },
});
