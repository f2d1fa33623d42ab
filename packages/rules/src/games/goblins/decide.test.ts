import { about } from './about.js';
import {
  alive,
  all,
  atCheck,
  beforeFight,
  ids,
  leave,
  mustered,
  openCheck,
  openFight,
  reroll,
  send,
  warren,
} from './testing/warren.js';

/** A guile check for a gang of brawn: no rerolls, and no choice of who dies. */
const plainCheck = (difficulty, settings) =>
  atCheck('guile', difficulty, { gang: all('brawn'), ...settings });

const kinds = (table, seat) => table.prompts(seat).map(({ kind }) => kind);

describe('set-up', () => {
  test('a GM and one to six players', () => {
    expect(about).toMatchObject({ gm: true, players: { min: 1, max: 6 } });
  });

  test('each player is offered five goblins with names that nobody else has', () => {
    const gangs = Object.values(warren({ players: 6 }).open.gangs);
    expect(gangs.map((gang) => gang.length)).toEqual([5, 5, 5, 5, 5, 5]);
    expect(new Set(gangs.flat().map(({ name }) => name)).size).toBe(30);
  });

  test('a gang may be any mix of colours', () => {
    const gang = ['guile', 'guile', 'guile', 'guile', 'agility'];
    expect(mustered({ gang }).open.gangs.p1.map(({ specialty }) => specialty)).toEqual(gang);
  });

  test('an owner may rename a goblin, and a blank name keeps the generated one', () => {
    const table = warren().move('p1', 'muster', { name1: ' <b>Žluť</b> ', name2: '  ' });
    expect(table.open.gangs.p1.slice(0, 2).map(({ name }) => name)).toEqual([
      '<b>Žluť</b>',
      'Grub',
    ]);
  });

  test('two goblins of a gang cannot share a name', () => {
    expect(() => warren().move('p1', 'muster', { name5: 'SNAG' })).toThrow(
      'Two of your goblins are called “SNAG”',
    );
  });

  test('everyone musters at once, and then the GM is awaited', () => {
    const table = warren({ players: 2 });
    expect(table.awaited).toEqual(['p1', 'p2']);
    expect(table.move('p2', 'muster').awaited).toEqual(['p1']);
    expect(table.move('p1', 'muster').awaited).toEqual(['gm']);
  });
});

