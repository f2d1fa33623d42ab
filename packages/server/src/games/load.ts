import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Game, type GamePackage, games } from '@tiny-tables/rules';
import { resolve as resolveImport } from 'import-meta-resolve';
import { brokenPackage, type Candidate, type InstalledGame, installGames } from './catalogue.js';
import { isKitFile } from './kits.js';

/** The module that importing the package in `folder` would give. */
function entryOf(folder: string): string {
  const file = join(folder, 'package.json');
  const manifest = (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as {
    name?: string;
    exports?: unknown;
  };
  if (manifest.name && manifest.exports)
    return resolveImport(manifest.name, pathToFileURL(file).href);
  try {
    return pathToFileURL(createRequire(file).resolve('./')).href;
  } catch {
    throw new Error('that folder has no index.js, nor a package.json that names its main file');
  }
}

/** A file, a package's folder, or the name of a package that is installed here or beside us. */
function locate(typed: string): string {
  const path = typed.startsWith('file:') ? fileURLToPath(typed) : resolve(typed);
  if (existsSync(path)) {
    return statSync(path).isDirectory() ? entryOf(path) : pathToFileURL(realpathSync(path)).href;
  }
  for (const parent of [pathToFileURL(resolve('package.json')).href, import.meta.url]) {
    try {
      const url = resolveImport(typed, parent);
      if (url.startsWith('file:') && existsSync(new URL(url))) return url;
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error;
      if (!/MODULE_NOT_FOUND|INVALID_MODULE_SPECIFIER/.test(String(error.code))) throw error;
    }
  }
  throw new Error(`there is no file ${path}, and no installed package of that name`);
}

/** Where in the package an error arose, as `game.js:12`, if that can be told. */
function placeOf(error: Error, url: string): string | undefined {
  // Node leaves the place of a syntax error out of the error, but prints it when checking the file.
  const check = (): string =>
    spawnSync(process.execPath, ['--check', fileURLToPath(url)], { encoding: 'utf8' }).stderr;
  const folder = new URL('.', url).href;
  const frame = error.stack?.split(/[\s(]/).find((word) => word.startsWith(folder));
  const [, file, line] =
    /^(.+?):(\d+)\b/.exec(frame ?? (error instanceof SyntaxError ? check() : '')) ?? [];
  return file && `${relative('.', file.startsWith('file:') ? fileURLToPath(file) : file)}:${line}`;
}

async function importDefault(url: string): Promise<unknown> {
  try {
    const module = (await import(url)) as { default?: { default?: unknown } };
    // Compiled to CommonJS, a default export is one level further down.
    return module.default?.default ?? module.default;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const place = placeOf(error, url);
    throw new Error(`${error.message}${place ? ` (${place})` : ''}`, { cause: error });
  }
}

export type GameOrName = Game | GamePackage | string;

/** The built-in games, those in `GAMES`, and then `more`. */
export function defaultGames(
  { GAMES = '' }: Readonly<Record<string, string | undefined>>,
  more: readonly string[] = [],
): GameOrName[] {
  return [...games, ...[...GAMES.split(','), ...more].map((name) => name.trim()).filter(Boolean)];
}

/** Imports and checks a list of games. A module that is named twice counts once, and kits are passed over. */
export async function loadGames(wanted: readonly GameOrName[]): Promise<InstalledGame[]> {
  const candidates = new Map<unknown, Candidate>();
  for (const [index, each] of wanted.entries()) {
    if (typeof each === 'string' && isKitFile(each)) continue;
    if (typeof each !== 'string') {
      const source = games.some((game) => game === each) ? 'Tiny Tables itself' : `games[${index}]`;
      candidates.set(index, { source, exported: each });
      continue;
    }
    try {
      const url = locate(each);
      candidates.set(url, { source: each, exported: await importDefault(url), module: url });
    } catch (error) {
      throw brokenPackage(each, error);
    }
  }
  return installGames([...candidates.values()]);
}
