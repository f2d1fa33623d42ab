import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { readBundled } from './adventures.js';
import { readTexts } from './catalogue-files.js';
import type { InstalledGame } from './catalogue.js';
import { type InstalledKit, readKits } from './kits.js';

/** The files in which a language's folder has the prose of these games, and the bundled kits. */
export function proseFiles(
  installed: readonly InstalledGame[],
  kits: ReadonlyMap<string, InstalledKit>,
): string[] {
  return [
    ...installed.flatMap(({ game: { about }, adventures }) => [
      `rules/${about.id}.md`,
      ...[...adventures.keys()].map((name) => `adventures/${about.id}/${name}.json`),
    ]),
    ...[...kits].flatMap(([id, { tile }]) => (tile ? [] : `kits/${id}.md`)),
  ];
}

/** One language's rules pages, adventures and kits. They are read when first wanted, which keeps a start quick. */
export class Prose {
  #rules: ReadonlyMap<string, string> | undefined;
  #kits: ReadonlyMap<string, InstalledKit> | undefined;
  readonly #adventures = new Map<string, InstalledGame['adventures']>();

  constructor(
    private readonly tag: string,
    private readonly folder: string,
    private readonly log: Logger,
  ) {}

  rulesOf({ game, rulesPages }: InstalledGame): string | undefined {
    this.#rules ??= this.#read('rules', (path) => readTexts(path, '.md'));
    return rulesPages.get(this.tag) ?? this.#rules.get(game.about.id);
  }

  adventuresOf({ game }: InstalledGame): InstalledGame['adventures'] {
    const { id } = game.about;
    const adventures =
      this.#adventures.get(id) ?? this.#read(`adventures/${id}`, (path) => readBundled(game, path));
    this.#adventures.set(id, adventures);
    return adventures;
  }

  get kits(): ReadonlyMap<string, InstalledKit> {
    return (this.#kits ??= this.#read('kits', readKits));
  }

  #read<Item>(
    part: string,
    read: (path: string) => ReadonlyMap<string, Item>,
  ): ReadonlyMap<string, Item> {
    const folder = join(this.folder, part);
    try {
      return existsSync(folder) ? read(folder) : new Map();
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.log.error({ folder, reason }, 'a translation cannot be read, so the English is used');
      return new Map();
    }
  }
}