describe('a scene', () => {
  test.each([
    [1, 'brawn'],
    [2, 'guile'],
    [3, 'agility'],
  ])('a %i on the d3 makes its trait %s, and a d6 is its difficulty', (face, trait) => {
    const table = mustered().move('gm', 'scene', {}, [face, 5]);
    expect(table.seen(null).open.trail).toEqual([{ trait, difficulty: 5, tally: null }]);
    expect(table.log()[1]).toContain('difficulty 5. Both were rolled.');
  });

  test('the difficulty die is a d6 unless the table chose a d8', () => {
    expect(() => mustered().move('gm', 'scene', {}, [1, 7])).toThrow('A d6 cannot show 7');
    const table = mustered({ options: { difficultyDie: 8 } }).move('gm', 'scene', {}, [1, 8]);
    expect(table.log()[1]).toContain('8 cannot be met');
    expect(table.move('gm', 'open').prompt('p1', 'send').help).toContain('8 cannot be met');
  });

  test.each([
    [{ trait: 'guile', difficulty: '2' }, [], 'trait and difficulty'],
    [{ trait: 'guile' }, [2], 'trait'],
    [{ difficulty: '2' }, [2], 'difficulty'],
  ])('a GM may choose %j, and the log says so', (answer, dice, chosen) => {
    expect(mustered().move('gm', 'scene', answer, dice).log()).toEqual([
      'Scene 1 of 5',
      `Guile check, difficulty 2. The GM chose the ${chosen} instead of rolling.`,
    ]);
  });

  test('a GM cannot choose a difficulty that the die does not have', () => {
    expect(() => mustered().move('gm', 'scene', { difficulty: '7' })).toThrow('not a choice');
  });

  test('goblins are sent only once the GM has had time to narrate', () => {
    const table = mustered({ players: 2 }).move('gm', 'scene', {}, [1, 1]);
    expect(table.awaited).toEqual(['gm']);
    expect(table.move('gm', 'open', { line: 'The roof groans.' }).log()).toEqual([
      'The roof groans.',
    ]);
    expect(table.awaited).toEqual(['p1', 'p2']);
  });

  test('players take the check in any order, and the story goes on, pass or fail', () => {
    const table = plainCheck(4, { players: 2 });
    expect(send(table, 'p2', 'A', [1]).awaited).toEqual(['p1']);
    expect(send(table, 'p1', 'A', [6]).prompt('gm', 'scene').title).toBe('Set scene 2');
    expect(table.open.trail[0].tally).toEqual({ passed: 1, failed: 1, alarm: false });
  });

  test('a scene waits for a player who is still rerolling, even if another is wiped out', () => {
    const table = leave(atCheck('brawn', 4, { players: 2 }), 'p2', 'B');
    send(table, 'p1', 'A', [1]);
    expect(send(table, 'p2', 'B', [1]).awaited).toEqual(['p1']);
  });

  test('four checks come before the fight', () => {
    const table = mustered({ gang: all('brawn') });
    for (let scene = 1; scene <= 4; scene++) send(openCheck(table, 'guile', 1), 'p1', 'A', [1]);
    expect(table.move('gm', 'scene', {}, [1, 2]).log()).toEqual([
      'Scene 5: the fight',
      '1 adventurer breaks in: Aldric the wizard.',
    ]);
  });
});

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

  test('the log says why each goblin died, failure first', () => {
    expect(send(plainCheck(4), 'p1', 'ABC', [2, 2, 2]).log()).toEqual([
      'Player 1 sends A, B and C, who roll 2, 2 and 2.',
      'Player 1’s gang fails, with 2 against 4.',
      'A dies, having rolled lowest (2) in a failed check against 4.',
      'B dies, having rolled a triple 2.',
      'C dies, having rolled a triple 2.',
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
    expect(table.prompt('p1', 'reroll').title).toBe('You have 1, 3 against 4');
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

describe('the fight', () => {
  const fight = (traits, gang = all('brawn')) =>
    openFight(mustered({ players: traits.length, gang }), traits);
  const attack = (table, seat, foe, letters, faces) =>
    send(table.move(seat, 'challenge', { foe: String(foe) }), seat, letters, faces);

  test('as many adventurers come as players started, of classes that everyone sees', () => {
    const table = beforeFight(leave(mustered({ players: 3 }), 'p2', ''));
    expect(table.move('gm', 'scene', {}, [1, 1, 1, 1, 2, 3]).log(null)[1]).toBe(
      '3 adventurers break in: Aldric the fighter, Brenna the wizard and Cedric the rogue.',
    );
  });

  test('the d8 is rolled only once the goblins are sent, and is the difficulty', () => {
    const table = fight(['guile', 'agility']).move('p1', 'challenge', { foe: '1' }, []);
    send(table, 'p1', 'A', [4, 5]);
    expect(table.open.attempts.p1).toMatchObject({ trait: 'agility', difficulty: 5 });
    expect([alive(table), table.open.defeated]).toEqual(['BCDE', []]);
  });

  test.each([7, 8])('a %i cannot be met, and the log says so', (face) => {
    const table = send(fight(['guile']), 'p1', 'A', [6, face]);
    expect(table.log()[0]).toContain(`${face} cannot be met`);
    expect([alive(table), table.open.defeated]).toEqual(['BCDE', []]);
  });

  test('the d8 is never part of a double', () => {
    expect(alive(send(fight(['guile']), 'p1', 'A', [4, 4]))).toBe('ABCDE');
  });

  test('the class is the trait, and a reroll leaves the d8 alone', () => {
    const table = reroll(send(fight(['brawn']), 'p1', 'A', [1, 5]), 'p1', 'A', 5);
    expect(table.log()).toContain('Player 1’s gang succeeds, with 5 against 5.');
  });

  test('one success defeats an adventurer, even if goblins die doing it', () => {
    const table = attack(fight(['guile', 'guile', 'guile']), 'p1', 1, 'ABC', [5, 5, 5, 2]);
    expect([alive(table), table.open.defeated]).toEqual(['CDE', [1]]);
    expect(() => table.move('p2', 'challenge', { foe: '1' })).toThrow(
      'Brenna is already defeated.',
    );
  });

  test('players take turns in seat order, round and round, until none stands', () => {
    const table = fight(['guile', 'guile']);
    expect(() => table.move('p2', 'challenge', { foe: '0' })).toThrow('not your turn');
    expect(attack(table, 'p1', 0, 'A', [1, 2]).awaited).toEqual(['p2']);
    expect(attack(table, 'p2', 0, 'A', [6, 2]).awaited).toEqual(['p1']);
    expect(table.outcome).toBeUndefined();
    expect(send(table, 'p1', 'B', [6, 2]).outcome).toMatchObject({
      name: 'won',
      winners: ['p1', 'p2'],
    });
  });

  test('the last deaths are mourned before the game is won', () => {
    const gang = ['brawn', 'guile', 'guile', 'guile', 'guile'];
    const table = send(fight(['agility'], gang), 'p1', 'AB', [6, 6, 1]);
    expect(table.outcome).toBeUndefined();
    expect(table.move('p1', 'mourn', { goblins: ids('B') }).outcome.name).toBe('won');
  });

  test('the band loses when the last goblin dies', () => {
    const table = send(leave(fight(['guile']), 'p1', 'A'), 'p1', 'A', [1, 2]);
    expect(table.outcome).toMatchObject({ name: 'lost', winners: [] });
  });
});

describe('a player with no goblins', () => {
  const bereft = (options) =>
    leave(mustered({ players: 2, gang: all('brawn'), options }), 'p1', '');

  test('is skipped in a check, and may still narrate', () => {
    const table = openCheck(bereft(), 'guile', 1);
    expect([table.awaited, kinds(table, 'p1')]).toEqual([['p2'], ['aside']]);
    expect(table.move('p1', 'aside', { line: 'Boo, says a ghost.' }).log()).toEqual([
      'Boo, says a ghost.',
    ]);
    expect(send(table, 'p2', 'A', [1]).awaited).toEqual(['gm']);
  });

  test('is skipped in the fight, and wins with the band', () => {
    const table = openFight(bereft(), ['guile', 'guile']).move('p2', 'challenge', { foe: '0' });
    expect(send(table, 'p2', 'A', [6, 1]).awaited).toEqual(['p2']);
    expect(send(table, 'p2', 'A', [6, 1]).outcome.winners).toEqual(['p1', 'p2']);
  });

  test('does not count toward the alarm', () => {
    const table = send(openCheck(bereft({ alarm: true }), 'guile', 4), 'p2', 'A', [6]);
    expect(table.open.trail[0].tally).toEqual({ passed: 1, failed: 0, alarm: false });
  });

  test('loses with the band when the last goblin dies, in whatever scene', () => {
    const table = openCheck(leave(bereft(), 'p2', 'AB'), 'guile', 4);
    expect(send(table, 'p2', 'AB', [1, 1]).outcome.name).toBe('lost');
  });
});

describe('the alarm', () => {
  test.each([
    { options: {}, faces: [1, 1], party: 2 },
    { options: { alarm: true }, faces: [1, 1], party: 3 },
    { options: { alarm: true }, faces: [1, 6], party: 3 },
    { options: { alarm: true }, faces: [6, 6], party: 2 },
    { options: { alarm: true }, faces: [1, 6, 6], party: 3 },
    { options: { alarm: true }, faces: [1, 1, 6], party: 4 },
  ])('with $options, $faces against 4 brings $party', ({ options, faces, party }) => {
    const table = plainCheck(4, { players: faces.length, options });
    faces.forEach((face, place) => send(table, `p${place + 1}`, 'A', [face]));
    expect(table.log().at(-1).includes('alarm is raised')).toBe(party > faces.length);
    expect(openFight(table, Array(party).fill('guile')).open.adventurers).toHaveLength(party);
  });

  test('each of the four scenes can raise it', () => {
    const table = mustered({ players: 6, gang: all('brawn'), options: { alarm: true } });
    for (const letter of 'ABCD') {
      openCheck(table, 'guile', 6);
      for (const seat of table.awaited) send(table, seat, letter, [1]);
    }
    expect(table.move('gm', 'scene', {}, () => 1).open.adventurers).toHaveLength(10);
  });
});
