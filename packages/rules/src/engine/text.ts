import { msg, t } from './messages.js';
import { Refusal } from './refusal.js';

export interface TextLimit {
  /** Characters as a person counts them: a flag or an accented letter is one. */
  readonly characters: number;
  /** UTF-8 bytes, since one character can be made arbitrarily long. */
  readonly bytes: number;
}

export const TEXT_LIMITS = {
  name: { characters: 32, bytes: 1_280 },
  title: { characters: 80, bytes: 3_200 },
  label: { characters: 80, bytes: 3_200 },
  heading: { characters: 120, bytes: 4_800 },
  line: { characters: 2_000, bytes: 80_000 },
  card: { characters: 4_000, bytes: 80_000 },
  note: { characters: 10_000, bytes: 80_000 },
} as const satisfies Record<string, TextLimit>;

export type TextKind = keyof typeof TEXT_LIMITS;

const ONE_LINE: readonly TextKind[] = ['name', 'title', 'heading'];

const segmenter = new Intl.Segmenter();
const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

const WINDOW = 256;

/** The whole characters that `text` has from `at`, a few at a time: Node 20 copies its input for each. */
function charactersAt(text: string, at: number): string[] {
  for (let width = WINDOW; ; width *= 2) {
    // Half a surrogate pair would end the character before it too early.
    const end = at + width + Number((text.codePointAt(at + width - 1) ?? 0) > 0xffff);
    const found: string[] = [];
    for (const { segment, index } of segmenter.segment(text.slice(at, end))) {
      if (end < text.length && at + index + segment.length === end) break;
      found.push(segment);
      if (width > WINDOW) break;
    }
    if (found.length > 0) return found;
  }
}

function isLongerThan(text: string, most: number): boolean {
  if (text.length <= most) return false;
  for (let at = 0, seen = 0; at < text.length;) {
    const characters = charactersAt(text, at);
    seen += characters.length;
    if (seen > most) return true;
    at += characters.join('').length;
  }
  return false;
}

/** Control characters, halves of a surrogate pair, and overrides that reverse the text after them. */
const FORBIDDEN = /[^\P{Cc}\n\t]|\p{Cs}|[\u202a-\u202e]/u;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Slides and PDFs break their lines with a vertical tab or a form feed. */
const LINE_BREAK = /\r\n|[\r\v\f\u0085]/g;

function tooLong(kind: TextKind, most: number): Refusal {
  return new Refusal('too-long', () =>
    t('A {kind} can be at most {most, number} characters long.', { kind, most }),
  );
}

/**
 * Tidies what a person typed, or refuses it. Text with nothing visible in it becomes `''`. The proof
 * runs stored text through this again, so it must leave alone all that it has ever let through.
 */
export function tidyText(typed: string, kind: TextKind): string {
  const { characters, bytes } = TEXT_LIMITS[kind];
  const lines = typed.replace(LINE_BREAK, '\n');
  const text = (ONE_LINE.includes(kind) ? lines.replace(/\s+/g, ' ') : lines).trim();
  if (text.length > bytes || isLongerThan(text, characters)) {
    throw tooLong(kind, characters);
  }
  if (text.length * 3 > bytes && byteLength(text) > bytes) {
    throw new Refusal('too-long', () =>
      t('A {kind} can take at most {bytes, number} bytes.', { kind, bytes }),
    );
  }
  if (FORBIDDEN.test(text)) {
    throw new Refusal('bad-text', () =>
      t('A {kind} cannot contain invisible control characters.', { kind }),
    );
  }
  return BLANK.test(text) ? '' : text;
}

export function requireText(typed: string, kind: TextKind): string {
  const text = tidyText(typed, kind);
  if (text === '') throw new Refusal('empty', () => t('A {kind} cannot be empty.', { kind }));
  return text;
}

/** Characters that show as a blank, though they are not white space. */
const BLANKS = /[\u115f\u1160\u2800\u3164\uffa0]/g;

/** What shows as nothing, but for the joiners and selectors that emoji and some scripts need. */
const INVISIBLE =
  /(?!\u200c|\u200d|\p{Variation_Selector}|[\u{e0020}-\u{e007f}\u202a-\u202e])\p{Default_Ignorable_Code_Point}/gu;

/** An unmatched one would end the isolation that keeps a line's direction from its neighbours. */
const ISOLATES = /[\u2066-\u2069]/g;

/** Takes out of new text what `tidyText` must let through, because stored games may hold it. */
export function cleanText(typed: string, kind: TextKind): string {
  return kind === 'name'
    ? typed.replace(BLANKS, ' ').replace(INVISIBLE, '')
    : typed.replace(ISOLATES, '').replace(/[\u2028\u2029]/g, '\n');
}

export function requireCleanText(typed: string, kind: TextKind): string {
  return requireText(cleanText(typed, kind), kind);
}

/** In characters, for a table's title. */
const MAX_TITLE_LENGTH = 60;

/** A table's title is cleaned as a name is, but may be longer. Undefined if nothing is left of it. */
export function cleanTitle(typed: string): string | undefined {
  const title = cleanText(typed, 'name').replace(/\s+/g, ' ').trim();
  if (byteLength(title) > TEXT_LIMITS.name.bytes || isLongerThan(title, MAX_TITLE_LENGTH)) {
    throw tooLong('title', MAX_TITLE_LENGTH);
  }
  return tidyText(title, 'line') || undefined;
}

/** Names that read alike give the same key. */
export function nameKey(name: string): string {
  return name
    .replace(BLANKS, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** The text of a picture that is shown with no words, since every line of the story has some. */
export const WORDLESS = msg('A picture');
