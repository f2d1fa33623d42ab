import { capital, list, msg, must, t, translate } from '../../engine/index.js';
import { perLanguage } from '../per-language.js';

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

const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: msg('suit^clubs'),
  D: msg('suit^diamonds'),
  H: msg('suit^hearts'),
  S: msg('suit^spades'),
};

const MEANS: Readonly<Record<Suit, string>> = {
  C: msg('fanatical followers'),
  D: msg('money and property'),
  H: msg('standing in society'),
  S: msg('occult lore'),
};

// prettier-ignore
const RANK_NAMES = [
  msg('rank^two'), msg('rank^three'), msg('rank^four'), msg('rank^five'), msg('rank^six'),
  msg('rank^seven'), msg('rank^eight'), msg('rank^nine'), msg('rank^ten'), msg('rank^jack'),
  msg('rank^queen'), msg('rank^king'), msg('rank^ace'),
];

export function suitName(suit: Suit): string {
  return translate(SUIT_NAMES[suit]);
}

/** What a cultist calls on by revealing a card. */
export function meansOf(card: Card): string {
  return translate(MEANS[suitOf(card)]);
}

export function rankName(rank: number): string {
  return translate(must(RANK_NAMES[rank - 2], 'a rank'));
}

/** "Ace of spades". */
export const cardLabel = perLanguage((card: Card) =>
  capital(t('{rank} of {suit}', { rank: rankName(rankOf(card)), suit: suitName(suitOf(card)) })),
);

/** "the ace of spades". The rank's `number` is for an article that must agree with it. */
export const theCard = perLanguage((card: Card) => {
  const number = rankOf(card);
  return t('the {rank} of {suit}', {
    rank: rankName(number),
    suit: suitName(suitOf(card)),
    number,
  });
});

/** "the ace of spades and the two of clubs". */
export function cardList(cards: readonly Card[]): string {
  return list(cards.map((card) => theCard(card)));
}
