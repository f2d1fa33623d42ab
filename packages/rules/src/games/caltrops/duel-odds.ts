import { must } from '../../engine/index.js';
import { FACES, scoresOf, throwKey, throwsOf } from './odds.js';
import { diceOf, score } from './pools.js';
import { type Open, rivalOf, type Scoring, TEAMS } from './state.js';

/** The defender's chances in one match of pools, with perfect rerolls. */
export class DuelOdds {
  private readonly fresh: number[] = [];
  private readonly rerolled = new Map<number, number>();

  constructor(
    private readonly defending: number,
    private readonly attacking: number,
    private readonly scoring: Scoring,
  ) {
    // Each number of rerolls builds on the one before.
    for (let rerolls = 0; rerolls <= TEAMS.length; rerolls++) this.fresh.push(this.solve(rerolls));
  }

  /** Before either master has thrown, or after a tie. */
  beforeThrowing(rerolls: number): number {
    return must(this.fresh[rerolls], 'a solved duel');
  }

  /** With both throws on the table. */
  holding(faces: readonly number[], target: number, rerolls: number): number {
    const stopped = this.stopping(faces, target, rerolls);
    return stopped === 1 ? 1 : Math.max(stopped, this.bestReroll(faces, target, rerolls));
  }

  stopping(faces: readonly number[], target: number, rerolls: number): number {
    const scored = score(faces, this.scoring);
    return scored === target ? this.beforeThrowing(rerolls) : Number(scored > target);
  }

  rerolling(faces: readonly number[], die: number, target: number, rerolls: number): number {
    let sum = 0;
    for (const face of FACES) sum += this.holding(faces.with(die, face), target, rerolls - 1);
    return sum / FACES.length;
  }

  private bestReroll(faces: readonly number[], target: number, rerolls: number): number {
    if (rerolls === 0) return 0;
    const key = (throwKey(faces) * 17 + target) * 4 + rerolls;
    let best = this.rerolled.get(key);
    if (best === undefined) {
      // A higher face is never the worse to keep, so the lowest is the one to reroll.
      best = this.rerolling(faces, faces.indexOf(Math.min(...faces)), target, rerolls);
      this.rerolled.set(key, best);
    }
    return best;
  }

  /** Stopping on a tie starts the duel afresh, so its chance depends on itself: iterate to it. */
  private solve(rerolls: number): number {
    const targets = scoresOf(this.attacking, this.scoring);
    const ties: { chance: number; rerolled: number }[] = [];
    let untied = 0;
    for (const { faces, chance } of throwsOf(this.defending)) {
      for (const [target, likely] of targets) {
        if (score(faces, this.scoring) === target) {
          ties.push({ chance: chance * likely, rerolled: this.bestReroll(faces, target, rerolls) });
        } else {
          untied += chance * likely * this.holding(faces, target, rerolls);
        }
      }
    }
    for (let afresh = 0; ;) {
      let next = untied;
      for (const { chance, rerolled } of ties) next += chance * Math.max(afresh, rerolled);
      if (next - afresh < 1e-14) return next;
      afresh = next;
    }
  }
}

const POOLS = [3, 4];

/** Solved as the module loads, so that no table ever waits for it. */
const DUELS = new Map(
  (['total', 'highest'] as const).flatMap((scoring) =>
    POOLS.flatMap((defending) =>
      POOLS.map((attacking): [string, DuelOdds] => [
        `${defending} ${attacking} ${scoring}`,
        new DuelOdds(defending, attacking, scoring),
      ]),
    ),
  ),
);

export function duelOdds(defending: number, attacking: number, scoring: Scoring): DuelOdds {
  return must(DUELS.get(`${defending} ${attacking} ${scoring}`), 'a duel');
}

/** The odds of the duel on the table, once both pools are known. */
export function presentDuel(open: Open): DuelOdds {
  const { defender } = must(open.duel, 'a duel');
  return duelOdds(diceOf(open, defender), diceOf(open, rivalOf(open, defender)), open.scoring);
}
