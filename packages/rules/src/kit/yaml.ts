// Parses front matter into values that know their lines, in time and memory bounded by its size.
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { t } from '../engine/messages.js';
import { must } from '../engine/refusal.js';
import { plainSpacing } from './decode.js';
import { excerpt, KitError } from './error.js';
import { KIT_LIMITS } from './kit.js';
import { mend } from './mend.js';
import type { Value } from './values.js';

/** A kit nests five deep. */
const DEEPEST = 20;
/** Keys, values, marks and indents. 500 cards of ten counters each have fewer. */
const MOST_TOKENS = 160_000;
/** Keys and values, counting an alias as all that it stands for. */
const MOST_VALUES = 60_000;
const TAB_WIDTHS = [2, 4, 8] as const;
/** The opening lines that are tried with each width. */
const TAB_SAMPLE = 300;

interface Parsed {
  readonly source: string;
  readonly document: Document.Parsed;
  readonly lineOf: (offset: number) => number;
}

function refuseSize(line: number): never {
  throw new KitError(() => t('The front matter holds far more than a kit can.'), line);
}

function parse(source: string): Parsed {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineOf = (offset: number): number => lines.linePos(offset).line;
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(source)) {
    tokens.push(...parser.next(lexeme));
    if (++count > MOST_TOKENS) refuseSize(lineOf(parser.offset));
    if (parser.stack.length > DEEPEST) {
      throw new KitError(
        () => t('This is nested far deeper than a kit is.'),
        lineOf(parser.offset),
      );
    }
  }
  tokens.push(...parser.end());
  // The failsafe schema leaves `No` and `007` as text. The check for repeated keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document] = composer.compose(tokens, true, source.length);
  return { source, document: must(document, 'a YAML document'), lineOf };
}

/** The parser misses a closing bracket or quote only where the value ends, which may be far below. */
function unclosed({ source, document }: Parsed): { at: number; mark: string } | undefined {
  let found: { at: number; mark: string } | undefined;
  visit(document, {
    Value(_key, node) {
      const [at, end] = node.range ?? [0, 0];
      const mark = { '[': ']', '{': '}', '"': '"', "'": "'" }[source.charAt(at)];
      const isMarked = isScalar(node) || node.flow;
      if (!mark || !isMarked || (isMap(node) && mark !== '}')) return undefined;
      if (
        source
          .slice(at + 1, end)
          .trimEnd()
          .endsWith(mark)
      )
        return undefined;
      found = { at, mark };
      return visit.BREAK;
    },
  });
  return found;
}

function refuseSyntax(parsed: Parsed, { code, pos: [offset] }: YAMLError): never {
  const { source, lineOf } = parsed;
  const open = unclosed(parsed);
  if (open && open.at <= offset) {
    throw new KitError(
      () => t('A closing {mark} is missing.', { mark: open.mark }),
      lineOf(open.at),
    );
  }
  // A line that is indented too far is taken for more of the value above it.
  const isBelow = code === 'BLOCK_AS_IMPLICIT_KEY' && /^[^:\n]*\n/.test(source.slice(offset));
  const line = lineOf(offset) + Number(isBelow);
  const text = excerpt(source.split('\n', line).at(-1)?.trim() ?? '');
  throw new KitError(
    () =>
      t(
        '“{text}” cannot be read here. Write key: value or - item, lined up with the others of its kind.',
        { text },
      ),
    line,
  );
}

function valueOf({ document, lineOf }: Parsed): Value {
  const anchors = new Map<string, { value: Value; values: number; characters: number }>();
  let values = 0;
  let characters = 0;

  const plain = (node: ParsedNode | null, line: number): Value => {
    if (isSeq<ParsedNode>(node)) {
      return { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
    }
    if (isMap<ParsedNode, ParsedNode | null>(node)) {
      const pairs = node.items.map((pair) => {
        const key = convert(pair.key, line);
        const name = key.kind === 'text' ? key.text : '';
        return { name, line: key.line, value: convert(pair.value, key.line), isRead: false };
      });
      return { kind: 'map', line, pairs };
    }
    // An escape in quotes can spell any character.
    const text = isScalar(node) ? plainSpacing(node.source) : '';
    characters += text.length;
    return { kind: 'text', line, text };
  };

  const convert = (node: ParsedNode | null, parentLine: number): Value => {
    const line = node ? lineOf(node.range[0]) : parentLine;
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (!anchored) return { kind: 'text', line, text: `*${node.source}` };
      values += anchored.values;
      characters += anchored.characters;
      if (values <= MOST_VALUES && characters <= KIT_LIMITS.bytes) return anchored.value;
      throw new KitError(() => t('The aliases here repeat far more than a kit can hold.'), line);
    }
    const before = { values, characters };
    if (++values > MOST_VALUES) refuseSize(line);
    const value = plain(node, line);
    if (node?.anchor) {
      const size = { values: values - before.values, characters: characters - before.characters };
      anchors.set(node.anchor, { value, ...size });
    }
    return value;
  };

  return convert(document.contents, 1);
}

/** A tab stands for as many spaces as make the lines line up. */
function tabWidthOf(lines: readonly string[]): number {
  const sample = lines.slice(0, TAB_SAMPLE);
  if (!sample.some((line) => line.includes('\t'))) return TAB_WIDTHS[0];
  const faults = TAB_WIDTHS.map((width) => parse(mend(sample, width)).document.errors.length);
  return TAB_WIDTHS[faults.indexOf(Math.min(...faults))] ?? TAB_WIDTHS[0];
}

export function readYaml(lines: readonly string[]): Value {
  const parsed = parse(mend(lines, tabWidthOf(lines)));
  const [error] = parsed.document.errors;
  return error ? refuseSyntax(parsed, error) : valueOf(parsed);
}
