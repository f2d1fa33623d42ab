import { readdirSync, readFileSync } from 'node:fs';
import { readAdventure } from '../../adventure/file.js';
import {
  addCatalogue,
  botChoice,
  inLanguage,
  logEntry,
  play,
  promptsFor,
  see,
  seededDice,
  seededRandom,
  seededSealer,
  seenBySeat,
  simulate,
} from '../../engine/index.js';
import { setupFor } from '../../testing/stage.js';
import { ants } from './index.js';
import { recap } from './recap.js';
import { fighting, firstEdition } from './testing/outing.js';

const TAGS = ['es', 'ja'];
for (const tag of TAGS) {
  for (const part of ['engine', 'ants']) {
    addCatalogue(tag, JSON.parse(readFileSync(`locales/${tag}/${part}.json`, 'utf8')));
  }
}

const GAMES = [
  { name: 'a journey', game: ants, options: { foodGoal: 10 } },
  { name: 'a classic game', game: ants, options: { foodGoal: 10, pace: 'classic' } },
  { name: 'a first-edition game', game: firstEdition, options: { foodGoal: 10 } },
];

function stepsOf({ game, options }) {
  return [
    ...simulate(game, { setup: setupFor(game, { options }), seed: 1, strategy: () => 'best' }),
  ];
}

const WORDS =
  /^(text|plural|who|chapter|title|lines|help|label|detail|disabled|unlisted|submit|submitBlank|suggestions|reason|name|role|epitaph)$/;

function wordsIn(value, isWords = false) {
  if (typeof value === 'string') return isWords ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((each) => wordsIn(each, isWords));
  // A field's name is its id.
  const entries = Object.entries(value ?? {}).filter(([key]) => !(key === 'name' && value.type));
  return entries.flatMap(([key, each]) => wordsIn(each, WORDS.test(key)));
}

function toldAt(game, { state, entry }) {
  const names = () => '花子';
  return state.seats.flatMap((seat) => {
    const [seen, prompts] = [seenBySeat(state, seat), promptsFor(game, state, seat)];
    return wordsIn([
      prompts,
      game.describe(see(state, seat), names),
      game.coach(seen, prompts),
      logEntry(game, entry, seat, names).told.map(({ text, gist }) => ({ text, gist })),
      { text: botChoice(game, state, seat, seededRandom('hint'), 'best', prompts)?.reason },
      { lines: [...recap(seen), game.epilogue(seen, names, seededRandom('end'))] },
      game.cast(state.open),
      game.dead(state.open),
    ]);
  });
}

describe.each(GAMES)('$name', (table) => {
  test.each(TAGS)('has the same events in %s, given the same answers', (tag) => {
    const [first, ...rest] = stepsOf(table);
    const [dice, sealer] = [seededDice(1), seededSealer(1)];
    const setup = setupFor(table.game, table);
    inLanguage(tag, () => {
      let { state, entry } = simulate(table.game, { setup, seed: 1 }, dice).next().value;
      expect(entry.events).toEqual(first.entry.events);
      for (const step of rest) {
        ({ state, entry } = play(table.game, state, { ...step.entry.action, sealer }, dice));
        expect(entry.events).toEqual(step.entry.events);
      }
      expect(state.open.phase).toBe('over');
    });
  });

  test('is told in Japanese with no Latin letters but cells, dice and “GM”', () => {
    const told = inLanguage('ja', () => stepsOf(table).flatMap((step) => toldAt(table.game, step)));
    const latin = told.filter((words) => /[a-z]/i.test(words.replace(/[A-T]\d+|d10|GM/g, '')));
    expect(told.length).toBeGreaterThan(1000);
    expect([...new Set(latin)]).toEqual([]);
  });
});

test.each(['en', ...TAGS])('a name stays a name in %s', (tag) => {
  const name = "{Weevil} 'x' <b>";
  const table = fighting('aphid').set({ open: { names: { worker: name } } });
  table.use('defend', 'worker');
  const told = inLanguage(tag, () => ants.narrate(table.event('defend-used'), String));
  expect(told).toContain(name);
});

describe.each(TAGS)('the %s adventures', (tag) => {
  const read = (path) => readAdventure([ants], readFileSync(path));
  const PROSE = /^(title|blurb|opening|notes|name|text|reveal|won|lost)$/;

  /** The plan tells which enemies stand where, since their names are translated. */
  function structureOf(adventure) {
    const places = adventure.places.map((place) => ({ ...place, enemies: place.enemies?.length }));
    const all = { ...adventure, places, plan: ants.adventure.prepared(adventure).plan };
    return JSON.parse(JSON.stringify(all, (key, value) => (PROSE.test(key) ? true : value)));
  }

  test.each(readdirSync('adventures/ants'))(
    'have %s, with its structure and other words',
    (file) => {
      const english = read(`adventures/ants/${file}`);
      const translated = read(`locales/${tag}/adventures/ants/${file}`);
      expect(structureOf(translated)).toEqual(structureOf(english));
      expect(wordsIn(translated).filter((words) => wordsIn(english).includes(words))).toEqual([]);
    },
  );

  test('begin from a starter that loads', () => {
    const starter = inLanguage(tag, () => ants.adventure.starter);
    const file = JSON.stringify({ format: 1, game: 'ants', ...starter });
    expect(readAdventure([ants], file).title).not.toBe(ants.adventure.starter.title);
  });
});
