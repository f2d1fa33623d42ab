import MarkdownIt, { type MarkdownIt as Parser, type StateInline, type Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';

/** A piece of a line. Whatever shows it must set `text` as text, never as HTML. */
export type Span =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'break' }
  | { readonly kind: 'bold' | 'italic'; readonly spans: readonly Span[] }
  | { readonly kind: 'link'; readonly href: string; readonly spans: readonly Span[] };

/**
 * A plug-in. Markdown lets a mark that touches something on both sides open and close emphasis, as
 * in `5*6*7` and `^_^`. Here it opens only at the start of a phrase, and closes only at its end.
 * Scripts that have no spaces between words are left to the parser.
 */
export function wholePhrases(parser: Parser): void {
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, inWord: boolean): ReturnType<StateInline['scanDelims']> {
      const run = super.scanDelims(start, inWord);
      const before = this.src.charAt(start - 1);
      const after = this.src.charAt(start + run.length);
      if (![before, after].every((side) => side > ' ' && side <= '~')) return run;
      return {
        length: run.length,
        can_open: run.can_open && `([{"'*_`.includes(before),
        can_close: run.can_close && `)]}"'*_.,;:!?`.includes(after),
      };
    }
  };
}

/** Only emphasis and web links are switched on, so that the rest stays as typed. */
const parser = new MarkdownIt('zero', { linkify: true })
  .enable(['emphasis', 'link', 'linkify'])
  .use(cjkFriendly)
  .use(wholePhrases);
parser.validateLink = (address) => /^https?:\/\/[^\s/]\S*$/i.test(address);
// An address is shown as it was typed, since a decoded one could pass for another.
parser.normalizeLink = parser.normalizeLinkText = (address) => address;

/** Bold, italics inside it, and one more. Marks that are any deeper stay as typed. */
const DEEPEST = 3;
/** No line at a table is longer, but one in a game file could be. */
const LONGEST = 80_000;

function asTyped(text: string): Span[] {
  return text
    .split(/(\n)/)
    .filter(Boolean)
    .map((part) => (part === '\n' ? { kind: 'break' } : { kind: 'text', text: part }));
}

/** A line's words without their marks. */
export function plainText(spans: readonly Span[]): string {
  return spans
    .map((span) => ('spans' in span ? plainText(span.spans) : 'text' in span ? span.text : '\n'))
    .join('');
}

function linked(opening: Token, spans: Span[]): Span[] {
  const [href, title] = [String(opening.attrGet('href')), opening.attrGet('title')];
  const label = plainText(spans);
  // A label must not pass one address off as another.
  const isHonest = label === href || (label.trim() !== '' && !/\S\.\p{L}|:\/\//u.test(label));
  if (href && isHonest && !title) return [{ kind: 'link', href, spans }];
  return asTyped(`[${label}](${href}${title ? ` "${title}"` : ''})`);
}

function emphasised({ tag, markup }: Token, spans: Span[]): Span[] {
  // A face such as (*^_^*) has nothing to stress.
  if (!/[^\p{P}\p{Sk}\p{Sm}\s]/u.test(plainText(spans))) {
    return [...asTyped(markup), ...spans, ...asTyped(markup)];
  }
  return [{ kind: tag === 'strong' ? 'bold' : 'italic', spans }];
}

function append(spans: Span[], more: readonly Span[]): void {
  for (const span of more) {
    const last = spans.at(-1);
    if (span.kind !== 'text' || last?.kind !== 'text') spans.push(span);
    else spans[spans.length - 1] = { kind: 'text', text: last.text + span.text };
  }
}

/** Takes tokens up to the one that closes the present span. */
function spansFrom(tokens: Iterator<Token, unknown>, depth: number): Span[] {
  const spans: Span[] = [];
  let tooDeep = 0;
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    const token = next.value;
    if (token.nesting === 0) append(spans, asTyped(token.content));
    else if (token.type === 'link_open') append(spans, linked(token, spansFrom(tokens, depth)));
    else if (token.nesting < 0 && tooDeep === 0) break;
    else if (depth < DEEPEST) append(spans, emphasised(token, spansFrom(tokens, depth + 1)));
    else {
      tooDeep += token.nesting;
      append(spans, asTyped(token.markup));
    }
  }
  return spans;
}

/** A line's bold, italics, line breaks and http or https links. All else is text. */
export function parseMarkup(line: string): Span[] {
  if (line.length > LONGEST) return asTyped(line);
  const tokens = parser.parseInline(line, {})[0]?.children ?? [];
  return spansFrom(tokens.values(), 0);
}
