/** @jest-config-loader-options {"transpileOnly": true, "skipProject": true, "compilerOptions": {"module": "commonjs", "ignoreDeprecations": "6.0"}} */
import type { Config } from 'jest';

/** `npm run test:soak` sets this, to run the long `*.soak.ts` suites in place of the usual ones. */
const soak = process.env.SOAK === '1';

const config: Config = {
  roots: ['<rootDir>/packages', '<rootDir>/test'],
  testMatch: soak ? ['**/*.soak.ts'] : ['**/*.test.ts'],
  // Most suites wait on a server or a browser, and each of those wants memory.
  maxWorkers: 2,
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
  // These ship only as ES modules, and Jest runs CommonJS.
  transformIgnorePatterns: ['/node_modules/(?!(rou3|@noble/hashes|nanoid|marked|uqr|preact)/)'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'] },
};

export default config;
