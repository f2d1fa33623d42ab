import {
  awaitedPrompt,
  type BotLevel,
  checkAnswer,
  type Choice,
  GM,
  must,
  type Prompt,
  type Random,
  t,
} from '../../../engine/index.js';
import type { RuleSet } from '../rule-set.js';
import type { Seat } from '../state.js';
import { automaticGm } from './gm.js';

export function bot(
  rules: RuleSet,
  seat: Seat,
  prompts: readonly Prompt[],
  random: Random,
  level: BotLevel,
): Choice {
  const awaited = awaitedPrompt(prompts);
  if (seat.seat === GM) return automaticGm(seat, awaited, random);
  if (level === 'easy') {
    // The defaults are a plain game: keep the roll, press on, and bite the weakest enemy.
    return {
      prompt: awaited,
      answer: checkAnswer(awaited, {}),
      reason: t('It is the plain choice.'),
    };
  }
  const { kind, answer, reason } = rules.plan(seat.open, awaited.kind, random);
  const prompt = must(
    prompts.find((each) => each.kind === kind),
    `a prompt to ${kind}`,
  );
  return { prompt, answer, reason };
}
