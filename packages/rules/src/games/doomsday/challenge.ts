import { type Card, rankOf, suitOf } from './cards.js';

export type Result = 'exceptional' | 'basic' | 'failure';

export const RESULT_NAMES: Readonly<Record<Result, string>> = {
  exceptional: 'exceptional success',
  basic: 'basic success',
  failure: 'failure',
};

/** Aces are high. */
export function resultOf(card: Card, challenge: Card): Result {
  const lead = rankOf(card) - rankOf(challenge);
  if (lead < 0) return 'failure';
  return lead > 0 && suitOf(card) !== suitOf(challenge) ? 'exceptional' : 'basic';
}

export function whyResult(card: Card, challenge: Card): string {
  const lead = rankOf(card) - rankOf(challenge);
  if (lead < 0) return 'lower rank';
  if (lead === 0) return 'equal rank';
  return suitOf(card) === suitOf(challenge) ? 'higher rank, same suit' : 'higher rank, other suit';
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
