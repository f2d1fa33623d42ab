import { type SealedText, toSeal } from '../../engine/index.js';
import { totalsFit } from '../../kit/totals.js';
import type { Kit, KitCard, KitDeck, KitField } from '../../kit/kit.js';
import { counter, newFace, writing } from './face.js';
import { LIMITS } from './limits.js';
import type { CardField, Face } from './state.js';

/** A kit as the game starts from it, and as its file keeps it. */
export interface StoredKit extends Pick<
  Kit,
  'title' | 'tagline' | 'players' | 'author' | 'licence' | 'rules' | 'decks' | 'tables' | 'rolls'
> {
  readonly sheet: readonly CardField[];
  readonly cards: readonly { readonly seenBy: KitCard['seenBy']; readonly face: Face }[];
}

function worded(text: string, secret: boolean): SealedText {
  return secret ? toSeal(text) : { text };
}

function fieldFrom(field: KitField, isLabelSecret: boolean, isTextSecret: boolean): CardField {
  const { secret } = field;
  const label = worded(field.label, isLabelSecret);
  if (field.kind === 'text') return writing(label, worded(field.text, isTextSecret), secret);
  return counter({ kind: field.kind, label, secret, start: field.start, max: field.max ?? null });
}

function faceFrom({ title, fields, seenBy }: KitCard): Face {
  const hidden = seenBy !== 'everyone';
  return newFace(
    worded(title, hidden),
    fields.map((field) => fieldFrom(field, hidden, hidden || field.secret)),
  );
}

/** What `start` is given. The words of the GM's cards and of secret fields are sealed. */
export function storedKit({
  title,
  tagline,
  players,
  author,
  licence,
  rules,
  sheet,
  cards,
  decks,
  tables,
  rolls,
}: Kit): StoredKit {
  return {
    title,
    tagline,
    players,
    author,
    licence,
    rules,
    sheet: sheet.map((field, place) => ({ ...fieldFrom(field, false, false), id: place + 1 })),
    cards: cards.map((card) => ({ seenBy: card.seenBy, face: faceFrom(card) })),
    decks,
    tables,
    rolls,
  };
}

function isUpTo(most: number, count: number): boolean {
  return Number.isInteger(count) && count >= 0 && count <= most;
}

function hasUpTo(most: number, items: unknown): boolean {
  return Array.isArray(items) && items.length <= most;
}

function isDeckWithinLimits({ cards, jokers, deal, fill }: KitDeck): boolean {
  const listed = cards === 'standard' ? [] : cards;
  return (
    hasUpTo(LIMITS.deckCards, listed) &&
    isUpTo(LIMITS.jokers, jokers) &&
    isUpTo(LIMITS.deal, deal) &&
    listed
      .concat(fill ?? [])
      .every(({ title, text }) => typeof title === 'string' && typeof text === 'string')
  );
}

/** A game's file can be altered to hold any kit, and these are what the work of a set-up grows with. */
export function isWithinLimits({
  players,
  sheet,
  cards,
  decks,
  tables,
  rolls,
}: StoredKit): boolean {
  return (
    isUpTo(LIMITS.players, players.min) &&
    hasUpTo(LIMITS.fields, sheet) &&
    hasUpTo(LIMITS.cards, cards) &&
    hasUpTo(LIMITS.decks, decks) &&
    hasUpTo(LIMITS.tables, tables) &&
    hasUpTo(LIMITS.rolls, rolls) &&
    cards.every(({ face }) => hasUpTo(LIMITS.fields, face.fields)) &&
    decks.every(isDeckWithinLimits) &&
    totalsFit(
      cards.map(({ face }) => face),
      decks,
    )
  );
}
