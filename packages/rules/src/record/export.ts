import {
  type Entry,
  type Game,
  type Header,
  mayKnow,
  type SeatId,
  type Viewer,
} from '../engine/index.js';
import type { CastMember } from './cast.js';
import { chain, type HashedEntry, type Journal } from './chain.js';

/** The version of the file, which it opens with: `{"tinyTables":1,`. */
export const EXPORT_FORMAT = 1;

/** A finished game with all its secrets open, and the means to check it. */
export interface WholeGame extends Journal {
  readonly kind: 'whole';
  readonly seed: string;
  readonly fingerprint: string;
  readonly entries: readonly HashedEntry[];
}

/** What some seats saw of a game. It has no seed, preparation, draws or answers. */
export interface SeenGame {
  readonly kind: 'seen';
  /** Why this is not the whole game, in a sentence. */
  readonly reason: string;
  /** The seats whose own events it holds, besides those that everyone saw. */
  readonly seats: readonly SeatId[];
  readonly header: Omit<Header, 'prepared'>;
  readonly cast: readonly CastMember[];
  readonly entries: readonly Pick<Entry, 'n' | 'events'>[];
}

export type ExportedGame = WholeGame | SeenGame;

/** JSON with one entry to a line, so that `diff` and `grep` are of some use. */
export function writeExport({ entries, ...rest }: ExportedGame): string {
  const opening = JSON.stringify({ tinyTables: EXPORT_FORMAT, ...rest }).slice(0, -1);
  const lines = entries.map((entry) => JSON.stringify(entry));
  return `${opening},"entries":[\n${lines.join(',\n')}\n]}\n`;
}

function seenBy(journal: Journal, seats: readonly SeatId[], reason: string): SeenGame {
  const { format, game, rulesVersion, options, players, seedHash, nonces } = journal.header;
  const viewers = [null, ...seats];
  return {
    kind: 'seen',
    reason,
    seats,
    header: { format, game, rulesVersion, options, players, seedHash, nonces },
    cast: journal.cast,
    entries: journal.entries.map(({ n, events }) => ({
      n,
      events: events.filter((event) => viewers.some((viewer) => mayKnow(viewer, event))),
    })),
  };
}

/** A finished game as a file. Of a sealed game, only what its players and spectators saw. */
export function exportGame(game: Game, journal: Journal, seed: string): string {
  const { header, cast } = journal;
  const sealed = game.sealed?.(header.options);
  if (sealed) return writeExport(seenBy(journal, header.players, sealed));
  return writeExport({ kind: 'whole', ...chain(journal), seed, header, cast });
}

/** The game so far, as one viewer saw it. */
export function exportSeen(game: Game, journal: Journal, viewer: Viewer): string {
  const who = viewer === null ? 'a spectator' : 'one seat';
  const reason = `This is a look back at ${game.about.title}, with only what ${who} saw.`;
  return writeExport(seenBy(journal, viewer === null ? [] : [viewer], reason));
}
