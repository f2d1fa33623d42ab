// Which notices a change causes, and which it makes pointless. They are stored in the change's own
// commit (a transactional outbox), and `notices/` sends them afterwards.
import { isDue, type Outcome, type SeatId } from '@tiny-tables/rules/engine/index';
import { decisionIn } from '@tiny-tables/rules/engine/prompts';
import type { PushSubscriptionKeys } from '@tiny-tables/sdk/protocol/commands';
import type { Holdup } from '@tiny-tables/sdk/protocol/routes';
import { DAY_MS } from '../runtime/settings.js';
import { holdupsOf } from './holdups.js';
import { namesIn, type Position } from './position.js';
import { type Deadline, isHalted, type TableRecord } from './record.js';
import type { Summons } from './summons.js';

/** Stands for the table's webhook where a person's id stands for their devices. */
export const WEBHOOK = 'webhook';

/** The `person` of a notice that is for the group's channel alone. */
const GROUP = '';

export type Address =
  | ({ readonly kind: 'push' } & PushSubscriptionKeys)
  | {
      readonly kind: 'webhook';
      readonly endpoint: string;
      /** Where the host reaches the server, for links when there is no `PUBLIC_URL`. */
      readonly site: string | undefined;
    };

/** Not the outcome's own text, which may hold what people wrote, such as a character's name. */
export interface Result {
  readonly abandoned?: true;
  /** Their names. Absent where there is nothing to win. */
  readonly winners?: readonly string[];
  /** Only in a notice from before there were languages. */
  readonly text?: string;
}

/** A table has at most one notice waiting of each kind for each person. */
export type Notice = { readonly person: string } & (
  | { readonly kind: 'turn' | 'rematch' | Holdup | Summons['kind'] }
  | { readonly kind: 'reminder'; readonly deadline: number }
  | ({ readonly kind: 'result' } & Result)
);

export type RecipientChange =
  | { readonly type: 'add'; readonly owner: string; readonly address: Address }
  /** Without an `endpoint`, all of the owner's. */
  | { readonly type: 'remove'; readonly owner: string; readonly endpoint?: string };

export interface QueuedNotice {
  readonly notice: Notice;
  readonly dueAt: number;
}

export interface OutboxWrite {
  readonly recipients: readonly RecipientChange[];
  readonly withdrawn: readonly Pick<Notice, 'person' | 'kind'>[];
  readonly queued: readonly QueuedNotice[];
  /** All whom the table is waiting for, which a recipient that is new has yet to hear. */
  readonly outstanding: readonly QueuedNotice[];
  /** For the rematch, which starts with this table's recipients. */
  readonly opened: readonly QueuedNotice[];
}

/** A table, on one side of a change. */
export interface Standing {
  readonly record: TableRecord;
  readonly position: Position | undefined;
  readonly deadlines: readonly Deadline[];
}

export interface NoticeCause {
  readonly before: Standing;
  readonly after: Standing;
  /** The seat that has just acted. */
  readonly mover: SeatId | undefined;
  readonly opened: TableRecord | undefined;
  readonly recipients: readonly RecipientChange[];
  readonly summonses: readonly Summons[];
  readonly online: ReadonlySet<string>;
  readonly now: number;
  readonly awayMs: number;
}

/** A notice that stands for as long as the table waits for someone. */
export interface Call {
  readonly notice: Notice;
  /** Tells one wait from the next. */
  readonly key?: string;
  /** It is held back while all of these people are at the table. */
  readonly unless: readonly string[];
  /** Of a turn. */
  readonly seat?: SeatId;
  readonly notBefore?: number;
}

/** Whose recipients a notice goes to. */
export function ownersOf({ kind, person }: Notice): string[] {
  if (person === GROUP) return [WEBHOOK];
  return ['rematch', 'x-card', 'whisper'].includes(kind) ? [person] : [person, WEBHOOK];
}

/** A reminder comes when a quarter of the time is left, and never more than a day ahead. */
function reminderAt(deadline: number, { settings }: TableRecord): number {
  return deadline - Math.min(DAY_MS, settings.turnSeconds * 250);
}

