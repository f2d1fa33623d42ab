import { readdirSync, readFileSync } from 'node:fs';
import { addCatalogue, games, inLanguage, openReplay, verifyExport } from '@tiny-tables/rules';
import { forged, played } from '@tiny-tables/rules/record/testing/played';
import { FOLDERS, savesIn } from '../ops/frozen.js';
import { rewordedGames } from './reworded.js';

function expectVerified(file, rules) {
  const { status, message } = verifyExport(file, {}, rules);
  expect(`${status}: ${message}`).toMatch(/^verified:/);
}

const LANGUAGES = ['es', 'ja'];
for (const tag of LANGUAGES) {
  for (const file of readdirSync(`locales/${tag}`).filter((name) => name.endsWith('.json'))) {
    addCatalogue(tag, JSON.parse(readFileSync(`locales/${tag}/${file}`, 'utf8')));
  }
}

let reworded;
beforeAll(async () => (reworded = await rewordedGames()));

/** The sentences of a game's own in a file's log, as `rules` tell them. */
function sentences(file, rules) {
  return openReplay(file, rules)
    .log()
    .flatMap(({ told }) => told)
    .filter(({ event, text }) => text && !/^(story|table:|scene-started)/.test(event.type))
    .map(({ text }) => text);
}

describe.each(FOLDERS)('a game that ended in %s', (folder) => {
  const ended = savesIn(folder).filter(({ status }) => status === 'ended');

  test.each(ended)('$title verifies in full when every game is reworded', (save) => {
    expectVerified(save.export, reworded);
    const [before, after] = [sentences(save.export, games), sentences(save.export, reworded)];
    expect(after).toHaveLength(before.length);
    expect(after.length).toBeGreaterThan(10);
    expect(after.filter((sentence) => before.includes(sentence))).toEqual([]);
  });

  test.each(ended)('$title verifies in full in every language', (save) => {
    for (const tag of LANGUAGES) {
      expect(inLanguage(tag, () => verifyExport(save.export)).status).toBe('verified');
    }
    const japanese = inLanguage('ja', () => sentences(save.export, games));
    expect(japanese.filter((sentence) => !/[\u3040-\u9fff]/.test(sentence))).toEqual([]);
  });

  test.each(ended)('$title verifies in full with other words in every line', (save) => {
    const file = forged(save.export, ({ entries }) => {
      for (const { action, events } of entries.filter(({ action }) => action.answer?.line)) {
        const lines = events.filter(({ event }) => event.text === action.answer.line);
        expect(lines).toHaveLength(1);
        lines[0].event.text = action.answer.line = 'Other words.';
      }
    });
    expectVerified(file, games);
  });
});

describe.each(games)('a new game of $about.title', (game) => {
  const { id, options } = game.about;
  const lastChoices = Object.fromEntries(
    options.map(({ key, choices }) => [key, choices.at(-1).value]),
  );
  const short = id === 'ants' ? { foodGoal: 10, secretMap: false } : {};

  test.each([
    ['best', {}],
    ['random', {}],
    ['random', lastChoices],
  ])('between %s players, with %j, has no wording in its events', (strategy, chosen) => {
    const { text } = played(game, { strategy, options: { ...chosen, ...short } });
    const strict = reworded.map((each) => ({ ...each, withoutWording: undefined }));
    expectVerified(text, strict);
  });
});

test('the rewording reaches names', () => {
  const goblins = reworded.find(({ about }) => about.id === 'goblins');
  const hatched = { type: 'hatched', gangs: { p1: [{ stock: 'snag' }] } };
  expect(goblins.evolveOpen({ players: ['p1'] }, hatched).gangs.p1[0].name).toBe('Fant');
});
