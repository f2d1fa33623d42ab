import { ENGLISH } from '@tiny-tables/rules/engine/messages';

/** The catalogue that has what the home page and the lobby say of every game. */
export const ABOUT_PART = 'about';

function nearest(wanted: string, offered: readonly string[]): string | undefined {
  const subtags = wanted.trim().toLowerCase().split(/[-_.]/, 8);
  for (let kept = subtags.length; kept > 0; kept--) {
    const tag = subtags.slice(0, kept).join('-');
    const found = offered.find((each) => each.toLowerCase() === tag);
    if (found) return found;
  }
  return offered.find((each) => each.startsWith(`${subtags[0]}-`));
}

/** The first of `wanted` that is offered, where `es-MX` takes `es`. With none, it is English. */
export function matchLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const each of wanted) {
    const found = nearest(each, offered);
    if (found) return found;
  }
  return ENGLISH;
}
