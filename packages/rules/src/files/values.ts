/** Reads the values of a hand-written object, however they were typed. */
import { t } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';
import { list } from '../engine/words.js';

/** A value as a message quotes it: short, and on one line. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return t('a list');
  if (typeof value === 'object' && value !== null) return t('an object');
  if (typeof value !== 'string') return String(value);
  const start = value.slice(0, 24).replace(/\p{C}/gu, '\ufffd');
  return t('“{text}”', { text: value.length > 24 ? `${start}…` : start });
}

/** One object of a file: its values by key, what a message calls it, and the code of a refusal. */
export interface Part {
  readonly code: string;
  readonly name: string;
  readonly values: ReadonlyMap<string, unknown>;
}

export function isObject(input: unknown): input is object {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

export function readPart(
  code: string,
  input: unknown,
  name: string,
  keys: readonly string[],
): Part {
  if (!isObject(input)) {
    throw new Refusal(
      code,
      t('{name} must be an object with the keys {keys}, not {value}.', {
        name,
        keys: list(keys),
        value: quoted(input),
      }),
    );
  }
  const stray = Object.keys(input).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    throw new Refusal(
      code,
      t('{name} has an unknown key, {key}; the keys are {keys}.', {
        name,
        key: quoted(stray),
        keys: list(keys),
      }),
    );
  }
  return { code, name, values: new Map<string, unknown>(Object.entries(input)) };
}

/** `wanted` names what the value must be, in the reader's language: "a list". */
export function refuseValue({ code, name, values }: Part, key: string, wanted: string): never {
  const value = values.get(key);
  throw new Refusal(
    code,
    value === undefined
      ? t('{name} has no “{key}”, which must be {wanted}.', { name, key, wanted })
      : t('{name} has {value} for “{key}”, which must be {wanted}.', {
          name,
          value: quoted(value),
          key,
          wanted,
        }),
  );
}

/** A code word or number as text, with wide letters and stray spaces made plain. */
export function textOf(part: Part, key: string): string {
  const value = part.values.get(key);
  return typeof value === 'string' ? value.normalize('NFKC').trim() : '';
}

/** A number may have been typed in quotes. */
export function numberOf(part: Part, key: string): number {
  const value = part.values.get(key);
  if (typeof value === 'number') return value;
  const typed = textOf(part, key).replace('\u2212', '-');
  return /^-?\d+$/.test(typed) ? Number(typed) : NaN;
}

export function isGiven(part: Part, key: string): boolean {
  return (part.values.get(key) ?? '') !== '';
}

export function readWholeNumber(
  part: Part,
  key: string,
  { min, max }: { readonly min: number; readonly max: number },
): number {
  const value = numberOf(part, key);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  refuseValue(part, key, t('a whole number from {min} to {max}', { min, max }));
}

/** What is left of a word for comparing: "Seed-shell" and "seed shell" are the same. */
export function spelling(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function requireFormatOne(part: Part): void {
  if (numberOf(part, 'format') === 1) return;
  refuseValue(part, 'format', t('1, the only format that this version reads'));
}
