import type { GameEvent } from './game.js';
import type { Options } from './options.js';
import type { Answer } from './prompts.js';
import type { SeatId } from './seats.js';

/** The version of `Header` and `Entry`, as stored and exported. */
export const JOURNAL_FORMAT = 1;

/** Everything that is fixed when a game starts. */
export interface Setup {
  readonly options: Options;
  /** The players' seats; the GM's is implied by the game. */
  readonly players: readonly SeatId[];
  /** The GM's secret preparation, such as a map. */
  readonly prepared?: object;
}

export interface Header extends Setup {
  readonly format: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seedHash: string;
  readonly nonces: readonly string[];
}

/** Events that the engine itself adds to the open layer, in every game. */
export type TableEvent =
  | { readonly type: 'story'; readonly seat: SeatId; readonly text: string }
  | { readonly type: 'abandoned' };

/** An event, and the layer that it belongs to. */
export interface Addressed {
  readonly to: 'all' | 'vault' | SeatId;
  readonly event: GameEvent;
}

export type Draw = readonly [index: number, sides: number, face: number];

/** What causes an entry. */
export type Action =
  | { readonly type: 'start' }
  | {
      readonly type: 'move';
      readonly seat: SeatId;
      readonly prompt: string;
      readonly answer: Answer;
    }
  | { readonly type: 'concede'; readonly seat: SeatId }
  | { readonly type: 'abandon' };

/** One atomic step of a game. Entry 0 is the set-up; entry `n` is move `n`. */
export interface Entry {
  readonly n: number;
  readonly action: Action;
  readonly draws: readonly Draw[];
  readonly events: readonly Addressed[];
}

export function isTableEvent(event: GameEvent): event is TableEvent {
  return event.type === 'story' || event.type === 'abandoned';
}
