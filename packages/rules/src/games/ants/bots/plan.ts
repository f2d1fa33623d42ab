import { type Answer, must } from '../../../engine/index.js';

/** An answer to the prompt of one kind, and why. */
export interface Plan {
  readonly kind: string;
  readonly answer: Answer;
  readonly reason: string;
}

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return must(items[scores.indexOf(Math.max(...scores))], 'something to choose from');
}
