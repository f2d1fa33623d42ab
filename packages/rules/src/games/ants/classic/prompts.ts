import { GM, must, type Prompt, prompt, t } from '../../../engine/index.js';
import { battleOf, isMember, muster } from '../fighters.js';
import { storyField } from '../lines.js';
import { battlePrompts } from '../prompts/battle.js';
import { gmPrompts, strike } from '../prompts/gm.js';
import { loadPrompts } from '../prompts/loads.js';
import { namePrompts } from '../prompts/names.js';
import { bank, playerPrompts, site } from '../prompts/player.js';
import type { Open, Seat } from '../state.js';
import { battleName, taskOf } from '../wording.js';
import { LAST_BATTLES, LAST_ROAD } from './balance.js';

export function prompts(seat: Seat): Prompt[] {
  if (seat.seat === GM) return gmPrompts(seat, enemyPrompts(seat));
  return [...partyPrompts(seat.open), ...namePrompts(seat.open)];
}

/** The GM may introduce the enemies with their first attack. */
function enemyPrompts(seat: Seat): Prompt[] {
  const { open } = seat;
  if (open.battle?.side !== 'foes') return [];
  const { round, acted } = battleOf(open);
  const attack = strike(open);
  if (round > 1 || !acted.every(isMember)) return [attack];
  return [{ ...attack, fields: [...attack.fields, storyField(seat, t('Narration'))] }];
}

function partyPrompts(open: Open): Prompt[] {
  switch (open.phase) {
    case 'sense':
      return [sense(open), ...loadPrompts(open)];
    case 'bank':
      return [bank(open, t('A higher result finds more.')), ...loadPrompts(open)];
    case 'site':
      return [
        site(open, t('A d10 above the secret hiding number finds one piece.')),
        ...loadPrompts(open),
      ];
    case 'battle':
      return battlePrompts(open);
    case 'march':
      return [march(open), ...loadPrompts(open)];
    default:
      return playerPrompts(open);
  }
}

function sense(open: Open): Prompt {
  return prompt('sense', open.beat, {
    title: t('Sense for paths'),
    help: t(
      'The higher your d10, the more you find of the paths that start within {steps, plural, one {# step} other {# steps}}.',
      { steps: open.settings.senseRange },
    ),
    submit: t('Roll to sense'),
  });
}

function march(open: Open): Prompt {
  const twist = must(open.twist, 'a twist');
  const left = LAST_ROAD.cells - must(open.road, 'the last road');
  const foes = muster(open, LAST_BATTLES[twist]);
  return prompt('march', open.beat, {
    title: taskOf(twist),
    help:
      left > 0
        ? t(
            '{cells, plural, one {# cell} other {# cells}} of peril {peril} lie ahead, and there is no turning back.',
            { cells: left, peril: LAST_ROAD.peril },
          )
        : t('Before you: {foes}. Win, and the colony is saved.', {
            foes: battleName({ foes, last: true }),
          }),
    submit: left > 0 ? t('March') : t('Begin the last battle'),
  });
}
