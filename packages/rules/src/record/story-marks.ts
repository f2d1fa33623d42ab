// The punctuation round the names in a tale, with the spaces that the reader's language gives it.
import { t } from '../engine/index.js';

/** Words in brackets, to follow a name. */
export function aside(words: string | undefined): string {
  return words ? t('after a name^ ({words})', { words }) : '';
}

export function colon(): string {
  return t('after a name^: ');
}

/** Names one after another, with no "and". */
export function series(names: readonly string[]): string {
  return names.join(t('between names^, '));
}
