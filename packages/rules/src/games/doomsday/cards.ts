import { list, must } from '../../engine/index.js';

export const SUITS = ['C', 'D', 'H', 'S'] as const;
const RANK_LETTERS = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

export type Suit = (typeof SUITS)[number];
export type Card = `${(typeof RANK_LETTERS)[number]}${Suit}`;

export const ACE = 14;

/** From the ace down to the two. */
export const RANKS: readonly number[] = RANK_LETTERS.map((_, index) => ACE - index);

/** Aces first. Every list of held cards is kept in this order, so that none tells of a position. */
export const DECK: readonly Card[] = RANK_LETTERS.toReversed().flatMap((letter) =>
  SUITS.map((suit): Card => `${letter}${suit}`),
);

interface Facts {
  readonly place: number;
  readonly rank: number;
  readonly suit: Suit;
}

const FACTS: ReadonlyMap<unknown, Facts> = new Map(
  DECK.map((card, place) => {
    const suit = must(SUITS[place % SUITS.length], 'a suit');
    return [card, { place, rank: ACE - Math.floor(place / SUITS.length), suit }];
  }),
);

function factsOf(card: Card): Facts {
  return must(FACTS.get(card), 'a card');
}

export function isCard(value: unknown): value is Card {
  return FACTS.has(value);
}

export function placeOf(card: Card): number {
  return factsOf(card).place;
}

export function rankOf(card: Card): number {
  return factsOf(card).rank;
}

export function suitOf(card: Card): Suit {
  return factsOf(card).suit;
}

export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The cards of either list, once each and in order. */
export function merged(a: readonly Card[], b: readonly Card[]): Card[] {
  return sorted([...new Set([...a, ...b])]);
}

export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  return cards.filter((card) => !gone.includes(card));
}

export const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: 'clubs',
  D: 'diamonds',
  H: 'hearts',
  S: 'spades',
};

/** What a cultist calls on by revealing each suit. */
export const MEANS: Readonly<Record<Suit, string>> = {
  C: 'fanatical followers',
  D: 'money and property',
  H: 'standing in society',
  S: 'occult lore',
};

const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

export function rankName(rank: number): string {
  return must(RANK_NAMES[rank - 2], 'a rank');
}

export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** "the ace of spades and the two of clubs". */
export function cardList(cards: readonly Card[]): string {
  return list(cards.map((card) => `the ${cardName(card)}`));
}
