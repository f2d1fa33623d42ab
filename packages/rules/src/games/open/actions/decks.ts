import { type Move, must, type SeatId, t } from '../../../engine/index.js';
import { copiesFit } from '../../../kit/totals.js';
import { BLANK, covered, listedFace, newFace, plainText, writtenFace } from '../face.js';
import { LIMITS } from '../limits.js';
import {
  lay,
  lift,
  nameOf,
  newId,
  putInHand,
  type Table,
  type WholeCard,
  withWholeFace,
} from '../placing.js';
import { itemsOn } from '../shelf.js';
import {
  type Deck,
  type DeckPlan,
  type Face,
  type ListedCard,
  type OpenLayer,
  type Pip,
  SUITS,
} from '../state.js';
import { handOf } from '../view.js';
import { type Action, noPlayers, noRoomFor, seatIn, type View } from './action.js';

const RANKS = 13;
const STANDARD = SUITS.length * RANKS;

function pipAt(place: number): Pip {
  const suit = SUITS[Math.floor(place / RANKS)];
  return suit ? { suit, rank: (place % RANKS) + 1 } : { suit: 'joker', rank: place - STANDARD + 1 };
}

function faceAt({ cards }: DeckPlan, place: number): Face {
  if (cards === 'standard') return { ...newFace(BLANK, []), pip: pipAt(place) };
  return listedFace(must(cards[place], 'a listed card'));
}

function deckAt({ decks }: OpenLayer, id: number): Deck | undefined {
  return decks.find((deck) => deck.id === id);
}

function deckIn(turn: Table, move: Move): Deck {
  return must(deckAt(turn.open, move.number('deck')), 'that deck');
}

function aboutDeck(
  objection: (deck: Deck, seen: View, move: Move) => string | undefined,
): (seen: View, move: Move) => string | undefined {
  return (seen, move) => {
    const deck = deckAt(seen.open, move.number('deck'));
    return deck ? objection(deck, seen, move) : t('That deck is no longer there.');
  };
}

export function makeDeck(turn: Table, seat: SeatId | null, plan: Omit<DeckPlan, 'id'>): DeckPlan {
  const deck = { ...plan, id: newId(turn) };
  const size = deck.cards === 'standard' ? STANDARD + deck.jokers : deck.cards.length;
  turn.emit({ type: 'deck-added', seat, deck, size });
  turn.hide({ type: 'pile-made', deck: deck.id, size });
  return deck;
}

function addNewCard(turn: Table, deck: number, card: Face): void {
  turn.hide({ type: 'stocked', deck, card, pile: 'left' });
  turn.emit({ type: 'deck-changed', deck, left: 1, size: 1 });
}

/** The top card, which is any of those that are left. */
function pull(turn: Table, deck: DeckPlan): Face {
  const { left } = must(
    turn.vault.piles.find((pile) => pile.deck === deck.id),
    'a pile',
  );
  const place = turn.roll(left.length) - 1;
  const card = must(left[place], 'a card');
  turn.hide({ type: 'pulled', deck: deck.id, place });
  turn.emit({ type: 'deck-changed', deck: deck.id, left: -1, size: 0 });
  return typeof card === 'number' ? faceAt(deck, card) : card;
}

function dealTo(turn: Table, deck: DeckPlan, seats: readonly SeatId[], count: number): void {
  for (let round = 0; round < count; round++) {
    for (const seat of seats) putInHand(turn, seat, deck.id, pull(turn, deck));
  }
}

function leftIn(turn: Table, { id }: DeckPlan): number {
  return deckAt(turn.open, id)?.left ?? 0;
}

/** Adds copies of a deck's `fill` until its kit can deal to so many players. */
export function fillFor(turn: Table, deck: DeckPlan, players: number): void {
  while (deck.fill && leftIn(turn, deck) < deck.deal * players) {
    addNewCard(turn, deck.id, listedFace(deck.fill));
  }
}

/** A kit's deal. With too few cards, each seat gets as many as go round. */
export function dealByKit(turn: Table, deck: DeckPlan, seats: readonly SeatId[]): number {
  if (seats.length === 0) return 0;
  fillFor(turn, deck, seats.length);
  const count = Math.min(deck.deal, Math.floor(leftIn(turn, deck) / seats.length));
  dealTo(turn, deck, seats, count);
  return count;
}

export function returnToDeck(turn: Table, card: WholeCard): void {
  const deck = must(card.deck, 'a deck');
  lift(turn, card);
  turn.hide({ type: 'stocked', deck, card: card.face, pile: 'left' });
  turn.emit({ type: 'deck-changed', deck, left: 1, size: 0 });
}

export function discard(turn: Table, card: WholeCard): void {
  const deck = must(card.deck, 'a deck');
  lift(turn, card);
  turn.hide({ type: 'stocked', deck, card: card.face, pile: 'discards' });
  turn.emit({
    type: 'discard-added',
    deck,
    face: card.seenBy === 'everyone' ? covered(card.face) : null,
  });
}

function onTable(turn: Table, deck: number): WholeCard[] {
  const cards = itemsOn(turn.open.cards).filter((card) => card.deck === deck);
  return cards.map((card) => withWholeFace(turn, card));
}

function inHands(turn: Table, deck: number): WholeCard[] {
  const { open } = turn;
  const seats: readonly SeatId[] = open.gm ? ['gm', ...open.players] : open.players;
  return seats
    .flatMap((seat) => handOf({ seat, open, own: turn.own(seat) }))
    .flatMap((card) => (card.deck === deck && card.face ? { ...card, face: card.face } : []));
}

