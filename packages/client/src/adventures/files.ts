/** Checks, opens and saves adventures. It holds every game's rules, so a table fetches it late. */
import {
  checkAdventureSize,
  parseAdventure,
  readAdventure,
  writeAdventure,
} from '@tiny-tables/rules/adventure/index';
import type { Adventure } from '@tiny-tables/rules/engine/adventure';
import { byteLength } from '@tiny-tables/rules/engine/text';
import { games } from '@tiny-tables/rules/games/index';
import { needCatalogues } from '../browser/language.js';
import { explain } from '../ui/attempts.js';
import { download, fileName } from '../ui/download.js';
import type { Values } from './values.js';

export async function openAdventure(file: File): Promise<Adventure> {
  checkAdventureSize(file.size);
  // A refusal names the keys of whichever game the file is for.
  await needCatalogues(...games.flatMap(({ about, adventure }) => (adventure ? about.id : [])));
  return readAdventure(games, new Uint8Array(await file.arrayBuffer()));
}

/** A draft as it is played or saved, or a refusal that says what is wrong and where. */
export function finished(contents: Values): Adventure {
  const adventure = parseAdventure(games, contents);
  checkAdventureSize(byteLength(writeAdventure(adventure)));
  return adventure;
}

/** Quick enough for every keystroke: the pictures were checked as they came, and are only weighed. */
export function problemWith(contents: Values): string | undefined {
  let pictureBytes = 0;
  const words = JSON.stringify(contents, (key, value: unknown) => {
    if (key !== 'picture' || typeof value !== 'string') return value;
    pictureBytes += value.length;
    return undefined;
  });
  try {
    checkAdventureSize(pictureBytes + words.length);
    parseAdventure(games, JSON.parse(words));
    return undefined;
  } catch (error) {
    return explain(error);
  }
}

export function saveAdventure(adventure: Adventure): void {
  const name = fileName(adventure.title, 'adventure');
  download(`${name}.json`, writeAdventure(adventure), 'application/json');
}
