import { outcomeOf, simulateToEnd } from '../../engine/index.js';
import { setupFor } from '../../testing/stage.js';
import { goblins } from './index.js';

function outcomes(games, strategy, settings) {
  const player = (seat) => (seat === 'gm' ? 'easy' : strategy);
  return Array.from({ length: games }, (_, seed) => {
    const setup = setupFor(goblins, settings(seed));
    return outcomeOf(goblins, simulateToEnd(goblins, { setup, seed, strategy: player }))?.name;
  });
}

test('10,000 games of random play end, at every player count and setting', () => {
  const ends = outcomes(10_000, 'random', (seed) => ({
    players: (seed % 6) + 1,
    options: { difficultyDie: seed % 12 < 6 ? 6 : 8, alarm: seed % 24 < 12 },
  }));
  expect(new Set(ends)).toEqual(new Set(['won', 'lost']));
});

test.each([
  { players: 1, options: {} },
  { players: 2, options: {} },
  { players: 1, options: { difficultyDie: 8, alarm: true } },
  { players: 3, options: { difficultyDie: 8, alarm: true } },
])('the best bot beats the easy bot and random play with $players and $options', (settings) => {
  const games = 3000;
  const [best, easy, random] = ['best', 'easy', 'random'].map((strategy) => {
    const won = outcomes(games, strategy, () => settings).filter((name) => name === 'won');
    const rate = won.length / games;
    return { strategy, rate, margin: 1.96 * Math.sqrt((rate * (1 - rate)) / games) };
  });
  console.info(JSON.stringify([settings, best, easy, random]));
  for (const other of [easy, random]) {
    expect(best.rate - other.rate).toBeGreaterThan(Math.hypot(best.margin, other.margin));
  }
});
