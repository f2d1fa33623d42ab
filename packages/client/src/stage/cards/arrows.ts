import type { Placed } from './layout.js';

/** The thing that a key takes the focus to from `from`, if it is a key that does. */
export function reachedBy(key: string, from: Placed, all: readonly Placed[]): Placed | undefined {
  const nearest = (way: 1 | -1): Placed | undefined => {
    const distance = ({ x, y }: Placed): number => Math.hypot(3 * (x - from.x), y - from.y);
    const beyond = all.filter(({ y }) => (y - from.y) * way > 0);
    return beyond.sort((one, other) => distance(one) - distance(other))[0];
  };
  const index = all.indexOf(from);
  switch (key) {
    case 'ArrowLeft':
      return all[index - 1];
    case 'ArrowRight':
      return all[index + 1];
    case 'ArrowUp':
      return nearest(-1);
    case 'ArrowDown':
      return nearest(1);
    case 'Home':
      return all[0];
    case 'End':
      return all.at(-1);
    default:
      return undefined;
  }
}
