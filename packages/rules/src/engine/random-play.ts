import { checkAnswer, Move } from './answers.js';
import type { Choice, Game, SeenBySeat, Shape } from './game.js';
import { type Answer, enabled, type Field, type Prompt, type Value } from './prompts.js';
import { between, pick, type Random, sample } from './random.js';

const TRIES = 200;

function randomValue(field: Field, random: Random): Value {
  switch (field.type) {
    case 'choice':
      return pick(random, enabled(field));
    case 'choices': {
      const values = enabled(field);
      const max = Math.min(field.max, values.length);
      return sample(random, values, between(random, { min: field.min, max }));
    }
    case 'number':
      return between(random, field);
    case 'text':
      return pick(random, ['', ...(field.suggestions ?? [])]);
  }
}

export function randomAnswer(prompt: Prompt, random: Random): Answer {
  return Object.fromEntries(prompt.fields.map((field) => [field.name, randomValue(field, random)]));
}

/** Any legal move, from the prompts alone: the baseline that bots are measured against. */
export function randomChoice<S extends Shape>(
  game: Game<S>,
  seen: SeenBySeat<S>,
  prompts: readonly Prompt[],
  random: Random,
): Choice {
  for (let tries = 0; tries < TRIES; tries++) {
    const prompt = pick(random, prompts);
    // Where most combinations of fields are illegal, their initial values are the way through.
    const initial = tries > TRIES / 2 && prompt.fields.every((field) => 'initial' in field);
    const answer = initial ? checkAnswer(prompt, {}) : randomAnswer(prompt, random);
    if (!game.objection?.(seen, new Move(seen.seat, prompt.kind, answer)))
      return { prompt, answer };
  }
  throw new Error(`Found no legal move for ${seen.seat}.`);
}
