import {
  type Answer,
  type Choice,
  type Decision,
  must,
  pick,
  type Prompt,
  type Random,
  sample,
} from '../../../engine/index.js';
import { exoOf, preyOf, readyFoes } from '../fighters.js';
import { knownPath, unknownFacts } from '../paths.js';
import { factsField } from '../prompts/gm.js';
import type { Open, Seat } from '../state.js';
import { hasFreshLine } from '../story.js';

/** It would rather say nothing than repeat itself, and leaves the story to a human who is there. */
function line(seat: Seat, prompt: Prompt): Answer {
  const field = prompt.fields.find((each) => each.type === 'text');
  if (!field || prompt.delegated || !hasFreshLine(seat)) return {};
  return { line: field.suggestions?.[0] ?? '' };
}

function strike(open: Open, random: Random): Decision {
  const actor = must(readyFoes(open)[0], 'an enemy');
  const prey = preyOf(open, actor);
  if (open.settings.foes === 'wild') {
    return { answer: { actor, target: pick(random, prey) }, reason: 'Wild things bite at random.' };
  }
  const [weakest] = prey.toSorted(
    (a, b) => open.party[a].hp - open.party[b].hp || exoOf(open, a) - exoOf(open, b),
  );
  return {
    answer: { actor, target: must(weakest, 'a target') },
    reason: 'Ruthless enemies gang up on the weakest.',
  };
}

function routine(open: Open, kind: string, random: Random): Decision {
  switch (kind) {
    case 'facts': {
      const picks = open.owed.map((path): [string, string[]] => [
        factsField(path),
        sample(random, unknownFacts(knownPath(open, path)), 2),
      ]);
      return { answer: Object.fromEntries(picks), reason: 'Any two facts keep the player going.' };
    }
    case 'encounter':
      return { answer: { encounter: 'roll' }, reason: 'Let the dice decide.' };
    case 'strike':
      return strike(open, random);
    default:
      return { answer: {} };
  }
}

/** The automatic GM. Its choices use only what everyone knows, so they betray nothing of the map. */
export function automaticGm(seat: Seat, prompt: Prompt, random: Random): Choice {
  const { answer, reason } = routine(seat.open, prompt.kind, random);
  return { prompt, answer: { ...answer, ...line(seat, prompt) }, reason };
}
