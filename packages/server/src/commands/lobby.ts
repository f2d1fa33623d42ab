import { hasBots } from '@tiny-tables/rules/engine/game';
import { preparedFor } from '@tiny-tables/rules/adventure/index';
import {
  committedDice,
  GM,
  hashSeed,
  type Header,
  JOURNAL_FORMAT,
  parseOptions,
  playerSeats,
  Refusal,
  start as setUp,
  t,
  translate,
} from '@tiny-tables/rules/engine/index';
import { storedKit } from '@tiny-tables/rules/games/open/stored-kit';
import type { Kit } from '@tiny-tables/rules/kit/kit';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import { CAPACITY } from '../table/capacity.js';
import { type Change, combine } from '../table/change.js';
import { scriptOf, type TableData } from '../table/table-data.js';
import { releaseAdventure, requireOptionsFit } from './adventure.js';
import { parsePrepared } from './opening.js';
import {
  requireInvited,
  requireLobby,
  requireSeat,
  seatCalled,
  seatTaken,
} from '../table/permissions.js';
import {
  freePlayerSeats,
  isFree,
  type Person,
  type Seat,
  seated,
  seatOf,
  type TableRecord,
} from '../table/record.js';
import { FREE, heldBy, heldByBot, type Holder, withHolder } from '../table/seats.js';

/** Whoever has hosted or had a seat knows the invite code, though they may have come by another. */
export function staysInvited({ record, people }: TableData, id: string | null): Person[] {
  const person = id === null ? undefined : people.get(id);
  return person && person.code !== record.inviteCode
    ? [{ ...person, code: record.inviteCode }]
    : [];
}

/** Puts `holder` in a seat. Whoever was there takes the seat that they came from, if any. */
export function arrange(table: TableData, seat: Seat, holder: Holder): Change {
  const { record } = table;
  const from = holder.person === null ? undefined : seatOf(record, holder.person);
  const displaced = from && seat.bot ? heldByBot(table, from.id, seat.bot) : seat;
  const vacated = from ? withHolder(record.seats, from.id, displaced) : record.seats;
  const seats = withHolder(vacated, seat.id, holder);
  const people = from ? [] : staysInvited(table, seat.person);
  // The preparation leaves with its GM, or a host could sit down for a look at it.
  const gmOf = (among: readonly Seat[]): unknown => among.find(({ id }) => id === GM)?.person;
  if (gmOf(seats) === gmOf(record.seats)) return { record: { seats }, people };
  return combine(
    { record: { seats, prepared: null }, people },
    releaseAdventure({ ...record, seats }, 'gm'),
  );
}

export function sit(table: TableData, person: Person, seat: Seat): Change {
  requireInvited(table, person);
  if (seat.person === person.id) return {};
  if (!isFree(seat)) throw seatTaken(seat);
  return arrange(table, seat, heldBy(person));
}

export function stand(table: TableData, seat: Seat): Change {
  return arrange(table, seat, FREE);
}

export function addBot(table: TableData, command: CommandOf<'add-bot'>): Change {
  const seat = command.seat ? seatCalled(table, command.seat) : freePlayerSeats(table.record)[0];
  if (!seat) {
    const { title, players } = table.game.about;
    throw new Refusal(
      'table-full',
      t(
        'The table is full: {title} seats at most {most, plural, one {# player} other {# players}}.',
        { title: translate(title), most: players.max },
      ),
    );
  }
  if (seat.person) throw seatTaken(seat);
  return arrange(table, seat, heldByBot(table, seat.id, command.level));
}

