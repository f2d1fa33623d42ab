import { GM, type SeatId } from '@tiny-tables/rules/engine/seats';
import type { OpenLayer } from '@tiny-tables/rules/games/open/state';

export function seatsOf({ gm, players }: OpenLayer): readonly SeatId[] {
  return gm ? [GM, ...players] : players;
}

export function cardsHeld({ decks }: OpenLayer, seat: SeatId): number {
  return decks.reduce((sum, { hands }) => sum + (hands[seat] ?? 0), 0);
}
