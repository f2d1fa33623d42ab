import {
  capital,
  clause,
  type Gist,
  list,
  must,
  type Names,
  type Sentence,
  sentences,
  t,
} from '../../engine/index.js';
import type { Entrant, OpenEvent, OwnEvent } from './events.js';
import { TEAMS } from './state.js';
import { facesInWords, poolInWords, teamName, teamTitle } from './wording.js';

type EventOf<Type> = Extract<OpenEvent, { type: Type }>;

function entrance({ seat, team, pool, name }: Entrant, names: Names): string {
  const caltrops = poolInWords(pool);
  return team
    ? t('{name} sends {team} with {caltrops}.', {
        name: names(seat),
        team: teamTitle(team, name),
        caltrops,
      })
    : t('{name} steps forward with {caltrops}.', { name: names(seat), caltrops });
}

function introduction(
  { seat, names: given }: EventOf<'named' | 'renamed'>,
  names: Names,
): string | undefined {
  const teams = list(
    TEAMS.filter((team) => given[team]).map((team) => teamTitle(team, given[team])),
  );
  const { clan } = given;
  if (clan && teams) return t('{name} leads {clan}: {teams}.', { name: names(seat), clan, teams });
  const led = clan || teams;
  return led ? t('{name} leads {led}.', { name: names(seat), led }) : undefined;
}

/** A team's name can be singular or plural, so it is never the subject. */
function fallClause(
  { winner, loser, team, left, name }: EventOf<'ninja-fell'>,
  names: Names,
): Gist {
  return clause(names(winner), (who) => {
    if (name) {
      return left === 1
        ? t('{who} wins, and a ninja of {name} falls', { who, name })
        : t('{who} wins, and the last of {name} falls', { who, name });
    }
    return left === 1
      ? t('{who} wins, and a ninja of {loser}’s {team} team falls', {
          who,
          loser: names(loser),
          team: teamName(team),
        })
      : t('{who} wins, and the last of {loser}’s {team} team falls', {
          who,
          loser: names(loser),
          team: teamName(team),
        });
  });
}

function fall({ winner, loser, team, left, name }: EventOf<'ninja-fell'>, names: Names): string {
  if (name) {
    return left === 1
      ? t('{winner} wins, and a ninja of {name} falls.', { winner: names(winner), name })
      : t('{winner} wins, and the last of {name} falls.', { winner: names(winner), name });
  }
  return left === 1
    ? t('{winner} wins the battle. {loser}’s {team} team is down to a lone survivor.', {
        winner: names(winner),
        loser: names(loser),
        team: teamName(team),
      })
    : t('{winner} wins the battle. {loser}’s {team} team is destroyed.', {
        winner: names(winner),
        loser: names(loser),
        team: teamName(team),
      });
}

export function narrate(event: OpenEvent | OwnEvent, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'battle-began':
      return { heading: t('Battle {battle}', { battle: event.battle }) };
    case 'roleplayed':
      return event.aloud
        ? t('{name} earns a caltrop for roleplay, told aloud.', { name: names(event.seat) })
        : t('{name} earns a caltrop for roleplay.', { name: names(event.seat) });
    case 'picked':
      return t('You pick {team}.', { team: teamName(event.team) });
    case 'readied':
      return event.duel
        ? t('{name} is ready.', { name: names(event.seat) })
        : t('{name} has picked a team.', { name: names(event.seat) });
    case 'revealed':
      return sentences(event.entrants.map((entrant) => entrance(entrant, names)));
    case 'thrown': {
      const faces = facesInWords(...event.faces);
      return event.faces.length > 1
        ? t('{name} throws {faces}, for {score}.', {
            name: names(event.seat),
            faces,
            score: event.score,
          })
        : t('{name} throws {faces}.', { name: names(event.seat), faces });
    }
    case 'tied':
      return t('A tie at {score}: both throw again.', { score: event.score });
    case 'ninja-fell':
      return fall(event, names);
    case 'duel-began': {
      const heading = t(
        'The duel at the stronghold: {attacker} attacks {defender}, who has {rerolls, plural, one {# reroll} other {# rerolls}}',
        {
          attacker: names(event.attacker),
          defender: names(event.defender),
          rerolls: event.rerolls,
        },
      );
      return { heading };
    }
    case 'rerolled': {
      const { seat, from, score } = event;
      const face = must(event.faces[event.die], 'a face');
      return t('{name} rerolls a {from} into a {face}, for {score}.', {
        name: names(seat),
        from,
        face,
        score,
      });
    }
    case 'stood':
      return t('{name} rerolls no more.', { name: names(event.seat) });
    case 'won':
      return event.conceded
        ? t('{loser} concedes to {winner}.', {
            loser: names(event.loser),
            winner: names(event.winner),
          })
        : t('{winner} wins the duel.', { winner: names(event.winner) });
    case 'named':
      return introduction(event, names);
    case 'renamed':
      return (
        introduction(event, names) ??
        t('{name} leads a clan with no name.', { name: names(event.seat) })
      );
    case 'duel-told':
    case 'told':
    case 'pick-spent':
    case 'narrated':
    case 'reroll-offered':
      return undefined;
  }
}

export function gist(event: OpenEvent | OwnEvent, names: Names): Gist | undefined {
  switch (event.type) {
    case 'battle-began':
      return { unnamed: true };
    case 'revealed': {
      const [one, other] = event.entrants.map(({ team, name }) => name ?? (team && teamName(team)));
      return one && other
        ? { chapter: capital(t('{one} against {other}', { one, other })) }
        : undefined;
    }
    case 'named':
      return { alone: true, looksBack: true };
    case 'renamed':
      return { alone: true };
    case 'ninja-fell':
      return fallClause(event, names);
    case 'told':
    case 'narrated':
      // The next battle begins at once, so a battle is always told during the one after it.
      return { looksBack: true };
    case 'duel-began':
      return { text: t('The duel at the stronghold') };
    case 'won':
      return event.conceded
        ? { alone: true, chapter: t('The surrender') }
        : clause(names(event.winner), (who) => t('{who} wins the duel', { who }));
    default:
      return undefined;
  }
}
