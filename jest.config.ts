/** @jest-config-loader-options {"transpileOnly": true, "skipProject": true, "compilerOptions": {"module": "commonjs", "ignoreDeprecations": "6.0"}} */
import type { Config } from 'jest';

const ALL = '**/*.test.ts';
/** Their tests start a browser, a database or a process each. */
const SLOW = ['**/test/{browser,cli,ops,packages}/**/*.test.ts', '**/*.slow.test.ts'];
const ONE_GAME_IN_A_BROWSER = '**/test/browser/first-game.test.ts';

const not = (glob: string): string => `!${glob}`;

/** The last glob that a file matches decides. `quick` and `slow` make up `all` between them. */
const SUITES: Record<string, string[]> = {
  all: [ALL],
  quick: [ALL, ...SLOW.map(not), ONE_GAME_IN_A_BROWSER],
  slow: [...SLOW, not(ONE_GAME_IN_A_BROWSER)],
  soak: ['**/*.soak.ts'],
};

/** Set by scripts/test.js. */
const suites = process.env.TEST_SUITES ?? 'all';
const soak = suites === 'soak';

/** These ship only as ES modules, and Jest runs CommonJS. */
const ES_MODULES = [
  'markdown-it-cjk-friendly|get-east-asian-width|entities',
  'intl-messageformat|@formatjs/[\\w-]+|node-diff3',
  'rou3|@noble/hashes|nanoid|marked|image-dimensions|uqr|preact|p-retry|is-network-error',
  '(mdast|micromark|unist)-util-[\\w-]+|zwitch|longest-streak|[\\w-]*character-(entities|reference)',
];

const config: Config = {
  roots: ['<rootDir>/packages', '<rootDir>/test'],
  testMatch: SUITES[suites],
  testEnvironment: '<rootDir>/test/support/environment.js',
  setupFiles: ['<rootDir>/test/support/seeded-libraries.ts'],
  // Time for a worker to close its browser.
  workerGracefulExitTimeout: 10_000,
  // Most suites wait on a server or a browser, so three keep two cores busy. More want much memory.
  maxWorkers: 3,
  testSequencer: '<rootDir>/test/support/sequencer.js',
  testTimeout: Number(process.env.TEST_TIMEOUT_MS ?? (soak ? 3_600_000 : 240_000)),
  // Each use of a global is a slow call in Jest's sandbox, and the rules' suites make millions.
  sandboxInjectedGlobals: [
    'Array',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Set',
    'String',
    'Uint8Array',
  ],
  transform: {
    '\\.(m?js|tsx?)$': ['@swc/jest', { jsc: { target: 'es2022' } }],
  },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES.join('|')})/)`],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
};

export default config;
