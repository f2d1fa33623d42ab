import {
  list,
  type Names,
  rollText,
  type Section,
  type Seen,
  sentences,
  t,
} from '../../engine/index.js';
import { covered } from './face.js';
import { titleOf } from './names.js';
import type { Deck, OpenLayer, OpenTable, Question } from './state.js';
import { cardsOf, handOf, type SeenCard } from './view.js';
import { answerLines, deckName, faceText, fieldText, labelled } from './wording.js';

function tableLines({ scene, marker, players }: OpenLayer, names: Names): string[] {
  return [
    scene && t('Scene {number}: {title}', scene),
    players.length > 0
      ? t('Round the table: {players}.', { players: list(players.map(names)) })
      : null,
    marker && t('{name} has the turn marker.', { name: names(marker) }),
  ].filter((line) => line !== null);
}

function questionLines(question: Question, names: Names): string[] {
  const { asker, text, choices, asked, answered, answers } = question;
  const asking = t('{name} asks: {question}', { name: names(asker), question: text });
  if (answers) return [asking, ...answerLines(choices, answers, names)];
  const missing = asked.filter((seat) => !answered.includes(seat));
  return [
    asking,
    ...choices,
    t('Still to answer: {players}.', { players: list(missing.map(names)) }),
  ];
}

function headingOf({ face, sheet, owner }: SeenCard, names: Names): string {
  const title = face ? titleOf(face) : t('A hidden card');
  if (!owner) return title;
  const name = names(owner);
  return sheet && !face?.title.text ? name : t('{title} ({name})', { title, name });
}

function cardLine(card: SeenCard, names: Names): string {
  const heading = headingOf(card, names);
  return card.face && card.seenBy === 'everyone' ? faceText(covered(card.face), heading) : heading;
}

function secretLines(card: SeenCard, names: Names): string[] {
  if (!card.face) return [];
  const heading = headingOf(card, names);
  if (card.seenBy !== 'everyone') return [faceText(card.face, heading)];
  const secrets = card.face.fields.filter(({ secret, kind }) => secret && kind !== 'covered');
  return secrets.map((field) => `${heading} · ${fieldText(field)}`);
}

function deckLine({ name, left, discards, hands }: Deck, open: OpenLayer, names: Names): string {
  const top = discards.at(-1);
  const holding = [...open.players, 'gm' as const].map((seat) => {
    const count = hands[seat] ?? 0;
    return count > 0 && t('{name} holds {count}.', { name: names(seat), count });
  });
  return sentences([
    t('{deck}: {left} to draw, {discards} discarded.', {
      deck: deckName(name),
      left,
      discards: discards.length,
    }),
    top ? t('The top discard is “{title}”.', { title: titleOf(top) }) : undefined,
    ...holding,
  ]);
}

/** The rules are not in the state, so the server adds their section. */
export function describe(seen: Seen<OpenTable>, names: Names): Section[] {
  const { seat, open, own } = seen;
  const cards = cardsOf(seen);
  const backs = cards.map((card) => (card.seenBy === 'everyone' ? card : { ...card, face: null }));
  const lines = (sheets: boolean): string[] =>
    backs.filter(({ sheet }) => sheet === sheets).map((card) => cardLine(card, names));
  const sections: Section[] = [
    { title: t('At the table'), lines: tableLines(open, names) },
    { title: t('Question'), lines: open.question ? questionLines(open.question, names) : [] },
    { title: t('Sheets'), lines: lines(true) },
    { title: t('index^Cards'), lines: lines(false) },
    { title: t('Decks'), lines: open.decks.map((deck) => deckLine(deck, open, names)) },
    {
      title: t('Random tables'),
      lines: open.tables.map(({ name, entries, last }) =>
        labelled(name, entries[last ?? -1] ?? ''),
      ),
    },
    { title: t('Saved rolls'), lines: open.rolls.map(({ name, dice }) => labelled(name, dice)) },
    {
      title: t('Your hand'),
      lines: handOf(seen).flatMap(({ face }) => (face ? faceText(face) : [])),
      secret: true,
    },
    {
      title: t('Your secrets'),
      lines: [
        ...cards.flatMap((card) => secretLines(card, names)),
        ...(seat && own ? own.rolls.map(({ rolled }) => rollText(names(seat), rolled)) : []),
      ],
      secret: true,
    },
  ];
  return sections.filter((section) => section.lines.length > 0);
}
