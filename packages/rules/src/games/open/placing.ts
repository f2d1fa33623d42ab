// The one place that decides which layer gets a card's face, and so who sees it.
import { GM, must, type SeatId, type Turn } from '../../engine/index.js';
import type { CardName, FaceEvent } from './events.js';
import { faceAfter } from './evolve.js';
import { BLANK, covered, coveredField, fieldOf } from './face.js';
import { itemAt } from './shelf.js';
import type { Card, Face, OpenTable } from './state.js';
import { cardOf, hasSecretFields } from './view.js';

export type Table = Turn<OpenTable>;

/** A card with all that is on it. */
export interface WholeCard extends Card {
  readonly face: Face;
  readonly inHand: boolean;
}

type Layer = 'all' | 'vault' | SeatId;
type Sight = 'whole' | 'covered';

function keeperOf({ seenBy, owner }: Card): SeatId | 'vault' {
  return seenBy === 'nobody' || owner === null ? 'vault' : owner;
}

function sightsOf(turn: Table, card: Card, face: Face): Map<Layer, Sight> {
  const sights = new Map<Layer, Sight>();
  if (card.seenBy === 'everyone') sights.set('all', 'covered');
  if (card.seenBy === 'gm' && turn.open.gm) sights.set(GM, 'covered');
  if (card.seenBy !== 'everyone' || hasSecretFields(face)) sights.set(keeperOf(card), 'whole');
  return sights;
}

function send(turn: Table, layer: Layer, event: FaceEvent): void {
  if (layer === 'all') turn.emit(event);
  else if (layer === 'vault') turn.hide(event);
  else turn.tell(layer, event);
}

function sendFace(turn: Table, layer: Layer, sight: Sight, card: number, face: Face): void {
  send(turn, layer, { type: 'face-set', card, face: sight === 'whole' ? face : covered(face) });
}

/** The seat that may reveal a card by its title. */
function hiderOf({ seenBy, owner }: Card): SeatId | null {
  return seenBy === 'gm' || seenBy === 'me' ? owner : null;
}

export function newId(turn: Table): number {
  const id = turn.open.nextId;
  turn.emit({ type: 'id-taken' });
  return id;
}

export function withWholeFace(turn: Table, card: Card): WholeCard {
  const keeper = keeperOf(card);
  const { faces } = keeper === 'vault' ? turn.vault : turn.own(keeper);
  const face = itemAt(faces, card.id) ?? itemAt(turn.open.faces, card.id);
  return { ...card, face: must(face, 'a face'), inHand: false };
}

/** A card on the table, or in `seat`'s hand. */
export function wholeCard(turn: Table, seat: SeatId, id: number): WholeCard {
  const card = must(cardOf({ seat, open: turn.open, own: turn.own(seat) }, id), 'that card');
  return card.inHand ? { ...card, face: must(card.face, 'a face') } : withWholeFace(turn, card);
}

/** What everyone may call a card. One in a hand has the id 0, since its own would tell which it is. */
export function nameOf({ id, seenBy, sheet, owner, deck, face, inHand }: WholeCard): CardName {
  const { title, pip } = seenBy === 'everyone' ? face : { title: BLANK, pip: null };
  return { id: inHand ? 0 : id, title, pip, sheetOf: sheet ? owner : null, deck };
}

function show(turn: Table, card: Card, face: Face): WholeCard {
  const { id, owner, seenBy, sheet, deck, from, forGm } = card;
  const laid = { id, owner, seenBy, sheet, deck, from, ...(forGm && { forGm }) };
  turn.emit({ type: 'card-set', card: laid });
  for (const [layer, sight] of sightsOf(turn, card, face)) sendFace(turn, layer, sight, id, face);
  const hider = hiderOf(card);
  if (hider) turn.tell(hider, { type: 'hiding', card: id, hiding: true });
  return { ...card, face, inHand: false };
}

function unshow(turn: Table, card: WholeCard): void {
  const hider = hiderOf(card);
  if (hider) turn.tell(hider, { type: 'hiding', card: card.id, hiding: false });
  for (const layer of sightsOf(turn, card, card.face).keys()) {
    send(turn, layer, { type: 'face-set', card: card.id, face: null });
  }
}

export type Place = Pick<Card, 'owner' | 'seenBy'>;

/** Lays a new card on the table. */
export function lay(turn: Table, face: Face, place: Place & Partial<Card>): WholeCard {
  return show(turn, { sheet: false, deck: null, from: null, ...place, id: newId(turn) }, face);
}

/** Takes a card off the table, or out of its hand. */
export function lift(turn: Table, card: WholeCard): void {
  if (card.inHand) {
    const seat = must(card.owner, 'a holder');
    turn.tell(seat, { type: 'let-go', card: card.id });
    turn.emit({ type: 'hand-changed', deck: must(card.deck, 'a deck'), seat, by: -1 });
    return;
  }
  unshow(turn, card);
  turn.emit({ type: 'card-cut', card: card.id });
}

export function putInHand(turn: Table, seat: SeatId, deck: number, face: Face): void {
  turn.tell(seat, { type: 'taken', card: { id: newId(turn), deck, face } });
  turn.emit({ type: 'hand-changed', deck, seat, by: 1 });
}

/** Changes whose a card is and who sees it. One from a hand comes to the table. */
export function moveTo(turn: Table, card: WholeCard, place: Place): WholeCard {
  if (card.inHand) {
    lift(turn, card);
    return lay(turn, card.face, { ...place, deck: card.deck, from: card.owner });
  }
  unshow(turn, card);
  return show(turn, { ...card, ...place, forGm: undefined }, card.face);
}

/** A change as it is to those who see the card covered. Of a change in a secret field they learn nothing. */
function coveredChange(face: Face, event: FaceEvent): FaceEvent | undefined {
  if (event.type !== 'field-set' || !event.field.secret) return event;
  const isSame = fieldOf(face, event.field.id)?.label === event.field.label;
  return isSame ? undefined : { ...event, field: coveredField(event.field) };
}

/** Changes part of the face of a card on the table, for all who see that part. */
export function change(turn: Table, card: WholeCard, event: FaceEvent): WholeCard {
  const face = must(faceAfter(card.face, event), 'a face');
  const before = sightsOf(turn, card, card.face);
  const after = sightsOf(turn, card, face);
  for (const layer of before.keys()) {
    if (!after.has(layer)) send(turn, layer, { type: 'face-set', card: card.id, face: null });
  }
  for (const [layer, sight] of after) {
    const known = sight === 'whole' ? event : coveredChange(card.face, event);
    if (!before.has(layer)) sendFace(turn, layer, sight, card.id, face);
    else if (known) send(turn, layer, known);
  }
  return { ...card, face };
}

/** Gives a GM who has just come the cards that were meant for a GM to see. */
export function showToNewGm(turn: Table, card: Card): void {
  const whole = withWholeFace(turn, card);
  if (card.forGm)
    moveTo(turn, whole, { owner: GM, seenBy: card.seenBy === 'nobody' ? 'gm' : card.seenBy });
  else if (card.seenBy === 'gm') sendFace(turn, GM, 'covered', card.id, whole.face);
}
