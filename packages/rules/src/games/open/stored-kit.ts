import { type SealedText, toSeal } from '../../engine/index.js';
import type { Kit, KitCard, KitField } from '../../kit/kit.js';
import { counter, newFace, writing } from './face.js';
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
