import {
  awaitedPrompt,
  type BotLevel,
  type Choice,
  GM,
  must,
  type Prompt,
  type Random,
  t,
} from '../../../engine/index.js';
import type { Seat } from '../state.js';
import { suggestions } from '../story.js';
import { best } from './best.js';
import { easy } from './easy.js';

export function bot(seen: Seat, prompts: readonly Prompt[], _: Random, level: BotLevel): Choice {
  const prompt = awaitedPrompt(prompts);
  if (seen.seat === GM) {
    const line = must(suggestions(seen.open)[0], 'a line');
    return {
      prompt,
      answer: { line },
      reason: t('Tell a little, and leave the rest to the dice.'),
    };
  }
  if (prompt.kind === 'muster') {
    return { prompt, answer: {}, reason: t('A mixed gang has a specialist for every check.') };
  }
  return { prompt, ...{ easy, best }[level](seen, prompt.kind) };
}
