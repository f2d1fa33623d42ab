import { checkRandomTables } from './testing/secrecy.js';

test.each([2, 3, 4, 5])('250 random tables from seed %i leak nothing, and all verify', (seed) => {
  const neverMade = checkRandomTables(250, seed);
  expect(neverMade).toEqual([]);
});
