import { ENGLISH } from '@tiny-tables/rules/engine/messages';
import type { Site } from '@tiny-tables/sdk/protocol/site';
import { href } from './router.js';

function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
}

/** The server as it was when it served this page. In development the page is not told. */
export const SITE: Site = {
  build: meta('build') ?? '',
  publicUrl: meta('public-url') ?? null,
  temporary: meta('temporary-address') !== undefined,
  languages: meta('languages')?.split(' ') ?? [ENGLISH],
  catalogues: meta('catalogues') ?? '',
};

/** The server as it is now, unless it cannot be reached. */
export function fetchSite(): Promise<Site | undefined> {
  return fetch(href('api/site'))
    .then((response) => (response.ok ? (response.json() as Promise<Site>) : undefined))
    .catch(() => undefined);
}
