import { KIT_LIMITS, type KitDeck, type KitDeckCard } from './kit.js';

type Copied = Pick<KitDeck, 'cards' | 'deal'> & { readonly fill?: KitDeckCard | null };

function lengthOf(card: KitDeckCard): number {
  return card.title.length + card.text.length;
}

function deckLength({ cards, deal, fill }: Copied): number {
  const filled = fill ? lengthOf(fill) * deal * KIT_LIMITS.players : 0;
  return cards === 'standard' ? filled : cards.reduce((sum, card) => sum + lengthOf(card), filled);
}

/** Each copy of a card is stored and sent, so a few lines could otherwise make a vast table. */
export function copiesFit(decks: readonly Copied[]): boolean {
  return decks.reduce((sum, deck) => sum + deckLength(deck), 0) <= KIT_LIMITS.bytes;
}
