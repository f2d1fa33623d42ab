import type { Game, Shape } from '../engine/index.js';

/** Raised when games are given something that an older Tiny Tables cannot honour. */
export const GAME_API = 2;

/** A file of the package, as `new URL('./rules.md', import.meta.url)` names it. */
export interface FileUrl {
  readonly href: string;
}

/** A game's colours, written as in CSS. */
export interface Theme {
  /** Tints the page's greys: an angle from 0 to 360 on the OKLCH colour wheel. */
  readonly hue?: number;
  /** How strong that tint is, from 0 to 3. The default is 1. */
  readonly tint?: number;
  /** For buttons and links. One colour is darkened or lightened to suit the reader's theme. */
  readonly accent?: string | { readonly light: string; readonly dark: string };
  /** The background of the stage. */
  readonly stage?: string;
}

/**
 * A game, with all that a server needs to offer it. Every server of a cluster needs the same ones.
 * Its rules never run in a browser, so the server checks its moves and works out its tale and its
 * replay, up to 100,000 views (moves times seats). It does that for a saved file too, if that is at
 * most 4 MB and verifies in full.
 */
export interface GamePackage<S extends Shape = Shape> {
  /** The `GAME_API` that it needs. An older Tiny Tables refuses to start with it. */
  readonly api: number;
  readonly game: Game<S>;
  /** Its rules page: Markdown, or a file of it. */
  readonly rules?: string | FileUrl;
  readonly theme?: Theme;
  /** Its picture: SVG, or an SVG, PNG, JPEG or WebP file. It is cropped to fit. */
  readonly cover?: string | FileUrl;
  /** A folder of adventure files that every table may choose from. A file's name is its id. */
  readonly adventures?: FileUrl;
  /** A folder of translations: `es.json` is a catalogue, and `es.md` the rules page. */
  readonly locales?: FileUrl;
}

/** Makes the default export of a game's module. A bare `Game` will do too, and has no rules page or cover. */
export function defineGame<S extends Shape>(
  parts: Omit<GamePackage<S>, 'api'> & { readonly api?: number },
): GamePackage<S> {
  return { ...parts, api: parts.api ?? GAME_API };
}
