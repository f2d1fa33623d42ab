import { type Odds, percent, type Prompt, t } from '../../engine/index.js';
import { chances } from './challenge.js';
import { unseenCards } from './knowledge.js';
import type { Seated } from './state.js';

/** The three results of each card, against every card that the face-down one might be. */
export function coach(seen: Seated, prompts: readonly Prompt[]): Odds[] {
  const reveal = prompts.find(({ kind }) => kind === 'reveal');
  if (!reveal || !seen.open.tracker) return [];
  const unseen = unseenCards(seen);
  return seen.own.hand.map((card) => {
    const { exceptional, basic, failure } = chances(card, unseen);
    return {
      prompt: reveal.id,
      choice: { field: 'card', values: [card] },
      chance: 1 - failure,
      text: t('{exceptional} exceptional, {basic} basic, {failure} failure.', {
        exceptional: percent(exceptional),
        basic: percent(basic),
        failure: percent(failure),
      }),
    };
  });
}
