import { correctLine, isLineEvent, lineField, prompt, withdrawLine } from '../engine/index.js';
import { games } from '../games/index.js';
import { openReplay, verifyExport } from '../open.js';
import { exportSeen, storyMarkdown } from './index.js';
import { edited, forged, played } from './testing/played.js';

const linesIn = ({ entry }) =>
  entry.events.filter(({ event }) => isLineEvent(event)).map((_, index) => `${entry.n}.${index}`);

// The lines are the bots'.
const withBots = games.filter(({ about }) => about.bots !== false);

describe.each(withBots.map((game) => [game.about.id, game]))('in %s', (_, game) => {
  test('withdrawing every line after the end leaves no words, and the same fingerprint', () => {
    const withdrawAll = (table, { ended }) => {
      for (const line of ended ? table.steps.flatMap(linesIn) : []) {
        table.revise(withdrawLine, { line, by: 'host' });
      }
    };
    const kept = played(game, { strategy: 'easy' });
    const { text, journal } = played(game, { strategy: 'easy', between: withdrawAll });
    const said = kept.journal.entries.flatMap(({ words = {} }) => Object.values(words));
    expect(said.length).toBeGreaterThan(2);
    for (const file of [text, exportSeen(game, journal, 'p1')]) {
      expect(said.filter((words) => file.includes(JSON.stringify(words.text)))).toEqual([]);
      expect(file).not.toContain('"salt"');
    }
    const { fingerprint } = JSON.parse(kept.text);
    expect(verifyExport(text, { fingerprint })).toMatchObject({ status: 'verified' });
  });
});

describe('a line', () => {
  const between = (table, { move }) => {
    if (move > 0) return;
    table.say('p1', 'Here to stay.', 'A guard');
    const line = table.say('p1', 'First try.', 'A cook');
    table.revise(correctLine, { line, text: 'Second try.', as: 'A cook' });
    table.revise(correctLine, { line, text: 'Third try.', as: 'A cook' });
  };
  const { text } = played(games[0], { strategy: 'easy', between });

  test('that was corrected has only its last words, in its first place', () => {
    expect(text).not.toMatch(/First try|Second try/);
    expect(verifyExport(text).status).toBe('verified');
    expect(storyMarkdown(openReplay(text))).toMatch(
      /Here to stay\.\s+> \*\*A cook\*\* \(Ada\): Third try/,
    );
  });

  test.each([
    ['changed', 1, () => text.replace('Here to stay.', 'Gone.')],
    ['given to another character', 1, () => text.replace('A guard', 'A thief')],
    ['taken out unasked', 1, () => edited(text, ({ entries }) => delete entries[1].words)],
    [
      'stripped of its last correction',
      4,
      () => edited(text, ({ entries }) => delete entries[4].words),
    ],
    [
      'given another’s words',
      2,
      () => forged(text, ({ entries }) => (entries[2].words = entries[1].words)),
    ],
  ])('that was %s fails the check', (_, move, altered) => {
    expect(verifyExport(altered())).toMatchObject({ status: 'failed', move });
  });
});

describe('in an added game', () => {
  const gameOf = (decide) => ({
    about: { id: 'toast', players: { min: 1, max: 1, best: 1 }, options: [] },
    version: 1,
    initial: () => ({ open: { over: false }, own: {}, vault: {} }),
    setUp() {},
    prompts: () => [prompt('toast', 0, { fields: [lineField('Toast')] })],
    bot: (_, [toast]) => ({ prompt: toast, answer: { line: 'To absent friends' } }),
    decide,
    evolveOpen: () => ({ over: true }),
    outcome: ({ over }) => (over ? { name: 'drunk', winners: [] } : undefined),
  });
  const between = (table, { ended }) =>
    ended && table.revise(withdrawLine, { line: '1.0', by: 'author' });
  const statuses = (game) =>
    [undefined, between].map((between) => {
      const { text } = played(game, { strategy: 'easy', between });
      return [verifyExport(text, {}, [game]).status, text.includes('absent friends')];
    });

  test('a line that the rules dress up is erased from the answer too', () => {
    const game = gameOf((turn, move) => {
      turn.story('p1', `“${move.text('line')}!”`);
      turn.emit({ type: 'drunk' });
    });
    expect(statuses(game)).toEqual([
      ['verified', true],
      ['verified', false],
    ]);
  });

  test('rules that read an erased line can be checked only in part', () => {
    const game = gameOf((turn, move) => {
      turn.story('p1', move.text('line'));
      turn.emit({ type: 'drunk', sips: move.text('line').length });
    });
    expect(statuses(game)).toEqual([
      ['verified', true],
      ['partial', false],
    ]);
  });
});
