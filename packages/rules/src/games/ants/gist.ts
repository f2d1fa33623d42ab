/** What the story keeps of each event. The rest is folded into one line a round, turn or attempt. */
import { capital, type Gist, t } from '../../engine/index.js';
import type { OpenEvent, OwnEvent } from './events.js';
import { isMember } from './fighters.js';
import { choiceIn, effectsIn, resultOf, sceneCalled } from './story/scenes/choices.js';
import { battleName, endName, pathName, the, thingsIn, withNames } from './wording.js';

export function gist(event: OpenEvent | OwnEvent): Gist | undefined {
  switch (event.type) {
    case 'trip-began':
      return { unnamed: true };
    case 'moved': {
      const { setsOut, destination: path, way } = event;
      return setsOut && path !== 'colony' ? { chapter: `To ${endName({ path, way })}` } : undefined;
    }
    case 'sense-rolled':
    case 'searched':
      return { begins: true };
    case 'discovered': {
      const who = capital(pathName(event));
      return {
        who,
        text: t('path^is discovered'),
        plural: t('path^are discovered'),
        logOnly: true,
      };
    }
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
      const who = the(target, event);
      // Of a wound, a later blow in the round may make stale news, so the summary names who struck.
      if (hp > 0) {
        return {
          who: the(event.attacker, event),
          text: t('fighter^bites'),
          plural: t('fighter^bite'),
          logOnly: true,
        };
      }
      return isMember(target)
        ? { who, text: t('fighter^falls'), plural: t('fighter^fall') }
        : { who, text: t('fighter^is beaten'), plural: t('fighter^are beaten'), minor: true };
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
