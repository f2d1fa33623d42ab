import { hasBots } from '@tiny-tables/rules/engine/game';
import { decisionIn } from '@tiny-tables/rules/engine/prompts';
import type { Position } from './position.js';
import { type Deadline, isHalted, type Seat, sendsNotices, type TableRecord } from './record.js';

export interface Timing {
  readonly now: number;
  readonly botDelayMs: number;
}

/** The decision that the bot will make for a seat unless it is made first, and the time allowed. */
function decisionOf(
  seat: Seat,
  { settings }: TableRecord,
  position: Position,
  botDelayMs: number,
): Omit<Deadline, 'at'> | undefined {
  if (!position.awaited.includes(seat.id) || !(seat.person ?? seat.bot)) return undefined;
  const prompts = position.prompts.get(seat.id) ?? [];
  const delegated = prompts.some(({ sort }) => sort === 'delegated');
  if (!seat.bot && !delegated && settings.turnSeconds === 0) return undefined;

  const cause = seat.bot ? 'bot' : delegated ? 'delegated' : 'timer';
  const left = cause === 'timer' ? settings.turnSeconds * 1000 : botDelayMs;
  // A bot pauses before each of its moves. A person's time is not renewed by optional ones.
  const counted = prompts
    .filter((prompt) => seat.bot || !prompt.optional)
    .map(({ id }) => decisionIn(id));
  return { seat: seat.id, key: [seat.person, cause, left, ...counted].join(' '), cause, left };
}

/** A wall clock that has been set back must not add time, so this never exceeds what was stored. */
function timeLeft({ at, left }: Deadline, now: number): number {
  return at === null ? left : Math.max(0, Math.min(left, at - now));
}

/** The deadlines of a table as it is now. A decision that was already awaited keeps its time. */
export function deadlinesOf(
  record: TableRecord,
  position: Position | undefined,
  before: readonly Deadline[],
  { now, botDelayMs }: Timing,
): Deadline[] {
  const deadlines: Deadline[] = [];
  for (const seat of record.seats) {
    const decision = position && decisionOf(seat, record, position, botDelayMs);
    if (!decision) continue;
    const kept = before.find((each) => each.seat === seat.id && each.key === decision.key);
    const left = kept ? timeLeft(kept, now) : decision.left;
    // With no bot to move for them, time that has run out is told once.
    const stopped = isHalted(record) || (kept?.passed && !hasBots(position.game.about));
    deadlines.push({ ...(kept ?? decision), left, at: stopped ? null : now + left });
  }
  return deadlines;
}

/** The running deadline that comes first. */
export function nextDeadline(
  deadlines: readonly Deadline[],
): (Deadline & { at: number }) | undefined {
  return deadlines
    .filter((each): each is Deadline & { at: number } => each.at !== null)
    .sort((one, other) => one.at - other.at)[0];
}

/** Bots alone do not play on in an empty room. */
export function playsUnwatched({ seats }: TableRecord): boolean {
  return seats.some(({ person }) => person !== null);
}

/**
 * At a table that sends notices, nobody may come back to revive a bot whose move a crash has cut
 * short. Without those or a turn timer nothing is stored, so that a move stays one row.
 */
export function storesDeadlines(record: TableRecord): boolean {
  return (record.settings.turnSeconds > 0 || sendsNotices(record)) && playsUnwatched(record);
}
