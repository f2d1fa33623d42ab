import { t } from './messages.js';
import {
  type Answer,
  type ChoiceField,
  type ChoicesField,
  type Field,
  isSealed,
  type Prompt,
  type TextField,
  textKind,
  type Value,
} from './prompts.js';
import { must, Refusal } from './refusal.js';
import { PLACEHOLDER, type SealedText, type Sealer } from './sealed-text.js';
import type { SeatId } from './seats.js';
import { cleanText, tidyText } from './text.js';
import { list } from './words.js';

function malformed(message: string): Refusal {
  return new Refusal('bad-answer', message);
}

function checkOption(field: ChoiceField | ChoicesField, value: unknown): string {
  const { label, options, unlisted } = field;
  const option = options.find((each) => each.value === value);
  if (!option) throw malformed(unlisted ?? t('That is not a choice for “{label}”.', { label }));
  if (option.disabled) throw new Refusal('illegal', option.disabled);
  return option.value;
}

function checkChoices(field: ChoicesField, values: unknown): string[] {
  const { label, min, max } = field;
  if (!Array.isArray(values)) throw malformed(t('“{label}” takes a list.', { label }));
  const chose = values.length;
  if (chose < min || chose > max) {
    throw malformed(
      min === max
        ? t('“{label}” takes exactly {min}; you chose {chose}.', { label, min, chose })
        : t('“{label}” takes from {min} to {max}; you chose {chose}.', { label, min, max, chose }),
    );
  }
  const chosen = values.map((each) => checkOption(field, each));
  if (new Set(chosen).size < chosen.length) {
    throw malformed(t('“{label}” has the same choice twice.', { label }));
  }
  return chosen;
}

function checkLines(field: TextField, typed: string, most: number): string[] {
  const kind = textKind(field);
  const lines = cleanText(typed, kind)
    .split(/[\r\n\v\f\u0085]+/)
    .filter((line) => line.trim());
  if (lines.length > most) {
    const { label } = field;
    throw malformed(t('“{label}” takes at most {most, number} lines.', { label, most }));
  }
  return lines.flatMap((line) => tidyText(line, kind) || []);
}

function checkText(field: TextField, given: unknown): Value {
  const { label, lines, initial = '' } = field;
  const isList = Array.isArray(given) && given.every((each) => typeof each === 'string');
  const value = isList && lines !== undefined ? given.join('\n') : given;
  if (typeof value !== 'string') throw malformed(t('“{label}” takes text.', { label }));
  const text =
    lines === undefined
      ? tidyText(value, textKind(field)) || (field.clearable ? '' : initial)
      : checkLines(field, value, lines);
  if (field.required && text.length === 0) {
    throw new Refusal('empty', t('“{label}” cannot be left empty.', { label }));
  }
  return text;
}

function checkField(field: Field, value: unknown): Value {
  const { label } = field;
  switch (field.type) {
    case 'choice':
      if (value === undefined) throw malformed(t('“{label}” needs a choice.', { label }));
      return checkOption(field, value);
    case 'choices':
      return checkChoices(field, value ?? []);
    case 'number': {
      const { min, max } = field;
      if (Number.isInteger(value) && Number(value) >= min && Number(value) <= max) {
        return Number(value);
      }
      throw malformed(
        min === max
          ? t('“{label}” takes a whole number, exactly {min}.', { label, min })
          : t('“{label}” takes a whole number, from {min} to {max}.', { label, min, max }),
      );
    }
    case 'text':
      return checkText(field, value ?? '');
    case 'ref':
      if (typeof value === 'string' && /^[\w:.-]{1,64}$/.test(value)) return value;
      throw malformed(t('“{label}” needs a choice.', { label }));
    case 'picture':
      if (value === undefined) return '';
      if (typeof value === 'string' && /^([\da-f]{64})?$/.test(value)) return value;
      throw malformed(t('“{label}” takes a picture that has been uploaded.', { label }));
  }
}

