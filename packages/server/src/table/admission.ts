import { Refusal, requireText } from '@tiny-tables/rules';
import type { ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import type { Change } from './change.js';
import { TABLE_LIMITS } from './limits.js';
import type { LiveTable } from './live-table.js';
import { newPerson } from './opening.js';
import { barrier } from './permissions.js';
import { freePlayerSeats, isInsider, type Person, type TableRecord } from './record.js';
import { botNames, heldBy, withHolder } from './seats.js';
import { hashToken } from './secrets.js';

export interface Admission {
  readonly person: Person;
  readonly change?: Change;
  readonly notice?: string;
}

export function unknownCode(): Refusal {
  return new Refusal(
    'unknown-code',
    'No table has that code. It may be mistyped, or the host may have replaced it.',
  );
}

export function isCurrentCode(record: TableRecord, code: string): boolean {
  return code === record.inviteCode || code === record.watchCode;
}

export function spectatorCount({ record, people }: LiveTable): number {
  const seated = record.seats.filter(({ person }) => people.isConnected(person));
  return people.connectedCount - seated.length;
}

/** Whether a person may be connected now: asked when they knock, and again when they connect. */
export function requireWelcome(table: LiveTable, person: Person, record = table.record): void {
  const refusal = barrier(record, person);
  if (refusal) throw refusal;
  const extra = !isInsider(record, person) && !table.people.isConnected(person.id);
  if (extra && spectatorCount(table) >= TABLE_LIMITS.spectators) {
    const most = TABLE_LIMITS.spectators.toLocaleString('en');
    throw new Refusal('audience-full', `This table already has its ${most} spectators.`);
  }
}

function whyNoSeat(table: LiveTable): string {
  if (table.status === 'ended') return 'The game is over';
  if (table.status === 'playing') return 'The game has started';
  return `The table is full (${table.game.about.players.max} can play)`;
}

/** Someone who has just shown a code that is new to them. */
function arrive(table: LiveTable, person: Person, wantsSeat: boolean): Admission {
  const { record } = table;
  const seat = wantsSeat && table.status === 'lobby' ? freePlayerSeats(record)[0] : undefined;
  if (seat) {
    const seats = withHolder(record.seats, seat.id, heldBy(person));
    return { person, change: { people: [person], record: { seats } } };
  }
  if (wantsSeat && barrier(record, person)) {
    throw new Refusal('table-full', `${whyNoSeat(table)}, and the host has turned spectators off.`);
  }
  requireWelcome(table, person);
  const notice = wantsSeat ? `${whyNoSeat(table)}, so you are watching.` : undefined;
  return { person, change: { people: [person] }, notice };
}

/** Decides who is knocking, and where they go. `code` is in its canonical form. */
export function admit(
  table: LiveTable,
  { code, token, name, watch }: ParsedBody<'join'>,
): Admission {
  const { record, people } = table;
  const wantsSeat = code === record.inviteCode && !watch;

  const known = people.withToken(hashToken(token));
  if (known) {
    const newlyInvited = code === record.inviteCode && known.code !== code;
    // Someone who may not watch has no other way to reach a free seat.
    const shutOut = wantsSeat && barrier(record, known) !== undefined;
    if (
      (newlyInvited || shutOut) &&
      !known.removed &&
      !isInsider(record, known) &&
      !record.settings.locked
    ) {
      return arrive(table, { ...known, code }, wantsSeat);
    }
    requireWelcome(table, known);
    return { person: known };
  }

  if (!isCurrentCode(record, code)) throw unknownCode();
  if (name === undefined)
    throw new Refusal('unknown-token', 'This table does not know that token.');
  if (record.settings.locked) throw new Refusal('locked', 'The host has locked this table.');
  if (people.size >= TABLE_LIMITS.people) {
    const most = TABLE_LIMITS.people.toLocaleString('en');
    throw new Refusal('audience-full', `This table has had its ${most} visitors.`);
  }
  const distinct = people.distinctName(requireText(name, 'name'), botNames(record));
  return arrive(table, newPerson(distinct, token, code), wantsSeat);
}
