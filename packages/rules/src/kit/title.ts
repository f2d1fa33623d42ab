/** In characters, which is what a table's title may have. */
const LONGEST = 60;
/** A heading any further down is of a section, not of the game. */
const OPENING_LINES = 5;
/** How much of a line is looked at. */
const ENOUGH = 1000;

function withoutMarks(line: string): string {
  return line
    .slice(0, ENOUGH)
    .replace(/<\/?[a-z][^<>]*>|^```.*|^~~~.*|!\[[^[\]]*\]\([^()]*\)/gi, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/[*`]|\b_+|_+\b/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[#>=\- ]+(?:title: )?|^title: |[#=\- ]+$/gi, '');
}

function shortened(title: string): string {
  const characters = Array.from(title);
  if (characters.length <= LONGEST) return title;
  const start = characters.slice(0, LONGEST - 1).join('');
  return `${start.replace(/[,;:.]? \S{0,15}$/, '')}…`;
}

/** The title of rules that were given none: their opening heading, or else their first line. */
export function titleOf(rules: string): string {
  const lines: { isHeading: boolean; words: string }[] = [];
  for (const line of rules.split('\n')) {
    const words = withoutMarks(line.trim());
    if (/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(words)) {
      lines.push({ isHeading: /^\s*# /.test(line), words });
    }
    if (lines.length === OPENING_LINES) break;
  }
  return shortened((lines.find(({ isHeading }) => isHeading) ?? lines[0])?.words ?? '');
}
