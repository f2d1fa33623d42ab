import type { Game } from '@tiny-tables/rules';
import { Option } from 'commander';
import { defaultGames, loadGames } from '../games/load.js';

export interface GameFlag {
  readonly game?: readonly string[];
}

export function gameOption(): Option {
  return new Option(
    '--game <file>',
    'add a kit, or a game from a file, a folder or an installed package; repeatable (GAMES)',
  ).argParser((typed, earlier: readonly string[] = []) => [...earlier, typed]);
}

/** The built-in games, those in `GAMES`, and those given with `--game`. */
export async function gamesFrom({ game }: GameFlag): Promise<Game[]> {
  return (await loadGames(defaultGames(process.env, game))).map((each) => each.game);
}
