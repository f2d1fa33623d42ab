export type Fits = (text: string) => boolean;

/** How much of a name's distinguishing part is kept after an ellipsis. */
const TAIL = 4;

const GRAPHEMES = new Intl.Segmenter();

/** Whole characters as people see them, so that no accent or emoji is split. */
export function characters(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

function sharedStart(one: readonly string[], other: readonly string[]): number {
  const differs = one.findIndex((character, index) => character !== other[index]);
  return differs === -1 ? one.length : differs;
}

/** How many of `all` fit before an ellipsis and `tail`, and that text. */
function cut(all: readonly string[], tail: string, fits: Fits): { kept: number; text: string } {
  const upTo = (kept: number): string => `${all.slice(0, kept).join('').trimEnd()}…${tail}`;
  let kept = 0;
  while (kept < all.length && fits(upTo(kept + 1))) kept++;
  return { kept, text: upTo(kept) };
}

export function ellipsise(text: string, fits: Fits): string {
  return fits(text) ? text : cut(characters(text), '', fits).text;
}

/**
 * A name that fits and is not mistaken for another at the table: the whole of it, its first word,
 * its start or, where the start is shared, the start and the part that differs.
 */
export function shortenName(name: string, everyone: readonly string[], fits: Fits): string {
  if (fits(name)) return name;
  const all = characters(name);
  const others = everyone.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => sharedStart(all, characters(other))));

  const [first = ''] = name.split(/[\s・]/);
  const length = characters(first).length;
  // "Dr" or "The" names nobody.
  if (length > Math.max(shared, 3) && fits(first)) return first;

  const start = cut(all, '', fits);
  if (start.kept > shared) return start.text;
  for (let length = TAIL; length > 0; length--) {
    const tail = all.slice(shared).join('').trim();
    const both = cut(all.slice(0, shared), characters(tail).slice(0, length).join(''), fits);
    if (both.kept > 1) return both.text;
  }
  return start.text;
}
