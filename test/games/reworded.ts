import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { build } from 'esbuild';
import ts from 'typescript';

/** Anything with a space beside a letter, any word with a capital, and any message with a context. */
const PROSE = /\p{L}.*\s|\s.*\p{L}|^\p{Lu}\p{Ll}|\p{Ll}\^\p{L}/su;
const ESCAPE_OR_LETTER = /\\u[\da-f]{4}|\\.|[a-z]/gi;

/** ROT13, so that no word survives. */
function scramble(found) {
  if (found.length > 1) return found;
  return String.fromCharCode(found.charCodeAt(0) + (found.toLowerCase() < 'n' ? 13 : -13));
}

const isProse = (node) =>
  (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && PROSE.test(node.text);

/** A sentence in a list may be marked as a message. */
const isSentence = (node) =>
  isProse(ts.isCallExpression(node) && node.expression.text === 'msg' ? node.arguments[0] : node);

function literalsIn(elements) {
  return elements.flatMap(({ type, location, options = {} }) =>
    type === TYPE.literal
      ? [location]
      : Object.values(options).flatMap(({ value }) => literalsIn(value)),
  );
}

/** Of a message, only the words change: its arguments and keywords are code. */
function scrambled(node) {
  if (!ts.isStringLiteral(node) || !/\{\w+[,}]/.test(node.text)) {
    return node.getText().replace(ESCAPE_OR_LETTER, scramble);
  }
  const message = literalsIn(parse(node.text, { captureLocation: true })).reduce(
    (text, { start: { offset: start }, end: { offset: end } }) =>
      text.slice(0, start) + text.slice(start, end).replace(/[a-z]/gi, scramble) + text.slice(end),
    node.text,
  );
  return JSON.stringify(message);
}

/** A module with all of its prose scrambled, and one more sentence in each list of sentences. */
function reword(source) {
  const edits = [];
  function visit(node) {
    if (isProse(node)) {
      edits.push([node.getStart(), node.end, scrambled(node)]);
    }
    ts.forEachChild(node, visit);
    const items = ts.isArrayLiteralExpression(node) ? node.elements : [];
    if (items.length > 1 && items.every(isSentence)) {
      edits.push([items.at(-1).end, items.at(-1).end, ", 'Bar zber.'"]);
    }
  }
  visit(ts.createSourceFile('game.ts', source, ts.ScriptTarget.Latest, true));
  return edits.reduceRight(
    (text, [start, end, words]) => text.slice(0, start) + words + text.slice(end),
    source,
  );
}

/** The built-in games, built from their source after `reword`. */
export async function rewordedGames() {
  const plugin = {
    name: 'reword',
    setup: ({ onLoad }) =>
      onLoad({ filter: /rules.src.games.\w+[\\/].*\.ts$/ }, ({ path }) => ({
        contents: reword(readFileSync(path, 'utf8')),
        loader: 'ts',
      })),
  };
  const { outputFiles } = await build({
    entryPoints: [join(__dirname, '../../packages/rules/src/games/index.ts')],
    plugins: [plugin],
    bundle: true,
    write: false,
    globalName: 'bundle',
  });
  return new Function(`${outputFiles[0].text}; return bundle.games;`)();
}
