import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Adventure, type Game, Refusal } from '@tiny-tables/rules';
import { readAdventure } from '@tiny-tables/rules/adventure/index';

/** The adventures in a package's folder, by id. */
export function readBundled(game: Game, path: string): Map<string, Adventure> {
  const files = readdirSync(path).filter((name) => name.endsWith('.json'));
  return new Map(
    files.sort().map((name) => {
      try {
        return [basename(name, '.json'), readAdventure([game], readFileSync(join(path, name)))];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new Error(`its adventure ${name} is wrong: ${error.message}`, { cause: error });
      }
    }),
  );
}
