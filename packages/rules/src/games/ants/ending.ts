/** Why a game ended as it did. */
import { msg, t, translate } from '../../engine/index.js';
import { FATAL_DEFEATS } from './balance.js';
import type { Twist } from './party.js';
import type { Open } from './state.js';

const VICTORIES: Readonly<Record<Twist | 'parley' | 'foes-flee' | 'told', string>> = {
  weevils: msg(
    'The party brought {stores} food home in {trip, plural, one {# trip} other {# trips}}, and overthrew the false queen.',
  ),
  neighbours: msg(
    'The party brought {stores} food home in {trip, plural, one {# trip} other {# trips}}, and wrecked the war machine.',
  ),
  'ant-farm': msg(
    'The party brought {stores} food home in {trip, plural, one {# trip} other {# trips}}, and drove off the hand.',
  ),
  parley: msg(
    'The party brought {stores} food home in {trip, plural, one {# trip} other {# trips}}, and the last battle ended in a parley.',
  ),
  'foes-flee': msg(
    'The party brought {stores} food home in {trip, plural, one {# trip} other {# trips}}, and the last battle ended in the enemy’s flight.',
  ),
  told: msg(
    'The party brought {stores} food home in {trip, plural, one {# trip} other {# trips}}, and learned what caused the famine.',
  ),
};

export function why({ result, twist, settled, stores, settings, trip, strength }: Open): string {
  if (!twist) {
    const goal = settings.foodGoal;
    return strength === undefined
      ? t(
          'The party was defeated {defeats} times, with {stores} of the {goal} food in the stores.',
          { defeats: FATAL_DEFEATS, stores, goal },
        )
      : t('The queen’s strength ran out, with {stores} of the {goal} food in the stores.', {
          stores,
          goal,
        });
  }
  if (result !== 'lost') {
    return translate(VICTORIES[settings.lastAct ? (settled ?? twist) : 'told'], { stores, trip });
  }
  return strength === undefined
    ? t(
        'The party was defeated {defeats} times, before the four could {twist, select, weevils {win back the colony} neighbours {shut down the war machine} other {break the colony out}}.',
        { defeats: FATAL_DEFEATS, twist },
      )
    : t(
        'The queen’s strength ran out, before the four could {twist, select, weevils {win back the colony} neighbours {shut down the war machine} other {break the colony out}}.',
        { twist },
      );
}
