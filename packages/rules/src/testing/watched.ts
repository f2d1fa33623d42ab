// The checks and the staged table for a game under development, which may be malformed or loop.
import type { Game, Shape } from '../engine/index.js';
import { wellFormed } from '../engine/well-formed.js';
import type { GamePackage } from '../games/package.js';
import { type Check, type CheckOptions, gameChecks as checksOf } from './checks.js';
import {
  type Faces,
  gameIn,
  stage as stageOf,
  type StagedTable,
  type TableSettings,
} from './stage.js';
import { Watchdog } from './watchdog.js';

type Staging = TableSettings & { readonly dice?: Faces };

const watchdogs = new WeakMap<Game, Watchdog>();

function watchdogOf(given: Game | GamePackage): Watchdog {
  const game = gameIn(given);
  const watchdog = watchdogs.get(game) ?? new Watchdog(wellFormed(game));
  watchdogs.set(game, watchdog);
  return watchdog;
}

/** What every game must do, at every size of table. The games are seeded, so a failure repeats. */
export function gameChecks<S extends Shape>(
  given: Game<S> | GamePackage<S>,
  options?: CheckOptions<S>,
): Check[];
export function gameChecks(given: Game | GamePackage, options?: CheckOptions): Check[] {
  const watchdog = watchdogOf(given);
  return checksOf(watchdog.game, options, watchdog);
}

/**
 * A game for a rules test: stage a position, script the dice, look at what came of it.
 * `dice` are the faces for the set-up.
 */
export function stage<S extends Shape>(
  given: Game<S> | GamePackage<S>,
  settings?: Staging,
): StagedTable<S>;
export function stage(given: Game | GamePackage, settings?: Staging): StagedTable {
  return stageOf(watchdogOf(given).game, settings);
}
