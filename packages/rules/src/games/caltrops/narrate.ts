import { capital, count, list, type Names, type Sentence } from '../../engine/index.js';
import type { Entrant, OpenEvent, OwnEvent } from './events.js';
import { caltropsIn, poolReasons } from './pools.js';

function entrance({ seat, team, pool }: Entrant, names: Names): string {
  const enters = team ? `sends ${capital(team)}` : 'steps forward';
  return `${names(seat)} ${enters} with ${caltropsIn(pool)}: ${list(poolReasons(pool))}.`;
}

export function narrate(event: OpenEvent | OwnEvent, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'battle-began':
      return { heading: `Battle ${event.battle}` };
    case 'roleplayed':
      return `${names(event.seat)} earns a caltrop for roleplay${event.aloud ? ', told aloud' : ''}.`;
    case 'picked':
      return `You pick ${capital(event.team)}.`;
    case 'readied':
      return `${names(event.seat)} ${event.duel ? 'is ready' : 'has picked a team'}.`;
    case 'revealed':
      return event.entrants.map((entrant) => entrance(entrant, names)).join(' ');
    case 'thrown': {
      const scored = event.faces.length > 1 ? `, for ${event.score}` : '';
      return `${names(event.seat)} throws ${list(event.faces)}${scored}.`;
    }
    case 'tied':
      return `A tie at ${event.score}: both throw again.`;
    case 'ninja-fell': {
      const fate = event.left === 1 ? 'is down to a lone survivor' : 'is destroyed';
      const team = `${names(event.loser)}’s ${capital(event.team)} team`;
      return `${names(event.winner)} wins the battle. ${team} ${fate}.`;
    }
    case 'duel-began': {
      const { attacker, defender, rerolls } = event;
      const duel = `${names(attacker)} attacks ${names(defender)}, who has ${count(rerolls, 'reroll')}`;
      return { heading: `The duel at the stronghold: ${duel}` };
    }
    case 'rerolled':
      return `${names(event.seat)} rerolls a ${event.from} into a ${event.faces[event.die]}, for ${event.score}.`;
    case 'stood':
      return `${names(event.seat)} rerolls no more.`;
    case 'won':
      return event.conceded
        ? `${names(event.loser)} concedes to ${names(event.winner)}.`
        : `${names(event.winner)} wins the duel.`;
    case 'pick-spent':
    case 'narrated':
    case 'reroll-offered':
      return undefined;
  }
}
