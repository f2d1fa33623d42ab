import type { Contribution } from '@tiny-tables/sdk';
import { formatCode, parseCode } from '@tiny-tables/sdk/protocol/codes';
import { keep, recall, stored } from './stored.js';

/** This browser's place at one table. */
interface Place {
  /** Every code that has led here, newest first: a host can replace them. */
  readonly codes: readonly [string, ...string[]];
  readonly token: string;
  readonly contribution?: Contribution;
}

/** As many as the server tells of in one request. */
export const PLACES_SHOWN = 50;
const PLACES_KEPT = 500;

/** The last visited comes first. */
export const places = stored<readonly Place[]>('places', []);

export function placeAt(code: string): Place | undefined {
  return places.peek().find(({ codes }) => codes.includes(code));
}

/** A tab keeps its own seat, even if another's personal link is opened in the same browser. */
export function tokenAt(code: string): string | undefined {
  return recall(`token:${code}`, '', 'sessionStorage') || placeAt(code)?.token;
}

export function rememberPlace(place: Place): void {
  for (const code of place.codes) keep(`token:${code}`, place.token, 'sessionStorage');
  const isSame = ({ codes }: Place): boolean => codes.some((code) => place.codes.includes(code));
  const before = places.peek().find((each) => isSame(each) && each.token === place.token);
  const [newest] = place.codes;
  const older = new Set([...place.codes, ...(before?.codes ?? [])]);
  older.delete(newest);
  const merged: Place = {
    codes: [newest, ...older],
    token: place.token,
    contribution: place.contribution ?? before?.contribution,
  };
  places.value = [merged, ...places.peek().filter((each) => !isSame(each))].slice(0, PLACES_KEPT);
}

export function forgetPlace(code: string): void {
  keep(`token:${code}`, '', 'sessionStorage');
  places.value = places.peek().filter(({ codes }) => !codes.includes(code));
}

export function tablePath(code: string): string {
  return `t/${formatCode(code)}`;
}

/** The address of a table's page, and of its replay, ends in a code as someone typed it. */
export function codeInAddress(): string {
  return parseCode(decodeURIComponent(location.pathname));
}
