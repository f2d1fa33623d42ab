import { KIT_LIMITS, type KitDeck, type KitDeckCard } from './kit.js';

type Copied = Pick<KitDeck, 'cards' | 'deal'> & { readonly fill?: KitDeckCard | null };

function sumOf<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}

function lengthOf(card: KitDeckCard): number {
  return card.title.length + card.text.length;
}

function deckLength({ cards, deal, fill }: Copied): number {
  const filled = fill ? lengthOf(fill) * deal * KIT_LIMITS.players : 0;
  return filled + (cards === 'standard' ? 0 : sumOf(cards, lengthOf));
}

/** Each copy of a card is stored and sent, so a few lines could otherwise make a vast table. */
export function copiesFit(decks: readonly Copied[]): boolean {
  return sumOf(decks, deckLength) <= KIT_LIMITS.bytes;
}

/** Each part may be within its limit, and all of them together take many seconds to lay out. */
export function totalsFit(
  cards: readonly { readonly fields: readonly unknown[] }[],
  decks: readonly Copied[],
): boolean {
  return (
    sumOf(cards, ({ fields }) => fields.length) <= KIT_LIMITS.allFields &&
    sumOf(decks, ({ deal }) => deal) <= KIT_LIMITS.allDeals &&
    copiesFit(decks)
  );
}
