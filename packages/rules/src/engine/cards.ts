import type { Game, Section, Seen, Shape } from './game.js';
import { t } from './messages.js';
import type { Names, SeatId } from './seats.js';

export interface CardCounter {
  readonly label: string;
  readonly value: number;
  /** Boxes and clocks need it. */
  readonly max?: number;
  /** The default is `number`. */
  readonly look?: 'number' | 'boxes' | 'clock';
}

/** An index card on the stage of a game that has no browser code. */
export interface Card {
  readonly title: string;
  readonly text?: string;
  readonly counters?: readonly CardCounter[];
  /** Whose it is. It has that seat's name and colour. */
  readonly owner?: SeatId;
  /** It is a sealed envelope. Its text and counters are not sent. */
  readonly faceDown?: boolean;
  /** This viewer sees what others do not, so it is marked, and is read out only on request. */
  readonly secret?: boolean;
  /** Cards with the same `id` are one card, which is seen to change. The default is its owner and title. */
  readonly id?: string;
}

function counterInWords({ label, value, max }: CardCounter): string {
  return max === undefined
    ? t('{label}: {value, number}', { label, value })
    : t('{label}: {value, number} of {max, number}', { label, value, max });
}

function sectionOf(given: Card, names: Names): Section {
  // Only what the page draws is sent, whatever else the game left on the object.
  const { title, owner, faceDown } = given;
  const id = given.id ?? `${owner ?? ''} ${title}`;
  const name = owner && names(owner);
  const heading = name && name !== title ? t('{name}: {title}', { name, title }) : title;
  const back = { id, title, ...(owner && { owner }) };
  if (faceDown) return { title: heading, lines: [t('Face down')], card: { ...back, faceDown } };

  const text = given.text ?? '';
  const counters = (given.counters ?? []).map(({ label, value, max, look = 'number' }) => ({
    label,
    value,
    look,
    ...(max !== undefined && { max }),
  }));
  const lines = [...text.split('\n').filter(Boolean), ...counters.map(counterInWords)];
  const card = { ...back, text, counters };
  return given.secret
    ? { title, lines, secret: true, card: { ...card, secret: true } }
    : { title: heading, lines, card };
}

/** The table as one viewer has it: what the game describes, and then a section for each of its cards. */
export function summarize<S extends Shape>(game: Game<S>, seen: Seen<S>, names: Names): Section[] {
  const cards = game.cards?.(seen, names) ?? [];
  return [...(game.describe?.(seen, names) ?? []), ...cards.map((card) => sectionOf(card, names))];
}
