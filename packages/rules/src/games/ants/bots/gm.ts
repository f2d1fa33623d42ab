import {
  type Answer,
  type Choice,
  type Decision,
  msg,
  must,
  type Prompt,
  type Random,
  sample,
  t,
  translate,
} from '../../../engine/index.js';
import { orderValue } from '../battle.js';
import { dueStop } from '../encounters.js';
import { readyFoes, victim } from '../fighters.js';
import { hasFreshLine } from '../lines.js';
import { knownPath, unknownFacts } from '../paths.js';
import { factsField } from '../prompts/gm.js';
import type { Seat } from '../state.js';

/** Every battle is opened, and every trip closed, even if a line has to be repeated. */
const ALWAYS_TOLD = ['entrance', 'homecoming'];

/** Otherwise it would rather say nothing than repeat itself. It leaves the story to a human GM. */
function line(seat: Seat, prompt: Prompt): Answer {
  const field = prompt.fields.find(({ name }) => name === 'line');
  if (field?.type !== 'text' || prompt.sort === 'delegated') return {};
  if (!hasFreshLine(seat) && !ALWAYS_TOLD.includes(seat.open.phase)) return {};
  return { line: field.suggestions?.[0] ?? '' };
}

const TEMPERS = {
  wild: msg('Wild things bite at random.'),
  ruthless: msg('Ruthless enemies gang up on the weakest.'),
} as const;

function routine(seat: Seat, kind: string, random: Random): Decision {
  const { open } = seat;
  switch (kind) {
    case 'facts': {
      const picks = open.owed.map((path): [string, string[]] => [
        factsField(path),
        sample(random, unknownFacts(knownPath(open, path)), 2),
      ]);
      return {
        answer: Object.fromEntries(picks),
        reason: t('Any two facts keep the player going.'),
      };
    }
    case 'encounter':
      if (dueStop(seat) !== undefined) {
        return { answer: { encounter: 'set' }, reason: t('The adventure has something here.') };
      }
      return { answer: { encounter: 'roll' }, reason: t('Let the dice decide.') };
    case 'strike': {
      const actor = must(readyFoes(open)[0], 'an enemy');
      const answer = { actor, target: victim(open, actor, random) };
      return { answer, reason: translate(TEMPERS[open.settings.foes]) };
    }
    case 'tactics': {
      const orders = readyFoes(open).map((foe): [string, string] => [
        foe,
        orderValue({ action: 'attack', target: victim(open, foe, random) }),
      ]);
      return { answer: Object.fromEntries(orders), reason: translate(TEMPERS[open.settings.foes]) };
    }
    default:
      return { answer: {} };
  }
}

/** The automatic GM. Its choices use only what everyone knows, so they betray nothing of the map. */
export function automaticGm(seat: Seat, prompt: Prompt, random: Random): Choice {
  const { answer, reason } = routine(seat, prompt.kind, random);
  return { prompt, answer: { ...answer, ...line(seat, prompt) }, reason };
}
