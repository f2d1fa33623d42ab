/** What the story keeps of each event. The rest is folded into one line a round, turn or attempt. */
import { capital, clause, type Gist, t } from '../../engine/index.js';
import type { OpenEvent, OwnEvent } from './events.js';
import { isMember } from './fighters.js';
import type { FighterId } from './state.js';
import { choiceIn, effectsIn, resultOf, sceneCalled } from './story/scenes/choices.js';
import {
  battleName,
  endName,
  givenName,
  type Named,
  pathName,
  the,
  thingsIn,
  withNames,
} from './wording.js';

type Tell = (who: string, count: number) => string;

const discovered: Tell = (who, count) =>
  t('{count, plural, one {{who} is discovered} other {{who} are discovered}}', { who, count });
const bites: Tell = (who, count) =>
  t('{count, plural, one {{who} bites} other {{who} bite}}', { who, count });
const falls: Tell = (who, count) =>
  t('{count, plural, one {{who} falls} other {{who} fall}}', { who, count });
const beaten: Tell = (who, count) =>
  t('{count, plural, one {{who} is beaten} other {{who} are beaten}}', { who, count });

function fighter(id: FighterId, named: Named, tell: Tell): Gist {
  return clause(the(id, named), tell, { common: givenName(id, named) === undefined });
}

export function gist(event: OpenEvent | OwnEvent): Gist | undefined {
  switch (event.type) {
    case 'trip-began':
      return { unnamed: true };
    case 'moved': {
      const { setsOut, destination: path, way } = event;
      return setsOut && path !== 'colony'
        ? { chapter: t('To {end}', { end: endName({ path, way }) }) }
        : undefined;
    }
    case 'sense-rolled':
    case 'searched':
      return { begins: true };
    case 'discovered':
      return { ...clause(pathName(event), discovered, { common: true }), logOnly: true };
    case 'site-reached': {
      const isLost = event.state === 'out-of-reach' && event.way === undefined;
      if (isLost)
        return {
          begins: true,
          text: t('the party reaches a path’s end, but its prize is out of reach'),
        };
      const text =
        event.way === undefined
          ? t('the party reaches a path’s end')
          : t('the party reaches {end}', { end: endName(event) });
      return { begins: true, text, logOnly: true };
    }
    case 'collected':
      return { text: t('the party finds {things}', { things: thingsIn(event.things) }) };
    case 'came-home': {
      // A defeat takes the caption, which would otherwise still hold the last good news.
      if (event.how === 'carried') return { narration: true };
      const text =
        event.food > 0
          ? t('the party brings {food} food home', { food: event.food })
          : t('the party comes home with no food');
      return { begins: true, text };
    }

    case 'battle-began':
      if (event.standoff)
        return { text: t('Face to face with {foes}', { foes: battleName(event) }) };
      return {
        text: event.last
          ? t('The last battle with {foes}', { foes: battleName(event) })
          : t('A battle with {foes}', { foes: battleName(event) }),
      };
    case 'initiative':
      return { begins: true, text: t('Round {round}', { round: event.round }), logOnly: true };
    case 'attacked': {
      const { target, hp, damage } = event;
      if (target === 'barrier') return hp === 0 ? { text: t('the barrier breaks') } : undefined;
      if (damage === 0) return undefined;
      // Of a wound, a later blow in the round may make stale news, so the summary names who struck.
      if (hp > 0) return { ...fighter(event.attacker, event, bites), logOnly: true };
      return isMember(target)
        ? fighter(target, event, falls)
        : { ...fighter(target, event, beaten), minor: true };
    }
    case 'battle-won':
      return { text: t('the battle is won') };
    case 'battle-lost':
      return { text: t('the battle is lost') };
    case 'twisted':
      return {
        begins: true,
        text: t(
          'the truth is out: {twist, select, weevils {the false queen} neighbours {the war machine} other {the edge of the world}}',
          { twist: event.twist },
        ),
      };

    case 'scene-began':
      return { narration: true, text: withNames(sceneCalled(event.scene).title, event) };
    case 'queen-visited':
      return { narration: true, text: t('The party visits the queen') };
    case 'approached':
      return event.how === 'fight' ? undefined : { narration: true };
    case 'scene-ended':
      return { narration: true };
    case 'scene-chosen': {
      const choice = choiceIn(sceneCalled(event.scene), event.choice);
      const effects = effectsIn(resultOf(choice, event.passed), choice.by, event);
      return { begins: true, ...(effects && { text: capital(effects), logOnly: true }) };
    }
    case 'queen-changed':
    case 'gained':
    case 'named':
    case 'adjusted':
    case 'battle-ended':
      return { alone: true };
    default:
      return undefined;
  }
}
