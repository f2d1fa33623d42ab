import { GM, type SeatId } from '../../engine/index.js';
import type { FaceEvent, OpenEvent, OwnEvent, VaultEvent } from './events.js';
import { withField, withoutField } from './face.js';
import { LIMITS } from './limits.js';
import { itemAt, type Shelf, withItem } from './shelf.js';
import type { Deck, Face, OpenLayer, OwnLayer, Pile, Vault } from './state.js';

export const BLANK_OWN: OwnLayer = { faces: [], hidden: [], hand: [], rolls: [], answer: null };
export const BLANK_VAULT: Vault = { faces: [], piles: [], answers: [] };

export function blankOpen(players: readonly SeatId[], gm: boolean): OpenLayer {
  return {
    players,
    gm,
    nextId: 1,
    cards: [],
    cardCount: 0,
    faces: [],
    sheet: [],
    sheets: {},
    decks: [],
    tables: [],
    rolls: [],
    question: null,
    marker: null,
    scene: null,
    ended: false,
  };
}

export function faceAfter(face: Face | undefined, event: FaceEvent): Face | null {
  if (event.type === 'face-set') return event.face;
  if (!face) return null;
  switch (event.type) {
    case 'title-set':
      return { ...face, title: event.title, revision: face.revision + 1 };
    case 'field-set':
      return withField(face, event.field);
    case 'field-cut':
      return withoutField(face, event.field);
  }
}

function evolveFaces(faces: Shelf<Face>, event: FaceEvent): Shelf<Face> {
  return withItem(faces, event.card, faceAfter(itemAt(faces, event.card), event));
}

function withDeck(
  { decks }: OpenLayer,
  id: number,
  change: (deck: Deck) => Partial<Deck>,
): Partial<OpenLayer> {
  return { decks: decks.map((deck) => (deck.id === id ? { ...deck, ...change(deck) } : deck)) };
}

function withSeat({ players, question }: OpenLayer, seat: SeatId): Partial<OpenLayer> {
  if (seat === GM) return { gm: true };
  const isAsked = question?.everyone && !question.answers;
  return {
    players: [...players, seat],
    question: isAsked ? { ...question, asked: [...question.asked, seat] } : question,
  };
}

function withoutCard(open: OpenLayer, id: number): Partial<OpenLayer> {
  const rest = { cards: withItem(open.cards, id, null), cardCount: open.cardCount - 1 };
  if (!itemAt(open.cards, id)?.sheet) return rest;
  const sheets = Object.entries(open.sheets).filter(([, card]) => card !== id);
  return { ...rest, sheets: Object.fromEntries(sheets) };
}

export function evolveOpen(open: OpenLayer, event: OpenEvent): Partial<OpenLayer> {
  const { question } = open;
  switch (event.type) {
    case 'face-set':
    case 'title-set':
    case 'field-set':
    case 'field-cut':
      return { faces: evolveFaces(open.faces, event) };
    case 'seated':
      return withSeat(open, event.seat);
    case 'id-taken':
      return { nextId: open.nextId + 1 };
    case 'card-set': {
      const { id, sheet, owner } = event.card;
      return {
        cards: withItem(open.cards, id, event.card),
        cardCount: open.cardCount + (itemAt(open.cards, id) ? 0 : 1),
        sheets: sheet && owner ? { ...open.sheets, [owner]: id } : open.sheets,
      };
    }
    case 'card-cut':
      return withoutCard(open, event.card);
    case 'sheet-set':
      return { sheet: event.fields };
    case 'deck-added': {
      const { deck, size } = event;
      return { decks: [...open.decks, { ...deck, size, left: size, discards: [], hands: {} }] };
    }
    case 'deck-changed':
      return withDeck(open, event.deck, ({ left, size }) => ({
        left: left + event.left,
        size: size + event.size,
      }));
    case 'hand-changed':
      return withDeck(open, event.deck, ({ hands }) => ({
        hands: { ...hands, [event.seat]: (hands[event.seat] ?? 0) + event.by },
      }));
    case 'discard-added':
      return withDeck(open, event.deck, ({ discards }) => ({
        discards: [...discards, event.face],
      }));
    case 'shuffled':
      return withDeck(open, event.deck, ({ left, discards }) => ({
        left: left + discards.length,
        discards: [],
      }));
    case 'table-added':
      return { tables: [...open.tables, event.table] };
    case 'table-rolled':
      return {
        tables: open.tables.map((table) =>
          table.id === event.table
            ? { ...table, last: event.place, rolled: table.rolled + 1 }
            : table,
        ),
      };
    case 'roll-saved':
      return { rolls: [...open.rolls, event.roll] };
    case 'put-away': {
      const stays = ({ id }: { id: number }): boolean => id !== event.id;
      return {
        decks: open.decks.filter(stays),
        tables: open.tables.filter(stays),
        rolls: open.rolls.filter(stays),
        question: question && stays(question) ? question : null,
      };
    }
    case 'asked':
      return { question: event.question };
    case 'answered':
      return {
        question: question && { ...question, answered: [...question.answered, event.seat] },
      };
    case 'answers-opened':
      return { question: question && { ...question, answers: event.answers } };
    case 'marker-passed':
      return { marker: event.to };
    case 'scene-started':
      return { scene: { number: event.number, title: event.title } };
    case 'ended':
      return { ended: true };
    default:
      return {};
  }
}

