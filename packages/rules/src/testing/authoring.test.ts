import {
  botChoice,
  chooseInSecret,
  hasChosen,
  prompt,
  seatAfter,
  seatsFrom,
  seatTitle,
  seededRandom,
  summarize,
  withSecretChoices,
} from '../engine/index.js';
import { gameChecks, secretChoices, stage } from './index.js';
import { setupFor } from './stage.js';
import { Watchdog } from './watchdog.js';

/** Each player answers one form in turn. */
const asking = (fields, changes = {}) => ({
  about: {
    id: 'ask',
    gm: false,
    players: { min: 3, max: 3, best: 3 },
    secrets: false,
    options: [],
  },
  version: 1,
  initial: (_, players) => ({ open: { players, answers: [] }, own: {}, vault: {} }),
  setUp() {},
  prompts: ({ seat, open: { players, answers } }) =>
    seat === players[answers.length % 3]
      ? [prompt('say', answers.length, { title: 'Well?', fields, submit: 'Say' })]
      : [],
  decide: (turn, { answer }) => turn.emit({ type: 'said', answer }),
  evolveOpen: (open, { answer }) => ({ answers: [...open.answers, answer] }),
  outcome: ({ answers }) =>
    answers.length === 3 ? { name: 'done', winners: [], text: 'Done.' } : undefined,
  narrate: () => 'Said.',
  ...changes,
});

const word = { type: 'text', name: 'word', label: 'Word' };
const play = (game, seed = 1, patience = undefined) =>
  new Watchdog(game, patience).play({ setup: setupFor(game), seed, strategy: () => 'best' });
const answersIn = (game, seed) => play(game, seed).at(-1).state.open.answers;

describe('a game with no bot', () => {
  test.each([{}, { required: true }, { secret: true }, { required: true, kind: 'name' }])(
    'passes every check with a text field of %j',
    (flags) => gameChecks(asking([{ ...word, ...flags }]), { runs: 1 }).forEach(({ run }) => run()),
  );

  test.each([1, 2, 3])('fills in words that its objection allows (seed %i)', (seed) => {
    const objection = ({ open }, move) =>
      ['', ...open.answers.map((each) => each.word)].includes(move.text('word')) && 'Be original.';
    const words = answersIn(asking([word], { objection }), seed).map((each) => each.word);
    expect(new Set(words).size).toBe(3);
    for (const each of words) expect(each).toMatch(/^\w+ \w+/);
  });

  test('finds the one legal number of many', () => {
    const number = { type: 'number', name: 'n', label: 'N', min: 1, max: 300 };
    const game = asking([number], { objection: (_, move) => move.number('n') !== 7 && 'No.' });
    expect(answersIn(game)).toEqual([{ n: 7 }, { n: 7 }, { n: 7 }]);
  });

  test('speaks a suggested line, and never takes an optional move', () => {
    const game = asking([{ ...word, suggestions: ['Hello.'] }]);
    const { state, prompts } = stage(game);
    const offered = [prompt('quit', 0, { optional: true }), ...prompts('p1')];
    for (let seed = 0; seed < 10; seed++) {
      const { answer } = botChoice(game, state, 'p1', seededRandom(seed), 'best', offered);
      expect(answer).toEqual({ word: 'Hello.' });
    }
  });

  test.each([
    [[word], { objection: () => 'Never.' }, 'for p1. The last try was say:0: Never.'],
    [[{ ...word, type: 'choice', options: [] }], {}, '“word” has too few options'],
  ])('says why it has no legal move (%#)', (fields, changes, message) => {
    expect(() => play(asking(fields, changes))).toThrow(message);
  });
});

test.each([
  [
    [{ ...word, type: 'string' }],
    '[0].fields[0].type must be choice, choices, number or text, in “Well?”.',
  ],
  [[{ type: 'text', label: 'Word' }], '[0].fields[0].name must be text'],
  [[{ ...word, kind: 'long' }], '[0].fields[0].kind must be one of name, '],
  [[{ ...word, type: 'choice' }], '[0].fields[0].options must be a list'],
  [
    [{ ...word, type: 'choice', options: ['a'] }],
    '[0].fields[0].options[0] must be { value, label }',
  ],
  [[{ ...word, type: 'number', min: 1 }], '[0].fields[0].max must be a whole number'],
  [[{ ...word, type: 'number', min: 1, max: 0 }], '[0].fields[0] must have min ≤ max'],
  [[word, word], '[0].fields must each have a name of their own'],
  [word, '[0].fields must be a list'],
])('the fields %j are refused by name', (fields, message) => {
  expect(() => stage(asking(fields)).prompts('p1')).toThrow(`prompts()${message}`);
});

test.each([
  [undefined, 'prompts() must be a list, which is [] for a seat with nothing to do.'],
  [[{ title: 'Go' }], 'prompts()[0].id is missing: make each prompt with prompt('],
  [[prompt('go', 1, { title: 'Go' })], 'prompts()[0].submit must be text'],
])('the prompts %j are refused by name', (given, message) => {
  expect(() => stage(asking([], { prompts: () => given })).prompts('p1')).toThrow(message);
});

