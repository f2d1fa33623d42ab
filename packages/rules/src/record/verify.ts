import {
  committedDice,
  type Dice,
  type Entry,
  freeDice,
  type Game,
  hashSeed,
  isLineEvent,
  type LineId,
  lineId,
  revisedLine,
  sealIn,
  outcomeOf,
  Refusal,
  msg,
  sentences,
  type State,
  t,
  textSeals,
} from '../engine/index.js';
import { entryHash, fingerprintAfter, headerHash, parseFingerprint } from './chain.js';
import type { ExportedGame, SeenEntry, WholeGame } from './export.js';
import { moveName } from './read.js';
import { difference, rerun, type Streams } from './rerun.js';
import { allSealsIn, hasErasedWords, sealOf } from './seals.js';
import { pictureIn } from './story-pictures.js';

/** What you know of a game from elsewhere than its file. */
export interface Expected {
  /** As shown to everyone when the game ended. */
  readonly fingerprint?: string;
  /** As published before the game began. */
  readonly seedHash?: string;
  /** What your own client added to the dice. */
  readonly nonce?: string;
}

export type Verdict =
  | {
      /** `partial`: all that could be checked holds, and `message` says what could not be. */
      readonly status: 'verified' | 'partial';
      readonly message: string;
      readonly fingerprint: string;
      /** A sentence for each thing that was found to hold. */
      readonly checks: readonly string[];
    }
  | {
      readonly status: 'failed';
      readonly message: string;
      /** The first bad move, where the fault lies in one. The set-up is move 0. */
      readonly move?: number;
    }
  | { readonly status: 'no-proof'; readonly message: string };

class Fault extends Error {
  constructor(
    reason: string,
    readonly move?: number,
  ) {
    super(
      move === undefined
        ? reason
        : sentences([t('The first bad move is {move}.', { move: moveName(move) }), reason]),
    );
  }
}

function checkDraws({ n, draws }: Entry, drawn: number, dice: Dice): void {
  draws.forEach(([index, sides, face], offset) => {
    if (index !== drawn + offset) {
      throw new Fault(
        t('It has draw {index} where draw {due} is due.', { index, due: drawn + offset }),
        n,
      );
    }
    const due = dice(index, sides);
    if (face !== due) {
      throw new Fault(
        t('Draw {index}, of 1 to {sides}, is {face}; the seed gives {due}.', {
          index,
          sides,
          face,
          due,
        }),
        n,
      );
    }
  });
}

/** The state after a recorded move, or why the rules would not have made it. */
function checkRules(
  game: Game,
  file: WholeGame,
  before: State | undefined,
  recorded: Entry,
  dice: Streams,
): State | Fault {
  try {
    const { state, entry } = rerun(game, file, before, recorded, dice);
    if (entry.afterword) throw new Fault(t('It comes after the end of the game.'), recorded.n);
    const differs = difference(game, entry, recorded);
    return differs ? new Fault(differs, recorded.n) : state;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Fault(
      t('The rules refuse it: {reason}', { reason: error.message.replace(/\p{Cc}/gu, ' ') }),
      recorded.n,
    );
  }
}

/** By line: the entry that has its last correction. A withdrawal outlasts any. */
function lastRevisions({ entries, afterword = [] }: WholeGame): Map<LineId, number> {
  const revisions = new Map<LineId, number>();
  for (const { n, events } of [...entries, ...afterword]) {
    for (const { event } of events) {
      const line = revisedLine(event);
      const last = event.type === 'table:withdrawn' ? Infinity : n;
      if (line) revisions.set(line, Math.max(last, revisions.get(line) ?? 0));
    }
  }
  return revisions;
}

/** The seals that an action has: among its kit, or as the values of its answer. */
function sealsAsked(action: Entry['action'] | undefined): unknown[] {
  return action?.type === 'move' ? Object.values(action.answer).flat() : textSeals(action);
}

/**
 * Words fit their seals. They are missing only from a line that was corrected or withdrawn later,
 * and from a text that is not being shown to everyone.
 */
