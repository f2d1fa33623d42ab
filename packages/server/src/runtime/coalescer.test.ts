import { Coalescer } from './coalescer.js';

let now;
let coalescer;
beforeEach(() => {
  now = 1_000;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  coalescer = new Coalescer();
});
afterEach(() => jest.restoreAllMocks());

/** Makes requests evenly over a second, taking the tables in turn, and gives what each waited for. */
function second(requests, tables = requests) {
  return Array.from({ length: requests }, (_, n) => {
    now += 1_000 / requests;
    return coalescer.hold(`table ${n % tables}`);
  });
}
const held = (waits) => waits.filter(Boolean).length;

test.each([
  [400, 400],
  [5_000, 20],
])('nothing waits at %i requests a second from %i tables', (requests, tables) => {
  expect(held(second(requests, tables))).toBe(0);
});

test('on a busy server requests go on together, and the next ones wait afresh', async () => {
  second(1_000);
  const waits = second(1_000);
  expect([held(waits), new Set(waits).size]).toEqual([1_000, 1]);
  await waits[0];
  const next = coalescer.hold('another');
  expect(next).toBeDefined();
  expect(next).not.toBe(waits[0]);
});

test('the waiting ends with the rush', () => {
  second(1_000);
  expect(held(second(100).slice(25))).toBe(0);
  second(1_000);
  now += 250;
  expect(coalescer.hold('the first after a silence')).toBeUndefined();
});
