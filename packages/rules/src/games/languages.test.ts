import { readdirSync, readFileSync } from 'node:fs';
import { newAdventure, readAdventure } from '../adventure/index.js';
import {
  addCatalogue,
  botChoice,
  botEpilogue,
  chaptersOf,
  inLanguage,
  logEntry,
  play,
  promptsFor,
  seededDice,
  seededRandom,
  seenBySeat,
  simulate,
  start,
} from '../engine/index.js';
import { verifyExport } from '../open.js';
import { played } from '../record/testing/played.js';
import { setupFor } from '../testing/stage.js';
import { caltrops } from './caltrops/index.js';
import { doomsday } from './doomsday/index.js';
import { goblins } from './goblins/index.js';
import { warren } from './goblins/testing/warren.js';

for (const tag of ['es', 'ja']) {
  for (const file of readdirSync(`locales/${tag}`).filter((name) => name.endsWith('.json'))) {
    addCatalogue(tag, JSON.parse(readFileSync(`locales/${tag}/${file}`, 'utf8')));
  }
}

const names = (seat) => ({ p1: '葵', p2: '蓮', p3: '凛', gm: '翁' })[seat];

/** The keys whose values are for the program, and not for a reader. */
const UNREAD = /^(id|kind|sort|type|name|value|values|field|prompt|seat|key|by|only|event|line)$/;

function wordsIn(value, key = '') {
  if (UNREAD.test(key)) return [];
  if (value?.options) return wordsIn([value.label, value.options, value.unlisted]);
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([inner, each]) => wordsIn(each, inner));
}

const hasEnglish = (text) => /[a-z]/i.test(text.replace(/GM|d\d/g, ''));

/** An adventure's structure and rules. Its prose is moved to `taken`. */
function withoutProse(adventure, taken = []) {
  return JSON.stringify(adventure, (key, value) => {
    if (typeof value !== 'string' || /^(game|suit|act|trait|class)$/.test(key)) return value;
    taken.push(value);
    return '';
  });
}

/** All that anyone can be told during a game and after it. */
function allTold(game, steps) {
  const during = steps.flatMap(({ state }) =>
    state.seats.map((seat) => {
      const [seen, prompts] = [seenBySeat(state, seat), promptsFor(game, state, seat, names)];
      const hint = botChoice(game, state, seat, seededRandom(1), 'easy', prompts);
      const spoken = game.characters?.(seen);
      return [prompts, game.describe(seen, names), game.coach(seen, prompts), hint?.reason, spoken];
    }),
  );
  const { state } = steps.at(-1);
  const people = [game.cast?.(state.open, names) ?? [], game.dead?.(state.open, names) ?? []];
  return wordsIn([
    during,
    state.seats.map((seat) =>
      chaptersOf(steps.map(({ entry }) => logEntry(game, entry, seat, names))),
    ),
    state.seats.map((seat) => botEpilogue(game, state, seat, names, seededRandom(1))),
    game.outcome(state.open, names).text,
    game.why(state.open, names),
    people.flat().map(({ name, role, epitaph }) => [name, role, epitaph]),
  ]);
}

describe.each([
  ['Caltrops', caltrops, {}],
  ['a first edition of Caltrops', caltrops, { edition: 1 }],
  ['Doomsday', doomsday, {}],
  ['a first edition of Doomsday', doomsday, { edition: 1 }],
  ['Goblins', goblins, { danger: 'dangerous', alarm: true }],
  ['a first edition of Goblins', goblins, { edition: 1 }],
])('%s, played in Japanese', (_, game, chosen) => {
  const { players, options } = setupFor(game);
  const setup = { players, options: { ...options, ...chosen } };
  const steps = inLanguage('ja', () => [
    ...simulate(game, { setup, seed: 1, strategy: () => 'easy' }),
  ]);

  test('tells nothing in English', () => {
    const told = inLanguage('ja', () => allTold(game, steps));
    expect(told.length).toBeGreaterThan(1000);
    expect([...new Set(told.filter(hasEnglish))]).toEqual([]);
  });

  test.each(['en', 'es'])(
    'has the same events and states when its answers are given in %s',
    (tag) => {
      const dice = seededDice(1);
      const again = inLanguage(tag, () =>
        steps.slice(1).reduce(
          (
            before,
            {
              entry: {
                action: { seat, prompt, answer },
              },
            },
          ) => [...before, play(game, before.at(-1).state, { seat, prompt, answer }, dice)],
          [start(game, setup, dice)],
        ),
      );
      expect(again).toEqual(steps);
    },
  );
});

describe.each([caltrops, doomsday, goblins])('$about.title', (game) => {
  test('played in Spanish, verifies in Japanese', () => {
    const { text } = inLanguage('es', () => played(game, { strategy: 'easy' }));
    expect(inLanguage('ja', () => verifyExport(text))).toMatchObject({ status: 'verified' });
  });

  test.each(readdirSync(`adventures/${game.about.id}`))('has %s in each language', (file) => {
    const [english, ...translated] = ['', 'locales/es/', 'locales/ja/'].map((folder) =>
      readAdventure([game], readFileSync(`${folder}adventures/${game.about.id}/${file}`, 'utf8')),
    );
    for (const each of translated) expect(withoutProse(each)).toEqual(withoutProse(english));
    const prose = [];
    withoutProse(translated[1], prose);
    expect(prose.filter(hasEnglish)).toEqual([]);
  });

  test('starts a new adventure in the writer’s language', () => {
    const { title, endings } = inLanguage('ja', () => newAdventure(game));
    expect([title, endings.won].filter(hasEnglish)).toEqual([]);
  });
});

test('a goblin who keeps its name has it in each reader’s language, and a typed name stays as typed', () => {
  const table = inLanguage('ja', () => warren().move('p1', 'muster', { name2: 'Mudge' }));
  const gang = (tag) => inLanguage(tag, () => goblins.characters(table.seen('p1')).slice(0, 2));
  expect(['en', 'es', 'ja'].map(gang)).toEqual([
    ['Snag', 'Mudge'],
    ['Gancho', 'Mudge'],
    ['トゲ', 'Mudge'],
  ]);
});
