// No compiler has checked a game written in JavaScript, so what it gives is checked as it arrives.
import { z } from 'zod';
import type { Game } from './game.js';
import { GameFault } from './game-fault.js';
import { isSeatId } from './seats.js';
import { TEXT_LIMITS } from './text.js';

const text = z.string('must be text');
const whole = z.int('must be a whole number');
const anObject = { error: 'must be an object' };
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'must be a list');
const oneOf = (values: readonly string[]): z.ZodType =>
  z.enum(values, `must be one of ${values.join(', ')}`);

function differIn<Key extends string>(key: Key) {
  return (items: readonly Record<Key, string>[]): boolean =>
    new Set(items.map((item) => item[key])).size === items.length;
}

const labelled = { name: text, label: text };
const range = { min: whole, max: whole };
const isRange = ({ min, max }: { min: number; max: number }): boolean => min <= max;
const options = listOf(z.object({ value: text, label: text }, 'must be { value, label }'));

const field = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('choice'), ...labelled, options }),
    z
      .object({ type: z.literal('choices'), ...labelled, options, ...range })
      .refine(isRange, 'must have min ≤ max'),
    z
      .object({ type: z.literal('number'), ...labelled, ...range })
      .refine(isRange, 'must have min ≤ max'),
    z.object({
      type: z.literal('text'),
      ...labelled,
      kind: oneOf(Object.keys(TEXT_LIMITS)).optional(),
      initial: text.nullish(),
      suggestions: listOf(text).optional(),
    }),
    z.object({ type: z.literal(['ref', 'picture']), ...labelled }),
  ],
  'must be choice, choices, number or text',
);

const MADE = 'is missing: make each prompt with prompt(kind, when, form)';

const prompts = z.array(
  z.object(
    {
      id: z.string(MADE),
      kind: z.string(MADE),
      title: text,
      submit: z.string('must be text: the words on the button'),
      fields: listOf(field).refine(differIn('name'), 'must each have a name of their own'),
    },
    'must be made with prompt(kind, when, form)',
  ),
  'must be a list, which is [] for a seat with nothing to do',
);

const number = z.number('must be a number');

const counter = z
  .object(
    {
      label: text,
      value: number,
      max: number.optional(),
      look: oneOf(['number', 'boxes', 'clock']).optional(),
    },
    anObject,
  )
  .refine(
    ({ look = 'number', max = 0 }) =>
      look === 'number' || (Number.isInteger(max) && max >= 1 && max <= 100),
    { path: ['max'], error: 'must be from 1 to 100 for boxes or a clock' },
  );

const cards = listOf(
  z.object(
    {
      id: text.optional(),
      title: text,
      text: text.nullish(),
      counters: listOf(counter).optional(),
      owner: z.custom(isSeatId, 'must be a seat, such as p1').nullish(),
    },
    anObject,
  ),
);

const layer = z.object({}, 'must be an object, even if it is only {}');
const layers = z.object({ open: layer, own: layer }, 'must be { open, own, vault }');

const outcome = z.object(
  { winners: listOf(text), text },
  'must be { name, winners, text }, or undefined until the end',
);

function checked<Given>(name: string, schema: z.ZodType, given: Given): Given {
  const [issue] = schema.safeParse(given).error?.issues ?? [];
  if (!issue) return given;
  const [index] = issue.path;
  const item: unknown = Array.isArray(given) && typeof index === 'number' && given[index];
  const title = item instanceof Object && 'title' in item && item.title;
  const where = typeof title === 'string' ? `, in “${title}”` : '';
  const path = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  throw new GameFault(`${name}()${path.join('')} ${issue.message}${where}.`);
}

/** The same game, but a malformed prompt, card or outcome throws an error that names the cause. */
export function wellFormed(game: Game): Game {
  const checks: Partial<Game> = {
    initial: (...setting) => checked('initial', layers, game.initial(...setting)),
    outcome(open, names) {
      const given = game.outcome(open, names);
      return given && checked('outcome', outcome, given);
    },
    prompts: (seen, names) => checked('prompts', prompts, game.prompts(seen, names)),
    ...(game.cards && {
      cards: (seen, names) => checked('cards', cards, game.cards?.(seen, names) ?? []),
    }),
  };
  return Object.create(game, Object.getOwnPropertyDescriptors(checks)) as Game;
}
