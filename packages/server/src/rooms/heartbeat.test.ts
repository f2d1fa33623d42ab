import { Heartbeat } from './heartbeat.js';

let beats, heartbeat;
beforeEach(() => {
  jest.useFakeTimers({ now: 0 });
  beats = [];
  heartbeat = new Heartbeat(25_000, (socket) => beats.push({ socket, at: Date.now() }));
});
afterEach(() => jest.useRealTimers());

const timesOf = (socket) => beats.filter((beat) => beat.socket === socket).map(({ at }) => at);

test('a crowd is pinged a part at a time, and each socket at a steady interval', () => {
  for (let socket = 0; socket < 1_000; socket++) {
    heartbeat.add(socket);
    jest.advanceTimersByTime(1);
  }
  jest.advanceTimersByTime(50_000);
  for (const socket of [0, 199, 200, 999]) {
    const [first, ...later] = timesOf(socket);
    expect(first - socket).toBeLessThanOrEqual(25_000);
    expect(later).toEqual([first + 25_000]);
  }
  const times = new Set(beats.map(({ at }) => at));
  expect([...times].map((time) => beats.filter(({ at }) => at === time).length)).toEqual(
    Array(10).fill(200),
  );
});

test('a newcomer takes a place that was left, and no timer outlasts its sockets', () => {
  const sockets = Array.from({ length: 200 }, (_, socket) => socket);
  sockets.forEach((socket) => heartbeat.add(socket));
  jest.advanceTimersByTime(10_000);
  heartbeat.remove(7);
  heartbeat.add('newcomer');
  jest.advanceTimersByTime(15_000);
  expect([timesOf(7), timesOf('newcomer'), jest.getTimerCount()]).toEqual([[], [25_000], 1]);
  [...sockets, 'newcomer'].forEach((socket) => heartbeat.remove(socket));
  expect(jest.getTimerCount()).toBe(0);
  heartbeat.add('later');
  jest.advanceTimersByTime(25_000);
  expect(timesOf('later')).toEqual([50_000]);
});
