import { GM, type SeatId, type Seen } from '../../engine/index.js';
import { type Card, DECK, merged, without } from './cards.js';
import { type Doomsday, handOf, type Open, type Own } from './state.js';

/** What a viewer knows of a hand. A card leaves a hand only for the discards, which are face up. */
export function knownCards({ open, own, seat }: Seen<Doomsday>, holder: SeatId): readonly Card[] {
  if (own && holder === seat) return own.hand;
  return merged(handOf(open, holder).known, without(own?.shownBy[holder] ?? [], open.discards));
}

/** The cards that may be in the deck, face down, or hidden in a hand, for all the viewer knows. */
export function unseenCards(seen: Seen<Doomsday>): Card[] {
  const { open, own } = seen;
  const held = open.players.flatMap((holder) => knownCards(seen, holder));
  const found = new Set([...held, ...open.pile, ...open.discards, own?.faceDown]);
  return DECK.filter((card) => !found.has(card));
}

/** Who else has seen a card of `holder`'s, whose own layer is `own`. */
export function witnesses(open: Open, own: Own, holder: SeatId, card: Card): SeatId[] | 'all' {
  if (handOf(open, holder).known.includes(card)) return 'all';
  return ([GM, ...open.players] as const).filter((seat) => own.shownTo[seat]?.includes(card));
}
