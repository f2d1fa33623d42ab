import { type Game } from '@tiny-tables/rules';
import { GAME_API, type GamePackage } from '@tiny-tables/rules/games/package';
import { z } from 'zod';

const method = z.custom((value) => typeof value === 'function', 'must be a function');
const text = z.string('must be text');
const flag = z.boolean('must be true or false');
const object = { error: 'must be an object' };

function between(least: number, most: number): z.ZodNumber {
  const error = `must be a number from ${least} to ${most}`;
  return z.number(error).min(least, error).max(most, error);
}

const headcount = between(1, 99).int('must be a whole number');
const optionValue = z.union([text, z.number(), flag], 'must be text, a number, true or false');

const option = z
  .object(
    {
      key: text,
      label: text,
      choices: z.array(z.object({ value: optionValue, label: text }, object), 'must be a list'),
      initial: optionValue,
    },
    object,
  )
  .refine(({ choices, initial }) => choices.some(({ value }) => value === initial), {
    path: ['initial'],
    error: 'must be the value of one of its choices',
  });

const about = z.object(
  {
    // It goes into addresses, file names and style sheets, and is matched in lower case.
    id: text.regex(/^[a-z\d_-]{1,64}$/, 'must be 1 to 64 lower-case letters, digits and hyphens'),
    title: text.min(1, 'must not be empty'),
    gm: z.literal([true, false, 'optional'], "must be true, false or 'optional'"),
    players: z
      .object({ min: headcount, max: headcount, best: headcount }, object)
      .refine(({ min, best, max }) => min <= best && best <= max, 'must have min ≤ best ≤ max'),
    secrets: flag,
    options: z.array(option, 'must be a list'),
    credit: z.object({ author: text }, object),
  },
  object,
);

const game = z.object(
  {
    about,
    version: z.int('must be a whole number').min(0, 'must not be negative'),
    initial: method,
    setUp: method,
    prompts: method,
    decide: method,
    evolveOpen: method,
    outcome: method,
    narrate: method,
    describe: method.optional(),
    cards: method.optional(),
    bot: method.optional(),
  },
  object,
);

const COLOUR = /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|[a-z]+\([\w\s.,%/+-]+\))$/i;
const colour = text.regex(COLOUR, 'must be a CSS colour, such as #85204f');

const theme = z.object(
  {
    hue: between(0, 360).optional(),
    tint: between(0, 3).optional(),
    accent: z
      .union(
        [colour, z.object({ light: colour, dark: colour })],
        'must be a colour, or { light, dark }',
      )
      .optional(),
    stage: colour.optional(),
  },
  object,
);

const content = z.union(
  [text, z.object({ href: text })],
  "must be text, or a file as new URL('./name', import.meta.url)",
);

const gamePackage = z.object({
  api: z.int('must be a whole number').optional(),
  game,
  rules: content.optional(),
  theme: theme.optional(),
  cover: content.optional(),
  adventures: z
    .object({ href: text }, "must be a folder, as new URL('./adventures', import.meta.url)")
    .optional(),
  locales: z
    .object({ href: text }, "must be a folder, as new URL('./locales', import.meta.url)")
    .optional(),
});

/** The package in what a module exports, or an error that says what is wrong with it. */
export function parsePackage(exported: unknown): GamePackage {
  if (typeof exported !== 'object' || exported === null) {
    throw new Error('its default export must be a game, or what defineGame() returns');
  }
  // Checked first, since a newer package may have any form.
  if ('api' in exported && Number(exported.api) > GAME_API) {
    throw new Error(
      `it needs version ${Number(exported.api)} of the game API, and this Tiny Tables has ` +
        `version ${GAME_API}. Upgrade Tiny Tables`,
    );
  }
  const given = 'game' in exported ? exported : { game: exported };
  const { error } = gamePackage.safeParse(given);
  if (error) {
    const faults = error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.join('.')} ${message}`);
    throw new Error(faults.join('; '));
  }
  // Zod's copy would have lost the game's optional methods.
  return { api: GAME_API, ...(given as { game: Game }) };
}
