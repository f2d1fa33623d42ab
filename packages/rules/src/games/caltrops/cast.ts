import { type Character, type Death, type Names, type SeatId, t } from '../../engine/index.js';
import {
  clanOf,
  livingTeams,
  type Master,
  nameOf,
  type Open,
  rivalOf,
  type Team,
  TEAMS,
} from './state.js';
import { teamName } from './wording.js';

function spokenAs(open: Open, seat: SeatId, team: Team): string {
  return nameOf(open, seat, team) ?? t('A {team} ninja', { team: teamName(team) });
}

export function characters({ open, seat }: Master): string[] {
  return livingTeams(clanOf(open, seat)).map((team) => spokenAs(open, seat, team));
}

/** A team that has no name is in the cast only if someone spoke as it. */
export function cast(open: Open, names: Names): Character[] {
  return open.masters.flatMap((seat) => {
    const clan = nameOf(open, seat, 'clan');
    const teams = TEAMS.flatMap((team) => {
      const name = nameOf(open, seat, team);
      return name ? { name, seat, role: t('the {team} team', { team: teamName(team) }) } : [];
    });
    return [
      { name: names(seat), seat, role: clan ? t('master of {clan}', { clan }) : t('master') },
      ...teams,
    ];
  });
}

export function dead(open: Open, names: Names): Death[] {
  return open.story.losses.map(({ seat, team, left, victor }) => {
    const rival = rivalOf(open, seat);
    const killer =
      nameOf(open, rival, victor) ??
      t('{rival}’s {team} team', { rival: names(rival), team: teamName(victor) });
    const epitaph =
      left > 0
        ? t('The first of the two fell to {killer}.', { killer })
        : t('The last of the two fell to {killer}.', { killer });
    return { name: spokenAs(open, seat, team), seat, epitaph };
  });
}
