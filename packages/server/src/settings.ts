import { Refusal } from '@tiny-tables/rules';
import { z } from 'zod';

function whole(most: number): z.ZodType<number> {
  const error = `must be a whole number from 0 to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(0, { error }).max(most, { error });
}

const DAY_MS = 86_400_000;

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(65_535).default(2567),
  DATA_DIR: z.string().default('data'),
  BOT_DELAY_MS: whole(DAY_MS).default(700),
  HOST_AWAY_MS: whole(DAY_MS).default(120_000),
});

export type Settings = z.infer<typeof environment>;

/** A variable that is set but empty counts as unset. */
export function readSettings(variables: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.entries(variables).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
  throw new Refusal('bad-setting', faults.join(' '));
}
