import type { AntsMap } from '@tiny-tables/rules/games/ants/map/map';
import { parseDraft } from '@tiny-tables/rules/games/ants/map/parse';

const KEY = 'tiny-tables:ants-map';

/** The editor's draft in this browser, if there is one. */
export function loadDraft(): AntsMap | undefined {
  try {
    return parseDraft(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

/** False if the browser keeps nothing for this page. */
export function storeDraft(map: AntsMap): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(map));
    return true;
  } catch {
    return false;
  }
}
