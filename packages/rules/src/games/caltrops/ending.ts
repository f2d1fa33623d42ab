import { type Names, type Outcome, t } from '../../engine/index.js';
import { scoreOf } from './pools.js';
import { nameOf, type Open, rivalOf } from './state.js';

export function outcome(open: Open, names: Names): Outcome | undefined {
  if (!open.result) return undefined;
  const { winner } = open.result;
  const clan = nameOf(open, winner, 'clan');
  const text = clan
    ? t('{winner} of {clan} is the ultimate ninja master.', { winner: names(winner), clan })
    : t('{winner} is the ultimate ninja master.', { winner: names(winner) });
  return { name: winner, winners: [winner], text };
}

export function why(open: Open, names: Names): string | undefined {
  if (!open.result) return undefined;
  const { winner, conceded } = open.result;
  const loser = rivalOf(open, winner);
  if (conceded) {
    return open.duel
      ? t('{loser} conceded in the duel.', { loser: names(loser) })
      : t('{loser} conceded in battle {battle}.', { loser: names(loser), battle: open.battle });
  }
  const figures = {
    winner: names(winner),
    battles: open.battle - 1,
    high: scoreOf(open, winner),
    low: scoreOf(open, loser),
  };
  return open.duel?.defender === winner
    ? t(
        '{winner} won the war in {battles, plural, one {# battle} other {# battles}}, and then the duel by {high} to {low}.',
        figures,
      )
    : t(
        '{winner} lost the war in {battles, plural, one {# battle} other {# battles}}, but stormed the stronghold alone and won the duel by {high} to {low}.',
        figures,
      );
}
