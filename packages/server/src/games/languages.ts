// A language is a folder: its catalogues, and its own rules pages, adventures and kits.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Catalogue, ENGLISH } from '@tiny-tables/rules/engine/messages';
import { games } from '@tiny-tables/rules/games/index';
import { ABOUT_PART } from '@tiny-tables/sdk/protocol/languages';
import type { Logger } from 'pino';
import { readCatalogues } from './catalogue-files.js';
import type { InstalledGame } from './catalogue.js';
import { INSTALLATION } from './installation.js';
import type { InstalledKit } from './kits.js';
import { Prose, proseFiles } from './prose.js';

type Catalogues = ReadonlyMap<string, Catalogue>;

export interface Language {
  /** By part. Ours come last, so that a package cannot reword the rest of the site. */
  readonly catalogues: Catalogues;
  readonly prose: Prose;
}

export interface Languages {
  /** English first. */
  readonly offered: readonly string[];
  /** All but English. */
  readonly byTag: ReadonlyMap<string, Language>;
  /** Changes with any catalogue. */
  readonly version: string;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value instanceof Object ? Object.values(value).flatMap(stringsIn) : [];
}

function merged(catalogues: Catalogues): Map<string, string> {
  return new Map([...catalogues.values()].flatMap((catalogue) => Object.entries(catalogue)));
}

/** A folder's own catalogues, with those that packages bring, and the one for the home page. */
function allCatalogues(
  tag: string,
  own: Catalogues,
  installed: readonly InstalledGame[],
): Catalogues {
  const catalogues = new Map<string, Catalogue>();
  for (const { game, catalogues: brought } of installed) {
    const catalogue = brought.get(tag);
    if (catalogue) catalogues.set(game.about.id, catalogue);
  }
  for (const [part, catalogue] of own) {
    const brought = catalogues.get(part);
    catalogues.set(part, brought ? { ...brought, ...catalogue } : catalogue);
  }
  const all = merged(catalogues);
  const about = stringsIn(installed.map(({ game }) => game.about)).flatMap((english) => {
    const translated = all.get(english);
    return translated ? [[english, translated] as const] : [];
  });
  return catalogues.set(ABOUT_PART, Object.fromEntries(about));
}

/** No English catalogue exists, so the messages are known by most of our languages having them. */
function neededMessages(ours: readonly Catalogues[]): string[] {
  const counts = new Map<string, number>();
  for (const english of ours.flatMap((catalogues) => [...merged(catalogues).keys()])) {
    counts.set(english, (counts.get(english) ?? 0) + 1);
  }
  return [...counts].flatMap(([english, count]) => (count > ours.length / 2 ? english : []));
}

function foldersIn(root: string): string[] {
  const folders = readdirSync(root, { withFileTypes: true }).filter((each) => each.isDirectory());
  return folders.map(({ name }) => join(root, name)).sort();
}

function tagOf(folder: string): string {
  try {
    return Intl.getCanonicalLocales(basename(folder)).join();
  } catch {
    throw new Error('its folder is not named by a language’s tag, such as fr or pt-BR');
  }
}

function requireMessages(catalogues: Catalogues, needed: readonly string[]): void {
  const all = merged(catalogues);
  const missing = [...needed, ...all.keys()].find((english) => !all.get(english)?.trim());
  if (missing !== undefined) throw new Error(`it has no translation of “${missing}”`);
}

function requireFiles(folder: string, needed: readonly string[]): void {
  const lacking = needed.filter((file) => !existsSync(join(folder, file)));
  if (lacking.length > 0) throw new Error(`it lacks ${lacking.join(', ')}`);
}

/** Our languages and those in the folder `more`. One that is not complete is left out, with a warning. */
export function loadLanguages(
  installed: readonly InstalledGame[],
  kits: ReadonlyMap<string, InstalledKit>,
  log: Logger,
  more?: string,
): Languages {
  const unlessBroken = <Result>(folder: string, read: () => Result): Result[] => {
    try {
      return [read()];
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      log.warn({ folder, reason }, 'a language is not offered');
      return [];
    }
  };
  const ours = foldersIn(fileURLToPath(new URL('dist/locales', INSTALLATION)));
  const readable = new Map(
    [...ours, ...(more === undefined ? [] : foldersIn(more))].flatMap((folder) =>
      unlessBroken(folder, () => [folder, readCatalogues(folder)] as const),
    ),
  );
  const messages = neededMessages(ours.flatMap((folder) => readable.get(folder) ?? []));
  // A package's own prose need not be translated.
  const files = proseFiles(
    installed.filter(({ game }) => games.includes(game)),
    kits,
  );
  const byTag = new Map(
    [...readable].flatMap(([folder, own]) =>
      unlessBroken(folder, (): [string, Language] => {
        const tag = tagOf(folder);
        requireMessages(own, messages);
        requireFiles(folder, files);
        return [
          tag,
          { catalogues: allCatalogues(tag, own, installed), prose: new Prose(tag, folder, log) },
        ];
      }),
    ),
  );
  byTag.delete(ENGLISH);
  const contents = [...byTag].map(([tag, { catalogues }]) => [tag, ...catalogues]);
  const version = createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 12);
  return { offered: [ENGLISH, ...byTag.keys()], byTag, version };
}

/** Every catalogue with its language, as `addCatalogue` takes them. */
export function cataloguesOf({ byTag }: Languages): [string, Catalogue][] {
  return [...byTag].flatMap(([tag, { catalogues }]) =>
    [...catalogues.values()].map((catalogue): [string, Catalogue] => [tag, catalogue]),
  );
}
