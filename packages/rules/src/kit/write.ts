// Writes a kit as a person would have, leaving out every key that has its usual value.
import { Document, Scalar, visit } from 'yaml';
import { t } from '../engine/messages.js';
import { Refusal } from '../engine/refusal.js';
import {
  EMPTY_KIT,
  type Kit,
  type KitCard,
  type KitDeck,
  type KitDeckCard,
  type KitField,
} from './kit.js';
import { KitError, readKit } from './read.js';

/** Keys that are `undefined` are not written. */
type Written = string | Readonly<Record<string, unknown>>;

/** What the reader would take for quotes, a list's mark or a key, were it left bare. */
const MISREAD = /^[-“„‘–—•*]|[:：#\t]/;

function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function writeField(field: KitField): Written {
  return {
    [field.kind]: field.label,
    start: (field.kind === 'text' ? field.text : field.start) || undefined,
    max: field.kind === 'text' ? undefined : field.max,
    secret: field.secret || undefined,
  };
}

function writeCard({ title, fields, seenBy }: KitCard): Written {
  const [first] = fields;
  const text = first?.kind === 'text' && !first.label && !first.secret ? first.text : '';
  return {
    title,
    seenBy: seenBy === 'everyone' ? undefined : seenBy,
    text: text || undefined,
    fields: unlessEmpty(fields.slice(text ? 1 : 0).map(writeField)),
  };
}

function writeDeckCard({ title, text }: KitDeckCard, copies = 1): Written {
  if (text === '' && copies === 1) return title;
  return { title, text: text || undefined, copies: copies > 1 ? copies : undefined };
}

function writeDeckCards(cards: readonly KitDeckCard[]): Written[] {
  const runs: { card: KitDeckCard; copies: number }[] = [];
  for (const card of cards) {
    const run = runs.at(-1);
    if (run?.card.title === card.title && run.card.text === card.text) run.copies++;
    else runs.push({ card, copies: 1 });
  }
  return runs.map(({ card, copies }) => writeDeckCard(card, copies));
}

function writeDeck({ name, cards, jokers, deal, fill }: KitDeck): Written {
  return {
    name,
    cards: cards === 'standard' ? cards : writeDeckCards(cards),
    jokers: jokers || undefined,
    deal: deal || undefined,
    fill: fill && writeDeckCard(fill),
  };
}

function writePlayers({ min, max }: Kit['players']): string | number | undefined {
  if (min === EMPTY_KIT.players.min && max === EMPTY_KIT.players.max) return undefined;
  return min === max ? min : `${min}-${max}`;
}

/** A table can hold several times as much as a kit, and it is better to hear so now than next week. */
function readable(text: string): string {
  try {
    readKit(text);
    return text;
  } catch (error) {
    if (!(error instanceof KitError)) throw error;
    throw new Refusal('too-large', () =>
      t(
        'This table holds more than a kit can. Remove what the next game will not need, and save again.',
      ),
    );
  }
}

/** The text that `readKit` turns back into `kit`. It refuses one that is too large for that. */
export function writeKit(kit: Kit): string {
  const keys = {
    title: kit.title,
    tagline: kit.tagline || undefined,
    author: kit.author || undefined,
    licence: kit.licence || undefined,
    players: writePlayers(kit.players),
    gm: kit.gm === EMPTY_KIT.gm ? undefined : kit.gm,
    sheet: unlessEmpty(kit.sheet.map(writeField)),
    cards: unlessEmpty(kit.cards.map(writeCard)),
    decks: unlessEmpty(kit.decks.map(writeDeck)),
    tables: unlessEmpty(kit.tables.map(({ name, entries }) => ({ name, entries }))),
    rolls: unlessEmpty(kit.rolls.map(({ name, dice }) => ({ name, dice }))),
  };
  const document = new Document(keys, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== 'string') return;
      // In block text, the reader tidies the white space at each end of a line.
      const isTricky = node.value.includes('\n') ? /\n[^\S\n]|[^\S\n]\n/ : MISREAD;
      if (isTricky.test(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const frontMatter = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  return readable(`---\n${frontMatter}---\n${kit.rules && `\n${kit.rules}\n`}`);
}
