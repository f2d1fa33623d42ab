// The open table's cards, decks and questions as the plain things that a `CardTable` draws.
import type { Names, SeatId } from '@tiny-tables/rules/engine/index';
import { t } from '@tiny-tables/rules/engine/messages';
import { list } from '@tiny-tables/rules/engine/words';
import { nameOn } from '@tiny-tables/rules/games/open/characters';
import { titleOf } from '@tiny-tables/rules/games/open/names';
import type {
  CardField,
  Deck,
  Face,
  OpenTable,
  Question,
  RandomTable,
  SecretRoll,
} from '@tiny-tables/rules/games/open/state';
import { tally } from '@tiny-tables/rules/games/open/tally';
import type { SeenCard } from '@tiny-tables/rules/games/open/view';
import { deckName } from '@tiny-tables/rules/games/open/wording';
import { lookOf } from '@tiny-tables/rules/record/story-speakers';
import type * as Plain from '../../stage/cards/tabletop.js';
import type { Frame } from '../../stage/contract.js';

export type OpenFrame = Frame<OpenTable>;

const RANKS: Readonly<Record<number, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

function colourOf(seat: SeatId): string {
  return lookOf({ by: seat, speaker: '' }).colour.light;
}

export function lineOf(field: CardField, steps = false): Plain.Line {
  const { id, secret } = field;
  const label = field.label.text;
  switch (field.kind) {
    case 'text':
      return { kind: 'text', label, secret, text: field.text.text };
    case 'picture':
      return { kind: 'picture', label, secret, picture: field.picture.text };
    case 'covered':
      return { kind: 'covered', label };
    default: {
      const { kind, value, max } = field;
      const look = kind === 'counter' ? 'number' : kind;
      return {
        kind: 'counter',
        key: `${id}`,
        label,
        secret,
        look,
        value,
        max: max ?? undefined,
        steps,
      };
    }
  }
}

function faceOf(face: Face): Plain.Face {
  const { pip, fields } = face;
  const title = titleOf(face);
  if (!pip) {
    const lines = fields.map((field) => lineOf(field));
    const text = lines.flatMap((line) => (line.kind === 'text' ? line.text : [])).join('\n');
    return { kind: 'written', title, text };
  }
  if (pip.suit === 'joker') return { kind: 'joker', title };
  return { kind: 'suited', title, suit: pip.suit, rank: RANKS[pip.rank] ?? `${pip.rank}` };
}

/** Who sees a card that this viewer does, unless everyone does. */
export function secrecyOf(card: SeenCard, { view, names }: OpenFrame): string | undefined {
  const { seenBy, owner, face } = card;
  if (seenBy === 'everyone' || !face) return undefined;
  if (owner === null || seenBy === 'nobody') return t('Face down');
  const withGm = seenBy === 'gm' && owner !== 'gm' && view.open.gm;
  if (owner === view.seat) return withGm ? t('You and the GM') : t('Only you');
  const name = names(owner);
  return withGm ? t('{name} and the GM', { name }) : t('Only {name}', { name });
}

export function nameOfCard(card: SeenCard, names: Names): string {
  const { face, sheet, owner } = card;
  if (!face) return card.deck === null ? t('A sealed card') : t('A face-down card');
  if (sheet && owner) return nameOn(face) || names(owner);
  if (face.title.text || face.pip) return titleOf(face);
  const [first] = face.fields;
  if (first?.kind === 'picture') return t('Picture');
  return first && 'value' in first ? t('Counter') : t('card^Note');
}

export function indexCard(card: SeenCard, frame: OpenFrame, steps: boolean): Plain.IndexCard {
  const { id, owner, face } = card;
  const title = nameOfCard(card, frame.names);
  const lines = face?.fields.map((field) => lineOf(field, steps)) ?? [];
  const note = owner === null ? undefined : frame.names(owner);
  // A sheet's name is its title already, and its blanks are of use only to its player.
  const isNeedless = (line: Plain.Line): boolean =>
    line.kind === 'text' && (line.text === title || (!line.text && owner !== frame.view.seat));
  return {
    kind: 'index',
    key: `${id}`,
    title,
    note: note === title ? undefined : note,
    colour: owner === null ? undefined : colourOf(owner),
    lines: lines.filter((line) => !(card.sheet && isNeedless(line))),
    secrecy: secrecyOf(card, frame),
    faceDown: !face,
  };
}

export function playingCard(card: SeenCard, frame: OpenFrame): Plain.PlayingCard {
  const { id, deck, face, inHand } = card;
  const by = inHand ? null : (card.owner ?? card.from);
  return {
    kind: 'playing',
    key: `${id}`,
    from: card.from ?? `${deck}`,
    back: frame.view.open.decks.findIndex((each) => each.id === deck),
    face: face ? faceOf(face) : undefined,
    secrecy: inHand ? undefined : secrecyOf(card, frame),
    note: by === null ? undefined : frame.names(by),
  };
}

export function piles({ id, name, left, discards }: Deck, back: number): Plain.Pile[] {
  const deck = { kind: 'pile', key: `${id}`, title: deckName(name), count: left, back } as const;
  if (discards.length === 0) return [deck];
  const top = discards.at(-1);
  const face = top ? faceOf(top) : undefined;
  const title = t('Discards');
  return [deck, { ...deck, key: `${id} discards`, title, count: discards.length, top: face }];
}

export function randomTable({ id, name, entries, last, rolled }: RandomTable): Plain.IndexCard {
  const text = last === null ? '' : (entries[last] ?? '');
  return {
    kind: 'index',
    key: `${id}`,
    side: rolled,
    paper: 'chance',
    colour: '#24618a',
    note: t('Random table'),
    title: name,
    lines: [{ kind: 'text', label: '', text }],
  };
}

export function secretRoll({ id, rolled }: SecretRoll): Plain.IndexCard {
  const totals = rolled.totals ?? [rolled.total];
  return {
    kind: 'index',
    key: `${id}`,
    secrecy: t('Secret roll'),
    note: rolled.label,
    title: t('{label}: {text}', { label: rolled.notation, text: totals.join(', ') }),
    lines: [],
  };
}

function answersTo({ choices, asked, answered, answers }: Question, names: Names): Plain.Line[] {
  const boxes = (label: string, value: number, key: string): Plain.Line => {
    return { kind: 'counter', look: 'boxes', key, label, value, max: asked.length };
  };
  if (!answers) return [boxes(t('Sealed answers'), answered.length, 'answered')];
  if (choices.length > 0) {
    return tally(choices, answers).map(({ choice, votes, voters }) => {
      const text = list(voters.map(names));
      return boxes(text ? t('{label}: {text}', { label: choice, text }) : choice, votes, choice);
    });
  }
  return answers.map(({ seat, text }) => ({
    kind: 'text',
    label: seat ? names(seat) : '',
    text: text.text || t('(no answer)'),
  }));
}

export function questionCard(question: Question, names: Names): Plain.IndexCard {
  const name = names(question.asker);
  return {
    kind: 'index',
    key: `${question.id}`,
    side: question.answers ? 1 : 0,
    paper: 'question',
    colour: '#7a4a08',
    note:
      question.choices.length > 0 ? t('{name} calls a vote', { name }) : t('{name} asks', { name }),
    title: question.text,
    lines: answersTo(question, names),
  };
}
