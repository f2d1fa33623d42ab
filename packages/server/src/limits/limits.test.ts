import { callers, Limits } from './limits.js';
import { RequestCosts } from './request-costs.js';
import { LIMITS } from './values.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** How many requests are served before the first refusal, while the clock stands still. */
function served(limits, caller, cost = () => 1) {
  for (let count = 0; ; count++) {
    try {
      limits.take(caller, cost(count));
    } catch (error) {
      expect(error.code).toBe('rate-limited');
      return count;
    }
  }
}

const needs = (_seat, prompt) => prompt === 'due';

test.each([
  ['a line of chat', { type: 'say' }, false, 360],
  ['a move that is waited for', { type: 'move', prompt: 'due' }, false, 7_160],
  ['a hint for each move', { type: 'suggest' }, true, 7_160],
  ['an optional move', { type: 'move', prompt: 'extra' }, false, 360],
  ['the same hint again', { type: 'coach' }, false, 362],
])('a seat may send %s so many times at once', (_, command, advancing, times) => {
  const costs = new RequestCosts();
  const cost = (count) =>
    costs.of(command, { needs, state: { version: advancing ? count : 0 } }, 'p1');
  expect(served(new Limits(), callers.seat('home', 'ada'), cost)).toBeCloseTo(times, -1);
});

test('a person’s allowance comes back with time, up to the burst', () => {
  const limits = new Limits();
  const cy = callers.spectator('home', 'cy');
  served(limits, cy);
  jest.advanceTimersByTime(1_001);
  expect(served(limits, cy)).toBeCloseTo(30, -1);
  jest.advanceTimersByTime(3_600_000);
  expect(served(limits, cy)).toBeCloseTo(300, -1);
});

test('more people get an address no more than its pool, and cost other addresses nothing', () => {
  const limits = new Limits();
  const counts = Array.from({ length: 12 }, (_, n) =>
    served(limits, callers.spectator('club', `v${n}`)),
  );
  expect(counts.reduce((sum, count) => sum + count)).toBeCloseTo(LIMITS.pool.burst, -1);
  expect(served(limits, callers.spectator('next door', 'di'))).toBeCloseTo(300, -1);
});

test('whatever others do at an address, a seat can move and a right code gets in', () => {
  const limits = new Limits();
  served(limits, callers.stranger('club'));
  for (let n = 0; n < 20; n++) {
    for (const kind of ['seat', 'spectator', 'rejoining', 'newcomers'])
      served(limits, callers[kind]('club', `v${n}`));
  }
  for (const kind of ['seat', 'rejoining', 'newcomers']) {
    expect(served(limits, callers[kind]('club', 'ada'))).toBe(LIMITS.reserve.burst);
  }
});

describe('the sockets of an address', () => {
  const socket = (person, isSpectator = true) => ({
    address: 'club',
    person,
    isSpectator,
    probe: jest.fn(),
  });

  test('count each spectator once, and are probed when there is no room', () => {
    const { connections } = new Limits();
    const held = Array.from({ length: 998 }, (_, n) => socket(`v${n % 499}`));
    [...held, socket('ada', false)].forEach((each) => connections.joined(each, {}));
    connections.requireRoomForSpectator('club');
    connections.joined(socket('last'), {});
    expect(() => connections.requireRoomForSpectator('club')).toThrow('500 spectators');
    expect(held[0].probe).toHaveBeenCalled();
  });

  test('stop it from opening more tables', () => {
    const limits = new Limits();
    for (let n = 0; n < LIMITS.socketsPerAddress; n++)
      limits.connections.joined(socket(`p${n}`, false), {});
    expect(() => limits.takeNewTable('club')).toThrow('2,000 connections');
  });
});