function turnCalls({ record, position, deadlines }: Standing): Call[] {
  if (!position || isHalted(record)) return [];
  const calls: Call[] = [];
  for (const { id: seat, person } of record.seats) {
    const due = position.prompts.get(seat)?.filter(isDue);
    if (person === null || !due?.length) continue;
    const unless = [person];
    calls.push({
      notice: { kind: 'turn', person },
      key: due.map(({ id }) => decisionIn(id)).join(),
      unless,
      seat,
    });
    const timer = deadlines.find((each) => each.seat === seat && each.cause === 'timer');
    if (!timer?.at) continue;
    const notice = { kind: 'reminder', person, deadline: timer.at } as const;
    calls.push({ notice, key: timer.key, unless, notBefore: reminderAt(timer.at, record) });
  }
  return calls;
}

function holdupCalls(record: TableRecord): Call[] {
  return holdupsOf(record).flatMap(({ cause: kind, people, key }) => {
    const calls = people.map((person) => ({ notice: { kind, person }, key, unless: [person] }));
    // The channel hears of an X-card once, and with no name.
    return kind === 'x-card'
      ? [...calls, { notice: { kind, person: GROUP }, unless: people }]
      : calls;
  });
}

/** Everyone whom a table is waiting for, and why. */
export function callsOf(standing: Standing): Call[] {
  return [...turnCalls(standing), ...holdupCalls(standing.record)];
}

function alike({ notice }: Call, among: readonly Call[]): Call | undefined {
  return among.find(
    (each) => each.notice.kind === notice.kind && each.notice.person === notice.person,
  );
}

/** A turn goes on while others change its prompts, until its own seat has moved. */
function isNew(call: Call, earlier: Call | undefined, mover: SeatId | undefined): boolean {
  if (!earlier) return true;
  return earlier.key !== call.key && (call.seat === undefined || call.seat === mover);
}

/** Someone who is here may be about to leave, so theirs is queued too, and held while they stay. */
function schedule({ notice, unless, notBefore = 0 }: Call, cause: NoticeCause): QueuedNotice {
  const { online, now, awayMs } = cause;
  const here = unless.every((person) => online.has(person));
  return { notice, dueAt: Math.max(notBefore, here ? now + awayMs : now) };
}

/** The group hears of its next table, as do those who are away, and its host is called to start. */
function invitationsTo(next: TableRecord, cause: NoticeCause): QueuedNotice[] {
  const away = (next.recipients ?? []).filter((id) => id !== WEBHOOK && !cause.online.has(id));
  return [
    ...[GROUP, ...away].map((person): QueuedNotice => ({
      notice: { kind: 'rematch', person },
      dueAt: cause.now,
    })),
    ...holdupCalls(next).map((call) => schedule(call, cause)),
  ];
}

function resultOf({ name, winners }: Outcome, { record, position }: Standing): Result {
  if (name === 'abandoned') return { abandoned: true };
  return position?.game.idles && winners.length === 0
    ? {}
    : { winners: winners.map(namesIn(record)) };
}

function resultNotices({ before, after, now }: NoticeCause): QueuedNotice[] {
  const outcome = before.position?.outcome ? undefined : after.position?.outcome;
  if (!outcome) return [];
  const result = resultOf(outcome, after);
  return [{ notice: { kind: 'result', person: GROUP, ...result }, dueAt: now }];
}

/** What need no longer be sent once a call has ended. A nudge goes with its turn. */
function pointless({ notice, seat }: Call, { before }: NoticeCause): Notice[] {
  const wasNudged = seat && before.record.nudged?.[seat];
  return wasNudged ? [notice, { kind: 'nudge', person: notice.person }] : [notice];
}

export function planNotices(cause: NoticeCause): OutboxWrite {
  const { recipients, opened, mover } = cause;
  const [earlier, calls] = [callsOf(cause.before), callsOf(cause.after)];
  const fresh = calls.filter((call) => isNew(call, alike(call, earlier), mover));
  return {
    recipients,
    withdrawn: earlier
      .filter((call) => !alike(call, calls))
      .flatMap((call) => pointless(call, cause)),
    queued: [
      ...fresh.map((call) => schedule(call, cause)),
      ...resultNotices(cause),
      ...cause.summonses.map((notice) => ({ notice, dueAt: cause.now })),
    ],
    outstanding: calls.map((call) => schedule(call, cause)),
    opened: opened ? invitationsTo(opened, cause) : [],
  };
}
