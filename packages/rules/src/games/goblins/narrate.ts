import {
  type Arguments,
  clause,
  type Gist,
  list,
  msg,
  must,
  type Names,
  type Sentence,
  sentences,
  t,
  translate,
  withFullStop,
} from '../../engine/index.js';
import { beatTitle } from './beats.js';
import { canBeMet } from './check.js';
import type { Chosen, OpenEvent, OwnEvent } from './events.js';
import { nameOf } from './names.js';
import { type Grave, USUAL_SCENES } from './state.js';
import { troubleTitle } from './story-tables.js';
import { lastWordsFrom } from './story.js';
import {
  checkSentence,
  demand,
  foeTitle,
  goblinTitle,
  placeName,
  sceneTitle,
  traitWord,
  whoTitle,
} from './wording.js';

/** The rules cannot tell an adventure's check from one that the GM thought of, so they name neither. */
function origin(chosen: Chosen): string {
  if (chosen.length === 0) return t('Both were rolled.');
  if (chosen.length > 1) return t('Both were set, not rolled.');
  return chosen[0] === 'trait'
    ? t('The trait was set, not rolled.')
    : t('The difficulty was set, not rolled.');
}

function isFight({ scene, fight }: { scene: number; fight?: boolean }): boolean {
  return fight ?? scene === USUAL_SCENES;
}

function ifHopeless(difficulty: number): string | undefined {
  return canBeMet(difficulty) ? undefined : demand(difficulty);
}

function death(goblin: string, { cause, face, difficulty }: Grave): string {
  switch (cause) {
    case 'ruling':
      return t('The GM’s ruling: {goblin} dies.', { goblin });
    case 'rout':
      return t('{goblin} dies, having rolled {face} in a failed check against {difficulty}.', {
        goblin,
        face,
        difficulty,
      });
    case 'failure':
      return t(
        '{goblin} dies, having rolled lowest ({face}) in a failed check against {difficulty}.',
        { goblin, face, difficulty },
      );
    case 'double':
      return t('{goblin} dies, having rolled a double {face}.', { goblin, face });
    case 'triple':
      return t('{goblin} dies, having rolled a triple {face}.', { goblin, face });
  }
}

export function narrate(event: OpenEvent | OwnEvent, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'mustered':
      return t('{name} musters {goblins}.', {
        name: names(event.seat),
        goblins: list(event.gang.map(goblinTitle)),
      });
    case 'scene-began':
      return { heading: sceneTitle(event.scene, isFight(event), event.title) };
    case 'check-set':
      return sentences([
        checkSentence(event.check),
        origin(event.chosen),
        ifHopeless(event.check.difficulty),
      ]);
    case 'adventurers-came': {
      const { adventurers } = event;
      const entrance = t(
        '{size, plural, one {# adventurer breaks} other {# adventurers break}} in: {party}.',
        { size: adventurers.length, party: list(adventurers.map(foeTitle)) },
      );
      return sentences([entrance, event.chosen && t('The party was set, not rolled.')]);
    }
    case 'challenged':
      return t('{name}’s gang faces {foe}.', {
        name: names(event.bout.seat),
        foe: foeTitle(event.foe),
      });
    case 'rolled': {
      const { seat, rollers, foe, check } = event;
      const sent = t(
        '{name} sends {goblins}, who {count, plural, one {rolls} other {roll}} {faces}.',
        {
          name: names(seat),
          goblins: list(rollers.map(nameOf)),
          count: rollers.length,
          faces: list(rollers.map(({ face }) => face)),
        },
      );
      if (!foe) return sent;
      const against = t('{foe} rolls {face}.', { foe: nameOf(foe), face: check.difficulty });
      return sentences([sent, against, ifHopeless(check.difficulty)]);
    }
    case 'rerolled':
      return t('{goblin} rerolls a {from} into a {face}.', {
        goblin: whoTitle(event.roller, names),
        from: event.from,
        face: event.roller.face,
      });
    case 'judged': {
      const { seat, highest, difficulty } = event;
      return event.success
        ? t('{name}’s gang succeeds, with {highest} against {difficulty}.', {
            name: names(seat),
            highest,
            difficulty,
          })
        : t('{name}’s gang fails, with {highest} against {difficulty}.', {
            name: names(seat),
            highest,
            difficulty,
          });
    }
    case 'wounded':
      return t(
        '{foe} is wounded, and will take {left, plural, one {# more success} other {# more successes}}.',
        { foe: foeTitle(event.foe), left: event.left },
      );
    case 'defeated':
      return t('{foe} is defeated.', { foe: foeTitle(event.foe) });
    case 'died':
    case 'ruled-death':
      return death(whoTitle(event, names), event.grave);
    case 'attempt-ended':
      return event.wipedOut
        ? t('{name} has no goblins left.', { name: names(event.seat) })
        : undefined;
    case 'scene-ended':
      return event.tally.alarm
        ? t('The alarm is raised: one more adventurer will come.')
        : undefined;
    case 'ended':
      return event.won ? t('No adventurer is left standing.') : t('The last goblin is dead.');
    case 'ruled-check':
      return t('The GM’s ruling: the check is now {trait}, difficulty {difficulty}.', {
        trait: traitWord(event.check.trait),
        difficulty: event.check.difficulty,
      });
    case 'ruled-revival':
      return t('The GM’s ruling: {goblin} lives after all.', { goblin: whoTitle(event, names) });
    case 'ruled-defeat':
      return t('The GM’s ruling: {foe} is defeated.', { foe: foeTitle(event.foe) });
    case 'feat':
      return event.feat.tricks > 0
        ? t('{name}’s gang earns {tricks, plural, one {# trick} other {# tricks}} for the fight.', {
            name: names(event.feat.seat),
            tricks: event.feat.tricks,
          })
        : undefined;
    case 'alarm-answered':
      return t('It was the noise of {place} that brought {name}.', {
        place: placeName(event.place),
        name: nameOf(event.foe),
      });
    case 'tricked': {
      const [gang, place, foe] = [names(event.seat), placeName(event.place), nameOf(event.foe)];
      return event.works
        ? t('What {gang}’s gang did in {place} pays off: {foe}’s {from} becomes {face}.', {
            gang,
            place,
            foe,
            from: event.from,
            face: event.face,
          })
        : t('{gang}’s gang tries its trick from {place}, but {foe} rolls {face}.', {
            gang,
            place,
            foe,
            face: event.face,
          });
    }
    case 'hero-struck':
      return t('The blow is struck by {goblin}, the hero of {place}.', {
        goblin: whoTitle(event.who, names),
        place: placeName(event.place),
      });
    case 'gasped':
      return t('{goblin}’s last words: “{words}”', {
        goblin: whoTitle(event.who, names),
        words: must(lastWordsFrom(event.line)[0], 'last words'),
      });
    case 'last-words':
      return event.said
        ? t('{goblin} opens one eye, and is not quite finished.', {
            goblin: whoTitle(event.who, names),
          })
        : undefined;
    case 'beat':
      return event.beat.kind === 'fall' ? undefined : withFullStop(beatTitle(event.beat));
    case 'hatched':
    case 'lengthened':
    case 'scene-named':
    case 'gathered':
    case 'check-opened':
    case 'bout-began':
    case 'aside-told':
      return undefined;
  }
}

