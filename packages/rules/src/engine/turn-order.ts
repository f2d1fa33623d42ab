import { rotated } from './lists.js';
import { must } from './refusal.js';
import type { SeatId } from './seats.js';

/** The seats in order round the table, starting with `first`. */
export function seatsFrom(seats: readonly SeatId[], first: SeatId): SeatId[] {
  if (!seats.includes(first)) throw new Error(`${first} is not among the seats ${seats.join()}.`);
  return rotated(seats, seats.indexOf(first));
}

/** The next seat round the table that `isIn` the game. It is `seat` itself if no other is. */
export function seatAfter(
  seats: readonly SeatId[],
  seat: SeatId,
  isIn: (seat: SeatId) => boolean = () => true,
): SeatId {
  return must(rotated(seatsFrom(seats, seat), 1).find(isIn), 'a seat that is still in the game');
}