function listed(
  { hidden }: OwnLayer,
  faces: Shelf<Face>,
  id: number,
  hiding: boolean,
): OwnLayer['hidden'] {
  const face = hiding ? itemAt(faces, id) : undefined;
  return withItem(hidden, id, face ? { id, title: face.title, pip: face.pip } : null);
}

export function evolveOwn(own: OwnLayer, event: OwnEvent): Partial<OwnLayer> {
  switch (event.type) {
    case 'face-set':
    case 'field-set':
    case 'field-cut':
      return { faces: evolveFaces(own.faces, event) };
    case 'title-set': {
      const faces = evolveFaces(own.faces, event);
      if (!itemAt(own.hidden, event.card)) return { faces };
      return { faces, hidden: listed(own, faces, event.card, true) };
    }
    case 'hiding':
      return { hidden: listed(own, own.faces, event.card, event.hiding) };
    case 'taken':
      return { hand: [...own.hand, event.card] };
    case 'let-go':
      return { hand: own.hand.filter(({ id }) => id !== event.card) };
    case 'secret-roll':
      return { rolls: [...own.rolls, event.roll].slice(-LIMITS.secretRolls) };
    case 'secret-roll-cut':
      return { rolls: own.rolls.filter(({ id }) => id !== event.id) };
    case 'own-answer':
      return { answer: { question: event.question, text: event.text } };
    case 'seen':
      return {};
  }
}

function withPile(
  { piles }: Vault,
  deck: number,
  change: (pile: Pile) => Partial<Pile>,
): Partial<Vault> {
  return { piles: piles.map((pile) => (pile.deck === deck ? { ...pile, ...change(pile) } : pile)) };
}

export function evolveVault(vault: Vault, event: VaultEvent): Partial<Vault> {
  switch (event.type) {
    case 'face-set':
    case 'title-set':
    case 'field-set':
    case 'field-cut':
      return { faces: evolveFaces(vault.faces, event) };
    case 'pile-made': {
      const left = Array.from({ length: event.size }, (_, place) => place);
      return { piles: [...vault.piles, { deck: event.deck, left, discards: [] }] };
    }
    case 'pile-cut':
      return { piles: vault.piles.filter(({ deck }) => deck !== event.deck) };
    case 'pulled':
      return withPile(vault, event.deck, ({ left }) => ({ left: left.toSpliced(event.place, 1) }));
    case 'stocked':
      return withPile(vault, event.deck, (pile) => ({
        [event.pile]: [...pile[event.pile], event.card],
      }));
    case 'discards-returned':
      return withPile(vault, event.deck, ({ left, discards }) => ({
        left: [...left, ...discards],
        discards: [],
      }));
    case 'answer-sealed':
      return { answers: [...vault.answers, event.reply] };
    case 'answers-cleared':
      return { answers: [] };
  }
}
