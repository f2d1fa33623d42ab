import { BOT_LEVELS, type Game, type Shape } from '../engine/index.js';
import type { GamePackage } from '../games/package.js';
import {
  checkEnds,
  checkNeverStuck,
  checkPromptIds,
  checkRefusals,
  checkRepeats,
  checkReloads,
  checkWording,
} from './play-checks.js';
import { type Runner, Samples } from './samples.js';
import { checkSecret, type Secret } from './secret-checks.js';
import { gameIn } from './stage.js';

/** A test for any runner: it passes unless `run` throws. */
export interface Check {
  readonly name: string;
  readonly run: () => void;
}

export interface CheckOptions<S extends Shape = Shape> {
  /** Needed if `about.secrets` is true. */
  readonly secrets?: readonly Secret<S>[];
  /** What a GM might bring, used in turn. `undefined` stands for bringing nothing. */
  readonly prepared?: readonly unknown[];
  /** How many games each check plays at each size of table. */
  readonly runs?: number;
}

const IN_RANDOM_PLAY = [
  ['random legal play ends', checkEnds],
  ['the table always waits for someone', checkNeverStuck],
  ['a saved game reloads as it was after every move', checkReloads],
  ['the same move and dice give the same events', checkRepeats],
  ['a prompt that has been answered is never offered again', checkPromptIds],
  ['every viewer can be told of every position', checkWording],
  ['an illegal move is refused with a sentence and changes nothing', checkRefusals],
] as const;

/** What every game must do, at every size of table. The games are seeded, so a failure repeats. */
export function gameChecks<S extends Shape>(
  given: Game<S> | GamePackage<S>,
  options?: CheckOptions<S>,
  runner?: Runner,
): Check[];
export function gameChecks(
  given: Game | GamePackage,
  { secrets = [], prepared = [undefined], runs = 6 }: CheckOptions = {},
  runner?: Runner,
): Check[] {
  const game = gameIn(given);
  const { id, players } = game.about;
  const sizes = Array.from(
    { length: players.max - players.min + 1 },
    (_, more) => players.min + more,
  );
  const samples = new Samples(game, runs, prepared, runner);

  const playing = sizes.flatMap((size): Check[] => [
    ...IN_RANDOM_PLAY.map(([name, check]) => ({
      name: `${id} with ${size} playing: ${name}`,
      run: () => samples.each(size, 'random', (sample, random) => check(game, sample, random)),
    })),
    ...(game.about.bots === false ? [] : BOT_LEVELS).map((level) => ({
      name: `${id} with ${size} playing: ${level} bots finish the game`,
      run: () => samples.each(size, level, (sample) => checkEnds(game, sample)),
    })),
  ]);

  const listed: Check = {
    name: `${id} lists secrets to test if it says that it has any`,
    run() {
      if (secrets.length > 0 === game.about.secrets) return;
      throw new Error(`about.secrets is ${game.about.secrets}, but ${secrets.length} are listed.`);
    },
  };

  const kept = secrets.map((secret): Check => ({
    name: `${id}: varying only ${secret.name} changes nothing for the others`,
    run() {
      let varied = 0;
      for (const size of sizes) {
        samples.each(
          size,
          'random',
          (sample, random) => (varied += checkSecret(game, secret, sample, random)),
        );
      }
      if (varied === 0)
        throw new Error(
          `No move varied ${secret.name}, so nothing was tested. Is its field marked secret?`,
        );
    },
  }));

  return [...playing, listed, ...kept];
}
