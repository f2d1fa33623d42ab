import {
  alive,
  atCheck,
  ids,
  leave,
  mustered,
  openCheck,
  openFight,
  plainCheck,
  reroll,
  send,
} from './testing/warren.js';

describe('a check', () => {
  test.each([
    ['', 'you chose 0'],
    ['ABCD', 'takes from 1 to 3; you chose 4'],
    ['AA', 'the same choice twice'],
    ['AE', 'E is dead.'],
    ['F', 'That goblin is not in your gang.'],
  ])('sending "%s" is refused', (letters, why) => {
    expect(() => send(leave(plainCheck(4), 'p1', 'ABCD'), 'p1', letters, [])).toThrow(why);
  });

  test.each([
    { faces: [4], success: true, left: 'ABCDE' },
    { faces: [3], success: false, left: 'BCDE' },
    { faces: [1, 2, 5], success: true, left: 'ABCDE' },
    { faces: [3, 1, 2], success: false, left: 'ACDE' },
    { faces: [6, 6], success: true, left: 'BCDE' },
    { faces: [2, 2], success: false, left: 'CDE' },
    { faces: [1, 1, 3], success: false, left: 'CDE' },
    { faces: [1, 3, 3], success: false, left: 'CDE' },
    { faces: [3, 3, 1], success: false, left: 'BDE' },
    { faces: [2, 2, 2], success: false, left: 'DE' },
    { faces: [5, 5, 5], success: true, left: 'CDE' },
    { faces: [2, 2, 6], success: true, left: 'BCDE' },
    { faces: [6, 2, 2], success: true, left: 'ACDE' },
  ])('$faces against 4 leaves $left', ({ faces, success, left }) => {
    const table = send(plainCheck(4), 'p1', 'ABC'.slice(0, faces.length), faces);
    expect(table.events.find(({ type }) => type === 'judged').success).toBe(success);
    expect(alive(table)).toBe(left);
  });

  test('the story says why each goblin died, failure first', () => {
    expect(send(plainCheck(4), 'p1', 'ABC', [2, 2, 2]).log()).toEqual([
      'Player 1 sends A, B and C, who roll 2, 2 and 2.',
      'Player 1’s gang fails, with 2 against 4.',
      'A dies, having rolled lowest (2) in a failed check against 4.',
      'B dies, having rolled a triple 2.',
      'C dies, having rolled a triple 2.',
      ...[...'ABC'].map((name) => expect.stringContaining(`${name}’s last words`)),
    ]);
  });

  test('of goblins alike, the first in the gang dies, in whatever order they were sent', () => {
    expect(alive(send(plainCheck(4), 'p1', 'DB', [5, 5]))).toBe('ACDE');
  });
});

describe('rerolls', () => {
  test('only a specialist in the trait may reroll', () => {
    const table = send(atCheck('brawn', 4), 'p1', 'AB', [1, 2]);
    expect(() => reroll(table, 'p1', 'B')).toThrow('B’s specialty is guile, not brawn.');
    expect(() => reroll(table, 'p1', 'D')).toThrow('You did not send that goblin.');
    expect(alive(reroll(table, 'p1', 'A', 4))).toBe('ABCDE');
  });

  test('each die once, one at a time, in any order', () => {
    const table = reroll(send(atCheck('brawn', 4), 'p1', 'AD', [1, 2]), 'p1', 'D', 3);
    expect(table.prompt('p1', 'reroll').title).toBe('You have 1 and 3 against 4');
    expect(() => reroll(table, 'p1', 'D')).toThrow('D has already rerolled in this check.');
    expect(reroll(table, 'p1', 'A', 6).awaited).toEqual(['gm']);
  });

  test.each([
    ['the check is over', () => send(atCheck('brawn', 4), 'p1', 'A', [1])],
    ['a double is to be mourned', () => send(atCheck('brawn', 4), 'p1', 'AB', [1, 5])],
    [
      'the fight has passed to another player',
      () => {
        const table = openFight(mustered({ players: 2 }), ['brawn', 'brawn']);
        return send(table.move('p1', 'challenge', { foe: '0' }), 'p1', 'A', [1, 2]);
      },
    ],
  ])('a second reroll is refused with the rule when %s', (_, rolled) => {
    const table = reroll(rolled(), 'p1', 'A', 5);
    expect(() => reroll(table, 'p1', 'A')).toThrow('A die may be rerolled only once');
  });

  test('the new face stands, even if it is worse', () => {
    expect(alive(reroll(send(atCheck('brawn', 4), 'p1', 'A', [6]), 'p1', 'A', 1))).toBe('BCDE');
  });

  test('a player may stop, and is told first what that will cost', () => {
    const table = send(atCheck('brawn', 4), 'p1', 'AD', [2, 1]);
    expect(table.prompt('p1', 'reroll').fields[0].options[0].detail).toBe(
      'A failure: D dies for rolling lowest.',
    );
    expect(alive(table.move('p1', 'reroll', { goblin: 'stop' }))).toBe('ABCE');
  });

  test.each([
    ['break', [5, 5], 'ABCDE', 6],
    ['make', [1, 5], 'BCDE', 5],
  ])('a reroll can %s a double', (_, faces, left, face) => {
    const table = reroll(send(atCheck('brawn', 4), 'p1', 'AD', faces), 'p1', 'A', face);
    expect(alive(table.move('p1', 'reroll', { goblin: 'stop' }))).toBe(left);
  });

  test('a die may be rerolled again in the next check', () => {
    const table = reroll(send(atCheck('brawn', 4), 'p1', 'A', [1]), 'p1', 'A', 6);
    send(openCheck(table, 'brawn', 4), 'p1', 'A', [1]);
    expect(alive(reroll(table, 'p1', 'A', 6))).toBe('ABCDE');
  });
});

describe('who dies, where specialties differ', () => {
  const gang = ['brawn', 'guile', 'brawn', 'guile', 'guile'];
  const rolled = (faces) => send(atCheck('agility', 4, { gang }), 'p1', 'ABC', faces);

  test.each([
    { faces: [5, 5, 1], offered: 'AB', picks: 'B', left: 'ACDE' },
    { faces: [5, 5, 5], offered: 'ABC', picks: 'BC', left: 'ADE' },
    { faces: [1, 3, 3], offered: 'BC', picks: 'C', left: 'BDE' },
  ])('after $faces the owner picks among $offered', ({ faces, offered, picks, left }) => {
    const table = rolled(faces);
    const [field] = table.prompt('p1', 'mourn').fields;
    expect(field.options.map(({ value }) => value)).toEqual(ids(offered));
    expect(alive(table.move('p1', 'mourn', { goblins: ids(picks) }))).toBe(left);
    expect(table.awaited).toEqual(['gm']);
  });

  test.each([
    { faces: [1, 1, 3], left: 'CDE' },
    { faces: [2, 2, 2], left: 'DE' },
    { faces: [5, 1, 5], left: 'BCDE' },
  ])('after $faces there is nothing to pick', ({ faces, left }) => {
    const table = rolled(faces);
    expect([alive(table), table.awaited]).toEqual([left, ['gm']]);
  });

  test.each([
    ['C', 'Only a goblin whose die matched'],
    ['AB', 'exactly 1'],
    ['', 'exactly 1'],
  ])('giving up "%s" for a double is refused', (picks, why) => {
    expect(() => rolled([5, 5, 1]).move('p1', 'mourn', { goblins: ids(picks) })).toThrow(why);
  });
});
