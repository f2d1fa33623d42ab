import { type Move, type SeatId, type SeenBySeat, t } from '../../../engine/index.js';
import { LIMITS } from '../limits.js';
import type { Table } from '../placing.js';
import type { OpenLayer, OpenTable } from '../state.js';
import { cardOf, type SeenCard } from '../view.js';

export type View = SeenBySeat<OpenTable>;

/** The rules of one kind of prompt. */
export interface Action {
  readonly objection?: (seen: View, move: Move) => string | undefined;
  readonly decide: (turn: Table, move: Move) => void;
}

export function isYes(move: Move, field: string): boolean {
  return move.text(field) === 'yes';
}

/** The seat that a choice names, if it names one. */
export function seatIn({ players }: OpenLayer, move: Move, field: string): SeatId | null {
  const chosen = move.text(field);
  return chosen === 'gm' ? chosen : (players.find((seat) => seat === chosen) ?? null);
}

/** An objection about the move's card. One in another's hand is refused like one that is gone. */
export function aboutCard(
  objection: (card: SeenCard, seen: View, move: Move) => string | undefined,
): (seen: View, move: Move) => string | undefined {
  return (seen, move) => {
    const card = cardOf(seen, move.number('card'));
    return card ? objection(card, seen, move) : t('That card is no longer there.');
  };
}

export function noRoomFor(cards: number, { cardCount }: OpenLayer): string | undefined {
  if (cards === 0 || cardCount + cards <= LIMITS.cards) return undefined;
  return t('The table holds at most {most, number} cards. Remove some first.', {
    most: LIMITS.cards,
  });
}

export function notYours(): string {
  return t('Only that card’s owner can do that.');
}

export function isGone(): string {
  return t('That is no longer on the table.');
}

/** A GM may start alone. */
export function noPlayers({ open }: View): string | undefined {
  return open.players.length === 0 ? t('No player has joined yet.') : undefined;
}
