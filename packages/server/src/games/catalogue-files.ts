import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Catalogue } from '@tiny-tables/rules/engine/messages';

function isCatalogue(json: unknown): json is Catalogue {
  return json instanceof Object && Object.values(json).every((each) => typeof each === 'string');
}

/** A folder's files of one type, by their names without the extension. */
export function readTexts(folder: string, extension: string): Map<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  // The decoder drops the byte order mark that some editors write.
  const read = (name: string): string => new TextDecoder().decode(readFileSync(join(folder, name)));
  return new Map(names.sort().map((name) => [basename(name, extension), read(name)]));
}

export function readCatalogues(folder: string): Map<string, Catalogue> {
  return new Map(
    [...readTexts(folder, '.json')].map(([name, text]) => {
      try {
        const json: unknown = JSON.parse(text);
        if (isCatalogue(json)) return [name, json];
        throw new Error('each value must be text');
      } catch (cause) {
        const why = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`its catalogue ${name}.json is wrong: ${why}`, { cause });
      }
    }),
  );
}
