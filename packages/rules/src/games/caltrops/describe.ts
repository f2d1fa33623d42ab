import {
  msg,
  must,
  type Names,
  type SeatId,
  type Section,
  type Seen,
  t,
  translate,
} from '../../engine/index.js';
import { score } from './pools.js';
import { type Caltrops, clanOf, nameOf, type Open, sideOf, TEAMS } from './state.js';
import { facesInWords, poolInWords, teamName, teamTitle } from './wording.js';

/** By how many ninjas are left. */
const STRENGTH = [
  msg('{team}: destroyed.'),
  msg('{team}: a lone survivor.'),
  msg('{team}: whole.'),
];

function standing(open: Open, seat: SeatId): string[] {
  const clan = clanOf(open, seat);
  const { ready, roleplayed, team, pool, faces } = sideOf(open, seat);
  const lines = TEAMS.map((each) =>
    translate(must(STRENGTH[clan[each]], 'a strength'), {
      team: teamTitle(each, nameOf(open, seat, each)),
    }),
  );
  if (open.duel?.defender === seat) {
    const { rerolls } = open.duel;
    lines.push(t('Has {rerolls, plural, one {# reroll} other {# rerolls}} left.', { rerolls }));
  }
  if (!pool && roleplayed) lines.push(t('Has roleplayed.'));
  if (!pool && ready) lines.push(open.duel ? t('Is ready.') : t('Has picked a team.'));
  if (team) lines.push(t('Sent {team}.', { team: teamName(team) }));
  if (pool) lines.push(t('Has {caltrops}.', { caltrops: poolInWords(pool) }));
  if (faces) {
    const thrown = { faces: facesInWords(...faces), score: score(faces, open.scoring) };
    lines.push(t('Threw {faces}, for {score}.', thrown));
  }
  return lines;
}

function clanTitle(name: string, clan: string | undefined): string {
  return clan ? t('{name}’s clan, {clan}', { name, clan }) : t('{name}’s clan', { name });
}

export function describe({ open, own }: Seen<Caltrops>, names: Names): Section[] {
  const counts =
    open.scoring === 'total'
      ? t('The total of a throw counts.')
      : t('Only the highest caltrop of a throw counts.');
  return [
    {
      title: open.duel
        ? t('The duel at the stronghold')
        : t('Battle {battle}', { battle: open.battle }),
      lines: [counts],
    },
    ...open.masters.map((seat) => ({
      title: clanTitle(names(seat), nameOf(open, seat, 'clan')),
      lines: standing(open, seat),
    })),
    ...(own?.pick ? [{ title: t('Your pick'), lines: [teamName(own.pick)], secret: true }] : []),
  ];
}
