// Turns a stranger's Markdown into plain data, which can run nothing and fetch nothing.
import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { wholePhrases } from '../engine/markup.js';
import { diceFinder } from './find-dice.js';
import type { Block, Inline } from './rich-text.js';

type Tokens = IterableIterator<Token>;
type FindDice = (text: string) => Inline[];

/** Tags that only lay text out are dropped. Any other, such as `<your name>`, is shown as typed. */
const LAYOUT_TAG =
  /<\/?(br|div|span|p|b|i|u|em|strong|small|sub|sup|center|h[1-6])(?: [^<>=]{1,20}=[^<>]{0,200}| )?\/?>/iy;
const SAFE_ADDRESS = /^(?:https?:\/\/[^\s/]|mailto:)\S*$/i;
const LIKE_AN_ADDRESS = /\S\.\p{L}|:\/\//u;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;
/** Words with single spaces between them. */
const CELL = /\S+(?: \S+)*/g;
/** A blank to fill in that is any longer would wrap on a phone. */
const LONG_BLANK = /(_{24})_+/g;
const EMPHASES = new Map<string, 'strong' | 'emphasis' | 'struck'>([
  ['strong_open', 'strong'],
  ['em_open', 'emphasis'],
  ['s_open', 'struck'],
]);
/** Emphasis that is any deeper adds nothing. */
const DEEPEST = 4;
/** A longer line over `---` is prose before a rule, not a heading. */
const LONGEST_UNDERLINED = 80;

function skipLayoutTag(state: StateInline, silent: boolean): boolean {
  LAYOUT_TAG.lastIndex = state.pos;
  const [tag, name] = LAYOUT_TAG.exec(state.src) ?? [];
  if (!tag || state.pos + tag.length > state.posMax) return false;
  if (!silent && name?.toLowerCase() === 'br') state.push('hardbreak', 'br', 0);
  state.pos += tag.length;
  return true;
}

// The parser's own tables pad every row to full width, so a short text could make millions of cells.
const blockParser = new MarkdownIt('zero').enable([
  'blockquote',
  'fence',
  'heading',
  'hr',
  'lheading',
  'list',
]);
blockParser.core.ruler.disable('inline');
// A quotation ends at the first line without `>`. To look further for its end takes quadratic time.
blockParser.block.ruler.push('end_of_quote', (_state, _start, _end, silent) => silent, {
  alt: ['blockquote'],
});

const inlineParser = new MarkdownIt('zero', { linkify: true, maxNesting: DEEPEST })
  .enable(['emphasis', 'strikethrough', 'backticks', 'escape', 'entity', 'newline'])
  .enable(['link', 'image', 'autolink', 'linkify'])
  .use(cjkFriendly)
  .use(wholePhrases);
inlineParser.inline.ruler.push('layout_tag', skipLayoutTag);
// Addresses are judged in `linked`, as they were typed.
inlineParser.validateLink = () => true;
inlineParser.normalizeLink = inlineParser.normalizeLinkText = (address) => address;

function plainWords(content: readonly Inline[]): string {
  return content
    .map((part) => {
      if (typeof part === 'string') return part;
      return 'content' in part ? plainWords(part.content) : 'text' in part ? part.text : ' ';
    })
    .join('');
}

function linked(href: string, label: string): Inline[] {
  if (!SAFE_ADDRESS.test(href)) return [label];
  // A label must not pass one address off as another.
  const isHonest = href.replace(/^mailto:/, '') === label || !LIKE_AN_ADDRESS.test(label);
  if (isHonest && label.trim() !== '') return [{ kind: 'link', href, content: [label] }];
  return [label && `${label} `, { kind: 'link', href, content: [href] }];
}

function inlineOf(token: Token, tokens: Tokens, findDice: FindDice, depth: number): Inline[] {
  const inner = (): Inline[] => inlinesFrom(tokens, findDice, depth + 1);
  const kind = EMPHASES.get(token.type);
  if (kind) return [{ kind, content: inner() }];
  switch (token.type) {
    case 'link_open':
      return linked(String(token.attrGet('href')), plainWords(inner()));
    case 'image':
      return linked(String(token.attrGet('src')), token.content);
    case 'code_inline':
      return [{ kind: 'code', content: findDice(token.content) }];
    case 'softbreak':
    case 'hardbreak':
      return [{ kind: 'break' }];
    default:
      return findDice(token.content.replace(LONG_BLANK, '$1'));
  }
}

/** Takes tokens up to the one that closes the present span. */
function inlinesFrom(tokens: Tokens, findDice: FindDice, depth: number): Inline[] {
  const parts: Inline[][] = [];
  let tooDeep = 0;
  for (const token of tokens) {
    if (token.nesting < 0 && tooDeep === 0) break;
    if (token.nesting !== 0 && depth >= DEEPEST) tooDeep += token.nesting;
    else parts.push(inlineOf(token, tokens, findDice, depth));
  }
  return parts.flat().filter((part) => part !== '');
}

