import type { Game } from '../engine/index.js';
import { ants } from './ants/index.js';
import { caltrops } from './caltrops/index.js';
import { doomsday } from './doomsday/index.js';
import { goblins } from './goblins/index.js';

/** Every game that the server offers, in the order of the home page. */
export const games: readonly Game[] = [caltrops, doomsday, goblins, ants];
