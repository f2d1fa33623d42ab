import { ECDH } from 'node:crypto';
import { ENGLISH, language, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { CommandOf, PushSubscriptionKeys } from '@tiny-tables/sdk/protocol/commands';
import type { AllowedHost } from '../runtime/settings.js';
import { type Change, combine } from '../table/change.js';
import { allowedAddress } from '../table/notice-hosts.js';
import { type Address, WEBHOOK } from '../table/notices.js';
import { requireSeat } from '../table/permissions.js';
import { belongs, type Person } from '../table/record.js';
import type { TableData } from '../table/table-data.js';

function add({ record }: TableData, owner: string, address: Address): Change {
  return {
    record: { recipients: [...new Set([...(record.recipients ?? []), owner])] },
    recipients: [{ type: 'add', owner, address }],
  };
}

/** Forgets all the devices of a person, or the webhook. */
export function removeRecipients({ record }: TableData, owner: string): Change {
  if (!record.recipients?.includes(owner)) return {};
  return {
    record: { recipients: record.recipients.filter((each) => each !== owner) },
    recipients: [{ type: 'remove', owner }],
  };
}

export function setWebhook(
  table: TableData,
  { address, site }: CommandOf<'set-webhook'>,
  hosts: readonly AllowedHost[],
): Change {
  if (address === null) return removeRecipients(table, WEBHOOK);
  const endpoint = allowedAddress('webhook', address, hosts).href;
  const url = URL.parse(site ?? '');
  const base = url?.protocol.startsWith('http') ? url.origin + url.pathname : undefined;
  return add(table, WEBHOOK, { kind: 'webhook', endpoint, site: base?.replace(/\/$/, '') });
}

/** As RFC 8291 has them: a point of the P-256 curve, and a secret of 16 bytes. */
function canEncryptFor({ p256dh, auth }: PushSubscriptionKeys['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, 'prime256v1');
  } catch {
    return false;
  }
  return point.length === 65 && Buffer.from(auth, 'base64url').length >= 16;
}

/** A browser's subscription in the one form that is stored, or a `Refusal`. */
export function pushAddress(
  { endpoint, keys }: PushSubscriptionKeys,
  hosts: readonly AllowedHost[],
): Address {
  const { href } = allowedAddress('push', endpoint, hosts);
  if (!canEncryptFor(keys)) {
    throw new Refusal('bad-address', t('That push subscription’s keys are not valid.'));
  }
  const canonical = (key: string): string => Buffer.from(key, 'base64url').toString('base64url');
  const stored = { p256dh: canonical(keys.p256dh), auth: canonical(keys.auth) };
  return { kind: 'push', endpoint: href, keys: stored };
}

function pushLanguage({ record }: TableData, { id }: Person, wanted: string): Change {
  if ((record.pushLanguages?.[id] ?? ENGLISH) === wanted) return {};
  return { record: { pushLanguages: { ...record.pushLanguages, [id]: wanted } } };
}

/** A person's pushes follow the language that they last read the table in. */
export function noticesIn(table: TableData, person: Person, wanted: string): Change {
  return table.record.recipients?.includes(person.id) ? pushLanguage(table, person, wanted) : {};
}

export function subscribe(
  table: TableData,
  person: Person,
  { subscription }: CommandOf<'subscribe'>,
  hosts: readonly AllowedHost[],
): Change {
  // Someone whose seat a bot has may be asked about it.
  if (!belongs(table.record, person)) requireSeat(table, person);
  return combine(
    add(table, person.id, pushAddress(subscription, hosts)),
    pushLanguage(table, person, language()),
  );
}

export function unsubscribe(table: TableData, person: Person, endpoint: string): Change {
  if (!table.record.recipients?.includes(person.id)) return {};
  const href = URL.parse(endpoint)?.href ?? endpoint;
  return { recipients: [{ type: 'remove', owner: person.id, endpoint: href }] };
}
