import { msg, t } from './messages.js';
import { Refusal } from './refusal.js';
import { list } from './words.js';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** A setting of a table, as the lobby shows and explains it. */
export interface TableOption {
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly choices: readonly { readonly value: OptionValue; readonly label: string }[];
  /** The default, for the page, the SDK and `simulate` alike. */
  readonly initial: OptionValue;
  /**
   * For an option that is newer than its game: what a stored game without it is played by. If it
   * is none of `choices`, no new table can have it.
   */
  readonly legacy?: OptionValue;
  /** Short for a `legacy` that is the same as `initial`. */
  readonly added?: true;
  /** Few tables need it, so the page folds it away beneath the others. */
  readonly advanced?: true;
}

export const ON_OFF = [
  { value: true, label: msg('On') },
  { value: false, label: msg('Off') },
] as const;

/** Every new table has it. The first release's games lack the prompts that serve the story alone. */
export const STORYTELLING: TableOption = {
  key: 'storytelling',
  label: msg('Storytelling'),
  help: msg('The prompts that serve the story, such as names, endings and the GM’s rulings.'),
  choices: [{ value: true, label: msg('On') }],
  initial: true,
  legacy: false,
};

const SPELLINGS = new Map([
  ['on', 'true'],
  ['yes', 'true'],
  ['off', 'false'],
  ['no', 'false'],
]);

function spelling(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') {
    return undefined;
  }
  const text = String(value).trim().toLowerCase();
  return SPELLINGS.get(text) ?? text;
}

/** Fills in the defaults. Values may be typed as on a command line: `8`, `"8"`, `"On"`. */
export function parseOptions(
  offered: readonly TableOption[],
  given: Readonly<Record<string, unknown>> = {},
): Options {
  const keys = offered.map((option) => option.key);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    const key = unknown.slice(0, 40);
    throw new Refusal('bad-option', () =>
      keys.length > 0
        ? t('This game has no option “{key}”: its options are {keys}.', { key, keys: list(keys) })
        : t('This game has no option “{key}”: it has none.', { key }),
    );
  }
  return Object.fromEntries(
    offered.map(({ key, choices, initial }) => {
      const wanted = spelling(given[key] ?? initial);
      const choice = choices.find(({ value }) => spelling(value) === wanted);
      if (choice) return [key, choice.value];
      const values = choices.map(({ value }) => String(value));
      throw new Refusal('bad-option', () =>
        t('The option {key} must be {values}.', { key, values: list(values, 'or') }),
      );
    }),
  );
}

/** The options that a person is asked about. */
export function adjustable(offered: readonly TableOption[]): TableOption[] {
  return offered.filter(({ choices }) => choices.length > 1);
}

export function isChoice({ choices }: TableOption, value: OptionValue | undefined): boolean {
  return choices.some((choice) => choice.value === value);
}

/** A stored game's options, with what it meant by each that it is too old to have. */
export function withLegacy(offered: readonly TableOption[], stored: Options): Options {
  const lacking = offered.flatMap(({ key, initial, added, legacy = added && initial }) =>
    key in stored || legacy === undefined ? [] : [[key, legacy] as const],
  );
  return lacking.length > 0 ? { ...stored, ...Object.fromEntries(lacking) } : stored;
}

/**
 * The options with which a stored lobby starts, or a stored game is played again. What was chosen
 * stays, but a table from before storytelling never chose the options that it lacks.
 */
export function todaysOptions(offered: readonly TableOption[], stored: Options): Options {
  const meant = withLegacy(offered, stored);
  const kept = meant[STORYTELLING.key] === false ? stored : meant;
  return Object.fromEntries(
    offered.map((option) => {
      const value = kept[option.key] ?? option.initial;
      return [option.key, isChoice(option, value) ? value : option.initial];
    }),
  );
}
