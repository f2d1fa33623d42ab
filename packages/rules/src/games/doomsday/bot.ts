import { type Choice, must, type Prompt, type SeenBySeat } from '../../engine/index.js';
import { without } from './cards.js';
import { compareHands } from './poker.js';
import type { Doomsday } from './state.js';

/** Reveals its highest card, and discards what hurts its poker hand least. */
export function bot({ own }: SeenBySeat<Doomsday>, prompts: readonly Prompt[]): Choice {
  const prompt = must(
    prompts.find(({ optional }) => !optional),
    'an awaited prompt',
  );
  const { hand } = own;
  if (prompt.kind === 'reveal') return { prompt, answer: { card: must(hand[0], 'a card') } };
  if (prompt.kind !== 'discard') return { prompt, answer: {} };
  const spare = hand.toSorted((a, b) => compareHands(without(hand, [a]), without(hand, [b])));
  return { prompt, answer: { card: must(spare.at(-1), 'a card') } };
}
