import { total } from '../../engine/index.js';
import { score } from './pools.js';
import type { Scoring } from './state.js';

export const FACES = [1, 2, 3, 4] as const;

export interface Throw {
  /** Lowest first. */
  readonly faces: readonly number[];
  readonly chance: number;
}

/** The same number for the same faces in any order: a count of each face, in base 5. */
export function throwKey(faces: readonly number[]): number {
  return faces.reduce((key, face) => key + 5 ** (face - 1), 0);
}

/** Every different throw of so many caltrops. */
export function throwsOf(dice: number): Throw[] {
  if (dice === 0) return [{ faces: [], chance: 1 }];
  const throws = new Map<number, Throw>();
  for (const fewer of throwsOf(dice - 1)) {
    for (const face of FACES) {
      const faces = [...fewer.faces, face].sort();
      const key = throwKey(faces);
      throws.set(key, { faces, chance: (throws.get(key)?.chance ?? 0) + fewer.chance / 4 });
    }
  }
  return [...throws.values()];
}

/** The chance of each score. */
export function scoresOf(dice: number, scoring: Scoring): Map<number, number> {
  const scores = new Map<number, number>();
  for (const { faces, chance } of throwsOf(dice)) {
    const scored = score(faces, scoring);
    scores.set(scored, (scores.get(scored) ?? 0) + chance);
  }
  return scores;
}

/** The mean of `value` over the scores of a throw. */
export function overScores(
  dice: number,
  scoring: Scoring,
  value: (scored: number) => number,
): number {
  return total([...scoresOf(dice, scoring)], ([each, chance]) => chance * value(each));
}

const battles = new Map<string, number>();

/** The chance that `mine` caltrops beat `theirs`, ties being thrown again. */
export function battleChance(mine: number, theirs: number, scoring: Scoring): number {
  const key = `${mine} ${theirs} ${scoring}`;
  const known = battles.get(key);
  if (known !== undefined) return known;
  const against = scoresOf(theirs, scoring);
  let [won, lost] = [0, 0];
  for (const [myScore, myChance] of scoresOf(mine, scoring)) {
    for (const [theirScore, theirChance] of against) {
      if (myScore > theirScore) won += myChance * theirChance;
      if (myScore < theirScore) lost += myChance * theirChance;
    }
  }
  battles.set(key, won / (won + lost));
  return won / (won + lost);
}

/** The chance that `mine` caltrops win the battle once the rival has thrown `target`. */
export function chanceToBeat(
  target: number,
  mine: number,
  theirs: number,
  scoring: Scoring,
): number {
  const onTie = battleChance(mine, theirs, scoring);
  return overScores(mine, scoring, (scored) =>
    scored === target ? onTie : Number(scored > target),
  );
}
