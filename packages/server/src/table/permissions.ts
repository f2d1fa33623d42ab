import { msg, Refusal, type SeatId, t, translate } from '@tiny-tables/rules/engine/index';
import type { Position } from './position.js';
import type { TableData } from './table-data.js';
import {
  belongs,
  isHalted,
  isInsider,
  isInvited,
  statusOf,
  type Person,
  type Seat,
  seatOf,
  type TableRecord,
} from './record.js';

export function requireHost(table: Pick<TableData, 'record'>, person: Person): void {
  const { host } = table.record;
  if (host.id !== person.id) {
    throw new Refusal('not-host', () =>
      t('Only the host, {name}, can do that.', { name: host.name }),
    );
  }
}

export function requireSeat(table: TableData, person: Person): Seat {
  const seat = seatOf(table.record, person.id);
  if (seat) return seat;
  throw new Refusal('not-seated', t('You are watching: only those with a seat can do that.'));
}

export function requireInsider(table: TableData, person: Person): void {
  if (!isInsider(table.record, person)) requireSeat(table, person);
}

export function requireLobby(table: Pick<TableData, 'record'>): void {
  if (statusOf(table.record) !== 'lobby')
    throw new Refusal('started', t('The game has already started.'));
}

/** The position of a game that has started, and may have ended. */
export function requireStarted({ position }: TableData): Position {
  if (position) return position;
  throw new Refusal('not-started', t('The game has not started yet.'));
}

/** The position of a game that is under way. */
export function requirePlaying(table: TableData): Position {
  const position = requireStarted(table);
  if (position.outcome) throw new Refusal('ended', t('The game is over.'));
  return position;
}

export function unknownCode(): Refusal {
  return new Refusal(
    'unknown-code',
    t('No table has that code. It may be mistyped, or the host may have replaced it.'),
  );
}

export function requireInvited({ record }: TableData, person: Person): void {
  if (isInvited(record, person)) return;
  throw new Refusal(
    'not-invited',
    t('The link that you came by gives no seat: ask the host for one.'),
  );
}

export function requireVoice(person: Person): void {
  if (person.muted) throw new Refusal('muted', t('The host has muted you.'));
}

export function seatTaken({ name }: Seat): Refusal {
  return new Refusal('seat-taken', t('{name} has that seat.', { name }));
}

function whyNoSuchSeat({ game, record }: TableData, id: SeatId): string {
  const [title, most] = [record.kit?.title ?? translate(game.about.title), game.about.players.max];
  if (record.header) return t('There is no seat {id}: it is not in this game.', { id });
  return id === 'gm'
    ? t('There is no seat {id}: {title} has no GM.', { id, title })
    : t(
        'There is no seat {id}: {title} seats at most {most, plural, one {# player} other {# players}}.',
        { id, title, most },
      );
}

export function seatCalled(table: TableData, id: SeatId): Seat {
  const seat = table.record.seats.find((each) => each.id === id);
  if (seat) return seat;
  throw new Refusal('no-such-seat', whyNoSuchSeat(table, id));
}

/** Why this person may not be at the table now, if they may not. */
export function accessRefusal(record: TableRecord, person: Person): Refusal | undefined {
  if (person.removed) return new Refusal('removed', t('The host has removed you from this table.'));
  if (belongs(record, person) || record.settings.spectators) return undefined;
  return new Refusal('no-spectators', t('The host has turned spectators off.'));
}

const HALTED = {
  move: {
    xCard: msg('The X-card is raised, so nobody can move.'),
    pause: msg('The game is paused, so nobody can move.'),
  },
  story: {
    xCard: msg('The X-card is raised, so nobody can add to the story.'),
    pause: msg('The game is paused, so nobody can add to the story.'),
  },
  nudge: {
    xCard: msg('The X-card is raised, so nobody can be nudged.'),
    pause: msg('The game is paused, so nobody can be nudged.'),
  },
};

export function requireRunning({ record }: TableData, stopped: keyof typeof HALTED): void {
  if (!isHalted(record)) return;
  throw new Refusal('paused', translate(HALTED[stopped][record.xCard ? 'xCard' : 'pause']));
}
