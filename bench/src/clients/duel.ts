/** One client of a table, whatever the server. */
export interface Viewer {
  /** Resolves once this client's view reflects that many moves. */
  reaches(version: number): Promise<void>;
  close(): Promise<void> | void;
}

/** One started table of Caltrops, with both players connected. */
export interface Duel {
  readonly players: readonly [Viewer, Viewer];
  version(): number;
  ended(): boolean;
  /** Chooses the next move. Nothing is sent until `send`, so that choosing is not timed. */
  next(): { readonly player: 0 | 1; send(): void };
  /** Connects a spectator. */
  watch?(): Promise<Viewer>;
}

export type OpenDuel = (url: string) => Promise<Duel>;

/** For clients that only offer to call back when something has changed. */
export function when(
  holds: () => boolean,
  subscribe: (check: () => void) => () => void,
): Promise<void> {
  if (holds()) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = subscribe(() => {
      if (!holds()) return;
      stop();
      resolve();
    });
  });
}
