// Cards, decks and answers in words, for the log and the Summary alike.
import { list, type Names, t } from '../../engine/index.js';
import { titleOf } from './names.js';
import type { CardField, Counter, Face, Reply } from './state.js';
import { tally } from './tally.js';

export function deckName(name: string): string {
  return name || t('Deck');
}

export function counterText({ value, max }: Pick<Counter, 'value' | 'max'>): string {
  return max === null
    ? t('{value, number}', { value })
    : t('{value, number} of {max, number}', { value, max });
}

function contentOf(field: CardField): string {
  switch (field.kind) {
    case 'text':
      return field.text.text;
    case 'picture':
      return t('(a picture)');
    case 'covered':
      return t('(secret)');
    default:
      return counterText(field);
  }
}

export function labelled(label: string, text: string): string {
  return label && text ? t('{label}: {text}', { label, text }) : label || text;
}

export function fieldText(field: CardField): string {
  return labelled(field.label.text, contentOf(field));
}

export function faceText(face: Face, title = titleOf(face)): string {
  return [title, ...face.fields.map(fieldText)].filter((text) => text).join(' · ');
}

/** A line for each answer, or for each choice of a vote. */
export function answerLines(
  choices: readonly string[],
  answers: readonly Reply[],
  names: Names,
): string[] {
  if (choices.length === 0) {
    return answers.map(({ seat, text }) =>
      labelled(seat ? names(seat) : '', text.text || t('(no answer)')),
    );
  }
  return tally(choices, answers).map(({ choice, votes, voters }) =>
    voters.length > 0
      ? t('{choice}: {votes, plural, one {# vote} other {# votes}} ({voters})', {
          choice,
          votes,
          voters: list(voters.map(names)),
        })
      : t('{choice}: {votes, plural, one {# vote} other {# votes}}', { choice, votes }),
  );
}
