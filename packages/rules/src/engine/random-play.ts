import { checkAnswer, Move, sealFields } from './answers.js';
import type { BotLevel, Choice, Game, SeenBySeat, Shape } from './game.js';
import { GameFault } from './game-fault.js';
import { msg, t, translate } from './messages.js';
import {
  type Answer,
  enabled,
  type Field,
  isProse,
  type Prompt,
  type TextField,
  type Value,
} from './prompts.js';
import { between, pick, type Random, sample } from './random.js';
import { seededSealer } from './sealed-text.js';

/** Enough to find the one legal answer among several hundred. */
const TRIES = 5_000;
/** After so many, plain chance is failing, and some tries take initial values or fill every text. */
const PLAIN_TRIES = 100;

// For a field that needs words, and suggests none.
const NAMES = [msg('Robin'), msg('Alex'), msg('Sasha'), msg('Kim'), msg('Noa'), msg('Ariel')];
const THINGS = [
  msg('A rusty key'),
  msg('An old promise'),
  msg('A stranger’s letter'),
  msg('The full moon'),
  msg('A borrowed coat'),
  msg('A locked door'),
];
const LINES = [
  msg('I have a bad feeling about this.'),
  msg('I take a deep breath, and carry on.'),
  msg('Nobody saw that coming.'),
];

function wordsFor(field: TextField, random: Random): string {
  if (field.suggestions?.length) return pick(random, field.suggestions);
  const stock = field.kind === 'name' ? NAMES : isProse(field) ? LINES : THINGS;
  return translate(pick<string>(random, stock));
}

/** Whether a text field that may be left blank is filled all the same. */
type Fills = (field: TextField) => boolean;

const isSecret: Fills = ({ secret }) => secret === true;

function randomValue(field: Field, random: Random, fills: Fills): Value {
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
      if (field.required || fills(field)) return wordsFor(field, random);
      return pick(random, ['', ...(field.suggestions ?? [])]);
    case 'ref':
      return field.examples?.length ? pick(random, field.examples) : (field.initial ?? 'none');
    case 'picture':
      return '';
  }
}

export function randomAnswer(prompt: Prompt, random: Random, fills = isSecret): Answer {
  return Object.fromEntries(
    prompt.fields.map((field) => [field.name, randomValue(field, random, fills)]),
  );
}

function initialAnswer({ fields }: Prompt): Answer {
  return Object.fromEntries(
    fields.flatMap(({ name, initial }) => (initial === undefined ? [] : [[name, initial]])),
  );
}

/** Why no answer can fit a prompt. */
function shortageIn({ fields }: Prompt): string | undefined {
  const short = fields.find(
    (field) =>
      (field.type === 'choice' && field.options.every(({ disabled }) => disabled)) ||
      (field.type === 'choices' && enabled(field).length < field.min),
  );
  return short && `Its field “${short.name}” has too few options that can be chosen.`;
}

function objectionTo<S extends Shape>(
  game: Game<S>,
  seen: SeenBySeat<S>,
  { prompt, answer: sent }: Choice,
): string | undefined {
  if (!game.objection) return undefined;
  const answer = checkAnswer(prompt, sent);
  const sealed = sealFields(prompt, answer, seededSealer(''));
  return game.objection(seen, new Move(seen.seat, prompt.kind, answer, undefined, sealed));
}

/** Any legal move, from the prompts alone: the baseline that bots are measured against. */
export function randomChoice<S extends Shape>(
  game: Game<S>,
  seen: SeenBySeat<S>,
  prompts: readonly Prompt[],
  random: Random,
  fills = isSecret,
): Choice {
  const answerTo = (prompt: Prompt, tries: number): Answer => {
    if (tries <= PLAIN_TRIES) return randomAnswer(prompt, random, fills);
    const hasInitials = prompt.fields.every(({ initial }) => initial !== undefined);
    if (hasInitials && tries <= 2 * PLAIN_TRIES) return initialAnswer(prompt);
    return randomAnswer(prompt, random, () => tries % 2 === 0);
  };
  let last = '';
  for (let tries = 0; tries < TRIES; tries++) {
    const prompt = pick(random, prompts);
    let fault = shortageIn(prompt);
    if (!fault) {
      const choice = { prompt, answer: answerTo(prompt, tries) };
      fault = objectionTo(game, seen, choice);
      if (!fault) return choice;
    }
    last = `The last try was ${prompt.id}: ${fault}`;
  }
  throw new GameFault(`Found no legal move for ${seen.seat}. ${last}`);
}

/** The choice of the game's bot or, if it has none, any legal answer to an awaited prompt. */
export function askBot<S extends Shape>(
  game: Game<S>,
  seen: SeenBySeat<S>,
  prompts: readonly Prompt[],
  random: Random,
  level: BotLevel,
): Choice {
  if (game.bot) return game.bot(seen, prompts, random, level);
  const awaited = prompts.filter(({ optional }) => !optional);
  const speaksUp: Fills = (field) => isSecret(field) || Boolean(field.suggestions?.length);
  const reason = t('This is only a move at random: the game has no advice to give.');
  return { ...randomChoice(game, seen, awaited, random, speaksUp), reason };
}
