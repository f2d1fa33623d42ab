import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import * as esbuild from 'esbuild';
import * as vite from 'vite';

/** Bundles our own packages into the command and the libraries; third parties stay outside. */
export async function buildServer() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  rmSync('dist/chunks', { recursive: true, force: true });
  // The built-in games' rules pages, covers and adventures, the kits, and the translations.
  cpSync('docs/games', 'dist/games', { recursive: true });
  rmSync('dist/adventures', { recursive: true, force: true });
  cpSync('adventures', 'dist/adventures', { recursive: true });
  rmSync('dist/kits', { recursive: true, force: true });
  cpSync('kits', 'dist/kits', { recursive: true });
  rmSync('dist/locales', { recursive: true, force: true });
  cpSync('locales', 'dist/locales', { recursive: true });
  await esbuild.build({
    entryPoints: {
      cli: 'packages/server/src/cli/main.ts',
      sdk: 'packages/sdk/src/index.ts',
      rules: 'packages/rules/src/index.ts',
      server: 'packages/server/src/index.ts',
      worker: 'packages/server/src/workers/thread.ts',
      testing: 'packages/rules/src/testing/index.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(dependencies),
  });
}

export async function buildPage() {
  await vite.build({ configFile: 'packages/client/vite.config.ts', logLevel: 'warn' });
}

export function buildTypes() {
  rmSync('dist/types', { recursive: true, force: true });
  const tsc = 'node_modules/typescript/bin/tsc';
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { stdio: 'inherit' });

  // The workspace packages are not published, so their names become relative paths.
  const names = readdirSync('dist/types', { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((each) => each.endsWith('.d.ts'))) {
    const file = join('dist/types', name);
    const top = relative(dirname(name), '.').replaceAll(sep, '/');
    const text = readFileSync(file, 'utf8').replace(
      /@tiny-tables\/(\w+)(?:\/([\w/-]+))?/g,
      (_, workspace, module = 'index') => posix.join(top, workspace, 'src', `${module}.js`),
    );
    writeFileSync(file, text);
  }
}
