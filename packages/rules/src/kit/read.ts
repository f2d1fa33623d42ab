// Reads a kit: Markdown rules, with YAML front matter if it sets anything up. docs/kits.md has the keys.
import { language, t } from '../engine/messages.js';
import { parseRoll } from '../engine/notation.js';
import { Refusal } from '../engine/refusal.js';
import { list } from '../engine/words.js';
import { cleanSource } from './decode.js';
import { excerpt, KitError, lineAt } from './error.js';
import { splitKit } from './front-matter.js';
import { FIELD_KINDS } from './keys.js';
import {
  EMPTY_KIT,
  type Kit,
  KIT_LIMITS,
  type KitCard,
  type KitDeck,
  type KitDeckCard,
  type KitField,
  type KitRoll,
  type KitTable,
} from './kit.js';
import { withAnyValues } from './rolls.js';
import { titleOf } from './title.js';
import { totalsFit } from './totals.js';
import { checkCount, NO, Part, readText, unread, type Value, YES } from './values.js';
import { readYaml } from './yaml.js';

export { KitError };

/** `4`, `2-5`, `2 to 5 players`, `[2, 5]`, `3+` or `3 or more`. */
const PLAYERS =
  /^(\d+)(?: ?(?:-+|~|ー|,|\.\.|to|or|a) ?(\d+)| ?(\+|or more|o más|人以上))?(?: ?\p{L}+)?$/iu;

function readPlayers(kit: Part): Kit['players'] {
  const most = KIT_LIMITS.players;
  const value = kit.get('players');
  if (value?.kind === 'map') {
    const range = new Part(value);
    const min = range.number('min', 1, most) ?? 1;
    return { min, max: range.number('max', min, most) ?? most };
  }
  const word = kit.word('players');
  if (word === undefined || /^any\b/i.test(word)) return EMPTY_KIT.players;
  const [, first, last, orMore] = PLAYERS.exec(word) ?? [];
  const [min, max] = [Number(first), orMore ? most : Number(last ?? first)];
  if (min >= 1 && min <= max && max <= most) return { min, max };
  throw new KitError(
    () =>
      t('“players” must be like 4, 2-5 or 3+, and from 1 to {most}, not “{text}”.', {
        most,
        text: excerpt(word),
      }),
    kit.lineOf('players'),
  );
}

function readField(value: Value): KitField {
  const field = new Part(value, value.kind === 'text' ? 'text' : undefined);
  const [kind, another] = FIELD_KINDS.filter((each) => field.has(each));
  if (!kind || another) refuseField(another ? field.lineOf(another) : value.line);
  const label = field.text(kind, 'name');
  const secret = field.flag('secret');
  if (kind === 'text') return { kind, label, text: field.text('start', 'text'), secret };
  if (kind === 'counter') {
    const most = KIT_LIMITS.counter;
    const max = field.number('max', 1, most);
    const start = field.number('start', -most, max ?? most) ?? 0;
    return { kind, label, start, ...(max !== undefined && { max }), secret };
  }
  const max = field.number('max', 1, KIT_LIMITS.segments) ?? field.missing('max');
  return { kind, label, start: field.number('start', 0, max) ?? 0, max, secret };
}

function refuseField(line: number): never {
  throw new KitError(
    () =>
      t('Each field begins with a dash and one of {kinds}.', { kinds: list(FIELD_KINDS, 'or') }),
    line,
  );
}

function readCard(value: Value): KitCard {
  const card = new Part(value, 'title');
  const title = card.name('title');
  const text = card.text('text', 'text');
  const fields = card.items('fields', KIT_LIMITS.fields - Number(text !== '')).map(readField);
  const seenBy = card.choice('seenBy', [
    ['everyone', ['everyone', 'all']],
    ['gm', ['gm']],
  ]);
  return {
    title,
    fields: text === '' ? fields : [{ kind: 'text', label: '', text, secret: false }, ...fields],
    seenBy: card.flag('secret') ? 'gm' : (seenBy ?? 'everyone'),
  };
}

function readDeckCard(card: Part): KitDeckCard {
  return { title: card.name('title'), text: card.text('text', 'text') };
}

function readDeckCards(deck: Part): KitDeck['cards'] {
  if (deck.get('cards')?.kind === 'text' && deck.word('cards')?.toLowerCase() === 'standard') {
    return 'standard';
  }
  const cards: KitDeckCard[] = [];
  for (const value of deck.items('cards', KIT_LIMITS.deckCards)) {
    const card = new Part(value, 'title');
    const copies = card.number('copies', 1, KIT_LIMITS.deckCards) ?? 1;
    cards.push(...Array<KitDeckCard>(copies).fill(readDeckCard(card)));
    checkCount('cards', cards.length, KIT_LIMITS.deckCards, value.line);
  }
  return cards;
}

