import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { stringify } from 'safe-stable-stringify';
import { type Entry, type Header, Refusal, t } from '../engine/index.js';
import type { CastMember } from './cast.js';
import { runSteps, type Steps } from './steps.js';

/** All that happened in a game, secrets and afterword included. Talk is no part of it. */
export interface Journal {
  readonly header: Header;
  readonly entries: readonly Entry[];
  readonly cast: readonly CastMember[];
}

export interface HashedEntry extends Entry {
  /** Covers the header, this entry and every entry before it. */
  readonly hash: string;
}

const FINGERPRINT_DIGITS = 20;

/** JSON with its keys in order and no spaces, so that equal values give equal text. */
export function canonical(value: object): string {
  return stringify(value);
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

function link(previous: string, value: object, digest = sha256Hex): string {
  return digest(previous + canonical(value));
}

export function headerHash(header: Header): string {
  return link('', header);
}

/** A server passes its platform's own SHA-256 as `digest`, which is quicker. */
export function entryHash(previous: string, entry: Entry, digest = sha256Hex): string {
  const { n, action, draws, events, shown } = entry;
  return link(previous, { n, action, draws, events, shown }, digest);
}

function groupDigits(digits: string): string {
  return digits.replace(/.{4}(?=.)/g, '$&-');
}

/** The end of the chain: it takes in the cast, and is cut short enough to be read aloud. */
export function fingerprintAfter(lastHash: string, cast: readonly CastMember[]): string {
  return groupDigits(link(lastHash, cast).slice(0, FINGERPRINT_DIGITS));
}

/** A fingerprint as a person types it: in any letter case, with or without dashes and spaces. */
export function parseFingerprint(typed: string): string {
  const digits = typed.replace(/[\s\p{Pd}]/gu, '').toLowerCase();
  if (digits.length === FINGERPRINT_DIGITS && /^[\da-f]+$/.test(digits)) return groupDigits(digits);
  throw new Refusal('bad-fingerprint', () =>
    t('A fingerprint is {digits} characters, each 0 to 9 or a to f.', {
      digits: FINGERPRINT_DIGITS,
    }),
  );
}

export interface Chain {
  readonly entries: HashedEntry[];
  readonly fingerprint: string;
}

/** Hashes the game itself. The afterword comes when the fingerprint has been shown, and is left out. */
export function* chainSteps({ header, entries, cast }: Journal): Steps<Chain> {
  let hash = headerHash(header);
  const hashed: HashedEntry[] = [];
  for (const entry of entries) {
    if (entry.afterword) continue;
    hash = entryHash(hash, entry);
    hashed.push({ ...entry, hash });
    yield;
  }
  return { entries: hashed, fingerprint: fingerprintAfter(hash, cast) };
}

export function chain(journal: Journal): Chain {
  return runSteps(chainSteps(journal));
}

export function fingerprint(journal: Journal): string {
  return chain(journal).fingerprint;
}
