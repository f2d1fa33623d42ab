// The reader's language, and the catalogues that the page has needed in it.
import { signal } from '@preact/signals';
import { capital } from '@tiny-tables/rules/engine/words';
import { ABOUT_PART, matchLanguage } from '@tiny-tables/sdk/protocol/languages';
import {
  addCatalogue,
  type Catalogue,
  ENGLISH,
  followLanguage,
} from '@tiny-tables/rules/engine/messages';
import { call } from '@tiny-tables/sdk/http';
import { OPEN_TABLE } from './open-table.js';
import { ROOT } from './router.js';
import { fetchSite, SITE } from './site.js';
import { readStored, writeStored } from './storage.js';

/** A component that tells a message reads this, and so is drawn again when it changes. */
const current = signal(ENGLISH);

/** The catalogues of all that has been shown so far. */
const parts = new Set(['page', 'engine', 'server', ABOUT_PART]);
const loaded = new Set<string>();
let site = SITE;
/** The latest choice, whose catalogues may still be on their way. */
let wanted = ENGLISH;

export function offeredLanguages(): readonly string[] {
  return site.languages;
}

/** A language's name in that language. */
export function ownName(tag: string): string {
  return capital(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag);
}

async function loadCatalogues(tag: string): Promise<void> {
  const routes = [...parts].map((part) => `locales/${tag}/${part}.json?v=${site.catalogues}`);
  const missing = routes.filter((route) => !loaded.has(route));
  if (tag === ENGLISH || missing.length === 0) return;
  await Promise.all(
    missing.map(async (route) => {
      addCatalogue(tag, await call<Catalogue>(ROOT, route, {}));
      loaded.add(route);
    }),
  );
  // Another page may have been opened meanwhile.
  await loadCatalogues(tag);
}

/** To be awaited before showing words that are not the page's own. */
export function needCatalogues(...names: readonly string[]): Promise<void> {
  for (const name of names) parts.add(name);
  return loadCatalogues(current.peek());
}

export function needGameCatalogues(game: string): Promise<void> {
  return needCatalogues(game, `${game}-page`, ...(game === OPEN_TABLE ? ['kit'] : []));
}

async function switchTo(tag: string): Promise<void> {
  wanted = tag;
  await loadCatalogues(tag);
  if (wanted !== tag) return;
  document.documentElement.lang = tag;
  current.value = tag;
}

export async function chooseLanguage(tag: string): Promise<void> {
  await switchTo(tag);
  writeStored('language', current.peek());
}

/** Takes up the language that was chosen here before, or else the browser's. */
export async function startLanguage(): Promise<void> {
  followLanguage(() => current.value);
  if (import.meta.env.DEV) site = (await fetchSite()) ?? site;
  await switchTo(
    matchLanguage([readStored('language', ''), ...navigator.languages], site.languages),
  );
}