test.each([
  [{ initial: () => ({ open: {} }) }, 'initial().own must be an object'],
  [{ outcome: () => ({ name: 'won', text: 'Won.' }) }, 'outcome().winners must be a list'],
  [{ decide: (turn) => turn.emit('said') }, 'An event must be an object with a type'],
  [
    { cards: () => [{ title: 'Doom', counters: [{ label: 'D', value: 1, look: 'clock' }] }] },
    'cards()[0].counters[0].max must be from 1 to 100 for boxes or a clock, in “Doom”.',
  ],
])('other slips are named too (%#)', (changes, message) => {
  expect(() => gameChecks(asking([], changes)).forEach(({ run }) => run())).toThrow(message);
});

describe('a game that loops', () => {
  const spin = () => {
    for (;;);
  };

  test.each([
    ['decide', 'decide() for p1’s move “say” had not returned'],
    ['prompts', /^prompts\(\) for p\d had not returned/],
    ['bot', 'bot() for p1 had not returned'],
  ])('in %s is stopped there', (name, message) => {
    expect(() => play(asking([], { [name]: spin }), 1, 300)).toThrow(message);
  });

  test('by its moves is stopped, with the last of them', () => {
    const game = asking([], { outcome: () => undefined });
    expect(() => play(game, 1, 400)).toThrow(/not over after \d+ moves.* were p\d say:\d+, /);
  });

  test('while it rolls is stopped before the memory is full', () => {
    const decide = (turn) => {
      while (turn.roll(6) < 7);
    };
    const table = stage(asking([], { decide }));
    expect(() => table.move('p1', 'say', {}, () => 1)).toThrow('has made 1000000 rolls');
  });

  test('is not mistaken for one that is only long', () => {
    const outcome = ({ answers }) => (answers.length === 2_100 ? { name: 'done' } : undefined);
    expect(play(asking([], { outcome }), 1, 60_000)).toHaveLength(2_101);
  });

  test('nor for work that outlasts the timeout between its calls', () => {
    let tries = 0;
    expect(new Watchdog(asking([]), 200).run(() => (++tries === 1 ? spin() : 'done'))).toBe('done');
  });
});

describe('secret choices', () => {
  const number = { type: 'number', name: 'n', label: 'N', min: 0, max: 9 };
  const rules = (fields) =>
    asking([], {
      prompts: ({ seat, open }) =>
        hasChosen(open, seat)
          ? []
          : [prompt('bid', open.answers.length, { title: 'Bid', fields, submit: 'Bid' })],
      decide(turn, { seat, answer }) {
        const bids = chooseInSecret(turn, turn.open.players, seat, answer.n);
        if (bids) turn.emit({ type: 'said', answer: bids });
      },
    });

  test('are kept until all are in, and then begin afresh', () => {
    const table = stage(withSecretChoices(rules([number])));
    table.move('p3', 'bid', { n: 0 }).move('p1', 'bid', { n: 7 });
    expect(table.awaited).toEqual(['p2']);
    expect(table.seen('p1').own).toEqual({ choice: 7 });
    expect(JSON.stringify([table.seen('p2'), table.log('p2')])).not.toContain('7');
    table.move('p2', 'bid', { n: 4 });
    expect(table.open.answers).toEqual([{ p1: 7, p2: 4, p3: 0 }]);
    expect(table.awaited).toEqual(['p1', 'p2', 'p3']);
    expect(table.seen('p1').own).toEqual({ choice: null });
  });

  test('have a check, which finds a leak', () => {
    const game = rules([{ ...word, name: 'n', secret: true }]);
    const decide = (turn, move) => {
      turn.story(move.seat, move.text('n'));
      game.decide(turn, move);
    };
    const check = (each) =>
      gameChecks(withSecretChoices(each), { secrets: [secretChoices] }).at(-1);
    check(game).run();
    expect(check({ ...game, decide }).run).toThrow('could learn a secret choice');
  });

  test('say what a game has forgotten', () => {
    expect(() => stage(rules([number])).awaited).toThrow('withSecretChoices()');
  });
});

test('turns go round the table, past those who are out', () => {
  const seats = ['p1', 'p2', 'p3'];
  expect(seatsFrom(seats, 'p2')).toEqual(['p2', 'p3', 'p1']);
  expect(seats.map((seat) => seatAfter(seats, seat))).toEqual(['p2', 'p3', 'p1']);
  expect(seatAfter(seats, 'p3', (seat) => seat !== 'p1')).toBe('p2');
  expect(seatAfter(seats, 'p3', (seat) => seat === 'p3')).toBe('p3');
  expect(() => seatAfter(seats, 'gm')).toThrow('gm is not among the seats');
});

test('cards are told in words, and a face-down one keeps its contents back', () => {
  const counters = [{ label: 'Doom', value: 2, max: 6, look: 'clock' }];
  const cards = () => [
    { title: 'Omen', owner: 'p2', text: 'Crows.', counters },
    { title: 'Fate', text: 'Drowning', counters, faceDown: true, more: 'Drowning' },
  ];
  const [omen, fate] = summarize({ cards }, {}, seatTitle);
  expect(omen).toMatchObject({ title: 'Player 2: Omen', lines: ['Crows.', 'Doom: 2 of 6'] });
  expect(JSON.stringify(fate)).not.toMatch(/Drowning|Doom/);
});
