import type { Seen, Shape } from '../engine/index.js';
import type { Ants } from './ants/state.js';
import type { Caltrops } from './caltrops/state.js';
import type { Doomsday } from './doomsday/state.js';
import type { Goblins } from './goblins/state.js';
import type { OpenTable } from './open/state.js';

/** What a viewer can be told of: the `event` of a line of the log. */
type EventOf<S extends Shape> = S['openEvent'] | S['ownEvent'];

export type AntsView = Seen<Ants>;
export type AntsEvent = EventOf<Ants>;

export type CaltropsView = Seen<Caltrops>;
export type CaltropsEvent = EventOf<Caltrops>;

export type DoomsdayView = Seen<Doomsday>;
export type DoomsdayEvent = EventOf<Doomsday>;

export type GoblinsView = Seen<Goblins>;
export type GoblinsEvent = EventOf<Goblins>;

export type OpenTableView = Seen<OpenTable>;
export type OpenTableEvent = EventOf<OpenTable>;
