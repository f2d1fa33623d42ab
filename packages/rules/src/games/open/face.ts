// Faces and fields as values. Nothing here reads a sealed text.
import type { SealedText } from '../../engine/index.js';
import { LIMITS } from './limits.js';
import type { CardField, Counter, Face, ListedCard, Writing } from './state.js';

export const BLANK: SealedText = { text: '' };

export function isBlank({ text }: SealedText): boolean {
  return text === '';
}

export function isCounter(field: CardField): field is Counter {
  return 'value' in field;
}

/** A face whose fields are numbered afresh. */
export function newFace(title: SealedText, fields: readonly CardField[]): Face {
  return {
    title,
    revision: 0,
    pip: null,
    fields: fields.map((field, place) => ({ ...field, id: place + 1 })),
    nextField: fields.length + 1,
  };
}

export function writing(label: SealedText, text: SealedText, secret = false): Writing {
  return { kind: 'text', id: 0, label, secret, text, revision: 0 };
}

export function clamped(
  { kind, start, max }: Pick<Counter, 'kind' | 'start' | 'max'>,
  value: number,
): number {
  const least = kind === 'counter' && (max === null || start < 0) ? -LIMITS.counter : 0;
  return Math.max(least, Math.min(value, max ?? LIMITS.counter));
}

export function counter(made: Omit<Counter, 'id' | 'value'>): Counter {
  const start = clamped(made, made.start);
  return { ...made, id: 0, start, value: start };
}

export function writtenFace(title: SealedText, text: SealedText): Face {
  return newFace(title, isBlank(text) ? [] : [writing(BLANK, text)]);
}

export function listedFace({ title, text }: ListedCard): Face {
  return writtenFace({ text: title }, { text });
}

export function fieldOf(
  face: Pick<Face, 'fields'> | null | undefined,
  id: number,
): CardField | undefined {
  return face?.fields.find((field) => field.id === id);
}

/** A field with a new id goes last. */
export function withField(face: Face, field: CardField): Face {
  if (field.id >= face.nextField) {
    return { ...face, fields: [...face.fields, field], nextField: field.id + 1 };
  }
  return { ...face, fields: face.fields.map((each) => (each.id === field.id ? field : each)) };
}

export function withoutField(face: Face, id: number): Face {
  return { ...face, fields: face.fields.filter((field) => field.id !== id) };
}

export function coveredField(field: CardField): CardField {
  return field.secret ? { kind: 'covered', id: field.id, label: field.label, secret: true } : field;
}

/** The face as it is to someone who sees the card, and does not own it. */
export function covered(face: Face): Face {
  return { ...face, fields: face.fields.map(coveredField) };
}

/** What is written on a card under no label, and for all who see it. */
export function plainText({ fields }: Face): SealedText {
  const found = fields.find(
    ({ kind, label, secret }) => kind === 'text' && isBlank(label) && !secret,
  );
  return found?.kind === 'text' ? found.text : BLANK;
}
