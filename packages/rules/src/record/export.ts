import {
  advance,
  afterTheEnd,
  blankState,
  type Entry,
  type Game,
  type Header,
  mayKnow,
  outcomeOf,
  type SeatId,
  type State,
  t,
  translate,
  type Viewer,
} from '../engine/index.js';
import type { CastMember } from './cast.js';
import { chainSteps, type HashedEntry, type Journal } from './chain.js';
import { allSealsIn, keepingWords, revealedIn } from './seals.js';
import { runSteps, type Steps } from './steps.js';

/** The newest version of the file, which it opens with: `{"tinyTables":3,`. */
export const EXPORT_FORMAT = 3;

export type SeenEntry = Pick<Entry, 'n' | 'events' | 'words'>;

/** What the tale needs to know of the table. */
export interface TableDetails {
  readonly title?: string;
  /** The adventure's title. */
  readonly adventure?: string;
  /** The day on which the game began, as `2027-01-31`. */
  readonly date?: string;
  /** The table's, as a tag: that of its stock lines and its adventure. */
  readonly language?: string;
}

/** What a file has beside the game. The fingerprint covers a picture's id, and not the table. */
interface Extras {
  readonly table?: TableDetails;
  /** Those that were shown to everyone, as `data:` URLs, by the SHA-256 of their bytes. */
  readonly pictures?: Readonly<Record<string, string>>;
}

/** A finished game with its secrets open, but for texts that were never revealed, and the means to check it. */
export interface WholeGame extends Journal, Extras {
  readonly kind: 'whole';
  readonly seed: string;
  readonly fingerprint: string;
  readonly entries: readonly HashedEntry[];
  /** What was said after the end. The fingerprint does not cover it. */
  readonly afterword?: readonly SeenEntry[];
}

/** What some seats saw of a game. It has no seed, preparation, draws or answers. */
export interface SeenGame extends Extras {
  readonly kind: 'seen';
  /** Why this is not the whole game, in a sentence. */
  readonly reason: string;
  /** The seats whose own events it holds, besides those that everyone saw. */
  readonly seats: readonly SeatId[];
  readonly header: Omit<Header, 'prepared'>;
  readonly cast: readonly CastMember[];
  readonly entries: readonly SeenEntry[];
  readonly afterword?: readonly SeenEntry[];
}

export type ExportedGame = WholeGame | SeenGame;

/** One entry to a line, so that `diff` and `grep` are of some use. */
function* writeList(key: string, entries: readonly SeenEntry[]): Steps<string> {
  const lines: string[] = [];
  for (const entry of entries) {
    lines.push(JSON.stringify(entry));
    yield;
  }
  return `,"${key}":[\n${lines.join(',\n')}\n]`;
}

function* writeExport(file: ExportedGame): Steps<string> {
  const { entries, afterword = [], ...rest } = file;
  const opening = JSON.stringify({ tinyTables: EXPORT_FORMAT, ...rest }).slice(0, -1);
  const closing = afterword.length > 0 ? yield* writeList('afterword', afterword) : '';
  return `${opening}${yield* writeList('entries', entries)}${closing}}\n`;
}

function afterwordOf({ entries }: Journal): SeenEntry[] {
  return entries
    .filter(({ afterword }) => afterword)
    .map(({ n, events, words }) => ({ n, events, words }));
}

/** A journal without the words of the texts that never reached everyone. */
function* withoutUnrevealed(journal: Journal): Steps<Journal> {
  const revealed = new Set<string>();
  for (const entry of journal.entries) {
    if (entry.words) for (const seal of revealedIn(entry)) revealed.add(seal);
    yield;
  }
  return { ...journal, entries: journal.entries.map((entry) => keepingWords(entry, revealed)) };
}

function seenBy(
  journal: Journal,
  seats: readonly SeatId[],
  reason: string,
  ended: boolean,
): SeenGame {
  const { format, game, rulesVersion, options, players, gm, seedHash, nonces } = journal.header;
  const viewers = [null, ...seats];
  return {
    kind: 'seen',
    reason,
    seats,
    header: { format, game, rulesVersion, options, players, gm, seedHash, nonces },
    cast: journal.cast,
    entries: journal.entries
      .filter(({ afterword }) => !afterword)
      .map(({ n, action, events: all, words }) => {
        const events = (ended ? afterTheEnd({ action, events: all }) : all).filter((event) =>
          viewers.some((viewer) => mayKnow(viewer, event)),
        );
        return keepingWords({ n, words, events }, new Set(words && allSealsIn({ events })));
      }),
    afterword: afterwordOf(journal),
  };
}

/** Restores a game from its events alone, so that mending a rule cannot break a saved game. */
export function* foldSteps(game: Game, { header, entries }: Omit<Journal, 'cast'>): Steps<State> {
  let state = blankState(game, header);
  for (const entry of entries) {
    state = advance(game, state, entry);
    yield;
  }
  return state;
}

/** A finished game as a file. Of a sealed game, only what its players and spectators saw. */
export function exportGame(
  game: Game,
  journal: Journal,
  seed: string,
  table?: TableDetails,
): string {
  return runSteps(exportGameSteps(game, journal, seed, table));
}

export function* exportGameSteps(
  game: Game,
  stored: Journal,
  seed: string,
  table?: TableDetails,
): Steps<string> {
  const journal = yield* withoutUnrevealed(stored);
  const { header, cast } = journal;
  const sealed = game.sealed?.(header.options);
  if (sealed)
    return yield* writeExport({ ...seenBy(journal, header.players, sealed, true), table });
  const afterword = afterwordOf(journal);
  return yield* writeExport({
    kind: 'whole',
    ...(yield* chainSteps(journal)),
    seed,
    header,
    cast,
    table,
    afterword,
  });
}

/** The game so far, as one viewer saw it. */
export function exportSeen(game: Game, journal: Journal, viewer: Viewer): string {
  return runSteps(exportSeenSteps(game, journal, viewer));
}

export function* exportSeenSteps(
  game: Game,
  journal: Journal,
  viewer: Viewer,
  table?: TableDetails,
): Steps<string> {
  const title = translate(game.about.title);
  const reason =
    viewer === null
      ? t('This is a look back at {title}, with only what a spectator saw.', { title })
      : t('This is a look back at {title}, with only what one seat saw.', { title });
  const ended = outcomeOf(game, yield* foldSteps(game, journal)) !== undefined;
  return yield* writeExport({
    ...seenBy(journal, viewer === null ? [] : [viewer], reason, ended),
    table,
  });
}
