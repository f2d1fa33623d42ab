import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Catalogue } from '@tiny-tables/rules/engine/messages';
import { z } from 'zod';

const catalogue = z.record(z.string(), z.string());

/** A folder's files of translations, by their names without `.json`. */
export function readCatalogues(folder: string): Map<string, Catalogue> {
  const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return new Map(
    files.sort().map((name) => {
      // The decoder drops the byte order mark that some editors write.
      const text = new TextDecoder().decode(readFileSync(join(folder, name)));
      try {
        return [basename(name, '.json'), catalogue.parse(JSON.parse(text))];
      } catch (cause) {
        const why = cause instanceof SyntaxError ? cause.message : 'each value must be text';
        throw new Error(`its catalogue ${name} is wrong: ${why}`, { cause });
      }
    }),
  );
}
