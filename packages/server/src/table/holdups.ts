// What a table can be waiting for besides a move. Notices and the home page both tell of these.
import { t } from '@tiny-tables/rules/engine/messages';
import type { Holdup } from '@tiny-tables/sdk/protocol/routes';
import { seated, seatOf, statusOf, type TableRecord } from './record.js';

export interface OpenHoldup {
  readonly cause: Holdup;
  /** Those who can end it. */
  readonly people: readonly string[];
  /** When this changes, they are called again. */
  readonly key?: string;
}

/** The gravest comes first. */
export function holdupsOf(record: TableRecord): OpenHoldup[] {
  const { xCard, settings, fault, ballot } = record;
  const host = [record.host.id];
  const players = seated(record);
  const status = statusOf(record);
  if (status === 'ended') return [];
  if (status === 'lobby') {
    const guests = players.filter((person) => person !== record.host.id);
    return guests.length > 0 ? [{ cause: 'lobby', people: host, key: guests.sort().join() }] : [];
  }
  const holdups: OpenHoldup[] = [];
  // Whoever raised it is called like the rest, since nothing may tell them apart.
  if (xCard) holdups.push({ cause: 'x-card', people: players.length > 0 ? players : host });
  if (settings.paused) holdups.push({ cause: 'pause', people: host });
  if (fault) holdups.push({ cause: 'fault', people: host });
  if (ballot) holdups.push({ cause: 'seat-request', people: ballot.waiting, key: ballot.id });
  return holdups;
}

/** The name of someone whom a table may be waiting for. */
export function nameAt(record: TableRecord, person: string): string {
  const { host, ballot } = record;
  if (person === host.id) return host.name;
  const voter = ballot?.waitingNames?.[ballot.waiting.indexOf(person)];
  return seatOf(record, person)?.name ?? voter ?? t('Someone');
}
