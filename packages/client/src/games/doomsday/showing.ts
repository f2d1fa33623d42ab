import type { Answer, Names, SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { isSeatId } from '@tiny-tables/rules/engine/seats';
import { list } from '@tiny-tables/rules/engine/words';
import { type Card, cardList, isCard } from '@tiny-tables/rules/games/doomsday/cards';
import { EVERYONE } from '@tiny-tables/rules/games/doomsday/state';

/** The answer to a `show` prompt so far. Every one of its cards goes to every one of `to`. */
export interface Showing {
  readonly cards: readonly Card[];
  readonly to: readonly string[];
}

export const NO_SHOWING: Showing = { cards: [], to: [] };

/** Any more are counted. The form has them all. */
const MOST_NAMED = 2;

export function showingOf({ cards = [], to = [] }: Answer): Showing {
  return { cards: [cards].flat().map(String).filter(isCard), to: [to].flat().map(String) };
}

function isOnly(values: readonly string[], value: string): boolean {
  return values.every((each) => each === value);
}

/**
 * The showing once a card is dropped on a cultist. It grows only if nobody would then see a card
 * that was not dropped on them, and otherwise starts afresh.
 */
export function withDrop({ cards, to }: Showing, card: Card, seat: SeatId): Showing {
  if (isOnly(cards, card) && cards.length > 0) {
    return { cards, to: [...new Set([...to.filter((each) => each !== EVERYONE), seat])] };
  }
  if (isOnly(to, seat)) return { cards: [...new Set([...cards, card])], to: [seat] };
  return { cards: [card], to: [seat] };
}

/** What goes to whom, once both are chosen. */
export function showingInWords({ cards, to }: Showing, names: Names): string | undefined {
  if (cards.length === 0 || to.length === 0) return undefined;
  const what =
    cards.length > MOST_NAMED
      ? t('{count, plural, one {# card} other {# cards}}', { count: cards.length })
      : cardList(cards);
  if (to.includes(EVERYONE)) return t('Show {cards} to everyone', { cards: what });
  const seats = to.filter(isSeatId);
  return seats.length > MOST_NAMED
    ? t('Show {cards} to {count, plural, one {# person} other {# people}}', {
        cards: what,
        count: seats.length,
      })
    : t('Show {cards} to {people}', { cards: what, people: list(seats.map(names)) });
}
