import { TWISTS } from './party.js';
import { campaign } from './testing/campaigns.js';

const GAMES = 1000;

const share = (games, happened) => games.filter(happened).length / games.length;

function withInterval(games, happened) {
  const rate = share(games, happened);
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games.length);
  return `${(rate * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)}`;
}

test('1,000 games a level finish, reach every twist, and have a fair last act', () => {
  const wins = {};
  const report = [];
  for (const level of ['random', 'easy', 'best']) {
    const games = Array.from({ length: GAMES }, (_, seed) => campaign({ seed, level }));
    const lastActs = games.filter(({ twist }) => twist);
    wins[level] = share(games, ({ won }) => won);
    report.push(
      `${level}: wins ${withInterval(games, ({ won }) => won)}; ` +
        `first try ${withInterval(lastActs, ({ firstTry }) => firstTry)} of ${lastActs.length}`,
    );
    expect(games.filter(({ finished }) => !finished)).toEqual([]);
    if (level === 'random') continue;
    expect(new Set(lastActs.map(({ twist }) => twist))).toEqual(new Set(TWISTS));
    const firstTry = share(lastActs, (game) => game.firstTry);
    expect(firstTry).toBeGreaterThanOrEqual(0.45);
    expect(firstTry).toBeLessThanOrEqual(0.85);
  }
  console.log(report.join('\n'));
  expect(wins.best).toBeGreaterThan(wins.easy);
  expect(wins.easy).toBeGreaterThan(wins.random);
});
