import { list, must, type Odds, percent, type Prompt, t, total } from '../../engine/index.js';
import { duelOdds, presentDuel } from './duel-odds.js';
import { battleChance, chanceToBeat, overScores, throwsOf } from './odds.js';
import { battlePool, diceOf, duelPool, facesOf, poolSize, score, scoreOf } from './pools.js';
import { clanOf, livingTeams, type Master, type Open, rivalOf, sideOf } from './state.js';
import { teamName } from './wording.js';

type Reckoning = Omit<Odds, 'prompt'>;

function choosing(field: string, value: string): Pick<Odds, 'choice'> {
  return { choice: { field, values: [value] } };
}

/** With roleplay as it stands. The headline takes each of the rival's teams as equally likely. */
function matchUps({ open, seat }: Master): Reckoning[] {
  const rival = rivalOf(open, seat);
  const [mine, theirs] = [clanOf(open, seat), clanOf(open, rival)];
  return livingTeams(mine).map((team) => {
    const replies = livingTeams(theirs).map((reply) => {
      const myPool = battlePool(mine, team, reply, sideOf(open, seat).roleplayed);
      const theirPool = battlePool(theirs, reply, team, sideOf(open, rival).roleplayed);
      return { reply, chance: battleChance(poolSize(myPool), poolSize(theirPool), open.scoring) };
    });
    const each = replies.map(({ reply, chance }) =>
      t('{chance} against {team}', { chance: percent(chance), team: teamName(reply) }),
    );
    return {
      ...choosing('team', team),
      chance: total(replies, ({ chance }) => chance) / replies.length,
      text: t('Wins {chances}.', { chances: list(each) }),
    };
  });
}

function stances({ open, seat }: Master): Reckoning[] {
  const { defender, rerolls } = must(open.duel, 'a duel');
  const rival = sideOf(open, rivalOf(open, seat));
  const theirs = poolSize(duelPool(rival.roleplayed || !rival.ready));

  return ['roleplay', 'decline'].map((stance) => {
    const mine = poolSize(duelPool(stance === 'roleplay'));
    const chance =
      seat === defender
        ? duelOdds(mine, theirs, open.scoring).beforeThrowing(rerolls)
        : 1 - duelOdds(theirs, mine, open.scoring).beforeThrowing(rerolls);
    const text = rival.ready
      ? t('You win the duel {chance} of the time.', { chance: percent(chance) })
      : t('You win the duel {chance} of the time, if your rival roleplays.', {
          chance: percent(chance),
        });
    return { ...choosing('stance', stance), chance, text };
  });
}

/** The defender's chance while at least one master has yet to throw. */
function defence(open: Open): number {
  const { defender, rerolls } = must(open.duel, 'a duel');
  const attacker = rivalOf(open, defender);
  const [held, faced] = [sideOf(open, defender).faces, sideOf(open, attacker).faces];
  const odds = presentDuel(open);
  if (held) {
    const against = (target: number): number => odds.holding(held, target, rerolls);
    return overScores(diceOf(open, attacker), open.scoring, against);
  }
  if (!faced) return odds.beforeThrowing(rerolls);
  const target = score(faced, open.scoring);
  return total(
    throwsOf(diceOf(open, defender)),
    ({ faces, chance }) => chance * odds.holding(faces, target, rerolls),
  );
}

function throwChance({ open, seat }: Master): number {
  if (open.duel) return seat === open.duel.defender ? defence(open) : 1 - defence(open);
  const rival = rivalOf(open, seat);
  const [mine, theirs] = [diceOf(open, seat), diceOf(open, rival)];
  return sideOf(open, rival).faces
    ? chanceToBeat(scoreOf(open, rival), mine, theirs, open.scoring)
    : battleChance(mine, theirs, open.scoring);
}

/** The chance of winning after each answer, by its value, with perfect rerolls from then on. */
export function rerollChances({ open, seat }: Master): { value: string; chance: number }[] {
  const { rerolls } = must(open.duel, 'a duel');
  const [faces, target] = [facesOf(open, seat), scoreOf(open, rivalOf(open, seat))];
  const odds = presentDuel(open);
  return [
    ...faces.map((_, die) => ({
      value: String(die),
      chance: odds.rerolling(faces, die, target, rerolls),
    })),
    { value: 'stop', chance: odds.stopping(faces, target, rerolls) },
  ];
}

function reckon(seen: Master, kind: string): Reckoning[] {
  switch (kind) {
    case 'pick':
      return matchUps(seen);
    case 'stance':
      return stances(seen);
    case 'throw': {
      const chance = throwChance(seen);
      const text = seen.open.duel
        ? t('You win this duel {chance} of the time.', { chance: percent(chance) })
        : t('You win this battle {chance} of the time.', { chance: percent(chance) });
      return [{ chance, text }];
    }
    case 'reroll':
      return rerollChances(seen).map(({ value, chance }) => ({
        ...choosing('die', value),
        chance,
        text: t('You win the duel {chance} of the time.', { chance: percent(chance) }),
      }));
    default:
      return [];
  }
}

export function coach(seen: Master, prompts: readonly Prompt[]): Odds[] {
  return prompts.flatMap(({ id, kind }) =>
    reckon(seen, kind).map((odds) => ({ prompt: id, ...odds })),
  );
}
