import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type GamePackage, type Theme } from '@tiny-tables/rules';
import {
  type Adventure,
  type Game,
  GameFault,
  mayKnow,
  parseOptions,
  playerSeats,
  promptsFor,
  Refusal,
  seatTitle,
  see,
  seededDice,
  start,
  summarize,
} from '@tiny-tables/rules/engine/index';
import type { Catalogue } from '@tiny-tables/rules/engine/messages';
import { wellFormed } from '@tiny-tables/rules/engine/well-formed';
import { builtInPackages } from '@tiny-tables/rules/games/index';
import { Watchdog } from '@tiny-tables/rules/testing/watchdog';
import { readBundled } from './adventures.js';
import { readCatalogues, readTexts } from './catalogue-files.js';
import { INSTALLATION } from './installation.js';
import { parsePackage } from './package-schema.js';

export interface Cover {
  /** The file's extension, which gives its media type. */
  readonly extension: string;
  readonly bytes: Buffer;
}

/** A package that has been checked, with its files read. */
export interface InstalledGame {
  readonly game: Game;
  /** Markdown. */
  readonly rules: string | undefined;
  readonly theme: Theme;
  readonly cover: Cover | undefined;
  /** The bundled ones, by id. */
  readonly adventures: ReadonlyMap<string, Adventure>;
  /** The translations that a package has brought, by language. */
  readonly catalogues: ReadonlyMap<string, Catalogue>;
  readonly rulesPages: ReadonlyMap<string, string>;
  /** The URL that it was imported from, unless it was given as an object. */
  readonly module?: string;
}

/** Something that should be a game or a package, and what to call it if it is not. */
export interface Candidate {
  readonly source: string;
  readonly exported: unknown;
  readonly module?: string;
}

const PICTURES = ['.svg', '.png', '.jpg', '.jpeg', '.webp'];

/** The one line that stops a start. */
export function brokenPackage(source: string, error: unknown): Refusal {
  const cause = error instanceof Error ? error.message : String(error);
  const line = cause.replace(/\s+/g, ' ').replace(/\.?\s*$/, '');
  return new Refusal('bad-game', `Cannot load the game ${source}: ${line}.`);
}

function readCover(cover: NonNullable<GamePackage['cover']>): Cover {
  if (typeof cover === 'string') {
    if (cover.includes('<svg')) return { extension: '.svg', bytes: Buffer.from(cover) };
    throw new Error("cover must be SVG, or a file as new URL('./cover.png', import.meta.url)");
  }
  const file = new URL(cover.href);
  const extension = extname(file.pathname).toLowerCase();
  if (!PICTURES.includes(extension)) throw new Error('cover must be SVG, PNG, JPEG or WebP');
  return { extension, bytes: readFileSync(file) };
}

function readFiles(given: GamePackage): InstalledGame {
  const { game, rules, theme = {}, cover, adventures, locales } = given;
  // The decoder drops the byte order mark that some editors write.
  const markdown =
    typeof rules === 'object' ? new TextDecoder().decode(readFileSync(new URL(rules.href))) : rules;
  return {
    game,
    rules: markdown,
    theme,
    cover: cover === undefined ? cover : readCover(cover),
    adventures: adventures ? readBundled(game, fileURLToPath(adventures.href)) : new Map(),
    catalogues: locales ? readCatalogues(fileURLToPath(locales.href)) : new Map(),
    rulesPages: locales ? readTexts(fileURLToPath(locales.href), '.md') : new Map(),
  };
}

/** A game that cannot even open is better found now than by the first table. */
function tryOpening(game: Game): void {
  const { options, players } = game.about;
  try {
    const setup = { options: parseOptions(options), players: playerSeats(players.best) };
    const { state } = start(game, setup, seededDice(0));
    for (const seat of state.seats) promptsFor(game, state, seat);
    summarize(game, see(state, null), seatTitle);
  } catch (error) {
    // A game may turn a set-up down, as when its GM has brought nothing.
    if (error instanceof Refusal) return;
    if (error instanceof GameFault) throw error;
    const [place = ''] = (error instanceof Error && error.stack?.match(/\n\s+at .*/)) || [];
    throw new Error(`setting up a table throws ${String(error)}${place}`, { cause: error });
  }
}

/** The plain stage shows all the dice of a game with nothing hidden. The package's object is left alone. */
function withOpenDraws(game: Game): Game {
  if (game.openDraws || game.about.secrets || game.evolveVault || game.prepared) return game;
  const openDraws: Game['openDraws'] = ({ events, draws }, viewer) =>
    events.every((event) => mayKnow(viewer, event)) ? draws : [];
  return Object.create(game, { openDraws: { value: openDraws } }) as Game;
}

function install(exported: unknown): InstalledGame {
  const builtIn = builtInPackages.find(({ game }) => game === exported);
  if (builtIn) {
    const file = (extension: string): URL =>
      new URL(`dist/games/${builtIn.game.about.id}.${extension}`, INSTALLATION);
    const folder = new URL(`dist/adventures/${builtIn.game.about.id}`, INSTALLATION);
    const adventures = builtIn.game.adventure && folder;
    return readFiles({ ...builtIn, rules: file('md'), cover: file('svg'), adventures });
  }
  const parsed = parsePackage(exported);
  const game = wellFormed(parsed.game);
  tryOpening(new Watchdog(game).game);
  return readFiles({ ...parsed, game: withOpenDraws(game) });
}

/** The list of games that a server or a command works from. The first bad one is refused by name. */
export function installGames(candidates: readonly Candidate[]): InstalledGame[] {
  const sources = new Map<string, string>();
  return candidates.map(({ source, exported, module }) => {
    try {
      const installed = install(exported);
      const { id } = installed.game.about;
      const rival = sources.get(id);
      if (rival) throw new Error(`its id, “${id}”, is already used by ${rival}`);
      sources.set(id, source);
      return { ...installed, module };
    } catch (error) {
      throw brokenPackage(source, error);
    }
  });
}
