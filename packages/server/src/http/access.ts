// Who is calling an HTTP route, by the code and token that they show, and who pays for it.
import type { IncomingMessage } from 'node:http';
import { Refusal, t } from '@tiny-tables/rules/engine/index';
import { parseCode } from '@tiny-tables/sdk/protocol/codes';
import type { Answers, ParsedBody } from '@tiny-tables/sdk/protocol/routes';
import { type Caller, callers } from '../limits/limits.js';
import type { ServerContext } from '../rooms/context.js';
import { accessRefusal, unknownCode } from '../table/permissions.js';
import { belongs, isCurrentCode, type Person, type TableRecord } from '../table/record.js';
import { hashToken } from '../table/secrets.js';
import { isOperator } from './operator.js';

export interface Credentials {
  readonly code: string;
  readonly token?: string;
}

export interface Visit {
  readonly record: TableRecord;
  /** In its canonical form. */
  readonly code: string;
  /** Who the token belongs to, if the table knows it. */
  readonly person?: Person;
}

/** The table of a code. A known token is no guess, and works with any code that the table has had. */
export async function findTable(
  { store, limits }: ServerContext,
  { code: typed, token }: Credentials,
  address: string,
): Promise<Visit> {
  const code = parseCode(typed);
  const record = await store.find(code);
  const person = record && token ? await store.person(record.id, hashToken(token)) : undefined;
  if (record && person) {
    limits?.noteFound(address, record.id);
    return { record, code, person };
  }
  const right = record && isCurrentCode(record, code);
  await limits?.checkCode(address, right ? record.id : undefined);
  if (!right) throw unknownCode();
  return { record, code };
}

/** As people type it: a phone's keyboard may add a space, and accents have two encodings. */
function passwordHash(password: string): string {
  return hashToken(password.trim().normalize('NFKC'));
}

/** Refuses to open a table without the server's `HOST_PASSWORD`, if it has one. */
export function requirePassword(
  { settings, limits }: ServerContext,
  given: string | undefined,
  address: string,
  request: IncomingMessage,
): void {
  const { HOST_PASSWORD, madeUpPassword } = settings;
  if (HOST_PASSWORD === undefined || (madeUpPassword && isOperator(request, settings))) return;
  if (!given)
    throw new Refusal('password-needed', t('This server needs a password to open a table.'));
  // Hashes are compared, so the time taken says nothing about the password.
  const right = passwordHash(given) === passwordHash(HOST_PASSWORD);
  limits?.checkPassword(address, right);
  if (!right) throw new Refusal('wrong-password', t('That is not this server’s password.'));
}

/** The first of a browser's tokens that a table knows. A stranger learns only whether it exists. */
export async function findSeat(
  { store, limits }: ServerContext,
  { table, tokens }: ParsedBody<'find-seat'>,
  address: string,
): Promise<Answers['find-seat']> {
  limits?.take(callers.stranger(address), 5);
  const hashes = tokens.map(hashToken);
  const known = await store.peopleWith(table, hashes);
  for (const [token, hash] of hashes.entries()) {
    const person = known.get(hash);
    if (person && !person.removed) return { code: person.code, token };
  }
  if (!(await store.record(table))) {
    throw new Refusal('deleted', t('Its host has deleted it, or it has expired.'));
  }
  throw new Refusal('unknown-token', t('This link opens only for someone who is at its table.'));
}

/** For those who have nothing to show but a code. */
export function requireOpenToCode({ record, code }: Visit): void {
  if (code === record.watchCode && !record.settings.spectators) {
    throw new Refusal('no-spectators', t('The host has turned spectators off.'));
  }
}

/** Someone who has been at the table and may still be there, charged for one request. */
export async function findMember(
  context: ServerContext,
  credentials: Credentials,
  address: string,
): Promise<{ record: TableRecord; person: Person; caller: Caller }> {
  const { record, person } = await findTable(context, credentials, address);
  if (!person) throw new Refusal('unknown-token', t('This table does not know that token.'));
  const refusal = accessRefusal(record, person);
  if (refusal) throw refusal;
  const caller = callers[belongs(record, person) ? 'seat' : 'spectator'](address, person.id);
  context.limits?.take(caller, 1);
  return { record, person, caller };
}

/** Someone who may read a finished game by its code alone, charged for one request. */
export async function findReader(
  context: ServerContext,
  code: string,
  address: string,
): Promise<{ record: TableRecord; caller: Caller }> {
  const visit = await findTable(context, { code }, address);
  requireOpenToCode(visit);
  const caller = callers.readers(address, visit.code, visit.code === visit.record.inviteCode);
  context.limits?.take(caller, 1);
  return { record: visit.record, caller };
}