function checkWords(
  entry: SeenEntry & Partial<Entry>,
  revisions: ReadonlyMap<LineId, number>,
): void {
  const { n, events, words = {} } = entry;
  const seals = new Set([...allSealsIn(entry), ...sealsAsked(entry.action)]);
  for (const [seal, said] of Object.entries(words)) {
    if (!seals.has(seal) || sealOf(said) !== seal)
      throw new Fault(t('A line of it has been changed.'), n);
  }
  const shown = textSeals(events.filter(({ to }) => to === 'all'));
  if (!shown.every((seal) => Object.hasOwn(words, seal))) {
    throw new Fault(t('Words that it showed to everyone have been taken out.'), n);
  }
  let lines = 0;
  for (const { event } of events) {
    const line = isLineEvent(event) ? lineId(n, lines++) : revisedLine(event);
    const seal = sealIn(event);
    if (line && seal && !words[seal] && (revisions.get(line) ?? -1) <= n) {
      throw new Fault(t('A line of it has been taken out, which nobody withdrew or corrected.'), n);
    }
  }
}

type Drawn = Record<keyof Streams, number>;

interface Checked {
  readonly drawn: Drawn;
  readonly hash: string;
  /** Why some moves could not be checked against the rules. */
  readonly partial: string | undefined;
}

/** Checks each move in full before the next, so that the fault found is the first. */
function checkMoves(file: WholeGame, game: Game | undefined): Checked {
  let partial = whyPartial(file, game);
  let rules = partial ? undefined : game;
  const revisions = lastRevisions(file);
  const { seed, header } = file;
  const dice = { game: committedDice(seed, header.nonces), free: freeDice(seed, header.nonces) };
  let hash = headerHash(file.header);
  const drawn = { game: 0, free: 0 };
  let state: State | undefined;
  for (const [n, entry] of file.entries.entries()) {
    if (entry.n !== n) throw new Fault(t('The file has move {n} in its place.', { n: entry.n }), n);
    const stream = entry.action.type === 'roll' ? 'free' : 'game';
    checkDraws(entry, drawn[stream], dice[stream]);
    drawn[stream] += entry.draws.length;
    checkWords(entry, revisions);
    const after = rules && checkRules(rules, file, state, entry, dice);
    if (!(after instanceof Fault)) state = after;
    else if (entry.action.type !== 'move' || !hasErasedWords(entry)) throw after;
    // An added game's rules may read a line, as those that are built in never do.
    else
      [rules, partial] = [
        undefined,
        t(
          'Events were not checked against their moves, because {move} turns on words that have been erased.',
          { move: moveName(n) },
        ),
      ];
    hash = entryHash(hash, entry);
    if (hash !== entry.hash) {
      throw new Fault(
        n === 0
          ? t('It or the header has been changed since its hash was made.')
          : t('It has been changed since its hash was made.'),
        n,
      );
    }
  }
  if (rules && state && !outcomeOf(rules, state)) {
    throw new Fault(t('It is missing: the file stops before the game ends.'), file.entries.length);
  }
  for (const entry of file.afterword ?? []) checkWords(entry, revisions);
  return { drawn, hash, partial };
}

function checkExpected({ header, fingerprint }: WholeGame, expected: Expected): string[] {
  const checks: string[] = [];
  if (expected.seedHash !== undefined) {
    if (expected.seedHash !== header.seedHash) {
      throw new Fault(t('The seed’s hash is not the one that you saw before the game.'));
    }
    checks.push(t('That hash is the one that you saw before the game.'));
  }
  if (expected.nonce !== undefined) {
    if (!header.nonces.includes(expected.nonce)) {
      throw new Fault(
        t(
          'The nonce that you added is not among those that made the dice. It should be, if you had a seat when the game started.',
        ),
      );
    }
    checks.push(t('The nonce that you added went into every draw.'));
  }
  if (expected.fingerprint !== undefined) {
    if (expected.fingerprint !== fingerprint) {
      throw new Fault(
        t(
          'The file’s fingerprint is {fingerprint}, not {expected}: it is another game, or has been rewritten.',
          { fingerprint, expected: expected.fingerprint },
        ),
      );
    }
    checks.push(t('The fingerprint is the one that you expected.'));
  }
  return checks;
}

function whyPartial({ header }: ExportedGame, game: Game | undefined): string | undefined {
  if (!game) {
    return t(
      'Events were not checked against their moves, because this Tiny Tables has no game called “{game}”.',
      { game: header.game },
    );
  }
  if (game.version === header.rulesVersion) return undefined;
  return t(
    'Events were not checked against their moves, because it was played by version {played} of the rules, and this is version {present}.',
    { played: header.rulesVersion, present: game.version },
  );
}

