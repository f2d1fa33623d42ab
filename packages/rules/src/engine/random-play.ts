import { checkAnswer, Move, sealFields } from './answers.js';
import type { Choice, Game, SeenBySeat, Shape } from './game.js';
import { type Answer, enabled, type Field, type Prompt, type Value } from './prompts.js';
import { between, pick, type Random, sample } from './random.js';
import { seededSealer } from './sealed-text.js';

const TRIES = 200;

/** For a field that must not be blank, and suggests nothing. */
const FILLER = '…';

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
    case 'text': {
      const { required, suggestions = [] } = field;
      if (!required) return pick(random, ['', ...suggestions]);
      return suggestions.length > 0 ? pick(random, suggestions) : FILLER;
    }
    case 'ref':
      return field.examples?.length ? pick(random, field.examples) : (field.initial ?? 'none');
    case 'picture':
      return '';
  }
}

export function randomAnswer(prompt: Prompt, random: Random): Answer {
  return Object.fromEntries(prompt.fields.map((field) => [field.name, randomValue(field, random)]));
}

function initialAnswer({ fields }: Prompt): Answer {
  return Object.fromEntries(
    fields.flatMap(({ name, initial }) => (initial === undefined ? [] : [[name, initial]])),
  );
}

function isObjectedTo<S extends Shape>(
  game: Game<S>,
  seen: SeenBySeat<S>,
  prompt: Prompt,
  sent: Answer,
): boolean {
  if (!game.objection) return false;
  const answer = checkAnswer(prompt, sent);
  const sealed = sealFields(prompt, answer, seededSealer(''));
  return Boolean(game.objection(seen, new Move(seen.seat, prompt.kind, answer, undefined, sealed)));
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
    const initial =
      tries > TRIES / 2 && prompt.fields.every(({ initial }) => initial !== undefined);
    const answer = initial ? initialAnswer(prompt) : randomAnswer(prompt, random);
    if (!isObjectedTo(game, seen, prompt, answer)) return { prompt, answer };
  }
  throw new Error(`Found no legal move for ${seen.seat}.`);
}
