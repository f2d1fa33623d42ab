import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noBareText } from './scripts/messages/no-bare-text.js';
import { oneWayImports } from './scripts/one-way-imports.js';

const TESTS = ['**/*.test.ts', '**/*.soak.ts', '**/testing/**', 'test/**'];

/** Each folder's subfolders, from the bottom up: one may import only those before it. */
const ORDER = Object.fromEntries(
  Object.entries({
    'rules/src': 'engine files adventure kit record games .',
    'rules/src/games/ants': 'map prompts bots story journey classic adventure',
    'rules/src/games/doomsday': 'story adventure bots',
    'sdk/src': 'protocol .',
    'server/src':
      'runtime adapters games table workers commands storage limits notices rooms http share . cli',
    'client/src':
      'styles browser ui stage connection site story games talk hosting layout controls ' +
      'adventures lobby replay rules home table app .',
    'client/src/games/ants': 'figures view scenery battle overworld tableau editor panel .',
    'client/src/games/goblins': 'figures scene .',
  }).map(([folder, order]) => [`packages/${folder}`, order.split(' ')]),
);

/** Forbids the source of one package to import what matches `regex`. */
function forbid(name, ...patterns) {
  const sideways = {
    regex: '^(\\.\\./)+(rules|sdk|server|client)/src',
    message: 'Import another package by its name.',
  };
  return {
    files: [`packages/${name}/src/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [sideways, ...patterns] }] },
  };
}

export default defineConfig(
  { ignores: ['**/dist/', '**/node_modules/', 'coverage/', 'data/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'one-way-imports': oneWayImports, 'no-bare-text': noBareText } } },
    rules: {
      'local/one-way-imports': ['error', ORDER],
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['packages/{client/src,rules/src/games}/**/*.{ts,tsx}'],
    // The evaluator of poker hands refuses only a programmer's mistakes.
    ignores: [...TESTS, '**/doomsday/poker.ts'],
    rules: { 'local/no-bare-text': 'error' },
  },

  // Imports run one way: client → sdk → rules, and server → sdk (protocol only) → rules.
  forbid('rules', {
    regex:
      '^(?!\\.|zod|@noble/hashes/|pure-rand/|jsonc-parser|safe-stable-stringify|marked|markdown-it|mdast|image-dimensions|intl-messageformat|yaml|node-diff3)',
    message: 'The rules are pure: no I/O, no other package of ours.',
  }),
  forbid('sdk', {
    regex: '^(@tiny-tables/(server|client)|@colyseus/core|pixi\\.js|node:)',
    message: 'The SDK runs in browsers and imports only the rules.',
  }),
  forbid('server', {
    regex: '^(@tiny-tables/(client|sdk(?!/protocol/))|pixi\\.js|colyseus\\.js)',
    message: 'The server imports only the rules and the protocol.',
  }),
  forbid('client', {
    regex: '^(@tiny-tables/server|@colyseus/|colyseus\\.js|node:)',
    message: 'The page reaches the server through the SDK.',
  }),
  {
    files: ['packages/rules/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
