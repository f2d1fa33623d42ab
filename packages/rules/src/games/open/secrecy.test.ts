import { checkRandomTables } from './testing/secrecy.js';

test('random tables leak no secret to a seat, a spectator or the file, and all verify', () => {
  const neverMade = checkRandomTables(25, 1);
  expect(neverMade).toEqual([]);
});
