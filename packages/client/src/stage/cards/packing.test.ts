import { inColumns, inRows } from './packing.js';

const corners = ({ boxes }) => boxes.map(({ x, y }) => [x, y]);

test('each card goes to the foot of the shortest column', () => {
  const cards = [200, 50, 50, 100, 50].map((height) => ({ width: 100, height }));
  const packed = inColumns(cards, 2);
  expect(corners(packed).join(' ')).toBe('0,0 110,0 110,60 110,120 0,210');
  expect(packed).toMatchObject({ width: 210, height: 260 });
});

test.each([
  [2, '0,0 70,0'],
  [4, '0,0 44,0 88,0 132,0'],
  [5, '0,0 44,0 88,0 132,0 66,100'],
])('a hand of %i overlaps only when it must, and its rows are centred', (count, places) => {
  const hand = Array(count).fill({ width: 60, height: 90, fanned: 44 });
  expect(corners(inRows(hand, 200)).join(' ')).toBe(places);
});
