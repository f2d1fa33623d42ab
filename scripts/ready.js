// Installs and builds whatever is missing or stale. It runs before any dependency is there, so it
// imports only Node. With --types it also writes the declarations that the package ships.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function fail(message) {
  console.error(message);
  process.exit(1);
}

// npm only warns of the wrong Node, on which the build then fails for reasons that do not name it.
const { node } = process.versions;
const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const [, older, newer] = /^\^([\d.]+) \|\| >=([\d.]+)$/.exec(engines.node);
const isAtLeast = (version) => node.localeCompare(version, 'en', { numeric: true }) >= 0;
if (!isAtLeast(parseInt(node) === parseInt(older) ? older : newer)) {
  fail(
    `Tiny Tables needs Node ${newer} or later (or Node ${parseInt(older)} from ${older}), ` +
      `and this is Node ${node}.`,
  );
}

const NOT_SOURCE = /^(node_modules|testing)$|\.(test|soak)\.ts$/;

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

async function refresh({ doing, inputs, madeWith = '', output, stamp, run }) {
  const hash = createHash('sha256').update(madeWith);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  // Not on stdout, which `npm pack --json` and the like reserve.
  console.error(`${doing}…`);
  rmSync(stamp, { force: true });
  try {
    await run();
  } catch (error) {
    fail(`${doing} failed. ${error.message}`);
  }
  writeFileSync(stamp, digest);
}

await refresh({
  doing: 'Installing dependencies',
  inputs: ['package-lock.json'],
  // npm leaves out the binaries that do not suit the Node or the machine that it runs on.
  madeWith: `${node} ${process.platform} ${process.arch}`,
  output: 'node_modules/vite',
  stamp: 'node_modules/.installed',
  // No dependency needs its install script. The last flags undo what a global install passes down.
  run: () =>
    execSync(
      'npm install --no-save --ignore-scripts --no-audit --no-fund --loglevel=error ' +
        '--include=dev --global=false --dry-run=false --prefix=.',
      { stdio: ['ignore', process.stderr, process.stderr] },
    ),
});

const shared = [
  'package.json',
  'package-lock.json',
  'scripts/build.js',
  'packages/rules',
  'packages/sdk',
];
// These checks ship in the package, unlike the other folders of that name.
const libraries = [...shared, 'packages/server', 'packages/rules/src/testing'];
const build = () => import('./build.js');

await refresh({
  doing: 'Building the server',
  inputs: [...libraries, 'docs/games', 'adventures', 'kits', 'locales'],
  output: 'dist/cli.js',
  stamp: 'dist/.server',
  run: async () => (await build()).buildServer(),
});

await refresh({
  doing: 'Building the page',
  inputs: [...shared, 'packages/client'],
  output: 'dist/public/index.html',
  stamp: 'dist/.page',
  run: async () => (await build()).buildPage(),
});

if (process.argv.includes('--types')) {
  await refresh({
    doing: 'Writing the types',
    inputs: libraries,
    output: 'dist/types',
    stamp: 'dist/.types',
    run: async () => (await build()).buildTypes(),
  });
}
