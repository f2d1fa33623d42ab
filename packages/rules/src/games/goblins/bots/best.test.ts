import { botChoice, seededRandom } from '../../../engine/index.js';
import { goblins } from '../index.js';
import { all, atCheck, ids, leave, mustered, openFight, send } from '../testing/warren.js';

const choice = (table) => botChoice(goblins, table.state, 'p1', seededRandom(0), 'best');

test('it risks one goblin, the least needed, on a check that cannot be met', () => {
  const table = atCheck('guile', 8, { options: { difficultyDie: 8 } });
  expect(choice(leave(table, 'p1', 'BCE')).answer).toEqual({ goblins: ids('B') });
});

test('it risks no double on a check that cannot fail', () => {
  expect(choice(atCheck('guile', 1)).answer.goblins).toHaveLength(1);
});

test('it sends its specialists into a fair check, and says why', () => {
  const { answer, reason } = choice(atCheck('brawn', 4));
  expect(answer).toEqual({ goblins: ids('AD') });
  expect(reason).toMatch(/^Sending A and D gives the fewest deaths: 9\d% to succeed/);
});

test.each([
  { faces: [5, 1], goblin: 'stop', why: 'keeps a clean success' },
  { faces: [5, 5], goblin: '0', why: 'breaks a double' },
])('it $why', ({ faces, goblin }) => {
  expect(choice(send(atCheck('brawn', 4), 'p1', 'AB', faces)).answer).toEqual({ goblin });
});

test('it will not risk a double for a success that cannot come', () => {
  const table = atCheck('brawn', 7, { options: { difficultyDie: 8 } });
  expect(choice(send(table, 'p1', 'AD', [1, 2])).answer).toEqual({ goblin: 'stop' });
});

test('it fights the adventurer against whom it can reroll', () => {
  const table = mustered({ players: 3, gang: all('guile') });
  expect(choice(openFight(table, ['brawn', 'guile', 'agility'])).answer).toEqual({ foe: '1' });
});

test('it gives up the goblin that no standing adventurer calls for', () => {
  const table = openFight(mustered({ players: 2 }), ['agility', 'brawn']);
  send(table.move('p1', 'challenge', { foe: '0' }), 'p1', 'AB', [6, 6, 1]);
  expect(choice(table).answer).toEqual({ goblins: ids('B') });
});
