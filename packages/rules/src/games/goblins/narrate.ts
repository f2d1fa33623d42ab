import { count, list, type Names, type Sentence } from '../../engine/index.js';
import { canBeMet } from './check.js';
import type { Chosen, OpenEvent, OwnEvent } from './events.js';
import { causeOfDeath, checkTitle, demand, foeTitle, goblinTitle, sceneTitle } from './wording.js';

function origin(chosen: Chosen): string {
  if (chosen.length === 0) return 'Both were rolled.';
  return `The GM chose the ${list(chosen)} instead of rolling.`;
}

function ifHopeless(difficulty: number): string {
  return canBeMet(difficulty) ? '' : ` ${demand(difficulty)}`;
}

export function narrate(event: OpenEvent | OwnEvent, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'hatched':
      return { heading: 'The muster' };
    case 'mustered':
      return `${names(event.seat)} musters ${list(event.gang.map(goblinTitle))}.`;
    case 'scene-began':
      return { heading: sceneTitle(event.scene) };
    case 'check-set':
      return `${checkTitle(event.check)}. ${origin(event.chosen)}${ifHopeless(event.check.difficulty)}`;
    case 'adventurers-came': {
      const { adventurers } = event;
      const party = count(adventurers.length, 'adventurer breaks', 'adventurers break');
      return `${party} in: ${list(adventurers.map(foeTitle))}.`;
    }
    case 'challenged':
      return `${names(event.bout.seat)}’s gang faces ${foeTitle(event.foe)}.`;
    case 'rolled': {
      const { seat, rollers, foe, check } = event;
      const sent = `${names(seat)} sends ${list(rollers.map(({ name }) => name))}`;
      const rolled = `who roll${rollers.length === 1 ? 's' : ''} ${list(rollers.map(({ face }) => face))}`;
      const against =
        foe && ` ${foe.name} rolls ${check.difficulty}.${ifHopeless(check.difficulty)}`;
      return `${sent}, ${rolled}.${against ?? ''}`;
    }
    case 'rerolled':
      return `${event.roller.name} rerolls a ${event.from} into a ${event.roller.face}.`;
    case 'judged': {
      const result = event.success ? 'succeeds' : 'fails';
      return `${names(event.seat)}’s gang ${result}, with ${event.highest} against ${event.difficulty}.`;
    }
    case 'defeated':
      return `${foeTitle(event.foe)} is defeated.`;
    case 'died':
      return `${event.name} dies, having ${causeOfDeath(event.grave)}.`;
    case 'attempt-ended':
      return event.wipedOut ? `${names(event.seat)} has no goblins left.` : undefined;
    case 'scene-ended':
      return event.tally.alarm ? 'The alarm is raised: one more adventurer will come.' : undefined;
    case 'ended':
      return event.won ? 'No adventurer is left standing.' : 'The last goblin is dead.';
    case 'gathered':
    case 'check-opened':
    case 'bout-began':
    case 'aside-told':
      return undefined;
  }
}