function afterwordCaveat({ afterword = [] }: WholeGame): string[] {
  if (afterword.length === 0) return [];
  return [
    t(
      'The afterword ({entries, plural, one {# entry} other {# entries}}) came after the end, and is not covered by the fingerprint.',
      { entries: afterword.length },
    ),
  ];
}

function drawChecks({ game: draws, free: dice }: Drawn, nonces: number): string[] {
  const ofGame = t(
    'Every draw follows from the seed and {nonces, plural, one {# nonce} other {# nonces}} ({draws, plural, one {# draw} other {{draws} draws}}).',
    { nonces, draws },
  );
  if (dice === 0) return [ofGame];
  return [
    ofGame,
    t('So does every free roll ({dice, plural, one {# die} other {{dice} dice}}).', { dice }),
  ];
}

function movesCheck(moves: number): string {
  return t(
    'Every move is legal and gives the events recorded ({moves, plural, one {# move} other {{moves} moves}}).',
    { moves },
  );
}

function picturesCheck(pictures: number): string {
  return t(
    'Every picture matches its hash ({pictures, plural, one {# picture} other {# pictures}}).',
    { pictures },
  );
}

function checkWhole(file: WholeGame, game: Game | undefined, expected: Expected): Verdict {
  if (hashSeed(file.seed) !== file.header.seedHash) {
    throw new Fault(t('The seed does not match the hash that was published at the start.'), 0);
  }
  const { drawn, hash, partial } = checkMoves(file, game);
  const { fingerprint } = file;
  if (fingerprintAfter(hash, file.cast) !== fingerprint) {
    throw new Fault(
      t(
        'The moves and the cast do not give the fingerprint in the file: a name, the fingerprint or the end of the game has been changed.',
      ),
    );
  }
  const pictures = Object.keys(file.pictures ?? {});
  if (!pictures.every((id) => pictureIn(file, id))) {
    throw new Fault(t('A picture in the file is not the one that was shown.'));
  }
  const wholly = expected.fingerprint
    ? t('No roll, card or move has been changed.')
    : t('Every check holds.');
  return {
    status: partial ? 'partial' : 'verified',
    message: sentences([partial ?? wholly, ...afterwordCaveat(file)]),
    fingerprint,
    checks: [
      ...drawChecks(drawn, file.header.nonces.length),
      ...(partial ? [] : [movesCheck(file.entries.length - 1)]),
      ...(pictures.length > 0 ? [picturesCheck(pictures.length)] : []),
      t('The chain of hashes is unbroken from the set-up to the fingerprint.'),
      t('The seed matches the hash published at the start.'),
      ...checkExpected(file, expected),
    ],
  };
}

/** Checks an export as docs/protocol.md describes. Without its `game`, the check is partial. */
export function verify(
  file: ExportedGame,
  game: Game | undefined,
  expected: Expected = {},
): Verdict {
  const fingerprint =
    expected.fingerprint === undefined ? undefined : parseFingerprint(expected.fingerprint);
  if (file.kind === 'seen') return { status: 'no-proof', message: file.reason };
  try {
    return checkWhole(file, game, { ...expected, fingerprint });
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { status: 'failed', message: error.message, move: error.move };
  }
}

/** What to tell someone who opens a file that may not show what happened; `undefined` if none. */
export function warningAbout(file: ExportedGame, game: Game): string | undefined {
  const { status, message } = verify(file, game);
  if (status === 'failed') {
    return sentences([
      t('This game file has been altered, so it may not show what happened.'),
      message,
    ]);
  }
  if (status === 'verified') return undefined;
  if (status === 'partial') {
    return sentences([
      t('This game file may have been altered, and cannot be checked in full.'),
      message,
    ]);
  }
  // Anyone can label a file as one seat's view, so its own `reason` is not repeated.
  return t('This game file has no proof: nothing shows that the game went as it says.');
}

/** A verdict in a word or three, to stand before its `message`. */
export const VERDICT_TITLES: Readonly<Record<Verdict['status'], string>> = {
  verified: msg('Verified'),
  partial: msg('Verified in part'),
  failed: msg('Failed'),
  'no-proof': msg('No proof'),
};
