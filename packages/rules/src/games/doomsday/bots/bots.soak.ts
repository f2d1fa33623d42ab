import { outcomeOf, simulateToEnd } from '../../../engine/index.js';
import { setupFor } from '../../../testing/stage.js';
import { DECK, sorted } from '../cards.js';
import { doomsday } from '../index.js';

function games(count, players, strategy) {
  const setup = setupFor(doomsday, { players });
  return Array.from({ length: count }, (_, seed) =>
    simulateToEnd(doomsday, { setup, seed, strategy }),
  );
}

const share = (states, won) =>
  states.filter((state) => won(outcomeOf(doomsday, state))).length / states.length;

/** The half-width of a 95% confidence interval. */
const margin = (rate, count) => 1.96 * Math.sqrt((rate * (1 - rate)) / count);

test('10,000 games of every size and strategy end with all 52 cards on the table', () => {
  const strategies = ['easy', 'random', 'best'];
  for (let seed = 0; seed < 10_000; seed++) {
    const setup = setupFor(doomsday, { players: 1 + (seed % 7) });
    const state = simulateToEnd(doomsday, { setup, seed, strategy: () => strategies[seed % 3] });
    const { hands, pile, discards } = state.open;
    const held = Object.values(hands).flatMap(({ known }) => known);
    expect(outcomeOf(doomsday, state)).toBeDefined();
    expect(sorted([...held, ...pile, ...discards])).toEqual(DECK);
  }
});

test.each([
  { players: 1, advised: 0.13 },
  { players: 2, advised: 0.5 },
  { players: 3, advised: 0.75 },
  { players: 4, advised: 0.92 },
])('$players playing plainly win about $advised, as the lobby says', ({ players, advised }) => {
  const played = games(1000, players, () => 'easy');
  const rate = share(played, ({ name }) => name === 'cult');
  expect(Math.abs(rate - advised)).toBeLessThan(0.01 + margin(advised, played.length));
});

test.each([1, 2, 3])('at a table of %i, best wins more often than easy and random', (players) => {
  const count = 1500;
  const [best, ...others] = ['best', 'easy', 'random'].map((level) => {
    const played = games(count, players, (seat) => (seat === 'p1' ? level : 'easy'));
    return share(played, ({ winners }) => winners.includes('p1'));
  });
  for (const other of others) {
    expect(best - other).toBeGreaterThan(Math.hypot(margin(best, count), margin(other, count)));
  }
});
