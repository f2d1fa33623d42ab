// Text that the rules carry about but never read. The journal has its seal, with the words beside
// it, so a game's file can leave out what was never revealed and still be checked in full.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Put it whole in events and layers. Only what tells the game to people may read its `text`. */
export interface SealedText {
  readonly text: string;
  /** `text` is a picture's id. */
  readonly picture?: true;
  /** Beside the words, wherever they are known. Text with no salt and no seal is kept as it is. */
  readonly $salt?: string;
  /** In place of the words, in the journal and where a file leaves them out. */
  readonly $seal?: string;
}

/** What the seal of such a text is the hash of. */
export interface SaltedText {
  readonly salt: string;
  readonly text: string;
  readonly picture?: true;
}

/** Stands for words that are not there. */
export const PLACEHOLDER = '…';

/** Salts a new text. `field` and `index` say where in the answer it was typed. */
export type Sealer = (words: SealedText, field: string, index: number) => SealedText;

/** A salt cannot come from the table's seed, which is published. No rule can depend on one. */
export const randomSealer: Sealer = (words) => ({ ...words, $salt: bytesToHex(randomBytes(12)) });

/** For tests and simulations, which must repeat. Its salts keep nothing secret. */
export function seededSealer(seed: string | number): Sealer {
  let made = 0;
  return (words) => ({ ...words, $salt: `${seed}:${made++}` });
}

/** Marks a text of a kit, which `start` will seal. */
export function toSeal(text: string): SealedText {
  return text === '' ? { text } : { text, $salt: '' };
}

/** A text of which only the seal is known. */
export function withheld(seal: string): SealedText {
  return { text: PLACEHOLDER, $seal: seal };
}

/** Whether a game's file has left the words out, because they were never revealed. */
export function isWithheld({ $seal }: SealedText): boolean {
  return $seal !== undefined;
}

function isSealedText(value: object): value is SealedText {
  return '$salt' in value || '$seal' in value;
}

/** JSON with each sealed text in it replaced. All that holds none is shared with the original. */
export function mapSealed<Json>(json: Json, change: (text: SealedText) => SealedText): Json;
export function mapSealed(json: unknown, change: (text: SealedText) => SealedText): unknown {
  if (typeof json !== 'object' || json === null) return json;
  if (isSealedText(json)) return change(json);
  let copy: object | undefined;
  for (const key of Object.keys(json)) {
    const before: unknown = Reflect.get(json, key);
    const after = mapSealed(before, change);
    if (Object.is(after, before)) continue;
    copy ??= Array.isArray(json) ? json.slice() : { ...json };
    Reflect.set(copy, key, after);
  }
  return copy ?? json;
}

/** The seals of the texts in some stored JSON. */
export function textSeals(json: unknown): string[] {
  const seals: string[] = [];
  mapSealed(json, (text) => {
    if (text.$seal !== undefined) seals.push(text.$seal);
    return text;
  });
  return seals;
}

/** Gives a text's seal, and keeps its words under that in `words`. */
export function storeText(
  { text, picture, $salt: salt = '', $seal }: SealedText,
  words: Record<string, SaltedText>,
): string {
  if ($seal !== undefined) return $seal;
  // The keys are in order, so this is canonical JSON.
  const salted = { ...(picture && { picture }), salt, text };
  const seal = bytesToHex(sha256(utf8ToBytes(JSON.stringify(salted))));
  words[seal] = salted;
  return seal;
}

/** The text that a seal stands for, as far as `words` has it. */
export function textOf(seal: string, words: Readonly<Record<string, SaltedText>> = {}): SealedText {
  const found = Object.hasOwn(words, seal) ? words[seal] : undefined;
  if (!found) return withheld(seal);
  return { text: found.text, ...(found.picture && { picture: true }), $salt: found.salt };
}

/** Stored JSON with the words of its texts put back. */
export function withWords<Json>(json: Json, words?: Readonly<Record<string, SaltedText>>): Json {
  if (!words) return json;
  return mapSealed(json, (text) => (text.$seal === undefined ? text : textOf(text.$seal, words)));
}
