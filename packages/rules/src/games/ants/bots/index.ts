import {
  checkAnswer,
  type Choice,
  GM,
  must,
  type Prompt,
  type Random,
} from '../../../engine/index.js';
import type { Seat } from '../state.js';
import { automaticGm } from './gm.js';

export function bot(seat: Seat, prompts: readonly Prompt[], random: Random): Choice {
  const awaited = must(
    prompts.find(({ optional }) => !optional),
    'an awaited prompt',
  );
  if (seat.seat === GM) return automaticGm(seat, awaited, random);
  // The defaults are a plain game: keep the roll, press on, and bite the weakest enemy.
  return { prompt: awaited, answer: checkAnswer(awaited, {}), reason: 'It is the plain choice.' };
}
