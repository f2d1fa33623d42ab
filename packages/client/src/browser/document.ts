import { useEffect } from 'preact/hooks';
import { ROOT } from './router.js';

export function useTitle(...parts: readonly (string | false | undefined)[]): void {
  const title = [...parts, 'Tiny Tables'].filter(Boolean).join(' · ');
  useEffect(() => void (document.title = title), [title]);
}

let themes: Promise<unknown> | undefined;

/** Every game's colours and cover come from the server, which alone knows what games there are. */
export function loadThemes(): Promise<unknown> {
  return (themes ??= new Promise((done) => {
    const link = document.createElement('link');
    link.rel = 'stylesheet';
    link.href = new URL('api/games.css', ROOT).href;
    link.onload = done;
    link.onerror = () => done((themes = undefined));
    document.head.append(link);
  }));
}

/** Gives the whole page a game's colours. */
export function useGameTheme(game: string | undefined): void {
  useEffect(() => {
    if (game === undefined) return undefined;
    void loadThemes();
    const { dataset } = document.documentElement;
    dataset.game = game;
    return () => delete dataset.game;
  }, [game]);
}