function readJokers(deck: Part): number {
  const word = deck.word('jokers')?.toLowerCase() ?? 'no';
  if (YES.includes(word)) return 2;
  return NO.includes(word) ? 0 : (deck.number('jokers', 0, KIT_LIMITS.jokers) ?? 0);
}

function readDeck(value: Value): KitDeck {
  const deck = new Part(value, 'name');
  const name = deck.name('name');
  const cards = readDeckCards(deck);
  const fill = deck.get('fill');
  return {
    name,
    cards,
    jokers: cards === 'standard' ? readJokers(deck) : 0,
    deal: deck.number('deal', 0, KIT_LIMITS.deal) ?? 0,
    ...(fill && { fill: readDeckCard(new Part(fill, 'title')) }),
  };
}

function readTable(value: Value): KitTable {
  const table = new Part(value);
  const name = table.name('name');
  const entries = table
    .items('entries', KIT_LIMITS.entries)
    .map((entry) => readText(entry, 'entries', 'line'))
    .filter((entry) => entry !== '');
  return entries.length > 0 ? { name, entries } : table.missing('entries');
}

function readRoll(value: Value, sheet: readonly KitField[]): KitRoll {
  const roll = new Part(value, 'dice');
  const dice = roll.text('dice', 'line') || roll.missing('dice');
  const counters = sheet.filter(({ kind }) => kind !== 'text');
  const filled = withAnyValues(
    dice,
    counters.map(({ label }) => label),
  );
  try {
    parseRoll(filled);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const name = /[-+*] *(?!d[\d%f])(\p{L}+)/iu.exec(filled)?.[1];
    const cause = (): string =>
      name ? t('The sheet has no counter named “{name}”.', { name }) : error.tellIn(language());
    throw new KitError(cause, roll.lineOf('dice'));
  }
  const isNamed = roll.has('name') || roll.has('title');
  return { name: isNamed ? roll.name('name') : roll.text('dice', 'name'), dice };
}

function readRules(text: string, firstLine: number): string {
  const rules = text.trimEnd();
  if (rules.length > KIT_LIMITS.rules) {
    throw new KitError(
      () => t('The rules can have at most {most, number} characters.', { most: KIT_LIMITS.rules }),
      firstLine + lineAt(rules, KIT_LIMITS.rules) - 1,
    );
  }
  const lines = rules.split('\n').map((line) => line.trimEnd());
  return lines.join('\n').replace(/^\n+/, '');
}

export interface Inspection {
  readonly kit: Kit;
  /** The keys that mean nothing where they are, one of which may be a slip of the pen. */
  readonly ignored: readonly { readonly name: string; readonly line: number }[];
}

export function inspectKit(source: string | Uint8Array): Inspection {
  const parts = splitKit(cleanSource(source));
  const rules = readRules(parts.rules, parts.rulesLine);
  const frontMatter = readYaml(parts.frontMatter);
  const keys = new Part(frontMatter);
  const sheet = keys.items('sheet', KIT_LIMITS.fields).map(readField);
  const gm = keys.choice('gm', [
    ['yes', [...YES, 'required']],
    ['no', [...NO, 'none']],
    ['optional', ['optional', 'opcional']],
  ]);
  const kit: Kit = {
    title: keys.text('title', 'name') || titleOf(rules),
    tagline: keys.text('tagline', 'line'),
    author: keys.text('author', 'line'),
    licence: keys.text('licence', 'line'),
    players: readPlayers(keys),
    gm: gm ?? EMPTY_KIT.gm,
    sheet,
    cards: keys.items('cards', KIT_LIMITS.cards).map(readCard),
    decks: keys.items('decks', KIT_LIMITS.decks).map(readDeck),
    tables: keys.items('tables', KIT_LIMITS.tables).map(readTable),
    rolls: keys.items('rolls', KIT_LIMITS.rolls).map((roll) => readRoll(roll, sheet)),
    rules,
  };
  if (!totalsFit(kit.cards, kit.decks)) {
    throw new KitError(
      () => t('The front matter holds far more than a kit can.'),
      keys.lineOf(totalsFit([], kit.decks) ? 'cards' : 'decks'),
    );
  }
  return { kit, ignored: unread(frontMatter).map(({ name, line }) => ({ name, line })) };
}

/** Any text is a kit. Throws a `KitError` for front matter that is wrong, or past a limit. */
export function readKit(source: string | Uint8Array): Kit {
  return inspectKit(source).kit;
}
