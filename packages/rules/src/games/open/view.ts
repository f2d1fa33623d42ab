// The cards as one viewer has them, and what that viewer may do with each.
import { GM, type Seen, type Viewer } from '../../engine/index.js';
import { itemAt, itemsOn } from './shelf.js';
import type { Card, Face, OpenLayer, OpenTable } from './state.js';

export interface SeenCard extends Card {
  /** `null` if the viewer sees only its back. */
  readonly face: Face | null;
  /** It is in the viewer's hand, and not on the table. */
  readonly inHand: boolean;
}

type View = Seen<OpenTable>;

function onTable({ open, own }: View, card: Card): SeenCard {
  const face = (own && itemAt(own.faces, card.id)) ?? itemAt(open.faces, card.id) ?? null;
  return { ...card, face, inHand: false };
}

/** Every card on the table, the oldest first. */
export function cardsOf(view: View): SeenCard[] {
  return itemsOn(view.open.cards).map((card) => onTable(view, card));
}

export function handOf({ seat, own }: View): SeenCard[] {
  return (own?.hand ?? []).map((card) => ({
    ...card,
    owner: seat,
    seenBy: 'me',
    sheet: false,
    from: null,
    inHand: true,
  }));
}

/** A card on the table or in the viewer's hand. */
export function cardOf(view: View, id: number): SeenCard | undefined {
  const card = itemAt(view.open.cards, id);
  return card ? onTable(view, card) : handOf(view).find((each) => each.id === id);
}

export function hasSecretFields(face: Face | null): boolean {
  return face?.fields.some(({ secret }) => secret) ?? false;
}

/** Anyone who sees a card on the table may write on it and change its counters, but for covered fields. */
export function mayEdit(seat: Viewer, card: SeenCard): boolean {
  return seat !== null && card.face !== null && !card.inHand;
}

/** A card in the middle is anyone's, and so is one with nothing to hide, unless it is a sheet. */
export function mayHandle(seat: Viewer, card: SeenCard): boolean {
  if (seat === null) return false;
  if (card.owner === null || card.owner === seat) return true;
  return card.seenBy === 'everyone' && !card.sheet && !hasSecretFields(card.face);
}

/** To give it, or to change who sees it. A sheet stays with its player, face up. */
export function mayMove(seat: Viewer, card: SeenCard): boolean {
  return !card.sheet && mayHandle(seat, card);
}

export function mayRemove(seat: Viewer, card: SeenCard): boolean {
  return seat === GM || mayHandle(seat, card);
}

/** One that nobody sees is revealed by `turn-over`, and any other by `reveal`. */
export function mayReveal(seat: Viewer, card: SeenCard): boolean {
  return card.seenBy !== 'everyone' && mayHandle(seat, card);
}

/** Whether a seat may start a scene. */
export function setsScenes(seat: Viewer, open: OpenLayer): boolean {
  return open.gm ? seat === GM : seat !== null;
}
