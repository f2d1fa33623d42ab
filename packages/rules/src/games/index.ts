import type { Game } from '../engine/index.js';
import { ants } from './ants/index.js';
import { caltrops } from './caltrops/index.js';
import { doomsday } from './doomsday/index.js';
import { goblins } from './goblins/index.js';
import { openTable } from './open/index.js';
import { defineGame, type GamePackage } from './package.js';

/**
 * The built-in games, in the order of the home page. The server adds each one's rules page and
 * cover from docs/games, so that a browser does not fetch them along with the rules.
 */
export const builtInPackages: readonly GamePackage[] = [
  defineGame({
    game: caltrops,
    // Ink and moonlight.
    theme: { hue: 268, tint: 1.3, accent: { light: '#323f9c', dark: '#f1e3b3' }, stage: '#10152e' },
  }),
  defineGame({
    game: doomsday,
    // Candlelight on velvet.
    theme: { hue: 335, tint: 1.2, accent: { light: '#85204f', dark: '#f4bd6a' }, stage: '#1b0d1b' },
  }),
  defineGame({
    game: goblins,
    // Torches underground.
    theme: { hue: 60, tint: 1.2, accent: { light: '#933c08', dark: '#ffa552' }, stage: '#1d130c' },
  }),
  defineGame({
    game: ants,
    // A garden at noon.
    theme: { hue: 125, tint: 1.5, accent: { light: '#2a6322', dark: '#b9e074' }, stage: '#3f7d3a' },
  }),
  defineGame({
    game: openTable,
    // Index cards on blue-green baize.
    theme: { hue: 195, tint: 1.2, accent: { light: '#0f5f66', dark: '#8fdcd2' }, stage: '#123c40' },
  }),
];

export const games: readonly Game[] = builtInPackages.map(({ game }) => game);
