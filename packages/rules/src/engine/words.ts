import { ENGLISH, isolated, language, t } from './messages.js';

const lists = new Map<string, Intl.ListFormat>();

/** The reader's language, for `Intl`. Our English is British: the day first, and no comma before "and". */
export function locale(): string {
  return language() === ENGLISH ? 'en-GB' : language();
}

function listFormat(joiner: 'and' | 'or'): Intl.ListFormat {
  const tag = locale();
  const key = `${tag} ${joiner}`;
  const type = joiner === 'or' ? 'disjunction' : 'conjunction';
  const format = lists.get(key) ?? new Intl.ListFormat(tag, { type });
  lists.set(key, format);
  return format;
}

/** `['a', 'b', 'c']` → "a, b and c", or the same in the reader's language. */
export function list(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return listFormat(joiner).format(items.map((item) => isolated(String(item))));
}

/** Whole sentences one after another, with the space that the language puts between them. */
export function sentences(each: readonly (string | undefined | false)[]): string {
  return each
    .filter((sentence) => sentence)
    .join(' ')
    .replace(/(?<=[。！？]) /g, '');
}

/** Makes a sentence of words that lack only their closing mark. */
export function withFullStop(words: string): string {
  return words + t('full stop^.');
}

/** `count(2, 'die', 'dice')` → "2 dice". It is for games that speak only English. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance from 0 to 1. It never rounds a possibility to "0%" or a risk to "100%". */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return t('under 1%');
  if (rounded === 100 && chance < 1 - 1e-12) return t('over 99%');
  return t('{percent}%', { percent: rounded });
}
