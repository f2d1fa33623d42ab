import { msg, type Names, t, translate } from '../../engine/index.js';
import type { CardName } from './events.js';
import type { Face, Pip } from './state.js';

const IN_SUIT = {
  spades: msg('{rank} of spades'),
  hearts: msg('{rank} of hearts'),
  diamonds: msg('{rank} of diamonds'),
  clubs: msg('{rank} of clubs'),
};

const NAMED_RANKS: Readonly<Partial<Record<number, string>>> = {
  1: msg('rank^Ace'),
  11: msg('rank^Jack'),
  12: msg('rank^Queen'),
  13: msg('rank^King'),
};

export function pipName({ suit, rank }: Pip): string {
  if (suit === 'joker') return rank % 2 === 1 ? t('Red joker') : t('Black joker');
  const named = NAMED_RANKS[rank];
  return translate(IN_SUIT[suit], { rank: named ? translate(named) : String(rank) });
}

export function titleOf({ title, pip }: Pick<Face, 'title' | 'pip'>): string {
  return title.text || (pip ? pipName(pip) : t('Untitled card'));
}

/** A card in a sentence. */
export function called(card: CardName, names: Names): string {
  if (card.title.text || card.pip) return t('“{title}”', { title: titleOf(card) });
  if (card.sheetOf) return t('{name}’s sheet', { name: names(card.sheetOf) });
  return card.deck === null ? t('index^a card') : t('of a deck^a card');
}
