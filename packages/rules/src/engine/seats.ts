import { t } from './messages.js';

/** `gm`, or `p1`, `p2`… in order round the table. */
export type SeatId = 'gm' | `p${number}`;

/** A seat, or `null` for a spectator. */
export type Viewer = SeatId | null;

export type BySeat<T> = Readonly<Partial<Record<SeatId, T>>>;

/** What each seat is called in a sentence. */
export type Names = (seat: SeatId) => string;

export const GM = 'gm';

export function isSeatId(value: unknown): value is SeatId {
  return typeof value === 'string' && /^(gm|p[1-9]\d?)$/.test(value);
}

export function playerSeats(count: number): SeatId[] {
  return Array.from({ length: count }, (_, index): SeatId => `p${index + 1}`);
}

/** Names a seat that nobody holds. */
export const seatTitle: Names = (seat) =>
  seat === GM ? t('The GM') : t('Player {number}', { number: seat.slice(1) });
