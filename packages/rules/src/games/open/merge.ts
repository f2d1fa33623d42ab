import { diff3Merge } from 'node-diff3';

// Words are merged before they are sent, since the rules never read what may be sealed.

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function wordsOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Two people's changes to one text. Where both changed the same words, it keeps both, theirs first. */
export function mergeText(base: string, mine: string, theirs: string): string {
  return diff3Merge(wordsOf(theirs), wordsOf(base), wordsOf(mine))
    .map(({ ok, conflict }) => {
      const sides = conflict ? [conflict.a, conflict.b] : [ok ?? []];
      return sides
        .map((words) => words.join(''))
        .filter((text) => text)
        .join('\n');
    })
    .join('');
}