function inlines(text: string, findDice: FindDice): Inline[] {
  const tokens = inlineParser.parseInline(text.trim(), {})[0]?.children ?? [];
  return inlinesFrom(tokens.values(), findDice, 0);
}

function paragraph(text: string, findDice: FindDice): Block[] {
  const content = inlines(text, findDice);
  return content.length > 0 ? [{ kind: 'paragraph', content }] : [];
}

/** The cells of lines whose columns were lined up with spaces, under a heading. */
function columnsIn(lines: readonly string[]): string[][] | undefined {
  const rows = lines.map((line) => [...line.matchAll(CELL)]);
  const [top = []] = rows;
  if (rows.length < 3 || top.length < 2 || /^\d/.test(top[0]?.[0] ?? '')) return undefined;
  const areLinedUp = rows.every(
    (row) => row.length === top.length && row.every(({ index }, at) => index === top[at]?.index),
  );
  return areLinedUp ? rows.map((row) => row.map(([cell]) => cell)) : undefined;
}

/** A paragraph may be in columns, or end in a table, which begins one line above its row of dashes. */
function prose(text: string, findDice: FindDice): Block[] {
  const lines = text.split('\n');
  const rule = lines.findIndex((line, at) => lines[at - 1]?.includes('|') && TABLE_RULE.test(line));
  if (rule < 0) {
    const rows = columnsIn(lines)?.map((row) => row.map((cell) => inlines(cell, findDice)));
    return rows ? [{ kind: 'table', rows }] : paragraph(text, findDice);
  }
  const rows = [lines[rule - 1] ?? '', ...lines.slice(rule + 1)].map((line) =>
    line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => inlines(cell, findDice)),
  );
  return [...paragraph(lines.slice(0, rule - 1).join('\n'), findDice), { kind: 'table', rows }];
}

function heading({ tag, markup }: Token, text: string, findDice: FindDice): Block[] {
  const isUnderlined = !markup.startsWith('#');
  if (isUnderlined && (text.includes('\n') || text.length > LONGEST_UNDERLINED)) {
    return [...prose(text, findDice), { kind: 'rule' }];
  }
  return [{ kind: 'heading', level: Number(tag.slice(1)), content: inlines(text, findDice) }];
}

/** A list whose numbers skip, as a table of dice results does, is split so that they are kept. */
function lists(tokens: Tokens, findDice: FindDice): Block[] {
  const items: { typed: string; blocks: Block[] }[] = [];
  for (const token of tokens) {
    if (token.nesting < 0) break;
    items.push({ typed: token.info, blocks: blocksFrom(tokens, findDice) });
  }
  const first = items[0]?.typed;
  if (items.every(({ typed }) => typed === first)) {
    const start = first ? { start: Number(first) } : {};
    return [{ kind: 'list', ...start, items: items.map(({ blocks }) => blocks) }];
  }
  const runs: { kind: 'list'; start: number; items: Block[][] }[] = [];
  for (const { typed, blocks } of items) {
    const run = runs.at(-1);
    if (run && run.start + run.items.length === Number(typed)) run.items.push(blocks);
    else runs.push({ kind: 'list', start: Number(typed), items: [blocks] });
  }
  return runs;
}

/** The text of the paragraph or heading that has just opened. */
function textFrom(tokens: Tokens): string {
  const [inline] = tokens;
  tokens.next();
  return inline?.content ?? '';
}

function blockOf(token: Token, tokens: Tokens, findDice: FindDice): Block[] {
  switch (token.type) {
    case 'paragraph_open':
      return prose(textFrom(tokens), findDice);
    case 'heading_open':
      return heading(token, textFrom(tokens), findDice);
    case 'fence':
      return token.content.split(/\n[ \t]*\n/).flatMap((text) => prose(text.trim(), findDice));
    case 'blockquote_open':
      return [{ kind: 'quote', blocks: blocksFrom(tokens, findDice) }];
    case 'bullet_list_open':
    case 'ordered_list_open':
      return lists(tokens, findDice);
    default:
      return [{ kind: 'rule' }];
  }
}

/** Takes tokens up to the one that closes the present block. */
function blocksFrom(tokens: Tokens, findDice: FindDice): Block[] {
  const blocks: Block[][] = [];
  for (const token of tokens) {
    if (token.nesting < 0) break;
    blocks.push(blockOf(token, tokens, findDice));
  }
  return blocks.flat();
}

/** A kit's rules, ready to show. `counters` are the labels that dice such as `2d6+Nerve` may name. */
export function richText(markdown: string, counters: readonly string[] = []): Block[] {
  return blocksFrom(blockParser.parse(markdown, {}).values(), diceFinder(counters));
}
