// Finds every message in the source, and the catalogue file that it belongs in.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import ts from 'typescript';

export const MESSAGE_CALLS = ['t', 'msg', 'rich'];

const NOT_SOURCE = /node_modules|\/testing\/|\.(test|soak|d)\.ts$/;

/** The first that matches a source file names its catalogue. A page downloads only those it needs. */
const PARTS = [
  [/^rules\/src\/games\/([^/]+)\/.*/, '$1'],
  [/^client\/src\/games\/([^/]+)\/.*/, '$1-page'],
  [/^rules\/src\/kit\/.*/, 'kit'],
  [/^rules\/.*/, 'engine'],
  [/^(server|sdk)\/.*/, 'server'],
  [/^client\/.*/, 'page'],
];

function partOf(path) {
  const [pattern, part] = PARTS.find(([each]) => each.test(path));
  return path.replace(pattern, part);
}

/** The text of a string, or of strings joined by `+`. */
function textOf(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.PlusToken) return;
  const [left, right] = [textOf(node.left), textOf(node.right)];
  return left === undefined || right === undefined ? undefined : left + right;
}

/** The names that a call passes, or `undefined` where they cannot be read off it. */
function namesPassed({ expression, arguments: [, args] }) {
  if (expression.text === 'msg') return undefined;
  if (!args) return [];
  if (!ts.isObjectLiteralExpression(args) || args.properties.some(({ name }) => !name)) return;
  return args.properties.map(({ name }) => name.text);
}

/** Each call in one file. `message` is `undefined` if it is not written out. */
export function callsIn(path, code) {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  const calls = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && MESSAGE_CALLS.includes(node.expression.text)) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart(file));
      const message = node.arguments[0] && textOf(node.arguments[0]);
      calls.push({ message, passed: namesPassed(node), where: `${path}:${line + 1}` });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return calls;
}

/** The calls of the whole source, by catalogue. */
export function extract(packages = 'packages') {
  const parts = new Map();
  const paths = readdirSync(packages, { recursive: true }).map((path) => path.replaceAll(sep, '/'));
  for (const path of paths.sort()) {
    if (!/\/src\/.*\.tsx?$/.test(path) || NOT_SOURCE.test(path)) continue;
    const code = readFileSync(join(packages, path), 'utf8');
    if (!MESSAGE_CALLS.some((name) => new RegExp(`\\b${name}\\(`).test(code))) continue;
    const calls = callsIn(`packages/${path}`, code);
    if (calls.length > 0) parts.set(partOf(path), [...(parts.get(partOf(path)) ?? []), ...calls]);
  }
  return parts;
}
