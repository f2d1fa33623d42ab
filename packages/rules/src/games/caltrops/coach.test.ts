import { botChoice, play, seededDice, seededRandom } from '../../engine/index.js';
import { exactOdds, expectFrequency, fraction } from '../../testing/odds.js';
import { caltrops } from './index.js';
import { battleChance } from './odds.js';
import { battleOf, battle, duel, stronghold, thrownDuel, war } from './testing/positions.js';

const { battleWinByTotal, battleWinByHighestDie, duelDefenderWinByTotal } = exactOdds.caltrops;
const TRIALS = 3000;

const BATTLES = Object.entries({ total: battleWinByTotal, highest: battleWinByHighestDie }).flatMap(
  ([scoring, table]) =>
    Object.entries(table).map(([pools, chance]) => {
      const [mine, theirs] = pools.split('v').map(Number);
      return { scoring, mine, theirs, chance: fraction(chance) };
    }),
);

const DUELS = Object.entries(duelDefenderWinByTotal).map(([name, chance]) => {
  const [defending, attacking, rerolls] = name.match(/\d/g).map(Number);
  return { defending, attacking, rerolls, chance };
});

const coached = (table, seat) => caltrops.coach(table.seen(seat), table.prompts(seat));
const chances = (table, seat) => coached(table, seat).map(({ chance }) => chance);
const near = (...exact) => exact.map((chance) => expect.closeTo(chance, 5));

/** Has best bots play on from the staged position, many times over, and counts p1's wins. */
function winsFrom(table, seed, winner) {
  const [dice, random] = [seededDice(seed), seededRandom(seed)];
  let wins = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    let { state } = table;
    while (!winner(state.open)) {
      const seat = state.open.throws.p2 ? 'p1' : 'p2';
      const { prompt, answer } = botChoice(caltrops, state, seat, random, 'best');
      ({ state } = play(caltrops, state, { seat, prompt: prompt.id, answer }, dice));
    }
    wins += Number(winner(state.open) === 'p1');
  }
  return wins;
}

describe.each(BATTLES)('$mine against $theirs by $scoring', ({ mine, theirs, scoring, chance }) => {
  test('has the exact odds', () => {
    expect(battleChance(mine, theirs, scoring)).toBeCloseTo(chance, 12);
  });

  const table = battleOf(mine, theirs, scoring);
  if (!table) return;

  test('is coached at them, and won that often', () => {
    expect(chances(table, 'p1')).toEqual(near(chance));
    const victor = ({ rights }) =>
      Object.keys(rights).find((seat) => rights[seat].part === 'fight');
    expectFrequency(winsFrom(table, `${mine} ${theirs} ${scoring}`, victor), TRIALS, chance);
  });
});

test.each(DUELS)(
  'a duel of $defending against $attacking with $rerolls rerolls is coached and won at its odds',
  ({ chance, ...pools }) => {
    const table = duel(pools);
    expect([...chances(table, 'p1'), ...chances(table, 'p2')]).toEqual(near(chance, 1 - chance));
    const wins = winsFrom(table, JSON.stringify(pools), ({ result }) => result?.winner);
    expectFrequency(wins, TRIALS, chance);
  },
);

test('a pick is coached against each team that the rival has left', () => {
  const [sword] = coached(war({ p2: '021' }).move('p1', 'roleplay'), 'p1');
  const exact = (fraction(battleWinByTotal['3v1']) + fraction(battleWinByTotal['2v3'])) / 2;
  expect(sword).toMatchObject({
    choice: { field: 'team', values: ['sword'] },
    chance: expect.closeTo(exact, 12),
    text: 'Wins over 99% against Shuriken and 13% against Lotus.',
  });
});

test('a throw is coached against what the rival has thrown', () => {
  const table = battle('sword', 'sword').move('p2', 'throw', {}, [3]);
  expect(chances(table, 'p1')).toEqual(near(1 / 4 + 1 / 4 / 2));
});

test('a stance is coached against the rival’s, or against roleplay until that is known', () => {
  const exact = (pools) => duelDefenderWinByTotal[`${pools},rerolls=3`];
  const table = stronghold();
  expect(chances(table, 'p1')).toEqual(near(exact('4v4'), exact('3v4')));
  table.move('p1', 'stance', { stance: 'decline' });
  expect(chances(table, 'p2')).toEqual(near(1 - exact('3v4'), 1 - exact('3v3')));
});

test.each(['p1', 'p2'])(
  'the odds after %s throws in the duel average out to those before',
  (first) => {
    const faces = [1, 2, 3, 4];
    const throws = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));
    const second = first === 'p1' ? 'p2' : 'p1';
    const after = throws.flatMap((each) => chances(duel().move(first, 'throw', {}, each), second));
    expect(chances(duel(), second)).toEqual(near(after.reduce((a, b) => a + b) / throws.length));
  },
);

test('each reroll is coached, and so is stopping on a tie', () => {
  const tied = thrownDuel([1, 3, 4], [2, 3, 3], { rerolls: 1 });
  const [kept, spent] = [duelDefenderWinByTotal['3v3,rerolls=1'], 1 / 2];
  expect(chances(tied, 'p1')).toEqual(near(3 / 4 + spent / 4, 1 / 4 + spent / 4, spent / 4, kept));
});
