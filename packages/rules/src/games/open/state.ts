import type { BySeat, Rolled, SealedText, SeatId } from '../../engine/index.js';
import type { OpenEvent, OwnEvent, VaultEvent } from './events.js';
import type { Shelf } from './shelf.js';
import type { StoredKit } from './stored-kit.js';

interface Labelled {
  /** It is never used again on the same card. */
  readonly id: number;
  /** Empty for a card's plain text. */
  readonly label: SealedText;
  /** Only the card's owner sees what it holds. */
  readonly secret: boolean;
}

export interface Writing extends Labelled {
  readonly kind: 'text';
  readonly text: SealedText;
  /** How often it has been written in. An edit says which revision it began from. */
  readonly revision: number;
  /** Who wrote in it last, if anyone has since it was made. */
  readonly writer?: SeatId;
}

export const COUNTER_KINDS = ['counter', 'boxes', 'clock'] as const;

export interface Counter extends Labelled {
  readonly kind: (typeof COUNTER_KINDS)[number];
  readonly value: number;
  readonly start: number;
  /** Boxes and clocks always have one. A counter that has one stops at 0, unless it started below. */
  readonly max: number | null;
}

export interface Picture extends Labelled {
  readonly kind: 'picture';
  /** The id of a picture that is kept beside the table. */
  readonly picture: SealedText;
}

/** A secret field, as it is to those who may not see it. */
export interface Covered extends Labelled {
  readonly kind: 'covered';
}

export type CardField = Writing | Counter | Picture | Covered;

export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;

/** A playing card. The ace is 1 and the king 13; jokers are numbered from 1, and the odd ones are red. */
export interface Pip {
  readonly suit: (typeof SUITS)[number] | 'joker';
  readonly rank: number;
}

/** What is on a card. */
export interface Face {
  /** Empty for a playing card, and for a sheet until it is named. `titleOf` always has words. */
  readonly title: SealedText;
  /** How often the title has been changed. */
  readonly revision: number;
  readonly pip: Pip | null;
  readonly fields: readonly CardField[];
  readonly nextField: number;
}

/** `gm` is the owner and the GM, `me` the owner alone, and `nobody` is face down. */
export const SEEN_BY = ['everyone', 'gm', 'me', 'nobody'] as const;
export type SeenBy = (typeof SEEN_BY)[number];

/** What everyone knows of a card that lies on the table, whichever way up. */
export interface Card {
  readonly id: number;
  /** Whom it lies in front of; `null` is the middle of the table. */
  readonly owner: SeatId | null;
  readonly seenBy: SeenBy;
  readonly sheet: boolean;
  /** The deck that it came from, and goes back to. */
  readonly deck: number | null;
  /** Whose hand it was played from. */
  readonly from: SeatId | null;
  /** The kit meant it for a GM, who gets it on arriving unless someone has moved it first. */
  readonly forGm?: true;
}

/** Others know only how many a seat holds. It gets a new id when it leaves, so that nobody can follow it. */
export interface HandCard {
  readonly id: number;
  readonly deck: number;
  readonly face: Face;
}

export interface ListedCard {
  readonly title: string;
  readonly text: string;
}

/** A deck has no order: each draw is a roll among the cards that are left. */
export interface DeckPlan {
  readonly id: number;
  readonly name: string;
  /** What it was made of, which everyone may know. Cards written in secret are not among them. */
  readonly cards: 'standard' | readonly ListedCard[];
  readonly jokers: number;
  /** How many cards its kit deals to each player. */
  readonly deal: number;
  /** Copies of it make up the numbers for that deal. */
  readonly fill: ListedCard | null;
}

export interface Deck extends DeckPlan {
  /** All of its cards, wherever they are. */
  readonly size: number;
  /** How many are left to draw. */
  readonly left: number;
  /** The latest is last. One that was discarded unseen is `null`. */
  readonly discards: readonly (Face | null)[];
  /** How many of its cards each seat holds. */
  readonly hands: BySeat<number>;
}

export interface RandomTable {
  readonly id: number;
  readonly name: string;
  readonly entries: readonly string[];
  /** The place in `entries` of its last result, and how many it has given. */
  readonly last: number | null;
  readonly rolled: number;
}

export interface SavedRoll {
  readonly id: number;
  readonly name: string;
  readonly dice: string;
}

export interface Reply {
  /** `null` if the question was anonymous. */
  readonly seat: SeatId | null;
  /** Empty for a pass. */
  readonly text: SealedText;
}

export interface Question {
  readonly id: number;
  readonly asker: SeatId;
  readonly text: string;
  /** A vote has some. */
  readonly choices: readonly string[];
  readonly anonymous: boolean;
  /** It was put to every player, and so is to any who join while it is open. */
  readonly everyone: boolean;
  readonly asked: readonly SeatId[];
  readonly answered: readonly SeatId[];
  /** `null` while they are sealed. */
  readonly answers: readonly Reply[] | null;
}

export interface SecretRoll {
  readonly id: number;
  readonly rolled: Rolled;
}

export interface OpenLayer {
  /** In order round the table. */
  readonly players: readonly SeatId[];
  readonly gm: boolean;
  /** Cards, decks, tables, rolls and questions share one run of ids, from 1. */
  readonly nextId: number;
  readonly cards: Shelf<Card>;
  readonly cardCount: number;
  /** Of the cards that everyone sees, with their secret fields covered. */
  readonly faces: Shelf<Face>;
  /** The fields that every player's sheet starts with. */
  readonly sheet: readonly CardField[];
  readonly sheets: BySeat<number>;
  readonly decks: readonly Deck[];
  readonly tables: readonly RandomTable[];
  readonly rolls: readonly SavedRoll[];
  /** The last one stays, with its answers, until it is put away or another is asked. */
  readonly question: Question | null;
  readonly marker: SeatId | null;
  readonly scene: { readonly number: number; readonly title: string } | null;
  readonly ended: boolean;
}

export interface OwnLayer {
  /** Of the cards of which this seat sees more than everyone does. */
  readonly faces: Shelf<Face>;
  /** The cards on the table that this seat hides, and may reveal. */
  readonly hidden: Shelf<{ readonly id: number } & Pick<Face, 'title' | 'pip'>>;
  readonly hand: readonly HandCard[];
  /** The last few that it has not revealed. */
  readonly rolls: readonly SecretRoll[];
  /** What it answered last. */
  readonly answer: { readonly question: number; readonly text: SealedText } | null;
}

/** A place in the list that the deck was made from, or a card that was written or has been in play. */
export type Stocked = number | Face;

export interface Pile {
  readonly deck: number;
  readonly left: readonly Stocked[];
  readonly discards: readonly Stocked[];
}

export interface Vault {
  /** Of the cards with secrets that no seat keeps. */
  readonly faces: Shelf<Face>;
  readonly piles: readonly Pile[];
  readonly answers: readonly Reply[];
}

export interface OpenTable {
  readonly options: object;
  readonly kit: StoredKit;
  readonly open: OpenLayer;
  readonly own: OwnLayer;
  readonly vault: Vault;
  readonly openEvent: OpenEvent;
  readonly ownEvent: OwnEvent;
  readonly vaultEvent: VaultEvent;
}
