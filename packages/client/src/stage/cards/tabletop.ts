// What lies on a table, as plain data. It knows no game: `CardTable` makes a stage of any of it.

interface Keyed {
  /** The same from one moment to the next, so that a thing is seen to move or turn over. */
  readonly key: string;
  /** The key of the thing that it comes from when it appears, such as its deck. */
  readonly from?: string;
  /** It turns over whenever this changes, as a random table does for each roll. */
  readonly side?: number;
}

interface Labelled {
  readonly label: string;
  /** Not everyone sees this line. */
  readonly secret?: boolean;
}

export interface TextLine extends Labelled {
  readonly kind: 'text';
  readonly text: string;
}

export interface CounterLine extends Labelled {
  readonly kind: 'counter';
  readonly key: string;
  readonly look: 'number' | 'boxes' | 'clock';
  readonly value: number;
  readonly max?: number;
  /** It has a button on either side. */
  readonly steps?: boolean;
}

export interface PictureLine extends Labelled {
  readonly kind: 'picture';
  readonly picture: string;
}

/** Something is written here that this viewer may not read. */
export interface CoveredLine extends Labelled {
  readonly kind: 'covered';
}

export type Line = TextLine | CounterLine | PictureLine | CoveredLine;

export interface IndexCard extends Keyed {
  readonly kind: 'index';
  readonly title: string;
  /** A few words over the title, such as whose it is. */
  readonly note?: string;
  /** Its owner's, dark enough to be read on paper. */
  readonly colour?: string;
  readonly lines: readonly Line[];
  /** Says who sees it, if not everyone does. */
  readonly secrecy?: string;
  readonly faceDown?: boolean;
  /** A question is as wide as two cards. */
  readonly paper?: 'plain' | 'question' | 'chance';
}

export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';

/** `title` is its name in words. */
export type Face =
  | { readonly kind: 'suited'; readonly title: string; readonly rank: string; readonly suit: Suit }
  | { readonly kind: 'joker'; readonly title: string }
  | { readonly kind: 'written'; readonly title: string; readonly text: string };

export interface PlayingCard extends Keyed {
  readonly kind: 'playing';
  /** Without one, it lies face down. */
  readonly face?: Face;
  /** Says who sees it, if it lies among others that everyone does. */
  readonly secrecy?: string;
  /** Which deck it belongs to, which gives it its colour. */
  readonly back: number;
  /** Under it, such as who played it. */
  readonly note?: string;
}

export interface Pile extends Keyed {
  readonly kind: 'pile';
  readonly title: string;
  readonly count: number;
  readonly back: number;
  /** Without it, the pile lies face down. */
  readonly top?: Face;
}

export interface Seat extends Keyed {
  readonly kind: 'seat';
  readonly name: string;
  /** The address of a round portrait. */
  readonly portrait: string;
  /** How many cards are in its hand. */
  readonly hand: number;
  readonly hasMarker: boolean;
  /** Why it is lit, if it is lit without the marker: "to move". */
  readonly standing?: string;
}

export type Thing = IndexCard | PlayingCard | Pile | Seat;

export interface Group {
  readonly key: string;
  readonly title: string;
  /** Its title is for a screen reader alone. */
  readonly untitled?: boolean;
  /** Only this viewer sees what is in it, as with a hand. */
  readonly secret?: boolean;
  readonly things: readonly Exclude<Thing, Seat>[];
}

export interface Tabletop {
  readonly seats: readonly Seat[];
  readonly groups: readonly Group[];
}
