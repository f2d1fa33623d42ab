import { games, Refusal } from '@tiny-tables/rules';
import { type Catalogue, inLanguage } from '@tiny-tables/rules/engine/messages';
import type { Failure } from '@tiny-tables/sdk/protocol/messages';
import { Piscina } from 'piscina';
import type { InstalledGame } from '../games/catalogue.js';
import { INSTALLATION } from '../games/installation.js';
import type { FindGame } from './game-files.js';
import { type Input, type JobName, jobs, type Output } from './jobs.js';

export const NOT_HERE = 'not-here';

/** Game files are worked on one at a time, which leaves a thread for adventures and pictures. */
const THREADS = 2;
const IDLE_MS = 60_000;

/** The server's games, as a thread can come by them. */
interface ThreadGames {
  readonly builtIn: readonly string[];
  readonly modules: readonly string[];
  /** The ids of those that `startServer` was given as objects, which no thread can import. */
  readonly elsewhere: readonly string[];
}

export interface ThreadData extends ThreadGames {
  readonly catalogues: readonly (readonly [tag: string, catalogue: Catalogue])[];
}

export type Answer<Name extends JobName> = { readonly output: Output<Name> } | Failure;

function forThreads(installed: readonly InstalledGame[]): ThreadGames {
  const given = installed.flatMap(({ game, module }) => (module ? [] : game));
  return {
    builtIn: given.flatMap((game) => (games.includes(game) ? game.about.id : [])),
    modules: installed.flatMap(({ module }) => module ?? []),
    elsewhere: given.flatMap((game) => (games.includes(game) ? [] : game.about.id)),
  };
}

/** Runs `jobs` on threads, which start when they are needed and end when they are idle. */
export class Workers {
  readonly #pool: Piscina;

  constructor(
    private readonly installed: readonly InstalledGame[],
    catalogues: ThreadData['catalogues'],
  ) {
    this.#pool = new Piscina({
      filename: new URL('dist/worker.js', INSTALLATION).href,
      workerData: { ...forThreads(installed), catalogues },
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      recordTiming: false,
    });
  }

  /** What the job tells, or refuses with, is in `language`. */
  async run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    language: string,
  ): Promise<Output<Name>> {
    const answer = (await this.#pool.run({ name, input, language })) as Answer<Name>;
    if ('output' in answer) return answer.output;
    if (answer.code !== NOT_HERE) throw new Refusal(answer.code, answer.message);
    const find: FindGame = (id) => this.installed.find(({ game }) => game.about.id === id)?.game;
    return inLanguage(language, () => jobs[name](input, find));
  }

  stop(): Promise<void> {
    return this.#pool.destroy();
  }
}
