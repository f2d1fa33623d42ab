// From a file as it was saved, or text as it was pasted, to clean text.
import { t } from '../engine/messages.js';
import { byteLength } from '../engine/text.js';
import { KitError, lineAt } from './error.js';
import { KIT_LIMITS } from './kit.js';

/** Binary data, and the two kinds of document that begin as text. */
const NOT_PLAIN_TEXT = /\0|^%PDF-|^\{\\rtf/;
const LINE_BREAK = /\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g;
const SPACE = /[\u00a0\u2000-\u200a\u202f]/g;
/** What is left of colours in text that was copied from a terminal. */
const COLOUR_CODE = /\p{Cc}(?<![\n\t])\[[\d;]{1,20}m/gu;
/** Control characters, halves of a surrogate pair, and what only hides or reorders text. */
const UNSEEN = /[^\P{Cc}\n\t]|\p{Cs}|[\u200b\ufeff\u202a-\u202e\u2066-\u2069]/gu;
/** It is bounded because normalising a long run of accents takes quadratic time. */
const ACCENTED = /\P{M}\p{M}{1,4}/gu;

function checkSize(bytes: number): void {
  if (bytes <= KIT_LIMITS.bytes) return;
  throw new KitError(() =>
    t('A kit can be at most {most} MB.', { most: KIT_LIMITS.bytes / 2 ** 20 }),
  );
}

function checkPlain(text: string): void {
  if (!NOT_PLAIN_TEXT.test(text)) return;
  throw new KitError(() =>
    t('This file is not plain text. Copy the words out of it and paste them, or save it as UTF-8.'),
  );
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. */
export function kitText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  checkPlain(text);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new KitError(
      () => t('This is not UTF-8 text. Save the file as UTF-8, or paste its words.'),
      lineAt(text, text.indexOf('\ufffd')),
    );
  }
}

/** Gives text plain line breaks and spaces, and takes out what cannot be seen. */
export function plainSpacing(text: string): string {
  return text
    .replace(LINE_BREAK, '\n')
    .replace(SPACE, ' ')
    .replace(COLOUR_CODE, '')
    .replace(UNSEEN, '')
    .replace(ACCENTED, (letter) => letter.normalize());
}

export function cleanSource(source: string | Uint8Array): string {
  if (typeof source !== 'string') return plainSpacing(kitText(source));
  checkSize(source.length);
  checkSize(byteLength(source));
  checkPlain(source);
  return plainSpacing(source);
}
