// Rewrites YAML as people type it into what a parser takes, a line for a line: tabs, bullets, curly
// quotes, and values that needed quotes. Comments, block text and well-formed values stay as they are.
import { keyOf } from './keys.js';

/** A line's indent and list marks. */
const MARGIN = /^(?:[ \t\u3000]|[-–—•*](?=[ \t\u3000]))*/;
const KEY = /^(["']?)([\p{L}\d_ -]{1,40})\1([:：])(\s*)/u;
const BLOCK_TEXT = /^[|>][-+\d]{0,2}\s*(?:#|$)/;
const ANCHOR = /^&[\w-]+(?:\s+|$)/;
const ALIAS = /^\*[\w-]+\s*(?:#|$)/;
const COMMENT = /\s#(?:\s|$)/;
const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!'))/;
const CURLY = /^(?:[“„]([^“”]*)[”“]|‘((?:[^‘’]|’(?=\p{L}))*)’)\s*(?:#|$)/u;
/** Straight quotes are matched too, so that curly ones inside them are passed over. */
const CURLY_ITEM =
  /(^\s*|[[{,:] {0,8})(?:"(?:[^"\\]|\\.)*"|'[^']*'|“([^“”]*)”|‘((?:[^‘’]|’(?=\p{L}))*)’)(?= {0,8}(?:[,\]}]|$))/gu;
/** As in `[Draft] The Moor`. */
const BRACKETED_START = /^(?:\[[^[\]]*\]|\{[^{}]*\})\s*[^\s#,\]}]/;
const NEEDS_QUOTES = /^(?:[@`%!*&|>,[\]{}"']|[-?](?:\s|$))|:(?:\s|$)|\s#/;

/** The lines that go on with a value, being indented past `column`. */
interface Continuation {
  readonly column: number;
  readonly isFlow: boolean;
}

function spaced(margin: string, tabWidth: number): string {
  let result = '';
  for (const mark of margin) {
    if (mark === '\t') result += ' '.repeat(tabWidth - (result.length % tabWidth));
    else result += mark === '\u3000' ? '  ' : mark === ' ' ? mark : '-';
  }
  return result;
}

function isFlow(value: string): boolean {
  return /^[[{]/.test(value) && !BRACKETED_START.test(value);
}

function mendFlow(value: string): string {
  return value.replace(CURLY_ITEM, (item, before: string, double?: string, single?: string) => {
    const text = double ?? single;
    return text === undefined ? item : before + JSON.stringify(text);
  });
}

function mendValue(value: string): string {
  if (BLOCK_TEXT.test(value) || ALIAS.test(value) || value.startsWith('#')) return value;
  if (isFlow(value)) return mendFlow(value);
  if (/^["']/.test(value)) {
    const quoted = QUOTED.exec(value)?.[0];
    if (!quoted || /^\s*(?:#|$)/.test(value.slice(quoted.length))) return value;
  }
  const curly = CURLY.exec(value);
  if (curly) return JSON.stringify(curly[1] ?? curly[2]);
  const [text = ''] = value.split(COMMENT, 1);
  return NEEDS_QUOTES.test(text) ? JSON.stringify(text.trimEnd()) : value;
}

/** `title:Moor` and `title：Moor` are keys only because `title` is one of ours. */
function splitKey(content: string): [key: string, value: string] {
  const [typed, , name = '', colon, gap] = KEY.exec(content) ?? [];
  if (!typed) return ['', content];
  const isKey = (colon === ':' && (gap !== '' || typed === content)) || keyOf(name);
  return isKey ? [`${name}: `, content.slice(typed.length)] : ['', content];
}

export function mend(lines: readonly string[], tabWidth: number): string {
  let open: Continuation | undefined;
  const mended = lines.map((line) => {
    const words = line.trim();
    if (words === '') return '';
    const indent = spaced(line.slice(0, line.length - line.trimStart().length), tabWidth);
    if (open && indent.length > open.column) {
      return indent + (open.isFlow ? mendFlow(words) : words);
    }
    const typedMargin = MARGIN.exec(line)?.[0] ?? '';
    const margin = spaced(typedMargin, tabWidth);
    const [key, rest] = splitKey(line.slice(typedMargin.length).trimEnd());
    const anchor = ANCHOR.exec(rest)?.[0] ?? '';
    const value = rest.slice(anchor.length);
    const dash = margin.lastIndexOf('-');
    const column = key || dash < 0 ? margin.length : dash;
    open = /^[^#]/.test(value) ? { column, isFlow: isFlow(value) } : undefined;
    if (!key && dash < 0) return margin + (isFlow(rest) ? mendFlow(rest) : rest);
    return margin + key + anchor + mendValue(value);
  });
  return `${mended.join('\n')}\n`;
}
