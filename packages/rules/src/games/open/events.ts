import type { SealedText, SeatId } from '../../engine/index.js';
import type {
  Card,
  CardField,
  Counter,
  DeckPlan,
  Face,
  HandCard,
  Pip,
  Question,
  RandomTable,
  Reply,
  SavedRoll,
  SecretRoll,
  SeenBy,
  Stocked,
} from './state.js';

/** What a sentence calls a card. Of one that is hidden, it has no title and no pip. */
export interface CardName {
  readonly id: number;
  readonly title: SealedText;
  readonly pip: Pip | null;
  /** Whose sheet it is. */
  readonly sheetOf: SeatId | null;
  readonly deck: number | null;
}

/** These change a card's face in whichever layer they are sent to, and have no sentence. */
export type FaceEvent =
  | { readonly type: 'face-set'; readonly card: number; readonly face: Face | null }
  | { readonly type: 'title-set'; readonly card: number; readonly title: SealedText }
  | { readonly type: 'field-set'; readonly card: number; readonly field: CardField }
  | { readonly type: 'field-cut'; readonly card: number; readonly field: number };

/** These change the open layer, and have no sentence. */
type Bookkeeping =
  | FaceEvent
  | { readonly type: 'seated'; readonly seat: SeatId }
  | { readonly type: 'id-taken' }
  | { readonly type: 'card-set'; readonly card: Card }
  | { readonly type: 'card-cut'; readonly card: number }
  | { readonly type: 'sheet-set'; readonly fields: readonly CardField[] }
  | {
      readonly type: 'hand-changed';
      readonly deck: number;
      readonly seat: SeatId;
      readonly by: 1 | -1;
    }
  | {
      readonly type: 'deck-changed';
      readonly deck: number;
      readonly left: number;
      readonly size: number;
    }
  | { readonly type: 'discard-added'; readonly deck: number; readonly face: Face | null };

interface Done {
  readonly seat: SeatId;
}

interface DoneToCard extends Done {
  readonly card: CardName;
}

interface DoneToDeck extends Done {
  readonly deck: number;
  readonly name: string;
}

/** These only tell the log what was done to a card or a deck. */
export type Report =
  | (DoneToCard & { readonly type: 'card-added'; readonly seenBy: SeenBy })
  | (DoneToCard & { readonly type: 'card-edited' })
  | (DoneToCard & {
      readonly type: 'counted';
      readonly field: Pick<Counter, 'id' | 'label' | 'value' | 'max'>;
      readonly by: number;
    })
  | (DoneToCard & {
      readonly type: 'revealed';
      readonly text: SealedText;
      readonly played: boolean;
    })
  | (DoneToCard & { readonly type: 'field-revealed'; readonly field: CardField })
  | (DoneToCard & { readonly type: 'hidden' })
  | (DoneToCard & { readonly type: 'given'; readonly to: SeatId | null })
  | (DoneToCard & { readonly type: 'removed'; readonly how: 'gone' | 'discarded' | 'returned' })
  | (Done & { readonly type: 'shown'; readonly to: SeatId })
  /** The rules compared the `labels` with those on the sheets, so the proof needs their words. */
  | (Done & { readonly type: 'sheets-changed'; readonly labels: readonly SealedText[] })
  | (DoneToDeck & {
      readonly type: 'turned-up';
      readonly card: CardName;
      readonly text: SealedText;
    })
  | (DoneToDeck & { readonly type: 'drawn'; readonly count: number; readonly to: SeatId | null })
  /** A kit's deal has no `seat`. */
  | (Omit<DoneToDeck, 'seat'> & {
      readonly type: 'dealt';
      readonly seat: SeatId | null;
      readonly count: number;
    });

/** In the events that add something, `seat` is `null` for what the kit set up. */
export type OpenEvent =
  | Bookkeeping
  | Report
  | {
      readonly type: 'deck-added';
      readonly seat: SeatId | null;
      readonly deck: DeckPlan;
      readonly size: number;
    }
  | (DoneToDeck & { readonly type: 'card-written' })
  | (DoneToDeck & { readonly type: 'shuffled' })
  | { readonly type: 'table-added'; readonly seat: SeatId | null; readonly table: RandomTable }
  | (Done & {
      readonly type: 'table-rolled';
      readonly table: number;
      readonly name: string;
      readonly place: number;
      readonly entry: string;
    })
  | { readonly type: 'roll-saved'; readonly seat: SeatId | null; readonly roll: SavedRoll }
  | (Done & { readonly type: 'put-away'; readonly id: number; readonly name: string })
  | { readonly type: 'asked'; readonly question: Question }
  | (Done & { readonly type: 'answered' })
  | {
      readonly type: 'answers-opened';
      readonly question: string;
      readonly choices: readonly string[];
      readonly answers: readonly Reply[];
    }
  | (Done & {
      readonly type: 'marker-passed';
      readonly to: SeatId | null;
      readonly random: boolean;
    })
  | (Done & { readonly type: 'scene-started'; readonly number: number; readonly title: string })
  | (Done & { readonly type: 'ended' });

export type OwnEvent =
  | FaceEvent
  /** The seat may now reveal this card, or no longer. */
  | { readonly type: 'hiding'; readonly card: number; readonly hiding: boolean }
  | { readonly type: 'taken'; readonly card: HandCard }
  | { readonly type: 'let-go'; readonly card: number }
  /** The seat is shown a card, or handed one. It is told only in the log. */
  | { readonly type: 'seen'; readonly face: Face }
  | { readonly type: 'secret-roll'; readonly roll: SecretRoll }
  | { readonly type: 'secret-roll-cut'; readonly id: number }
  | { readonly type: 'own-answer'; readonly question: number; readonly text: SealedText };

export type VaultEvent =
  | FaceEvent
  | { readonly type: 'pile-made'; readonly deck: number; readonly size: number }
  | { readonly type: 'pile-cut'; readonly deck: number }
  | { readonly type: 'pulled'; readonly deck: number; readonly place: number }
  | {
      readonly type: 'stocked';
      readonly deck: number;
      readonly card: Stocked;
      readonly pile: 'left' | 'discards';
    }
  | { readonly type: 'discards-returned'; readonly deck: number }
  | { readonly type: 'answer-sealed'; readonly reply: Reply }
  | { readonly type: 'answers-cleared' };
