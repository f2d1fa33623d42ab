import { linesOf } from './change.js';
import { TABLE_LIMITS } from './limits.js';

test.each([
  [0, 1],
  [TABLE_LIMITS.textBytes, 1],
  [2 * TABLE_LIMITS.textBytes, 0],
])('with %i bytes of talk stored, a note adds %i lines', (talkBytes, lines) => {
  const change = { notes: ['The X-card was lowered.'] };
  expect(linesOf(change, { talkBytes, lastTalkAt: 0 }, 0)).toHaveLength(lines);
});
