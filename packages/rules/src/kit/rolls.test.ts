import { withCounters } from './rolls.js';

const COUNTERS = [
  { label: 'Nerve', value: 2 },
  { label: 'Nerve (spent)', value: 1 },
  { label: 'Bad luck', value: -1 },
  { label: '度胸', value: 3 },
  { label: '6', value: 9 },
];

test.each([
  ['2d6+Nerve', '2d6+2'],
  ['2d6 + NERVE - bad luck', '2d6 + 2 - -1'],
  ['2d6+Nerve (spent)', '2d6+1'],
  ['(Nerve)d6>=4', '2d6>=4'],
  ['1d20<=Nerve', '1d20<=2'],
  ['２ｄ６＋度胸', '２ｄ６＋3'],
  ['2d6+Nerve # hold +Nerve', '2d6+2 # hold +Nerve'],
  ['2d6[+Nerve] Nerve', '2d6[+Nerve] Nerve'],
  ['2d6+Nerves+Luck+6', '2d6+Nerves+Luck+6'],
])('%s is rolled as %s', (dice, filled) => {
  expect(withCounters(dice, COUNTERS)).toBe(filled);
});
