import { msg, Refusal, requireCleanText, t, translate } from '@tiny-tables/rules/engine/index';
import type { ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import { CAPACITY } from '../table/capacity.js';
import { type Change, combine } from '../table/change.js';
import { accessRefusal, unknownCode } from '../table/permissions.js';
import {
  belongs,
  freeGmSeat,
  freePlayerSeats,
  hasGmSeat,
  isCurrentCode,
  isInsider,
  type Person,
  type Seat,
  seatOf,
  seatsLeft,
  statusOf,
} from '../table/record.js';
import { blankSeat, botNames, heldBy } from '../table/seats.js';
import { type Generators, hashToken } from '../table/secrets.js';
import { isOnline, spectatorCount, type TableData } from '../table/table-data.js';
import { mayHaveGm } from './kit.js';
import { newPlayerSeat, seatLate } from './late-seats.js';
import { arrange, stand } from './lobby.js';
import { newPerson } from './opening.js';

export interface Admission {
  readonly person: Person;
  readonly change?: Change;
  readonly notice?: string;
}

/** Whether letting a person in would add one to the audience. */
export function addsSpectator(table: TableData, person: Person): boolean {
  return !belongs(table.record, person) && !isOnline(table, person.id);
}

/** Whether a person may be connected now: asked when they join, and again when they connect. */
export function requireWelcome(table: TableData, person: Person): void {
  const refusal = accessRefusal(table.record, person);
  if (refusal) throw refusal;
  if (addsSpectator(table, person) && spectatorCount(table) >= CAPACITY.spectators) {
    throw new Refusal(
      'audience-full',
      t('This table already has its {most, number} spectators.', { most: CAPACITY.spectators }),
    );
  }
}

/** What someone who gets no seat is told, if they may watch and if they may not. */
const NO_SEAT = {
  ended: {
    watching: msg('The game is over, so you are watching.'),
    refused: msg('The game is over, and the host has turned spectators off.'),
  },
  playing: {
    watching: msg('The game has started, so you are watching.'),
    refused: msg('The game has started, and the host has turned spectators off.'),
  },
  gmOnly: {
    watching: msg('Only the GM’s seat is free, so you are watching.'),
    refused: msg('Only the GM’s seat is free, and the host has turned spectators off.'),
  },
  full: {
    watching: msg('The table is full ({most} can play), so you are watching.'),
    refused: msg('The table is full ({most} can play), and the host has turned spectators off.'),
  },
};

function whyNoSeat({ record, game }: TableData, result: 'watching' | 'refused'): string {
  const status = statusOf(record);
  const takesMore =
    status === 'lobby' || (status === 'playing' && game.lateSeats && seatsLeft(record) === 0);
  const cause = takesMore ? (freeGmSeat(record) ? 'gmOnly' : 'full') : status;
  return translate(NO_SEAT[cause][result], { most: (record.kit ?? game.about).players.max });
}

/** The sort of seat that someone has come for, if any. */
type Wish = ParsedBody<'join'>['seat'] | undefined;

/** Nobody is made the GM unasked, unless they could not come in otherwise. */
function seatFor(table: TableData, person: Person, wish: Wish): Seat | undefined {
  const { record } = table;
  if (!wish) return undefined;
  const hasRoom = seatsLeft(record) > 0;
  if (record.header) {
    // The GM sees secrets, so that seat is not had just by coming.
    const id =
      hasRoom &&
      (wish === 'player' || hasGmSeat(record) || !mayHaveGm(table.game, record.kit)) &&
      newPlayerSeat(table);
    return id ? blankSeat(id) : undefined;
  }
  const [player] = hasRoom ? freePlayerSeats(record) : [];
  const gm = freeGmSeat(record);
  if (wish === 'gm') return gm ?? player;
  return player ?? (accessRefusal(record, person) ? gm : undefined);
}

/** Someone who has just shown a code that is new to them. */
function arrive(table: TableData, person: Person, wish: Wish): Admission {
  const seat = seatFor(table, person, wish);
  if (seat) {
    const seating = table.position
      ? seatLate(table, seat, person)
      : arrange(table, seat, heldBy(person));
    return { person, change: combine({ people: [person] }, seating) };
  }
  if (wish && accessRefusal(table.record, person)) {
    throw new Refusal('table-full', whyNoSeat(table, 'refused'));
  }
  requireWelcome(table, person);
  const notice = wish && whyNoSeat(table, 'watching');
  return { person, change: { people: [person] }, notice };
}

function readmit(table: TableData, known: Person, code: string, wish: Wish): Admission {
  const { record } = table;
  const newlyInvited = code === record.inviteCode && known.code !== code;
  // Someone who may not watch has no other way to reach a free seat.
  const shutOut = wish !== undefined && accessRefusal(record, known) !== undefined;
  const maySit = !known.removed && !known.stream && !record.settings.locked;
  if ((newlyInvited || shutOut) && maySit && !isInsider(record, known)) {
    return arrive(table, { ...known, code }, wish);
  }
  requireWelcome(table, known);
  // A screen that has once come without the invite code may be on air, and is never told it again.
  if (known.stream && known.code === record.inviteCode && code !== known.code) {
    const person = { ...known, code: record.watchCode };
    return { person, change: { people: [person] } };
  }
  return { person: known };
}

/** The link's token becomes one more of theirs. The table is told, so nobody can use it unseen. */
function reclaim(table: TableData, known: Person, token: string): Admission {
  requireWelcome(table, known);
  const person = { ...known, linkHashes: [...(known.linkHashes ?? []), hashToken(token)] };
  const notes = [{ id: 'seat-link', name: person.name }] as const;
  return { person, change: { people: [person], notes } };
}

/** Decides who is joining, and where they go. `code` is in its canonical form. */
export function admit(
  table: TableData,
  request: ParsedBody<'join'> & { readonly owner?: string },
  generate: Generators,
): Admission {
  const { record, people } = table;
  const { code, token, name, watch, stream, seat = 'player', owner } = request;
  const invited = code === record.inviteCode;
  const wish = invited && !watch && !stream ? seat : undefined;

  const known = people.withToken(hashToken(token));
  if (known) return readmit(table, known, code, wish);
  if (owner) return reclaim(table, people.get(owner), token);

  if (!isCurrentCode(record, code)) throw unknownCode();
  if (name === undefined)
    throw new Refusal('unknown-token', t('This table does not know that token.'));
  if (record.settings.locked) throw new Refusal('locked', t('The host has locked this table.'));
  const most = CAPACITY.people * (invited ? 2 : 1);
  if (people.size >= most) {
    throw new Refusal(
      'audience-full',
      t('This table has had its {most, number} visitors.', { most }),
    );
  }
  const distinct = people.distinctName(requireCleanText(name, 'name'), botNames(record));
  const person = newPerson(generate.id(), distinct, token, code);
  return arrive(table, stream ? { ...person, stream } : person, wish);
}

/** A newcomer whose socket never opened gives back the name, and the seat if the game has not begun. */
export function cancelJoin(table: TableData, token: string): Change {
  const { record, people } = table;
  const person = people.withToken(hashToken(token));
  if (!person || person.removed || isOnline(table, person.id)) return {};
  const seat = seatOf(record, person.id);
  const needed = record.host.id === person.id || record.ballot?.person === person.id;
  if (needed || (table.position && belongs(record, person))) return {};
  const forgotten = { people: [{ ...person, removed: true }] };
  return seat ? combine(forgotten, { ...stand(table, seat), people: [] }) : forgotten;
}
