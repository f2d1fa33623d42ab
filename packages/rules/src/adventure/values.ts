/** Reads the values of an adventure as its game's keys describe them. */
import type { AdventureKey, Named } from '../engine/adventure.js';
import { t, translate, wordings } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';
import { tidyText } from '../engine/text.js';
import { list, sentences } from '../engine/words.js';
import {
  isObject,
  type Part,
  quoted,
  readPart,
  readWholeNumber,
  refuseValue,
  spelling,
} from '../files/values.js';
import { pictureUrl, readPictureUrl } from './picture.js';

export const BAD_ADVENTURE = 'bad-adventure';

type KeyOf<Type> = Extract<AdventureKey, { type: Type }>;
type Values = Record<string, unknown>;

const FLAGS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

export function refuseAdventure(message: string): never {
  throw new Refusal(BAD_ADVENTURE, message);
}

/** Adds the place to the refusal of a reader that does not know where it is. */
function at<T>(part: Part, key: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const where = t('{name} has a problem in “{key}”.', { name: part.name, key });
    refuseAdventure(sentences([where, error.message]));
  }
}

function wordOf(value: unknown): string | undefined {
  const isWord = ['string', 'number', 'boolean'].includes(typeof value);
  return isWord ? spelling(String(value)) : undefined;
}

function optionFor(options: readonly Named[], typed: unknown): string | undefined {
  const word = wordOf(typed);
  return options.find(({ value, label }) =>
    [value, ...wordings(label)].map(spelling).includes(word ?? ''),
  )?.value;
}

function readText(part: Part, { key, kind }: KeyOf<'text'>): string | undefined {
  const typed = part.values.get(key);
  if (typeof typed !== 'string' && typeof typed !== 'number')
    refuseValue(part, key, t('a value^text'));
  return at(part, key, () => tidyText(String(typed), kind).normalize()) || undefined;
}

function itemsOf(part: Part, { key, most }: KeyOf<'list' | 'picks'>): unknown[] {
  const given = part.values.get(key);
  const items: unknown[] = Array.isArray(given) ? given : [given];
  if (items.length > most) {
    refuseAdventure(
      t('{name} has {count} in “{key}”, which takes at most {most}.', {
        name: part.name,
        count: items.length,
        key,
        most,
      }),
    );
  }
  return items;
}

function namesIn(items: unknown): Named[] {
  return (Array.isArray(items) ? items : []).flatMap((item: Values) =>
    typeof item.name === 'string' ? [{ value: item.name, label: item.name }] : [],
  );
}

function readPicks(part: Part, picks: KeyOf<'picks'>, whole: Values): string[] {
  const options = [...namesIn(whole[picks.from]), ...picks.options];
  return itemsOf(part, picks).map((typed) => {
    const picked = optionFor(options, typed);
    if (picked !== undefined) return picked;
    const known = list(
      picks.options.map(({ value }) => value),
      'or',
    );
    refuseAdventure(
      t(
        '{name} has {value} in “{key}”; each must be a name from the adventure’s “{from}”, or {known}.',
        { name: part.name, value: quoted(typed), key: picks.key, from: picks.from, known },
      ),
    );
  });
}

/** An item or a group may be written as just its name or, if it has none, its text. */
function readObject(
  input: unknown,
  name: string,
  keys: readonly AdventureKey[],
  whole: Values,
): Values {
  const names = keys.map(({ key }) => key);
  const main = ['name', 'text'].find((key) => names.includes(key));
  const object = typeof input === 'string' && main ? { [main]: input } : input;
  return readValues(readPart(BAD_ADVENTURE, object, name, names), keys, whole);
}

function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

function readValue(part: Part, described: AdventureKey, whole: Values): unknown {
  const { key } = described;
  const typed = part.values.get(key);
  switch (described.type) {
    case 'text':
      return readText(part, described);
    case 'number':
      return readWholeNumber(part, key, described);
    case 'flag':
      return FLAGS.get(wordOf(typed) ?? '') ?? refuseValue(part, key, t('true or false'));
    case 'choice': {
      const values = described.options.map(({ value }) => value);
      return optionFor(described.options, typed) ?? refuseValue(part, key, list(values, 'or'));
    }
    case 'picks':
      return unlessEmpty(readPicks(part, described, whole));
    case 'picture':
      if (typeof typed !== 'string') refuseValue(part, key, t('a data: URL'));
      return at(part, key, () => pictureUrl(readPictureUrl(typed)));
    case 'map':
    case 'cell':
      return at(part, key, () => described.parse(typed));
    case 'group':
      return unlessEmpty(readObject(typed, quoted(key), described.keys, whole));
    case 'list':
      if (!Array.isArray(typed) && !isObject(typed)) refuseValue(part, key, t('a list'));
      return unlessEmpty(
        itemsOf(part, described).map((item, index) =>
          readObject(
            item,
            t('{item} {number}', { item: translate(described.item), number: index + 1 }),
            described.keys,
            whole,
          ),
        ),
      );
  }
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

/** The canonical values of one object. `whole` is what has been read of the adventure so far. */
export function readValues(part: Part, keys: readonly AdventureKey[], whole?: Values): Values {
  const read: Values = {};
  for (const described of keys) {
    const { key, required } = described;
    const isLeftOut = isBlank(part.values.get(key));
    const value = isLeftOut ? undefined : readValue(part, described, whole ?? read);
    if (value !== undefined) read[key] = value;
    else if (required)
      refuseAdventure(t('{name} has no “{key}”, and needs one.', { name: part.name, key }));
  }
  return read;
}
