import type { SeatId } from '../../engine/index.js';
import { attemptOf, GOBLIN_DIE, goblinOf, type Open, type Roll } from './state.js';

interface Faced {
  readonly face: number;
}

export function highest(rolls: readonly Faced[]): number {
  return Math.max(...rolls.map(({ face }) => face));
}

export function succeeds(rolls: readonly Faced[], difficulty: number): boolean {
  return highest(rolls) >= difficulty;
}

export function canBeMet(difficulty: number): boolean {
  return difficulty <= GOBLIN_DIE;
}

/** What a roll costs if it stands. */
export interface Casualties<R> {
  /** The lowest roller, if the check failed. */
  readonly lowest: R | undefined;
  /** The dice of a double or triple, without the one that failure took. */
  readonly matching: readonly R[];
  /** How many of `matching` die: one for a double, two for a triple. */
  readonly toll: number;
}

/** Deaths add up and fall on different goblins: failure first, then the double or triple. */
export function casualties<R extends Faced>(
  rolls: readonly R[],
  difficulty: number,
): Casualties<R> {
  const lowest = succeeds(rolls, difficulty)
    ? undefined
    : rolls.reduce((low, roll) => (roll.face < low.face ? roll : low));
  const match = rolls.filter((roll) =>
    rolls.some((other) => other !== roll && other.face === roll.face),
  );
  const matching = match.filter((roll) => roll !== lowest);
  return { lowest, matching, toll: Math.max(0, match.length - 1) };
}

export function deathsOf(rolls: readonly Faced[], difficulty: number): number {
  const { lowest, toll } = casualties(rolls, difficulty);
  return (lowest ? 1 : 0) + toll;
}

/** A die may be rerolled once a check, if its specialty is the check's trait. */
export function rerollable(open: Open, seat: SeatId): Roll[] {
  const { rolls, trait } = attemptOf(open, seat);
  return rolls.filter(
    ({ goblin, rerolled }) => !rerolled && goblinOf(open, seat, goblin).specialty === trait,
  );
}
