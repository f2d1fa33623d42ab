// What comes with the server, in a given language where there is a translation.
import { type Adventure, list, Refusal, t, translate } from '@tiny-tables/rules/engine/index';
import { quoted, spelling } from '@tiny-tables/rules/files/values';
import type { InstalledGame } from '../games/catalogue.js';
import type { InstalledKit } from '../games/kits.js';
import type { ServerContext } from './context.js';

export function adventuresIn(
  { languages }: ServerContext,
  installed: InstalledGame,
  language: string,
): InstalledGame['adventures'] {
  const translated = languages.byTag.get(language)?.prose.adventuresOf(installed);
  return new Map(
    [...installed.adventures].map(([id, english]) => [id, translated?.get(id) ?? english]),
  );
}

/** By its id or its title, however that is spelt, in English or in `language`. */
export function findAdventure(
  context: ServerContext,
  installed: InstalledGame,
  given: string,
  language: string,
): { readonly adventure: Adventure; readonly id: string } {
  const { game, adventures } = installed;
  for (const [id, adventure] of adventuresIn(context, installed, language)) {
    const names = [id, adventure.title, adventures.get(id)?.title ?? id];
    if (names.map(spelling).includes(spelling(given))) return { id, adventure };
  }
  throw new Refusal('unknown-adventure', () => {
    const [title, name, known] = [
      translate(game.about.title),
      quoted(given),
      list([...adventures.keys()]),
    ];
    return known
      ? t('{title} has no adventure called {name}. It has {known}.', { title, name, known })
      : t('{title} has no adventure called {name}. It has none.', { title, name });
  });
}

export function kitsIn(
  { languages, kits }: ServerContext,
  language: string,
): ReadonlyMap<string, InstalledKit> {
  const translated = languages.byTag.get(language)?.prose.kits;
  return new Map([...kits].map(([id, each]) => [id, (!each.tile && translated?.get(id)) || each]));
}
