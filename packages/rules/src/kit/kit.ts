import { TEXT_LIMITS } from '../engine/text.js';

/** A kit sets up an open table. It is plain JSON, and `read.ts` has checked it against `KIT_LIMITS`. */
export interface Kit {
  /** Empty only if the kit has no words at all. */
  readonly title: string;
  readonly tagline: string;
  readonly author: string;
  readonly licence: string;
  /** How many the game is written for, apart from the GM. */
  readonly players: { readonly min: number; readonly max: number };
  readonly gm: 'yes' | 'no' | 'optional';
  /** The fields of the card that each player gets. With none, there are no sheets. */
  readonly sheet: readonly KitField[];
  readonly cards: readonly KitCard[];
  readonly decks: readonly KitDeck[];
  readonly tables: readonly KitTable[];
  readonly rolls: readonly KitRoll[];
  /** Markdown. */
  readonly rules: string;
}

export type KitField = KitText | KitCounter;

export interface KitText {
  readonly kind: 'text';
  /** Empty for a card's plain text. */
  readonly label: string;
  /** What is written there at the start. */
  readonly text: string;
  /** Only the card's owner sees a secret field, until they reveal it. */
  readonly secret: boolean;
}

export interface KitCounter {
  /** How it is drawn: as a number, a row of boxes or a clock. */
  readonly kind: 'counter' | 'boxes' | 'clock';
  readonly label: string;
  readonly start: number;
  /** Boxes and clocks always have one. */
  readonly max?: number;
  readonly secret: boolean;
}

export interface KitCard {
  readonly title: string;
  readonly fields: readonly KitField[];
  /** A card for the GM is theirs until they reveal it. */
  readonly seenBy: 'everyone' | 'gm';
}

export interface KitDeck {
  readonly name: string;
  /** The 52 playing cards, or written cards, with each copy listed. */
  readonly cards: 'standard' | readonly KitDeckCard[];
  /** How many jokers a standard deck has. */
  readonly jokers: number;
  /** How many cards each player is dealt at the start, to their hidden hand. */
  readonly deal: number;
  /** Copies of this card are added until there are enough to deal, as for secret roles. */
  readonly fill?: KitDeckCard;
}

export interface KitDeckCard {
  readonly title: string;
  readonly text: string;
}

/** A random table, whose entries are equally likely. */
export interface KitTable {
  readonly name: string;
  readonly entries: readonly string[];
}

export interface KitRoll {
  readonly name: string;
  /** Dice notation, which may name counters of the roller's sheet: `2d6+Nerve`. */
  readonly dice: string;
}

/** Lengths are in characters. */
export const KIT_LIMITS = {
  /** The whole file, in bytes. */
  bytes: 1024 * 1024,
  rules: 250_000,
  players: 12,
  cards: 2000,
  /** On one card, or on the sheet. */
  fields: 30,
  /** On all of a kit's cards together. */
  allFields: 10_000,
  decks: 20,
  /** In one deck, counting copies. */
  deckCards: 500,
  jokers: 4,
  /** The cards that a deck deals to each player at the start. */
  deal: 26,
  /** The same, by all decks together. */
  allDeals: 52,
  tables: 50,
  /** In one table. */
  entries: 500,
  rolls: 50,
  /** A title, a name or a label. */
  name: TEXT_LIMITS.heading.characters,
  /** A tagline, a credit or an entry of a table. */
  line: 500,
  /** The text of a field or of a deck's card. */
  text: TEXT_LIMITS.card.characters,
  /** The size of a counter, either side of zero. */
  counter: 1_000_000,
  /** The boxes in a row, or the segments of a clock. */
  segments: 24,
} as const;

/** The kit of a table that was given none. */
export const EMPTY_KIT: Kit = {
  title: '',
  tagline: '',
  author: '',
  licence: '',
  players: { min: 1, max: KIT_LIMITS.players },
  gm: 'optional',
  sheet: [],
  cards: [],
  decks: [],
  tables: [],
  rolls: [],
  rules: '',
};
