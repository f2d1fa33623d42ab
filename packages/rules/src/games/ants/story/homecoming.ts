/** Each trip ends on a scene: the queen, a sign of the twist, and a gain. */
import { GM, must, sample, sentences, translate } from '../../../engine/index.js';
import { GAIN_IDS, GAINS_OFFERED } from '../balance.js';
import type { AntsTurn, Homecoming } from '../state.js';
import { tablesOf } from '../tables.js';
import { type Named, withNames } from '../wording.js';
import { OMENS, OMENS_PER_TWIST, QUEEN, type QueenState } from './homecoming-tables.js';
import { questOf } from './quest.js';

const RECOVERY: readonly QueenState[] = ['failing', 'weak', 'stirring', 'mending', 'feasting'];

/** Without a `mood`, the queen is as well as the stores are full. A hungry colony gives no gain. */
export function beginHomecoming(turn: AntsTurn, mood?: QueenState): void {
  const { stores, settings, trip } = turn.open;
  const { gains, omens: given } = questOf(turn.open);
  const progress = Math.min(1, stores / settings.foodGoal);
  const recovery = must(RECOVERY[Math.floor(progress * (RECOVERY.length - 1))], 'a state');
  // The omens grow plainer as the stores fill, so a short game skips some.
  const omens = OMENS[must(turn.own(GM).truth, 'a twist').twist];
  const nth = Math.max(given, Math.floor(progress * (OMENS_PER_TWIST - 1)));
  const left =
    mood === 'hungry'
      ? []
      : (tablesOf(turn.open).gains ?? GAIN_IDS).filter((id) => !gains.includes(id));
  const homecoming = {
    trip,
    queen: mood ?? recovery,
    omen: must(omens[nth % OMENS_PER_TWIST], 'an omen').id,
    offer: sample(turn, left, Math.min(GAINS_OFFERED, left.length)),
  };
  turn.emit({ type: 'homecoming', homecoming, omens: nth + 1 });
}

export function homecomingText({ trip, queen, omen }: Homecoming, named: Named): string {
  const sign = Object.values(OMENS)
    .flat()
    .find(({ id }) => id === omen);
  const news = must(QUEEN[queen][trip % QUEEN[queen].length], 'news of the queen');
  return sentences([translate(news), withNames(must(sign, 'an omen').text, named)]);
}
