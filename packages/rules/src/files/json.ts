/** Reads JSON that a person wrote by hand, and says what is wrong in their terms. */
import {
  getNodeValue,
  type JSONPath,
  type JSONVisitor,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { t } from '../engine/messages.js';
import { must, Refusal } from '../engine/refusal.js';
import { byteLength } from '../engine/text.js';
import { quoted } from './values.js';

/** A kind of file, as messages speak of it. */
export interface FileKind {
  /** The code of its refusals. */
  readonly code: string;
  readonly noun: 'adventure' | 'map';
  readonly mostBytes: number;
  /** What a message calls the object at `path`. */
  owner(path: JSONPath): string;
}

/** No file of ours nests half as deep. The parser recurses, so anything deeper is stopped early. */
const DEEPEST = 8;
/** Far more than any file of ours holds; it bounds the work done on a large one. */
const MOST_VALUES = 50_000;
const MEGABYTE = 1024 * 1024;

function syntaxFault(name: string): string {
  switch (name) {
    case 'CommaExpected':
      return t('a comma is missing');
    case 'ColonExpected':
      return t('a colon is missing');
    case 'ValueExpected':
      return t('a value is missing');
    case 'PropertyNameExpected':
      return t('a key in double quotes is missing');
    case 'CloseBraceExpected':
      return t('a closing {bracket} is missing', { bracket: '}' });
    case 'CloseBracketExpected':
      return t('a closing {bracket} is missing', { bracket: ']' });
    case 'UnexpectedEndOfString':
      return t('a closing quote is missing');
    case 'InvalidSymbol':
      return t('keys and words need straight double quotes (") round them');
    default:
      return t('this cannot be read');
  }
}

export function checkFileSize({ code, noun, mostBytes }: FileKind, bytes: number): void {
  if (bytes <= mostBytes) return;
  const most = mostBytes < MEGABYTE ? `${mostBytes / 1024} KB` : `${mostBytes / MEGABYTE} MB`;
  const message = t(
    'The file is over {most}, which is the most {noun, select, map {a map} other {an adventure}} can take.',
    { most, noun },
  );
  throw new Refusal(code, message);
}

/** Refuses bad syntax, and a repeated key, of which a JSON parser would silently keep the last. */
function checkSyntax(kind: FileKind, text: string): void {
  const refuse = (message: string): never => {
    throw new Refusal(kind.code, message);
  };
  const { noun } = kind;
  const seen = new Set<string>();
  let values = 0;
  const countValue = (): void => {
    if (++values > MOST_VALUES) {
      refuse(
        t('The file holds far more than {noun, select, map {a map} other {an adventure}} does.', {
          noun,
        }),
      );
    }
  };
  const limitDepth: JSONVisitor['onArrayBegin'] = (_offset, _length, line, _column, where) => {
    countValue();
    if (where().length > DEEPEST) {
      refuse(
        t(
          'Line {line} nests far deeper than {noun, select, map {a map} other {an adventure}} does.',
          { line: line + 1, noun },
        ),
      );
    }
  };
  const faultAt = (offset: number, name: string): string => {
    if (!text.slice(0, offset).includes('{')) {
      return t(
        '{noun, select, map {a map} other {an adventure}} begins with {brace}, so remove whatever comes before that',
        { noun, brace: '{' },
      );
    }
    if (name === 'EndOfFileExpected') {
      return t('there is more after the {noun}’s closing {brace}', { noun, brace: '}' });
    }
    return syntaxFault(name);
  };
  visit(
    text,
    {
      onObjectBegin: limitDepth,
      onArrayBegin: limitDepth,
      onLiteralValue: countValue,
      onObjectProperty(key, _offset, _length, line, _column, where) {
        const place = JSON.stringify([...where(), key]);
        if (seen.has(place)) {
          refuse(
            t('{owner} has {key} a second time, on line {line}.', {
              owner: kind.owner(where()),
              key: quoted(key),
              line: line + 1,
            }),
          );
        }
        seen.add(place);
      },
      onError(code, offset, length, line, column) {
        const fault = faultAt(offset, printParseErrorCode(code));
        const near = quoted(text.slice(offset, offset + length));
        refuse(
          length > 0
            ? t('Line {line}, column {column} is not valid JSON, at {near}: {fault}.', {
                line: line + 1,
                column: column + 1,
                near,
                fault,
              })
            : t('Line {line}, column {column} is not valid JSON: {fault}.', {
                line: line + 1,
                column: column + 1,
                fault,
              }),
        );
      },
    },
    { allowTrailingComma: true },
  );
}

/** The value in a file's bytes or text. Comments and trailing commas are skipped. */
export function readJson(kind: FileKind, file: Uint8Array | string): unknown {
  checkFileSize(kind, typeof file === 'string' ? byteLength(file) : file.length);
  const text =
    typeof file === 'string' ? file.replace(/^\ufeff/, '') : new TextDecoder().decode(file);
  if (text.includes('\ufffd') || text.includes('\0')) {
    const message = t('The file is not UTF-8 text: save it again with the encoding set to UTF-8.');
    throw new Refusal(kind.code, message);
  }
  if (text.trim() === '') throw new Refusal(kind.code, t('The file is empty.'));
  checkSyntax(kind, text);
  return getNodeValue(must(parseTree(text), 'checked JSON'));
}
