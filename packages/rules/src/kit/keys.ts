import { spelling } from '../files/values.js';

export const LIST_KEYS = ['sheet', 'cards', 'decks', 'tables', 'rolls'] as const;
export const KIT_KEYS = [
  ...(['title', 'tagline', 'author', 'licence', 'players', 'gm'] as const),
  ...LIST_KEYS,
];
export const FIELD_KINDS = ['text', 'counter', 'boxes', 'clock'] as const;

const KEYS = [
  ...KIT_KEYS,
  ...FIELD_KINDS,
  ...(['start', 'min', 'max', 'secret', 'fields', 'seenBy', 'name', 'entries', 'dice'] as const),
  ...(['jokers', 'copies', 'deal', 'fill'] as const),
];

export type Key = (typeof KEYS)[number];

const SPELLINGS = new Map<string, Key>([
  ...KEYS.map((key) => [spelling(key), key] as const),
  ['license', 'licence'],
  ['authors', 'author'],
  ['sheets', 'sheet'],
]);

/** No key is nearly as long, and `spelling` is slow on hostile text. */
const LONGEST = 40;

/** The key that was meant, whatever its letter case, width and spacing. */
export function keyOf(typed: string): Key | undefined {
  return typed.length > LONGEST ? undefined : SPELLINGS.get(spelling(typed));
}
