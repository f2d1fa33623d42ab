import { t } from '../../engine/index.js';
import { type Card, rankOf, suitOf } from './cards.js';

export type Result = 'exceptional' | 'basic' | 'failure';

/** Aces are high. */
export function resultOf(card: Card, challenge: Card): Result {
  const lead = rankOf(card) - rankOf(challenge);
  if (lead < 0) return 'failure';
  return lead > 0 && suitOf(card) !== suitOf(challenge) ? 'exceptional' : 'basic';
}

export function whyResult(card: Card, challenge: Card): string {
  const lead = rankOf(card) - rankOf(challenge);
  if (lead < 0) return t('lower rank');
  if (lead === 0) return t('equal rank');
  return suitOf(card) === suitOf(challenge)
    ? t('higher rank, same suit')
    : t('higher rank, other suit');
}

/** The chance of each result when the challenge is equally likely to be any of `unseen`. */
export function chances(card: Card, unseen: readonly Card[]): Record<Result, number> {
  const counts = { exceptional: 0, basic: 0, failure: 0 };
  for (const challenge of unseen) counts[resultOf(card, challenge)]++;
  return {
    exceptional: counts.exceptional / unseen.length,
    basic: counts.basic / unseen.length,
    failure: counts.failure / unseen.length,
  };
}
