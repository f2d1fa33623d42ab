// Tells a kit's front matter from its rules, which may begin with a `---` rule of their own.
import { t } from '../engine/messages.js';
import { KitError } from './error.js';
import { type Key, keyOf, KIT_KEYS, LIST_KEYS } from './keys.js';

export interface Parts {
  /** The YAML, on the lines that it has in the file. Those before it are blank. */
  readonly frontMatter: readonly string[];
  readonly rules: string;
  /** The line on which `rules` begins. */
  readonly rulesLine: number;
}

/** A word processor turns three hyphens into a dash. */
const FENCE = /^(?:-{3,}|-{0,2}[–—][-–—]{0,2})$/;
const CODE_FENCE = /^```\w*$/;
const KEY = /^["']?([\p{L}\d_ -]{1,40})["']?[:：]/u;
const LOWER_CASE_KEY = /^[a-z][\w-]*:(?: |$)/;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function hasKey(line: string, keys: readonly Key[]): boolean {
  const key = keyOf(KEY.exec(line.trim())?.[1] ?? '');
  return key !== undefined && keys.includes(key);
}

/** Whether the lines between two fences are keys, and not prose between two rules. */
function isFrontMatter(block: readonly string[], indent: number): boolean {
  const written = block.filter((line) => line.trim() !== '');
  const lines = written.filter((line) => !line.trimStart().startsWith('#'));
  if (lines.length === 0) return written.length === 0;
  const isNested = (line: string): boolean => indentOf(line) > indent || line[indent] === '-';
  if (lines.some((line) => hasKey(line, KIT_KEYS))) {
    const prose = lines.filter((line) => !isNested(line) && !KEY.test(line.trim()));
    return prose.length * 2 < lines.length;
  }
  return lines.every((line, at) => LOWER_CASE_KEY.test(line.trim()) || (at > 0 && isNested(line)));
}

/** A kit that was sent in a chat often comes inside a code block. */
function unwrapped(lines: readonly string[]): readonly string[] {
  const first = lines.findIndex((line) => line.trim() !== '');
  const [opening = '', next = ''] = lines.slice(first, first + 2).map((line) => line.trim());
  if (!CODE_FENCE.test(opening) || !FENCE.test(next) || lines.at(-1)?.trim() !== '```')
    return lines;
  return lines.slice(0, -1).map((line, at) => (at === first ? '' : line));
}

export function splitKit(text: string): Parts {
  const lines = unwrapped(text.trimEnd().split('\n'));
  const allRules = { frontMatter: [], rules: text, rulesLine: 1 };
  const first = lines.findIndex((line) => line.trim() !== '');
  const opening = lines[first] ?? '';
  const indent = indentOf(opening);
  const isOpened = FENCE.test(opening.trim());
  if (!isOpened && !hasKey(opening, KIT_KEYS)) return allRules;
  const start = isOpened ? first + 1 : first;
  const end = lines.findIndex(
    (line, at) =>
      at >= start &&
      (line.trimEnd() === '...' || (FENCE.test(line.trim()) && indentOf(line) <= indent + 1)),
  );
  if (end < 0) {
    const next = lines.slice(start).find((line) => line.trim() !== '') ?? '';
    if (!isOpened || !hasKey(next, KIT_KEYS)) return allRules;
    throw new KitError(
      () => t('The front matter that begins here never ends. Put a line of --- before the rules.'),
      first + 1,
    );
  }
  const block = lines.slice(start, end);
  // With no opening fence, “Title: …” is as likely to head a page of rules.
  const isMeant = isOpened || block.some((line) => hasKey(line, LIST_KEYS) && /:$/.test(line));
  if (!isMeant || !isFrontMatter(block, indent)) return allRules;
  return {
    frontMatter: lines.slice(0, end).map((line, at) => (at < start ? '' : line)),
    rules: lines.slice(end + 1).join('\n'),
    rulesLine: end + 2,
  };
}
