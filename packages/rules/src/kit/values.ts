// Reads the values of front matter, however they were typed, or says which line is wrong and why.
import { t } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';
import { tidyText } from '../engine/text.js';
import { list } from '../engine/words.js';
import { spelling } from '../files/values.js';
import { excerpt, KitError } from './error.js';
import { type Key, keyOf } from './keys.js';
import { KIT_LIMITS } from './kit.js';

export type Value = { readonly line: number } & (
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Value[] }
  | { readonly kind: 'map'; readonly pairs: readonly Pair[] }
);

export interface Pair {
  /** The key as it was typed. */
  readonly name: string;
  readonly line: number;
  readonly value: Value;
  /** Set once the reader has asked for it. What is left over was ignored. */
  isRead: boolean;
}

export type Length = 'name' | 'line' | 'text';

export const YES = ['yes', 'y', 'true', 'on', 'sí', 'si', 'はい'];
export const NO = ['no', 'n', 'false', 'off', 'いいえ'];

/** No number or code word is longer. */
const LONGEST_WORD = 100;

/** `Hearts: a duel` is a map to YAML, and `[Ann, Bo]` a list, where the writer meant words. */
function wordsOf(value: Value, key: Key): string {
  if (value.kind === 'text') return value.text;
  if (value.kind === 'list' && value.items.every(({ kind }) => kind === 'text')) {
    return value.items.map((item) => wordsOf(item, key)).join(', ');
  }
  const [pair, another] = value.kind === 'map' ? value.pairs : [];
  if (!pair || another)
    throw new KitError(() => t('“{key}” takes text here.', { key }), value.line);
  pair.isRead = true;
  return `${pair.name}: ${wordsOf(pair.value, key)}`;
}

function fitted(words: string, length: Length): string | undefined {
  try {
    if (length === 'name') return tidyText(words, 'heading');
    const text = tidyText(words, 'card');
    return length === 'line' && text.length > KIT_LIMITS.line ? undefined : text;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function readText(value: Value, key: Key, length: Length): string {
  const words = wordsOf(value, key);
  const text = fitted(words, length);
  if (text !== undefined) return text;
  throw new KitError(
    () =>
      t('“{text}” is too long. It can have at most {most, number} characters.', {
        text: excerpt(words),
        most: KIT_LIMITS[length],
      }),
    value.line,
  );
}

export function checkCount(key: Key, count: number, most: number, line: number): void {
  if (count <= most) return;
  throw new KitError(() => t('“{key}” can hold at most {most, number}.', { key, most }), line);
}

function isBlank(value: Value): boolean {
  return value.kind === 'text' && value.text.trim() === '';
}

/** One map of the front matter: the kit, a card, a field, a deck, a table or a roll. */
export class Part {
  readonly line: number;
  readonly #pairs = new Map<Key, Pair[]>();

  /** `short` is the key that a bare value stands for, as `- Name` does for `- text: Name`. */
  constructor(value: Value, short?: Key) {
    this.line = value.line;
    const pairs = value.kind === 'map' ? value.pairs : [];
    for (const pair of pairs) {
      const key = keyOf(pair.name);
      if (key) this.#pairs.set(key, [...(this.#pairs.get(key) ?? []).slice(0, 1), pair]);
    }
    if (short && this.#pairs.size === 0 && pairs.length <= 1) {
      this.#pairs.set(short, [{ name: short, line: value.line, value, isRead: true }]);
    }
  }

  has(key: Key): boolean {
    return this.#pairs.has(key);
  }

  lineOf(key: Key): number {
    return this.#pairs.get(key)?.[0]?.line ?? this.line;
  }

  /** Undefined if the key is missing or has nothing after it. */
  get(key: Key): Value | undefined {
    const [pair, again] = this.#pairs.get(key) ?? [];
    if (again) {
      throw new KitError(
        () =>
          t('“{key}” is here a second time. If this begins a new item, put a dash before it.', {
            key,
          }),
        again.line,
      );
    }
    if (!pair) return undefined;
    pair.isRead = true;
    return isBlank(pair.value) ? undefined : pair.value;
  }

  text(key: Key, length: Length): string {
    const value = this.get(key);
    return value ? readText(value, key, length) : '';
  }

  missing(key: Key): never {
    throw new KitError(() => t('This needs “{key}”.', { key }), this.line);
  }

  /** A card has a title and a deck a name, but either word will do for either. */
  name(key: 'title' | 'name'): string {
    const other = key === 'title' ? 'name' : 'title';
    return this.text(key, 'name') || this.text(other, 'name') || this.missing(key);
  }

  /** A number or a code word, with wide letters and every kind of dash made plain. */
  word(key: Key): string | undefined {
    const value = this.get(key);
    if (!value) return undefined;
    const words = wordsOf(value, key).slice(0, LONGEST_WORD).normalize('NFKC');
    return words
      .replace(/[\p{Pd}\u2212]/gu, '-')
      .replace(/\s#.*/, '')
      .trim();
  }

  number(key: Key, least: number, most: number): number | undefined {
    const word = this.word(key);
    if (word === undefined) return undefined;
    const isWhole = /^[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.0)?$/.test(word);
    const value = Number(word.replaceAll(',', '')) || 0;
    if (isWhole && value >= least && value <= most) return value;
    throw new KitError(
      () =>
        t('“{key}” must be a whole number from {least, number} to {most, number}, not “{text}”.', {
          key,
          least,
          most,
          text: excerpt(word),
        }),
      this.lineOf(key),
    );
  }

  /** `choices` has each result with the words that mean it. */
  choice<Result extends string>(
    key: Key,
    choices: readonly (readonly [Result, readonly string[]])[],
  ): Result | undefined {
    const word = this.word(key);
    if (word === undefined) return undefined;
    const chosen = choices.find(([, words]) => words.includes(spelling(word)));
    if (chosen) return chosen[0];
    const results = choices.map(([result]) => result);
    throw new KitError(
      () =>
        t('“{key}” must be {choices}, not “{text}”.', {
          key,
          choices: list(results, 'or'),
          text: excerpt(word),
        }),
      this.lineOf(key),
    );
  }

  flag(key: Key): boolean {
    const choices = [['yes', YES] as const, ['no', NO] as const];
    return this.choice(key, choices) === 'yes';
  }

  /** A lone map is a list of one, whose dash was left out. */
  items(key: Key, most: number): readonly Value[] {
    const value = this.get(key);
    if (!value) return [];
    if (value.kind === 'map') return [value];
    if (value.kind === 'text') {
      throw new KitError(
        () =>
          t('“{key}” takes a list. Write [one, two], or each item on its own line after a dash.', {
            key,
          }),
        this.lineOf(key),
      );
    }
    const items = value.items.filter((item) => !isBlank(item));
    checkCount(key, items.length, most, items[most]?.line ?? value.line);
    return items;
  }
}

/** The keys that the reader never asked for. */
export function unread(value: Value): Pair[] {
  if (value.kind === 'text') return [];
  if (value.kind === 'list') return value.items.flatMap(unread);
  return value.pairs.flatMap((pair) => (pair.isRead ? unread(pair.value) : [pair]));
}