/** Checks whatever a client sent against a prompt, and gives a value for every field. */
export function checkAnswer(prompt: Prompt, sent: unknown): Answer {
  const answer = sent ?? {};
  if (typeof answer !== 'object' || Array.isArray(answer)) {
    throw malformed(t('An answer is an object with a value for each field.'));
  }
  const names = prompt.fields.map((field) => field.name);
  if (Object.keys(answer).some((name) => !names.includes(name))) {
    throw malformed(
      names.length === 0
        ? t('This move takes no fields.')
        : t('This move takes only {fields}.', { fields: list(names) }),
    );
  }
  const checked: Record<string, Value> = {};
  for (const field of prompt.fields) {
    const given: unknown = Reflect.get(answer, field.name);
    checked[field.name] = checkField(field, given ?? field.initial);
  }
  return checked;
}

/** By field: its text, or each of its lines. */
export type SealedFields = ReadonlyMap<string, readonly SealedText[]>;

const NO_SEALED_FIELDS: SealedFields = new Map();

/** What was typed into a prompt's sealed fields. A blank has nothing to seal. */
export function sealFields({ fields }: Prompt, answer: Answer, sealer: Sealer): SealedFields {
  if (!fields.some(isSealed)) return NO_SEALED_FIELDS;
  return new Map(
    fields.filter(isSealed).map(({ name, type }) => {
      const texts = [answer[name] ?? []].flat().map(String);
      const mark = type === 'picture' && ({ picture: true } as const);
      const sealed = texts
        .filter((text) => text !== '')
        .map((text, index) => sealer({ text, ...mark }, name, index));
      return [name, sealed];
    }),
  );
}

/** An answer with something else for each of its sealed texts. */
export function replaceSealed(
  answer: Answer,
  fields: SealedFields,
  replace: (text: SealedText) => string,
): Answer {
  if (fields.size === 0) return answer;
  const replaced = { ...answer };
  for (const [name, texts] of fields) {
    const values = texts.map(replace);
    replaced[name] = typeof answer[name] === 'object' ? values : (values[0] ?? '');
  }
  return replaced;
}

/** A move that has passed `checkAnswer`, with typed access to its fields. */
export class Move {
  /** It has none of the words of sealed fields, so that no rule can come to depend on them. */
  readonly answer: Answer;

  constructor(
    readonly seat: SeatId,
    readonly kind: string,
    answer: Answer,
    /** What `Game.stockLine` made of the answer when it was given. */
    readonly stock?: number,
    private readonly sealedFields = NO_SEALED_FIELDS,
  ) {
    this.answer = replaceSealed(answer, sealedFields, () => PLACEHOLDER);
  }

  has(name: string): boolean {
    return name in this.answer;
  }

  /** A text field, or a choice that needs no narrower type. */
  text(name: string): string {
    return String(must(this.readable(name), `the field ${name}`));
  }

  /** A sealed text field, or a picture. */
  sealed(name: string): SealedText {
    return this.sealedLines(name)[0] ?? { text: '' };
  }

  /** A sealed text field that takes `lines`. */
  sealedLines(name: string): readonly SealedText[] {
    return must(this.sealedFields.get(name), `a sealed field ${name}`);
  }

  number(name: string): number {
    return Number(must(this.answer[name], `the field ${name}`));
  }

  texts(name: string): readonly string[] {
    const values = this.readable(name);
    return must(typeof values === 'object' ? values : undefined, `a list for ${name}`);
  }

  one<T extends string>(name: string, among: readonly T[]): T {
    return narrow(this.text(name), among);
  }

  many<T extends string>(name: string, among: readonly T[]): T[] {
    return this.texts(name).map((value) => narrow(value, among));
  }

  private readable(name: string): Value | undefined {
    if (this.sealedFields.has(name))
      throw new Error(`The field ${name} is sealed: use move.sealed.`);
    return this.answer[name];
  }
}

function narrow<T extends string>(value: string, among: readonly T[]): T {
  return must(
    among.find((each) => each === value),
    'a listed value',
  );
}
