import { cleanTitle, Refusal, requireCleanText, t } from '@tiny-tables/rules/engine/index';
import type { CommandOf, TableSettings } from '@tiny-tables/sdk/protocol/commands';
import { type Change, combine } from '../table/change.js';
import type { PackedKit } from '../table/kit.js';
import type { Note } from '../table/notes.js';
import type { TableData } from '../table/table-data.js';
import { type Brought, releaseAdventure, replaceAdventure } from './adventure.js';
import { setKit } from './kit.js';
import { stand, staysInvited } from './lobby.js';
import { speaker } from '../table/people.js';
import { requirePlaying, requireSeat, requireStarted, requireVoice } from '../table/permissions.js';
import { type Codes, languageAt, type Person, seatOf } from '../table/record.js';
import { botNames, heldBy, withBotsRenamed, withHolder } from '../table/seats.js';
import { removeRecipients } from './recipients.js';
import { evict, recount } from './substitution.js';

/** The table's new language and, in a lobby, what it has from the server again in that language. */
export interface Translated {
  readonly language?: string;
  readonly adventure?: Brought;
  readonly packed?: PackedKit;
}

/** Once the game has begun, its bots' names, its adventure and its kit are part of the story. */
function withSettings(
  table: TableData,
  settings: TableSettings,
  { adventure, packed }: Translated,
): Change {
  const record = { ...table.record, settings };
  if (record.header || languageAt(record) === languageAt(table.record))
    return { record: { settings } };
  const renamed = { record: { settings, seats: withBotsRenamed({ ...table, record }) } };
  if (packed) return combine(renamed, setKit(table, packed));
  if (!adventure || !record.adventure) return renamed;
  return combine(renamed, replaceAdventure(table, adventure, record.adventure.by));
}

export function configure(
  table: TableData,
  host: Person,
  command: CommandOf<'configure'>,
  translated: Translated,
): Change {
  const before = table.record.settings;
  const given = Object.entries(command.settings).filter(([, value]) => value !== undefined);
  const { title } = command.settings;
  const settings = {
    ...before,
    ...Object.fromEntries(given),
    ...(title !== undefined && { title: cleanTitle(title) }),
    language: translated.language ?? before.language,
  };
  if (settings.paused === before.paused) return withSettings(table, settings, translated);
  if (settings.paused) requirePlaying(table);
  const note = { id: settings.paused ? 'paused' : 'resumed', name: host.name } as const;
  return { record: { settings, timeouts: undefined }, notes: [note] };
}

function someoneElse(table: TableData, host: Person, id: string): Person {
  if (id === host.id) throw new Refusal('self', t('That is for someone other than yourself.'));
  return table.people.present(id);
}

export function mute(table: TableData, host: Person, command: CommandOf<'mute'>): Change {
  const person = command.muted
    ? someoneElse(table, host, command.person)
    : table.people.present(command.person);
  return { people: [{ ...person, muted: command.muted }] };
}

/**
 * In the lobby their seat is freed; once the game has started, it is vacated. The codes that they
 * know are replaced, and the home page would give them the new ones, so the table leaves it.
 */
export function remove(table: TableData, host: Person, id: string, codes: Codes): Change {
  const { record } = table;
  const person = someoneElse(table, host, id);
  const seat = seatOf(record, id);
  const vacated = table.position ? evict(table, id) : seat ? stand(table, seat) : {};
  const removal = combine(removeRecipients(table, id), {
    people: [{ ...person, removed: true }],
    record: { ...codes, settings: { ...record.settings, listed: false } },
    notes: [{ id: 'removed', name: host.name, other: person.name }],
  });
  // Standing up would leave them invited.
  return combine(removal, { ...vacated, people: [] });
}

/** The table is told, since it is everyone's words that the link gives out. */
export function shareTale(table: TableData, host: Person, shared: boolean, key: string): Change {
  requireStarted(table);
  if (shared === (table.record.taleKey !== undefined)) return {};
  return shared
    ? {
        record: { taleKey: key },
        notes: [{ id: 'tale-shared', name: host.name }],
      }
    : { record: { taleKey: undefined }, notes: [{ id: 'tale-revoked', name: host.name }] };
}

/** A host is never muted, since nobody could lift it. */
function makeHost(table: TableData, person: Person, note: Note): Change {
  const host = speaker(person);
  const record = { ...table.record, host };
  const people = [{ ...person, muted: false }, ...staysInvited(table, table.record.host.id)];
  return combine(
    { record: { host, hostLeftAt: undefined }, people, notes: [note] },
    record.ballot ? recount({ ...table, record }, record.ballot) : releaseAdventure(record, 'host'),
  );
}

export function handOver(table: TableData, host: Person, id: string): Change {
  const heir = table.people.recipient(someoneElse(table, host, id).id);
  return makeHost(table, heir, { id: 'made-host', name: host.name, other: heir.name });
}

export function takeOver(table: TableData, person: Person): Change {
  requireSeat(table, person);
  const { host } = table.record;
  if (host.id === person.id) return {};
  // The host has only gone on to the next table.
  if (table.record.rematch)
    throw new Refusal('ended', t('The group has gone on to its next game.'));
  if (!table.hostGone) {
    throw new Refusal(
      'host-present',
      t('{name} has not been away for long enough.', { name: host.name }),
    );
  }
  return makeHost(table, person, { id: 'took-over-as-host', name: person.name, other: host.name });
}

export function rename(table: TableData, before: Person, typed: string): Change {
  requireVoice(before);
  const { record, people } = table;
  const name = people.distinctName(requireCleanText(typed, 'name'), botNames(record), before.id);
  const person = { ...before, name };
  const seat = seatOf(record, person.id);
  return {
    people: [person],
    record: {
      ...(seat && { seats: withHolder(record.seats, seat.id, heldBy(person)) }),
      ...(record.host.id === person.id && { host: speaker(person) }),
    },
    notes:
      seat && table.position && name !== before.name
        ? [{ id: 'renamed', name: before.name, other: name }]
        : [],
  };
}

/** Only a seat's place is kept: an audience would write to the table at every move. */
export function markSeen(table: TableData, person: Person, n: number): Change {
  requireSeat(table, person);
  const seen = Math.min(n, requireStarted(table).state.version);
  return seen > (person.seen ?? -1) ? { people: [{ ...person, seen }] } : {};
}
