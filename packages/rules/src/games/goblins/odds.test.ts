import { play, seededDice } from '../../engine/index.js';
import { exactOdds, expectFrequency, fraction } from '../../testing/odds.js';
import { goblins } from './index.js';
import { all, atCheck, ids, mustered, openFight, reroll, send } from './testing/warren.js';

const D8 = { difficultyDie: 8 };

const CASES = Object.entries(exactOdds.goblins).map(([key, { success, meanDeaths }]) => {
  const [dice, , difficulty] = key.match(/\d/g).map(Number);
  return { dice, difficulty, success: fraction(success), deaths: fraction(meanDeaths) };
});

function coached(table, values) {
  const odds = goblins.coach(table.seen('p1'), table.prompts('p1'));
  return odds.find(({ choice }) => String(choice.values) === String(values));
}

const deathsIn = ({ text }) => Number(/([\d.]+) deaths? on average/.exec(text)[1]);

describe.each(CASES)('$dice d6 against $difficulty', ({ dice, difficulty, success, deaths }) => {
  const table = atCheck('guile', difficulty, { gang: all('brawn'), options: D8 });
  const sent = ids('ABC'.slice(0, dice));

  test('the engine succeeds and kills as often as it should', () => {
    const trials = 1500;
    const attempt = {
      seat: 'p1',
      prompt: table.prompt('p1', 'send').id,
      answer: { goblins: sent },
    };
    const rolls = seededDice(`${dice} ${difficulty}`);
    const ends = Array.from({ length: trials }, () => play(goblins, table.state, attempt, rolls));
    const total = (of) => ends.reduce((sum, { state }) => sum + of(state.open), 0);
    expectFrequency(
      total(({ trail }) => trail[0].tally.passed),
      trials,
      success,
    );
    // The share of the dice that die varies no more than a coin with that chance would.
    expectFrequency(total(({ graves }) => graves.length) / dice, trials, deaths / dice);
  });

  test('the coach gives the exact odds', () => {
    const odds = coached(table, sent);
    expect(odds.chance).toBeCloseTo(success, 12);
    expect(deathsIn(odds)).toBe(Number(deaths.toFixed(2)));
  });
});

describe('the coach counts rerolls', () => {
  /** Plays every face through the rules themselves, rerolling for success and then for lives. */
  function bruteForce(state, kind, answer, dice) {
    const { id } = goblins
      .prompts({ seat: 'p1', open: state.open, own: state.own.p1 })
      .find((prompt) => prompt.kind === kind);
    const ends = Array.from({ length: 6 ** dice }, (_, faces) => {
      const roll = (index) => (Math.floor(faces / 6 ** (index - state.draws)) % 6) + 1;
      return bestFrom(play(goblins, state, { seat: 'p1', prompt: id, answer }, roll).state);
    });
    const mean = (key) => ends.reduce((sum, end) => sum + end[key], 0) / ends.length;
    return { success: mean('success'), deaths: mean('deaths') };
  }

  function bestFrom(state) {
    const { attempts, trail, graves } = state.open;
    const [prompt] = goblins.prompts({ seat: 'p1', open: state.open, own: state.own.p1 });
    if (attempts.p1.step === 'done')
      return { success: trail[0].tally.passed, deaths: graves.length };
    const [field] = prompt.fields;
    const values = field.options.filter(({ disabled }) => !disabled).map(({ value }) => value);
    if (prompt.kind === 'mourn') {
      return bruteForce(state, 'mourn', { goblins: values.slice(0, field.min) }, 0);
    }
    const lead = (one, other) =>
      Math.abs(one.success - other.success) > 1e-9
        ? other.success - one.success
        : one.deaths - other.deaths;
    return values
      .map((goblin) => bruteForce(state, 'reroll', { goblin }, goblin === 'stop' ? 0 : 1))
      .sort(lead)[0];
  }

  test.each([
    ['A', 4],
    ['AB', 2],
    ['AD', 5],
    ['AD', 7],
    ['ABC', 6],
    ['ABD', 4],
  ])('%s against brawn %i, as trying every roll does', (letters, difficulty) => {
    const table = atCheck('brawn', difficulty, { options: D8 });
    const expected = bruteForce(table.state, 'send', { goblins: ids(letters) }, letters.length);
    const odds = coached(table, ids(letters));
    expect(odds.chance).toBeCloseTo(expected.success, 9);
    expect(deathsIn(odds)).toBeCloseTo(expected.deaths, 2);
  });

  test('three specialists fail only if six dice do', () => {
    const table = atCheck('brawn', 6, { gang: all('brawn') });
    expect(coached(table, ids('ABC')).chance).toBeCloseTo(1 - (5 / 6) ** 6, 12);
  });

  test('for each reroll that is left, and for keeping the dice', () => {
    const table = reroll(send(atCheck('brawn', 5), 'p1', 'AD', [1, 2]), 'p1', 'D', 3);
    expect(coached(table, ['stop']).text).toBe('0% to succeed, 1 death on average.');
    expect(coached(table, ids('A')).text).toBe('33% to succeed, 0.83 deaths on average.');
    expect(coached(table, ids('D'))).toBeUndefined();
  });
});

test('against an adventurer, the coach averages over the d8', () => {
  const table = openFight(mustered({ players: 2, gang: all('brawn') }), ['guile', 'brawn']);
  const ofThree = CASES.filter(({ dice }) => dice === 3);
  const success = ofThree.reduce((sum, each) => sum + each.success, 0) / 8;
  expect(coached(table, ['0']).chance).toBeCloseTo(success, 12);
  expect(coached(table, ['1']).chance).toBeGreaterThan(success);
  table.move('p1', 'challenge', { foe: '0' });
  expect(coached(table, ids('BCE')).chance).toBeCloseTo(success, 12);
});
