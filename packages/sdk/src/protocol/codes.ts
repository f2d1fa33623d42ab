import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';

/** Leaves out all that can be mistaken for something else: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. */
export const CODE_ALPHABET = 'ACDEFHJKMNPRTWXY3479';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/**
 * A code as people type or paste it: any letter case, with dashes and spaces, or a whole link,
 * even with the punctuation of the sentence around it.
 */
export function parseCode(typed: string): string {
  const last =
    typed
      .replace(/[?#].*/s, '')
      .replace(/(?<![^\p{L}\p{N}])[^\p{L}\p{N}]+$/u, '')
      .split('/')
      .at(-1) ?? '';
  const code = last
    .normalize('NFKC')
    .replace(/^[\p{P}\p{S}\s]+|[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
  if (CODE.test(code)) return code;
  const stray = [...code].find((character) => !CODE_ALPHABET.includes(character));
  throw new Refusal('unknown-code', () =>
    code.length === CODE_LENGTH && stray
      ? t('No table has that code: codes never contain “{stray}”.', { stray })
      : t('No table has that code: a code has {length} letters and digits.', {
          length: CODE_LENGTH,
        }),
  );
}

/** `ACDEFHJK` → `ACDE-FHJK`, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}
