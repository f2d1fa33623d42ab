import { hasBots } from '@tiny-tables/rules/engine/game';
import { type BotLevel, GM, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import { type Change, combine } from '../table/change.js';
import type { Note } from '../table/notes.js';
import { isHere, isOnline, type TableData } from '../table/table-data.js';
import { holdsSecrets, voters } from '../table/consent.js';
import { requireInvited, requirePlaying, seatCalled, seatTaken } from '../table/permissions.js';
import { type Ballot, isFree, ownerOf, type Person, type Seat, seatOf } from '../table/record.js';
import { FREE, heldBy, heldByBot, type Holder } from '../table/seats.js';
import { seatLate, seatToTake } from './late-seats.js';

/** A seat changes hands in mid-game, and the log says so. */
function substitute(table: TableData, seat: Seat, holder: Holder, note: Note): Change {
  const earlier = seat.formers.filter((each) => each !== seat.person);
  const formers = seat.person ? [...earlier, seat.person] : earlier;
  const seats = table.record.seats.map((each) =>
    each.id === seat.id ? { ...seat, ...holder, formers } : each,
  );
  return { record: { seats, ballot: null }, notes: [note] };
}

/** A bot takes the seat. Where there are none, it waits for its holder or a substitute. */
export function vacate(table: TableData, seat: Seat, level: BotLevel = 'best'): Change {
  const { name } = seat;
  if (!hasBots(table.game.about))
    return substitute(table, seat, { ...FREE, name }, { id: 'vacated', name });
  const bot = heldByBot(table, seat.id, level);
  return substitute(table, seat, bot, { id: 'bot-plays', name: bot.name, other: seat.name });
}

/** Someone who is here has a say over their secrets, which removing them must not get round. */
export function evict(table: TableData, person: string): Change {
  const { record } = table;
  const seats = record.seats.map((seat): Seat => {
    const shut = ownerOf(seat) === person && holdsSecrets(table, seat) && isOnline(table, person);
    return shut ? { ...seat, shut } : seat;
  });
  const after = { ...table, record: { ...record, seats } };
  const held = seatOf(after.record, person);
  if (held) return vacate(after, held);
  const { ballot } = record;
  const concerned = ballot?.person === person || seats.some((seat) => ownerOf(seat) === person);
  return concerned ? { record: { seats, ballot: null } } : {};
}

export function addBot(table: TableData, command: CommandOf<'add-bot'>): Change {
  requirePlaying(table);
  if (!command.seat)
    throw new Refusal('started', t('The game has started: name a seat for the bot.'));
  const seat = seatCalled(table, command.seat);
  if (seat.bot) throw new Refusal('seat-taken', t('A bot has that seat already.'));
  if (!seat.person) return {};
  if (isHere(table, seat.person)) {
    throw new Refusal(
      'seat-taken',
      t('{name} is here: only they can give up their seat.', { name: seat.name }),
    );
  }
  return vacate(table, seat, command.level);
}

/** Hands the seat over if all who must agree have, and otherwise waits for them. */
function putToBallot(
  table: TableData,
  seat: Seat,
  taker: Person,
  agreed: readonly string[],
  id: string,
): Change {
  requirePlaying(table);
  if (seatOf(table.record, taker.id)) {
    throw new Refusal(
      'seated',
      t('{name} already has a seat, and nobody can hold two.', { name: taker.name }),
    );
  }
  if (isFree(seat) && seat.id !== GM) return seatLate(table, seat, taker);
  const waiting = voters(table, seat, taker).filter((each) => !agreed.includes(each));
  if (seat.shut || waiting.some((each) => table.people.get(each).removed)) {
    throw new Refusal(
      'seat-shut',
      hasBots(table.game.about)
        ? t(
            'Its holder was removed without agreeing to share its secrets, so the bot keeps that seat for this game.',
          )
        : t(
            'Its holder was removed without agreeing to share its secrets, so that seat stays vacant.',
          ),
    );
  }
  if (waiting.length > 0) {
    const waitingNames = waiting.map((each) => table.people.get(each).name);
    const { id: person, name } = taker;
    return {
      record: { ballot: { id, seat: seat.id, person, name, waiting, waitingNames, agreed } },
    };
  }
  if (isFree(seat)) return seatLate(table, seat, taker);
  const others = agreed.filter((each) => each !== taker.id).map((each) => table.people.get(each));
  const isBack = !seat.bot && ownerOf(seat) === taker.id;
  const note: Note = isBack
    ? { id: 'came-back', name: taker.name }
    : {
        id: 'took-seat',
        name: taker.name,
        other: seat.name,
        agreed: others.map(({ name }) => name),
      };
  const change = substitute(table, seat, heldBy(taker), note);
  const { seats, latecomers = [] } = table.record;
  if (seats.some(({ formers }) => formers.includes(taker.id))) return change;
  return combine(change, { record: { latecomers: [...latecomers, taker.id] } });
}

export function giveSeat(
  table: TableData,
  host: Person,
  seat: Seat,
  to: string | null,
  ballotId: string,
): Change {
  if (to === null) return addBot(table, { type: 'add-bot', seat: seat.id, level: 'best' });
  return putToBallot(table, seat, table.people.recipient(to), [host.id], ballotId);
}

export function askForSeat(table: TableData, person: Person, seat: Seat, ballotId: string): Change {
  if (!seat.formers.includes(person.id)) {
    requireInvited(table, person);
    if (isHere(table, seat.person)) {
      throw seatTaken(seat);
    }
  }
  const change = putToBallot(table, seat, person, [person.id], ballotId);
  if (change.record?.ballot && table.record.ballot) {
    throw new Refusal(
      'ballot-open',
      t('The table is deciding about a seat: ask again afterwards.'),
    );
  }
  return change;
}

function refusalNote(seat: Seat, { id, name }: Person, taker: string): Note {
  if (isFree(seat)) return { id: 'gm-refused', name, other: taker };
  if (seat.person === id) return { id: 'seat-kept', name, other: taker };
  return { id: 'seat-refused', name, taker, other: seat.name };
}

export function consent(table: TableData, person: Person, answer: CommandOf<'consent'>): Change {
  const { ballot, host } = table.record;
  if (ballot?.id !== answer.proposal)
    throw new Refusal('stale', t('That has been decided already.'));
  const seat = seatToTake(table, ballot.seat);
  const concerned = [...ballot.waiting, ...ballot.agreed, ballot.person, seat.person, host.id];
  if (!concerned.includes(person.id)) {
    throw new Refusal('not-asked', t('That is for others at the table to decide.'));
  }
  if (!answer.agree) {
    return { record: { ballot: null }, notes: [refusalNote(seat, person, ballot.name)] };
  }
  const agreed = [...new Set([...ballot.agreed, person.id])];
  return recount(table, { ...ballot, agreed });
}

/** Asks again who must agree, which changes with who is here and who hosts. */
export function recount(table: TableData, { seat, person, agreed, id }: Ballot): Change {
  return putToBallot(table, seatToTake(table, seat), table.people.present(person), agreed, id);
}
