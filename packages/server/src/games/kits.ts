// The kits that come with the server, and those that it was started with.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '@tiny-tables/rules/engine/index';
import type { Kit } from '@tiny-tables/rules/kit/kit';
import { readKit } from '@tiny-tables/rules/kit/read';
import { brokenPackage } from './catalogue.js';
import { INSTALLATION } from './installation.js';

export interface InstalledKit {
  readonly kit: Kit;
  /** It was given with `--game`. */
  readonly tile?: true;
}

export function isKitFile(name: string): boolean {
  return /\.(md|markdown|txt)$/i.test(name);
}

function idOf(file: string): string {
  return basename(file, extname(file)).trim().toLowerCase();
}

/** The kits in a folder, by id. */
export function readKits(folder: string): Map<string, InstalledKit> {
  const files = readdirSync(folder).filter((name) => name.endsWith('.md'));
  return new Map(
    files.sort().map((name) => {
      try {
        return [idOf(name), { kit: readKit(readFileSync(join(folder, name))) }];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new Error(`its kit ${name} is wrong: ${error.message}`, { cause: error });
      }
    }),
  );
}

function readTile(file: string): InstalledKit {
  try {
    return { kit: readKit(readFileSync(file)), tile: true };
  } catch (error) {
    const isMissing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    throw brokenPackage(file, isMissing ? 'there is no such file' : error);
  }
}

/** The bundled kits, and `files`. One of those takes the place of a bundled kit of its name. */
export function loadKits(files: readonly string[]): Map<string, InstalledKit> {
  const kits = readKits(fileURLToPath(new URL('dist/kits', INSTALLATION)));
  for (const file of new Set(files.map((each) => resolve(each)))) {
    // Two folders may each have a rules.md.
    let id = idOf(file);
    for (let number = 2; kits.get(id)?.tile; number++) id = `${idOf(file)}-${number}`;
    kits.set(id, readTile(file));
  }
  return kits;
}
