// A language is a folder: its catalogues, and its own rules pages, adventures and kits.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Catalogue, ENGLISH } from '@tiny-tables/rules/engine/messages';
import { games } from '@tiny-tables/rules/games/index';
import { ABOUT_PART } from '@tiny-tables/sdk/protocol/languages';
import type { Logger } from 'pino';
import { readBundled } from './adventures.js';
import type { InstalledGame } from './catalogue.js';
import { readCatalogues, readTexts } from './catalogue-files.js';
import { INSTALLATION } from './installation.js';
import { type InstalledKit, readKits } from './kits.js';

export interface Language {
  /** By part. Ours come last, so that a package cannot reword the rest of the site. */
  readonly catalogues: ReadonlyMap<string, Catalogue>;
  /** By game: those that it has a translation of. */
  readonly rules: ReadonlyMap<string, string>;
  readonly adventures: ReadonlyMap<string, InstalledGame['adventures']>;
  readonly kits: ReadonlyMap<string, InstalledKit>;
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

function merged(catalogues: Language['catalogues']): Map<string, string> {
  return new Map([...catalogues.values()].flatMap((catalogue) => Object.entries(catalogue)));
}

function readLanguage(
  tag: string,
  folder: string,
  own: Language['catalogues'],
  installed: readonly InstalledGame[],
): Language {
  const catalogues = new Map<string, Catalogue>();
  const pages = join(folder, 'rules');
  const rules = existsSync(pages) ? readTexts(pages, '.md') : new Map<string, string>();
  const adventures = new Map<string, InstalledGame['adventures']>();
  for (const { game, catalogues: brought, rulesPages } of installed) {
    const { id } = game.about;
    const [catalogue, page] = [brought.get(tag), rulesPages.get(tag)];
    const shelf = join(folder, 'adventures', id);
    if (catalogue) catalogues.set(id, catalogue);
    if (page) rules.set(id, page);
    if (existsSync(shelf)) adventures.set(id, readBundled(game, shelf));
  }
  for (const [part, catalogue] of own)
    catalogues.set(part, { ...catalogues.get(part), ...catalogue });
  const kits = join(folder, 'kits');
  return { catalogues, rules, adventures, kits: existsSync(kits) ? readKits(kits) : new Map() };
}

function withAbouts(language: Language, installed: readonly InstalledGame[]): Language {
  const all = merged(language.catalogues);
  const about = stringsIn(installed.map(({ game }) => game.about)).flatMap((english) => {
    const translated = all.get(english);
    return translated ? [[english, translated] as const] : [];
  });
  const catalogues = new Map(language.catalogues).set(ABOUT_PART, Object.fromEntries(about));
  return { ...language, catalogues };
}

/** No English catalogue exists, so the messages are known by most of our languages having them. */
function neededMessages(ours: readonly ReadonlyMap<string, Catalogue>[]): string[] {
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

function requireMessages(catalogues: Language['catalogues'], needed: readonly string[]): void {
  const all = merged(catalogues);
  const missing = [...needed, ...all.keys()].find((english) => !all.get(english)?.trim());
  if (missing !== undefined) throw new Error(`it has no translation of “${missing}”`);
}

/** A package's own prose need not be translated, but all of ours must be. */
function requireProse(
  { rules, adventures, kits }: Language,
  installed: readonly InstalledGame[],
  bundled: ReadonlyMap<string, InstalledKit>,
): void {
  const lacking = [...bundled].flatMap(([id, { tile }]) =>
    tile || kits.has(id) ? [] : `kits/${id}.md`,
  );
  for (const english of installed.filter(({ game }) => games.includes(game))) {
    const { id } = english.game.about;
    if (!rules.has(id)) lacking.push(`rules/${id}.md`);
    for (const name of english.adventures.keys()) {
      if (!adventures.get(id)?.has(name)) lacking.push(`adventures/${id}/${name}.json`);
    }
  }
  if (lacking.length > 0) throw new Error(`it lacks ${lacking.join(', ')}`);
}

/** Our languages and those in the folder `more`. One that is not complete is left out, with a warning. */
export function loadLanguages(
  installed: readonly InstalledGame[],
  kits: ReadonlyMap<string, InstalledKit>,
  log: Logger,
  more?: string,
): Languages {
  const ours = foldersIn(fileURLToPath(new URL('dist/locales', INSTALLATION)));
  const byTag = new Map<string, Language>();
  const unlessBroken = <Result>(folder: string, read: () => Result): Result[] => {
    try {
      return [read()];
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      log.warn({ folder, reason }, 'a language is not offered');
      return [];
    }
  };
  const sound = new Map(
    [...ours, ...(more === undefined ? [] : foldersIn(more))].flatMap((folder) =>
      unlessBroken(folder, () => [folder, readCatalogues(folder)] as const),
    ),
  );
  const needed = neededMessages(ours.flatMap((folder) => sound.get(folder) ?? []));
  for (const [folder, catalogues] of sound) {
    unlessBroken(folder, () => {
      const tag = tagOf(folder);
      requireMessages(catalogues, needed);
      const language = readLanguage(tag, folder, catalogues, installed);
      requireProse(language, installed, kits);
      byTag.set(tag, withAbouts(language, installed));
    });
  }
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
