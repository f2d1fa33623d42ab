import { type Names, type SeatId, seatTitle } from '../engine/index.js';

/** Who held a seat from move `from` on. */
export interface CastMember {
  readonly seat: SeatId;
  readonly name: string;
  readonly from: number;
}

/** What the seats were called at move `n`. The cast is in order of arrival. */
export function namesAt(cast: readonly CastMember[], n: number): Names {
  return (seat) =>
    cast.findLast((member) => member.seat === seat && member.from <= n)?.name || seatTitle(seat);
}
