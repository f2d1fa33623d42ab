import { hasBots } from '@tiny-tables/rules/engine/game';
import { ENGLISH, language, t, translate } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { About, TableKit } from '@tiny-tables/sdk';
import { listGames } from '@tiny-tables/sdk/http';
import { loadThemes } from './document.js';
import { ROOT } from './router.js';

let catalogue: readonly About[] | undefined;

/** The server says which games there are, so the page can offer one that it has never heard of. */
export async function allGames(): Promise<readonly About[]> {
  [catalogue] = await Promise.all([catalogue ?? listGames(ROOT), loadThemes()]);
  return catalogue;
}

export async function aboutGame(id: string): Promise<About> {
  const about = (await allGames()).find((game) => game.id === id);
  if (!about) throw new Refusal('unknown-game', t('This server has no game of that name.'));
  return about;
}

/** Whether the GM's seat is filled for a table at which nobody takes it. */
export function hasAutomaticGm(about: About): boolean {
  return about.gm === true && hasBots(about);
}

export interface ShownAbout extends About {
  /** That of its words: English, if the game has no translation. */
  readonly language: string;
}

/** A game's words in the reader's language. Call it while drawing, so that it follows a change. */
export function translatedAbout(about: About): ShownAbout {
  const { title, tagline, summary, duration, advice } = about;
  return {
    ...about,
    language: translate(summary) === summary ? ENGLISH : language(),
    title: translate(title),
    tagline: translate(tagline),
    summary: translate(summary),
    duration: translate(duration),
    advice: advice && translate(advice),
  };
}

/** The open table under the name of the game that is played at it. */
export function withKit(
  about: ShownAbout,
  kit: Pick<TableKit, 'title' | 'tagline'> | null,
): ShownAbout {
  return {
    ...about,
    title: kit?.title ?? about.title,
    tagline: kit?.tagline ?? kit?.title ?? about.tagline,
  };
}

/** Whom a game or a kit is for. */
interface Company {
  readonly players: { readonly min: number; readonly max: number };
  readonly gm: About['gm'] | TableKit['gm'];
}

/** "2 players", "1 to 7 players and a GM". */
export function headcount({ players: { min, max }, gm: needsGm }: Company): string {
  const gm = needsGm === true || needsGm === 'yes';
  if (min === max) {
    return gm
      ? t('{max, plural, one {# player} other {# players}} and a GM', { max })
      : t('{max, plural, one {# player} other {# players}}', { max });
  }
  return gm
    ? t('{min} to {max} players and a GM', { min, max })
    : t('{min} to {max} players', { min, max });
}
