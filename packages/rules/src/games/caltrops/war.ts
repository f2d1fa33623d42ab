import { duelOdds } from './duel-odds.js';
import { maximin, type Triple } from './maximin.js';
import { battleChance } from './odds.js';
import { battlePool, poolSize } from './pools.js';
import { type Clan, clanKey, livingTeams, type Scoring, type Team, WHOLE_CLAN } from './state.js';

/** How to play one position, when both masters play perfectly from there on. */
export interface Plan {
  /** How often to send each team, in the order of `TEAMS`. */
  readonly mix: Triple;
  /** The chance of winning the game. */
  readonly value: number;
}

/** Worse than any chance, so that a destroyed team is never sent. */
const NEVER = -1;

const plans = { total: new Map<number, Plan>(), highest: new Map<number, Plan>() };

function afterLoss(clan: Clan, team: Team): Clan {
  return { ...clan, [team]: clan[team] - 1 };
}

function defended(clan: Clan, scoring: Scoring): number {
  return duelOdds(4, 4, scoring).beforeThrowing(livingTeams(clan).length);
}

function valueOf(mine: Clan, theirs: Clan, scoring: Scoring): number {
  if (clanKey(theirs) === 0) return defended(mine, scoring);
  if (clanKey(mine) === 0) return 1 - defended(theirs, scoring);
  return planFor(mine, theirs, scoring).value;
}

export function planFor(mine: Clan, theirs: Clan, scoring: Scoring): Plan {
  const key = clanKey(mine) * 27 + clanKey(theirs);
  const known = plans[scoring].get(key);
  if (known) return known;

  const replies = livingTeams(theirs).map((reply): Triple => {
    const ifWon = valueOf(mine, afterLoss(theirs, reply), scoring);
    const payoff = (team: Team): number => {
      if (mine[team] === 0) return NEVER;
      const myDice = poolSize(battlePool(mine, team, reply, true));
      const theirDice = poolSize(battlePool(theirs, reply, team, true));
      const won = battleChance(myDice, theirDice, scoring);
      return won * ifWon + (1 - won) * valueOf(afterLoss(mine, team), theirs, scoring);
    };
    return [payoff('sword'), payoff('shuriken'), payoff('lotus')];
  });
  const plan = maximin(replies);
  plans[scoring].set(key, plan);
  return plan;
}

// Every position follows from the first. Solved as the module loads, so that no table waits for it.
planFor(WHOLE_CLAN, WHOLE_CLAN, 'total');
planFor(WHOLE_CLAN, WHOLE_CLAN, 'highest');
