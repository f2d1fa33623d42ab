import { must, t } from '../../../engine/index.js';
import { type Card, without } from '../cards.js';
import { compareRanked, rankHand } from '../poker.js';

export interface CardChoice {
  readonly card: Card;
  readonly reason: string;
}

/** A hand's cards, starting with the one whose loss hurts its best five least. */
export function spareFirst(hand: readonly Card[]): Card[] {
  if (hand.length === 1) return [...hand];
  return hand
    .toReversed()
    .map((card) => ({ card, left: rankHand(without(hand, [card])) }))
    .sort((a, b) => compareRanked(b.left, a.left))
    .map(({ card }) => card);
}

export function easyReveal([highest]: readonly Card[]): CardChoice {
  return {
    card: must(highest, 'a card'),
    reason: t('Your highest card is the least likely to fail.'),
  };
}

export function easyDiscard(hand: readonly Card[]): CardChoice {
  const [spare] = spareFirst(hand);
  return { card: must(spare, 'a card'), reason: t('Losing it hurts your poker hand least.') };
}
