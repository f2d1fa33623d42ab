// The entry of a worker thread, which the build writes to dist/worker.js.
import { games, type Game, Refusal } from '@tiny-tables/rules';
import { addCatalogue, inLanguage } from '@tiny-tables/rules/engine/messages';
import { workerData } from 'piscina';
import { loadGames } from '../games/load.js';
import { type Input, type JobName, jobs } from './jobs.js';
import { type Answer, NOT_HERE, type ThreadData } from './workers.js';

const { builtIn, modules, elsewhere, catalogues } = workerData as ThreadData;
for (const [tag, catalogue] of catalogues) addCatalogue(tag, catalogue);
const added = (await loadGames(modules)).map(({ game }) => game);
const offered = [...games.filter(({ about }) => builtIn.includes(about.id)), ...added];

function find(id: string): Game | undefined {
  if (elsewhere.includes(id)) throw new Refusal(NOT_HERE, 'Only the main thread has this game.');
  return offered.find(({ about }) => about.id === id);
}

export default async function run<Name extends JobName>({
  name,
  input,
  language,
}: {
  name: Name;
  input: Input<Name>;
  language: string;
}): Promise<Answer<Name>> {
  try {
    return { output: await inLanguage(language, () => jobs[name](input, find)) };
  } catch (error) {
    // An error loses its class and its code on the way between threads.
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    throw error;
  }
}