export function putDeckAway(turn: Table, deck: number): void {
  for (const card of [...onTable(turn, deck), ...inHands(turn, deck)]) lift(turn, card);
  turn.hide({ type: 'pile-cut', deck });
}

const COPIES = /\s[x×]\s?(\d{1,6})$|×(\d{1,6})$/i;

/** `Villager x3` is three cards, and `Seer: you may peek` has a title and a text. */
function listedIn(line: string): { card: ListedCard; copies: number } {
  const copies = COPIES.exec(line);
  const words = line.slice(0, copies?.index).trim() || line;
  const colon = words.search(/: |：/);
  const title = (colon > 0 ? words.slice(0, colon) : words).trim();
  const text = colon > 0 ? words.slice(colon + 1).trim() : '';
  const letters = [...title];
  const card =
    letters.length <= LIMITS.name
      ? { title, text }
      : { title: `${letters.slice(0, LIMITS.name - 1).join('')}…`, text: words };
  return { card, copies: Math.max(1, Number(copies?.[1] ?? copies?.[2] ?? 1)) };
}

function cardsIn(lines: readonly string[]): ListedCard[] {
  return lines.map(listedIn).flatMap(({ card, copies }) => Array<ListedCard>(copies).fill(card));
}

function tooMuchText({ decks }: OpenLayer, cards: readonly ListedCard[]): string | undefined {
  if (copiesFit([...decks, { cards, deal: 0 }])) return undefined;
  return t('That is more text than the table’s decks can hold. Use fewer copies or fewer words.');
}

function deckTooLarge(size: number): string | undefined {
  if (size <= LIMITS.deckCards) return undefined;
  return t('A deck holds at most {most, number} cards.', { most: LIMITS.deckCards });
}

export const addDeck: Action = {
  objection({ open }, move) {
    if (open.decks.length >= LIMITS.decks) {
      return t('The table holds at most {most} decks.', { most: LIMITS.decks });
    }
    const lines = move.texts('cards');
    if (move.text('kind') === 'standard' && lines.length > 0) {
      return t('A deck of playing cards takes no list of cards.');
    }
    const size = lines.reduce((sum, line) => sum + listedIn(line).copies, 0);
    return deckTooLarge(size) ?? tooMuchText(open, cardsIn(lines));
  },
  decide(turn, move) {
    const standard = move.text('kind') === 'standard';
    makeDeck(turn, move.seat, {
      name: move.text('name'),
      cards: standard ? 'standard' : cardsIn(move.texts('cards')),
      jokers: standard ? move.number('jokers') : 0,
      deal: 0,
      fill: null,
    });
  },
};

export const writeCard: Action = {
  objection: aboutDeck(({ size }) => deckTooLarge(size + 1)),
  decide(turn, move) {
    const { id, name } = deckIn(turn, move);
    addNewCard(turn, id, writtenFace(move.sealed('title'), move.sealed('text')));
    turn.emit({ type: 'card-written', seat: move.seat, deck: id, name });
  },
};

function tooFew({ left }: Deck, wanted: number): string | undefined {
  if (left >= wanted) return undefined;
  return t(
    '{left, plural, =0 {That deck has no cards left.} one {That deck has only # card left.} other {That deck has only # cards left.}}',
    { left },
  );
}

function isToTable(move: Move): boolean {
  return move.text('to') === 'table' || move.text('to') === 'face-down';
}

export const draw: Action = {
  objection: aboutDeck((deck, { open }, move) => {
    const count = move.number('count');
    return tooFew(deck, count) ?? noRoomFor(isToTable(move) ? count : 0, open);
  }),
  decide(turn, move) {
    const deck = deckIn(turn, move);
    const count = move.number('count');
    const done = { seat: move.seat, deck: deck.id, name: deck.name };
    if (!isToTable(move)) {
      const to = seatIn(turn.open, move, 'to') ?? move.seat;
      turn.emit({ type: 'drawn', ...done, count, to });
      return dealTo(turn, deck, [to], count);
    }
    const seenBy = move.text('to') === 'table' ? 'everyone' : 'nobody';
    if (seenBy === 'nobody') turn.emit({ type: 'drawn', ...done, count, to: null });
    for (let drawn = 0; drawn < count; drawn++) {
      const card = lay(turn, pull(turn, deck), { owner: null, seenBy, deck: deck.id });
      if (seenBy === 'nobody') continue;
      turn.emit({ type: 'turned-up', ...done, card: nameOf(card), text: plainText(card.face) });
    }
  },
};

export const deal: Action = {
  objection: aboutDeck(
    (deck, seen, move) =>
      noPlayers(seen) ?? tooFew(deck, move.number('count') * seen.open.players.length),
  ),
  decide(turn, move) {
    const deck = deckIn(turn, move);
    const count = move.number('count');
    turn.emit({ type: 'dealt', seat: move.seat, deck: deck.id, name: deck.name, count });
    dealTo(turn, deck, turn.open.players, count);
  },
};

export const shuffle: Action = {
  objection: aboutDeck(() => undefined),
  decide(turn, move) {
    const { id, name } = deckIn(turn, move);
    const gather = move.text('gather');
    if (gather !== 'discards') for (const card of onTable(turn, id)) returnToDeck(turn, card);
    if (gather === 'all') for (const card of inHands(turn, id)) returnToDeck(turn, card);
    turn.hide({ type: 'discards-returned', deck: id });
    turn.emit({ type: 'shuffled', seat: move.seat, deck: id, name });
  },
};
