import { Refusal, requireText } from '@tiny-tables/rules';
import type { CommandOf } from '@tiny-tables/sdk/protocol/commands';
import type { Change } from './change.js';
import { requireRoomForText } from './limits.js';
import type { LiveTable } from './live-table.js';
import { stand } from './lobby.js';
import { speaker } from './people.js';
import { requireSeat, requireVoice } from './permissions.js';
import { type Person, seatOf } from './record.js';
import { botNames, heldBy, withHolder } from './seats.js';
import { newCodes } from './secrets.js';
import { evict } from './substitution.js';

export function configure(table: LiveTable, host: Person, command: CommandOf<'configure'>): Change {
  const before = table.record.settings;
  const given = Object.entries(command.settings).filter(([, value]) => value !== undefined);
  const settings = { ...before, ...Object.fromEntries(given) };
  if (settings.paused === before.paused) return { record: { settings } };
  if (settings.paused) table.playing();
  const note = `${host.name} ${settings.paused ? 'paused' : 'resumed'} the game.`;
  return { record: { settings }, notes: [note] };
}

function someoneElse(table: LiveTable, host: Person, id: string): Person {
  if (id === host.id) throw new Refusal('self', 'That is for someone other than yourself.');
  return table.people.present(id);
}

export function mute(table: LiveTable, host: Person, command: CommandOf<'mute'>): Change {
  const person = command.muted
    ? someoneElse(table, host, command.person)
    : table.people.present(command.person);
  return { people: [{ ...person, muted: command.muted }] };
}

/** In the lobby their seat is freed; once the game has started, a bot takes it. */
export function remove(table: LiveTable, host: Person, id: string): Change {
  const person = someoneElse(table, host, id);
  const seat = seatOf(table.record, id);
  const vacate = table.status === 'lobby' ? stand : evict;
  const vacated = seat ? vacate(table, seat) : {};
  return {
    people: [{ ...person, removed: true }],
    record: { ...(table.record.ballot?.person === id && { ballot: null }), ...vacated.record },
    notes: [`${host.name} removed ${person.name}.`, ...(vacated.notes ?? [])],
  };
}

export function replaceCodes(): Change {
  return { record: newCodes() };
}

export function handOver(table: LiveTable, host: Person, id: string): Change {
  const heir = someoneElse(table, host, id);
  return { record: { host: speaker(heir) }, notes: [`${host.name} made ${heir.name} the host.`] };
}

export function takeOver(table: LiveTable, person: Person): Change {
  requireSeat(table, person);
  const { host } = table.record;
  if (!table.hostGone) {
    throw new Refusal('host-present', `${host.name} has not been away for long enough.`);
  }
  const note = `${person.name} took over as host, since ${host.name} is away.`;
  return { record: { host: speaker(person) }, notes: [note] };
}

export function rename(table: LiveTable, before: Person, typed: string): Change {
  requireVoice(before);
  requireRoomForText(table);
  const { record, people } = table;
  const name = people.distinctName(requireText(typed, 'name'), botNames(record), before.id);
  const person = { ...before, name };
  const seat = seatOf(record, person.id);
  return {
    people: [person],
    record: {
      ...(seat && { seats: withHolder(record.seats, seat.id, heldBy(person)) }),
      ...(record.host.id === person.id && { host: speaker(person) }),
    },
    notes: seat && table.position && name !== before.name ? [`${before.name} is now ${name}.`] : [],
  };
}
