import { seededRandom } from '../../engine/index.js';
import { exactOdds, expectFrequency, fraction } from '../../testing/odds.js';
import { ants } from './index.js';
import { atTheEnd, DOWN, fighting } from './testing/outing.js';

const oddsFor = (table, seat = 'p1') => ants.coach(table.seen(seat), table.prompts(seat));
const HIT_BY_EXO = exactOdds.ants.hitByExo;

/** Makes the same move again and again with fresh dice, and counts when `happened`. */
function countOf(table, trials, move, happened) {
  const { open, own } = table.state;
  const random = seededRandom('ants');
  let hits = 0;
  for (let trial = 0; trial < trials; trial++) {
    move(table.set({ open, own }), (_, sides) => random.roll(sides));
    if (happened(table)) hits++;
  }
  return hits;
}

test.each([
  [-1, 'flier', []],
  [0, 'worker', []],
  [1, 'worker', ['shell']],
  [2, 'soldier', []],
  [3, 'soldier', ['shell']],
  [4, 'weevil', []],
  [5, 'weevil', ['shell']],
])('against Exo %i, the coach and the dice agree with the exact odds', (exo, member, load) => {
  const table = fighting('beetle', 'foes').party({ [member]: { load } });
  const exact = fraction(HIT_BY_EXO[exo]);
  const odds = oddsFor(table, 'gm').find(({ choice }) => choice.values[0] === member);
  expect(odds.chance).toBeCloseTo(exact, 12);
  const strike = (each, dice) => each.strike('beetle', member, dice);
  const hits = countOf(table, 1500, strike, ({ open }) => open.party[member].hp < 10);
  expectFrequency(hits, 1500, exact);
});

test('a commanded attack is certain', () => {
  const odds = oddsFor(fighting('beetle').party({ worker: { commanded: true } }));
  expect(odds.slice(0, 2)).toMatchObject([
    { choice: { field: 'target', values: ['beetle'] }, text: '32% to hit without a command.' },
    { choice: { field: 'actor', values: ['worker'] }, chance: 1 },
  ]);
});

test('a search’s odds follow from the searches so far, not from the hiding number', () => {
  const table = atTheEnd().pass([8]);
  const after = (roll) => oddsFor(table.move('p1', 'site', {}, [roll]).pass())[0].chance;
  expect(oddsFor(table)[0].chance).toBeCloseTo((0.4 + 0.3 + 0.2 + 0.1) / 4);
  expect(after(7)).toBeCloseTo((0.3 + 0.2 + 0.1) / 3);
  expect(after(9)).toBeCloseTo((0.3 + 0.2) / 2);
});

test('a barrier’s odds are those of the whole attempt', () => {
  const hit = fraction(HIT_BY_EXO[3]);
  const pair = atTheEnd().pass([3, 4]).party({ flier: DOWN, weevil: DOWN });
  expect(oddsFor(pair)[0].chance).toBeCloseTo(hit * hit, 12);

  const table = atTheEnd().pass([3, 3]);
  const [{ chance }] = oddsFor(table);
  const attempt = (each, dice) => each.move('p1', 'site', {}, dice);
  expectFrequency(
    countOf(table, 1000, attempt, ({ open }) => open.site.done),
    1000,
    chance,
  );
});
