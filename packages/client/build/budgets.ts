import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In gzipped bytes of script. */
export const BUDGETS = { home: 75_000, table: 335_000 };

export interface Chunk {
  readonly fileName: string;
  readonly code: string;
  readonly isEntry: boolean;
  readonly imports: readonly string[];
  readonly moduleIds: readonly string[];
}

/** What every table fetches, beside the entry and its own game. */
const TABLE = /client\/src\/(table\/TablePage|connection\/opening|stage\/scene-host)\./;

function gamesIn({ moduleIds }: Chunk, folder = /\/src\/games\/([^/]+)\//): string[] {
  return moduleIds.flatMap((id) => folder.exec(id)?.[1] ?? []);
}

/** Every chunk that loading `roots` brings in. */
function closure<Each extends Chunk>(chunks: readonly Each[], roots: readonly Each[]): Each[] {
  const found = new Set(roots);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

interface Weighing {
  readonly page: string;
  readonly bytes: number;
  readonly faults: readonly string[];
}

function weighing(page: string, loaded: Chunk[], most: number, strays: string[]): Weighing {
  const bytes = loaded.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  const faults = [...new Set(strays)].map((stray) => `The ${page} loads ${stray}.`);
  if (bytes > most) faults.push(`The ${page} loads ${bytes} gzipped bytes; ${most} are allowed.`);
  return { page, bytes, faults };
}

/** By game, all that its table loads, scene and all. */
export function tableChunks<Each extends Chunk>(chunks: readonly Each[]): Map<string, Each[]> {
  const entries = chunks.filter(({ isEntry }) => isEntry);
  const shared = chunks.filter(({ moduleIds }) => moduleIds.some((id) => TABLE.test(id)));
  // A game's editor is a page of its own, which no table loads.
  const drawn = (chunk: Chunk): string[] =>
    gamesIn(chunk, /client\/src\/games\/([^/]+)\/(?!editor\/)/);

  return new Map(
    [...new Set(chunks.flatMap(drawn))].map((game) => {
      const own = chunks.filter((chunk) => drawn(chunk).includes(game));
      return [game, closure(chunks, [...entries, ...shared, ...own])];
    }),
  );
}

/** Weighs the home page and each game's table. */
export function weigh(chunks: readonly Chunk[]): Weighing[] {
  const entries = chunks.filter(({ isEntry }) => isEntry);
  const home = closure(chunks, entries);
  const hasPixi = home.some(({ moduleIds }) => moduleIds.some((id) => id.includes('/pixi.js/')));
  const tables = [...tableChunks(chunks)].map(([game, loaded]) => {
    const others = loaded.flatMap((chunk) => gamesIn(chunk)).filter((other) => other !== game);
    return weighing(`table of ${game}`, loaded, BUDGETS.table, others);
  });
  return [weighing('home page', home, BUDGETS.home, hasPixi ? ['PixiJS'] : []), ...tables];
}

/** Fails the build of a page that is over its budget, or that loads what is not its own. */
export function budgets(): Plugin {
  return {
    name: 'budgets',
    writeBundle(_, bundle) {
      const weighings = weigh(Object.values(bundle).filter((file) => file.type === 'chunk'));
      for (const { page, bytes } of weighings) this.info(`${page}: ${bytes} gzipped bytes`);
      const faults = weighings.flatMap((each) => each.faults);
      if (faults.length > 0) this.error(faults.join('\n'));
    },
  };
}
