import type { SeatId } from '../../engine/index.js';
import { deathsOf, rerollable, succeeds } from './check.js';
import {
  ADVENTURER_DIE,
  attemptOf,
  foeOf,
  type Goblin,
  GOBLIN_DIE,
  MOST_SENT,
  type Open,
  sceneOf,
  type Trait,
} from './state.js';

export interface Prospect {
  /** The chance of success. */
  readonly success: number;
  /** How many goblins die, on average. */
  readonly deaths: number;
}

/** A check before it is rolled. An adventurer's difficulty is `null`, since the d8 is still to come. */
export interface Ordeal {
  readonly trait: Trait;
  readonly difficulty: number | null;
}

interface Die {
  /** `UNROLLED`, or what it shows. */
  readonly face: number;
  /** It may still be rerolled. */
  readonly free: boolean;
}

const UNROLLED = 0;
const REROLLING: Die = { face: UNROLLED, free: false };
const ROUNDING = 1e-9;

function mean(sides: number, prospectOf: (face: number) => Prospect): Prospect {
  let [success, deaths] = [0, 0];
  for (let face = 1; face <= sides; face++) {
    const prospect = prospectOf(face);
    success += prospect.success;
    deaths += prospect.deaths;
  }
  return { success: success / sides, deaths: deaths / sides };
}

/** Exact odds within one check, for a player who rerolls perfectly. */
export class Expectimax {
  /** Under 700 positions for each difficulty. */
  private readonly solved = new Map<number, Map<number, Prospect>>();

  /** `worth` is how many goblins this player would give for a success. */
  constructor(private readonly worth: number) {}

  /** A fight needs eight difficulties at once, which is too much to solve while a table waits. */
  readyToFight(): this {
    const specialist = { face: UNROLLED, free: true };
    for (let size = 1; size <= MOST_SENT; size++) {
      const dice = Array.from({ length: size }, () => specialist);
      for (let face = 1; face <= ADVENTURER_DIE; face++) this.solve(dice, face);
    }
    return this;
  }

  private value({ success, deaths }: Prospect): number {
    return this.worth * success - deaths;
  }

  /** The first of the choices whose prospect none of the others beats. */
  best<T extends { readonly prospect: Prospect }>(choices: readonly T[]): T {
    return choices.reduce((best, each) => (this.beats(each.prospect, best.prospect) ? each : best));
  }

  /** Every set of goblins that could be sent, smallest first. */
  sendings(
    gang: readonly Goblin[],
    { trait, difficulty }: Ordeal,
  ): { goblins: Goblin[]; prospect: Prospect }[] {
    return squads(gang).map((goblins) => {
      const dice = goblins.map(({ specialty }) => ({ face: UNROLLED, free: specialty === trait }));
      const prospect =
        difficulty === null
          ? mean(ADVENTURER_DIE, (face) => this.solve(dice, face))
          : this.solve(dice, difficulty);
      return { goblins, prospect };
    });
  }

  /** Keeping the dice (`goblin` is `null`), and then each reroll that is left. */
  rerolls(open: Open, seat: SeatId): { goblin: number | null; prospect: Prospect }[] {
    const { rolls, difficulty } = attemptOf(open, seat);
    const free = rerollable(open, seat);
    const dice = rolls.map((roll) => ({ face: roll.face, free: free.includes(roll) }));
    return [
      { goblin: null, prospect: kept(dice, difficulty) },
      ...free.map((roll) => ({
        goblin: roll.goblin,
        prospect: this.solve(dice.with(rolls.indexOf(roll), REROLLING), difficulty),
      })),
    ];
  }

  private beats(one: Prospect, other: Prospect): boolean {
    return this.value(one) > this.value(other) + ROUNDING;
  }

  private solve(dice: readonly Die[], difficulty: number): Prospect {
    const solved = this.solved.get(difficulty) ?? new Map<number, Prospect>();
    this.solved.set(difficulty, solved);
    // Two bits count the dice of each kind, so the key is the same in whatever order they lie.
    const key = dice.reduce((sum, { face, free }) => sum + (1 << (4 * face + (free ? 2 : 0))), 0);
    const known = solved.get(key);
    if (known) return known;
    const prospect = this.search(dice, difficulty);
    solved.set(key, prospect);
    return prospect;
  }

  private search(dice: readonly Die[], difficulty: number): Prospect {
    const unrolled = dice.find(({ face }) => face === UNROLLED);
    if (unrolled) {
      const at = dice.indexOf(unrolled);
      const { free } = unrolled;
      return mean(GOBLIN_DIE, (face) => this.solve(dice.with(at, { face, free }), difficulty));
    }
    return dice.reduce(
      (best, { free }, at) => {
        const rerolled = free ? this.solve(dice.with(at, REROLLING), difficulty) : best;
        return this.beats(rerolled, best) ? rerolled : best;
      },
      kept(dice, difficulty),
    );
  }
}

function kept(dice: readonly Die[], difficulty: number): Prospect {
  return { success: Number(succeeds(dice, difficulty)), deaths: deathsOf(dice, difficulty) };
}

function squads(gang: readonly Goblin[]): Goblin[][] {
  return gang
    .reduce<Goblin[][]>((sets, goblin) => [...sets, ...sets.map((set) => [...set, goblin])], [[]])
    .filter(({ length }) => length >= 1 && length <= MOST_SENT)
    .sort((one, other) => one.length - other.length);
}

/** The check that goblins are being sent into now. */
export function ordealOf(open: Open): Ordeal {
  const foe = foeOf(open);
  return foe ? { trait: foe.trait, difficulty: null } : sceneOf(open);
}