export function setOptions(
  table: TableData,
  host: Person,
  command: CommandOf<'set-options'>,
): Change {
  requireLobby(table);
  const { game, record } = table;
  const options = parseOptions(game.about.options, { ...record.options, ...command.options });
  requireOptionsFit(game, scriptOf(table), options);
  // Otherwise a host could unseal, start, abandon, and read the preparation in the export.
  const unseals = game.sealed?.(record.options) && !game.sealed(options);
  const { prepared, adventure } = record;
  const isAnothers =
    (prepared && seatOf(record, host.id)?.id !== GM) || (adventure && adventure.by !== host.id);
  if (unseals && game.prepared && isAnothers) {
    throw new Refusal(
      'not-gm',
      t(
        'The GM brought their {thing} to a table that keeps it secret: they must take it back before that can change.',
        { thing: game.prepared.key },
      ),
    );
  }
  return { record: { options } };
}

export function prepare(table: TableData, person: Person, input: unknown): Change {
  requireLobby(table);
  const seat = seatOf(table.record, person.id)?.id;
  return { record: { prepared: parsePrepared(table.game, input, seat) } };
}

/** The first nonce stands, so that a second tab cannot undo what the first one remembers. */
export function addNonce(table: TableData, person: Person, nonce: string): Change {
  requireLobby(table);
  requireSeat(table, person);
  const { record } = table;
  if (Object.hasOwn(record.nonces, person.id)) return {};
  const givers = Object.keys(record.nonces);
  // At the limit, someone who has given up their seat makes way.
  const dropped = givers.length >= CAPACITY.nonces && givers.find((id) => !seatOf(record, id));
  const kept = Object.entries(record.nonces).filter(([id]) => id !== dropped);
  return { record: { nonces: { ...Object.fromEntries(kept), [person.id]: nonce } } };
}

/** The seats' nonces in order, and then those of people who sat for a while and may yet play. */
function noncesOf({ nonces }: TableRecord, seats: readonly Seat[]): string[] {
  const givers = new Set([...seats.flatMap(({ person }) => person ?? []), ...Object.keys(nonces)]);
  // A lobby that 0.1.0 stored may hold more.
  return [...givers].flatMap((person) => nonces[person] ?? []).slice(0, CAPACITY.nonces);
}

/** Closes the gaps between the seats, freezes the nonces and deals. */
export function start(table: TableData, kit: Kit | undefined): Change {
  requireLobby(table);
  const { record, game } = table;
  const taken = record.seats.filter((seat) => seat.id !== GM && !isFree(seat));
  const { min, max } = game.about.players;
  // A GM may set the table up before anyone comes.
  const gmIsAlone = game.lateSeats && taken.length === 0 && seated(record).length > 0;
  if (taken.length < min && !gmIsAlone) {
    if (!hasBots(game.about))
      throw new Refusal(
        'too-few-players',
        t('More people must take a seat before the game can start.'),
      );
    throw new Refusal(
      'too-few-players',
      t(
        '{title} needs {min, plural, one {# player} other {# players}}: invite someone, or add a bot.',
        { title: translate(game.about.title), min },
      ),
    );
  }
  const players = playerSeats(taken.length);
  const gm = record.seats
    .filter((seat) => seat.id === GM && !(game.about.gm === 'optional' && isFree(seat)))
    .map((seat) => (isFree(seat) ? { ...seat, ...heldByBot(table, GM, 'best') } : seat));
  const seats = [
    ...gm,
    ...taken.map((seat, index) => ({ ...seat, id: players[index] ?? seat.id })),
  ];

  const prepared = preparedFor(game, scriptOf(table), record.prepared ?? undefined);
  const header: Header = {
    format: JOURNAL_FORMAT,
    game: game.about.id,
    rulesVersion: game.version,
    options: record.options,
    players,
    ...(game.about.gm === 'optional' && gm.length > 0 && { gm: true }),
    ...(prepared && { prepared }),
    seedHash: hashSeed(record.seed),
    nonces: noncesOf(record, seats),
  };
  const step = setUp(
    game,
    { ...header, kit: kit && storedKit(kit) },
    committedDice(record.seed, header.nonces),
  );
  const secret = record.adventure && gm.length > 0 && { secretSeats: [GM] as const };
  const late = game.lateSeats && { mostPlayers: max };
  return { record: { seats, header, prepared: null, ...secret, ...late }, step };
}
