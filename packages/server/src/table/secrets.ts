import { createHash, randomBytes, randomInt } from 'node:crypto';
import { type Random, Refusal } from '@tiny-tables/rules';
import { CODE_ALPHABET, CODE_LENGTH } from '@tiny-tables/sdk/protocol/codes';
import { customAlphabet } from 'nanoid';
import type { Codes } from './record.js';

const newCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** Public ids are far shorter than any token, so one can never be taken for the other. */
export const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 12);

export function newCodes(): Codes {
  return { inviteCode: newCode(), watchCode: newCode() };
}

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** Tokens are long and random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function requireStrongToken(token: string): void {
  if (!/^[\w-]{24,}$/.test(token)) {
    throw new Refusal('bad-request', 'A new token is at least 24 random letters and digits.');
  }
}

/** The bots' own source of chance, apart from every table's dice. */
export const botRandom: Random = { roll: (sides) => randomInt(sides) + 1 };
