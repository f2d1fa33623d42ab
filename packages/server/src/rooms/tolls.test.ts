import { Limits, SOCKET_LIMITS } from '../limits/limits.js';
import { chargeForStalling, spendRequest } from './tolls.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const prompts = new Map([['p1', [{ id: 'due' }, { id: 'extra', optional: true }]]]);

/** How many of a command are served before the first refusal, while the clock stands still. */
function served(quota, command, { advancing = false } = {}) {
  let count = 0;
  while (!spendRequest(quota, command)) {
    const state = { version: advancing ? count : 0 };
    chargeForStalling(quota, { position: { prompts, awaited: ['p1'], state } }, 'p1', command);
    quota.waiting--;
    count++;
  }
  return count;
}

const SAY = { type: 'say' };

test.each([
  ['a line of chat', SAY, {}, 300],
  ['a move that is waited for', { type: 'move', prompt: 'due' }, {}, 6_000],
  ['a hint for each move', { type: 'suggest' }, { advancing: true }, 6_000],
  ['an optional move', { type: 'move', prompt: 'extra' }, {}, 286],
  ['the same hint again', { type: 'coach' }, {}, 288],
])('a socket may send %s so many times at once', (_, command, how, times) => {
  expect(served(new Limits().openSocket('home'), command, how)).toBeCloseTo(times, -1);
});

test('its allowance comes back with time, up to the burst', () => {
  const quota = new Limits().openSocket('home');
  served(quota, SAY);
  jest.advanceTimersByTime(1_000);
  expect(served(quota, SAY)).toBe(30);
  jest.advanceTimersByTime(3_600_000);
  expect(served(quota, SAY)).toBe(300);
});

test('more sockets get an address no more than its share, and cost other addresses nothing', () => {
  const limits = new Limits();
  const counts = Array.from({ length: 11 }, () => served(limits.openSocket('home'), SAY));
  expect(counts).toEqual([...Array(10).fill(300), 0]);
  expect(served(limits.openSocket('next door'), SAY)).toBe(300);
});

test('only so many requests wait for a busy table', () => {
  const quota = new Limits().openSocket('home');
  const refusals = Array.from({ length: 200 }, () => spendRequest(quota, SAY));
  expect(refusals.findIndex(Boolean)).toBe(SOCKET_LIMITS.waiting);
});