/** A clause that those who did the same thing can share. */
function shared(subject: string, message: string, args?: Arguments): Gist {
  return clause(subject, (who, count) => translate(message, { who, count, ...args }));
}

export function gist(event: OpenEvent | OwnEvent, names: Names): Gist | undefined {
  switch (event.type) {
    case 'mustered':
      return shared(
        names(event.seat),
        msg('{count, plural, one {{who} musters a gang} other {{who} muster their gangs}}'),
      );
    case 'scene-began':
      if (event.title) return { text: event.title };
      return isFight(event)
        ? { text: t('The fight') }
        : { text: t('Scene {scene}', { scene: event.scene }), unnamed: true };
    case 'scene-named':
      return { chapter: troubleTitle(event.stock) };
    case 'feat': {
      const { seat, tricks } = event.feat;
      const earns = msg(
        '{count, plural, one {{who} earns {tricks, plural, one {# trick} other {# tricks}}} other {{who} earn {tricks, plural, one {# trick} other {# tricks}} each}}',
      );
      return tricks > 0 ? { ...shared(names(seat), earns, { tricks }), logOnly: true } : undefined;
    }
    case 'tricked':
    case 'hero-struck':
    case 'gasped':
      return { narration: true };
    case 'challenged':
      return { begins: true };
    case 'judged': {
      const result = event.success
        ? msg('{count, plural, one {{who} succeeds} other {{who} succeed}}')
        : msg('{count, plural, one {{who} fails} other {{who} fail}}');
      return { ...shared(names(event.seat), result), minor: true };
    }
    case 'wounded':
      return shared(
        nameOf(event.foe),
        msg('{count, plural, one {{who} is wounded} other {{who} are wounded}}'),
      );
    case 'defeated':
      return shared(
        nameOf(event.foe),
        msg('{count, plural, one {{who} is defeated} other {{who} are defeated}}'),
      );
    case 'died':
      return {
        ...shared(
          whoTitle(event, names),
          msg('{count, plural, one {{who} dies} other {{who} die}}'),
        ),
        aftermath: true,
      };
    case 'attempt-ended': {
      const left = msg(
        '{count, plural, one {{who} has no goblins left} other {{who} have no goblins left}}',
      );
      return event.wipedOut ? { ...shared(names(event.seat), left), aftermath: true } : undefined;
    }
    case 'scene-ended':
      return event.tally.alarm ? { text: t('the alarm is raised'), aftermath: true } : undefined;
    case 'adventurers-came':
      return event.chosen
        ? {
            text: t('In {size, plural, one {comes} other {come}} {party}', {
              size: event.adventurers.length,
              party: list(event.adventurers.map(foeTitle)),
            }),
          }
        : { alone: true };
    case 'alarm-answered':
    case 'last-words':
    case 'beat':
    case 'ruled-check':
    case 'ruled-death':
    case 'ruled-revival':
    case 'ruled-defeat':
      return { alone: true };
    default:
      return undefined;
  }
}
