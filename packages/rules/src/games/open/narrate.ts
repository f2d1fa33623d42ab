import { type Gist, type Names, type Sentence, t } from '../../engine/index.js';
import type { OpenEvent, OwnEvent } from './events.js';
import { called, titleOf } from './names.js';
import { answerLines, counterText, deckName, faceText, fieldText } from './wording.js';

type Told = OpenEvent | OwnEvent;

/** A card's own words follow the sentence, so that nothing typed in them can pass for part of it. */
function quoting(sentence: string, ...texts: string[]): string {
  return [sentence, ...texts].filter((text) => text).join('\n');
}

function ofCard(event: Extract<OpenEvent, { card: { title: unknown } }>, names: Names): string {
  const [name, card] = [names(event.seat), called(event.card, names)];
  switch (event.type) {
    case 'card-added':
      return event.seenBy === 'everyone'
        ? t('{name} adds {card}.', { name, card })
        : t('{name} adds a hidden card.', { name });
    case 'card-edited':
      return t('{name} changes {card}.', { name, card });
    case 'counted': {
      const [label, value] = [event.field.label.text, counterText(event.field)];
      return label
        ? t('{name} sets {label} on {card} to {value}.', { name, label, card, value })
        : t('{name} sets {card} to {value}.', { name, card, value });
    }
    case 'revealed':
      return quoting(
        event.played
          ? t('{name} plays {card}.', { name, card })
          : t('{name} reveals {card}.', { name, card }),
        event.text.text,
      );
    case 'field-revealed':
      return quoting(
        t('{name} reveals a secret on {card}.', { name, card }),
        fieldText(event.field),
      );
    case 'hidden':
      return t('{name} lays {card} face down.', { name, card });
    case 'given':
      if (event.to === null) return t('{name} puts {card} in the middle.', { name, card });
      if (event.to === event.seat) return t('{name} takes {card}.', { name, card });
      return t('{name} gives {card} to {other}.', { name, card, other: names(event.to) });
    case 'removed':
      if (event.how === 'discarded') return t('{name} discards {card}.', { name, card });
      if (event.how === 'returned')
        return t('{name} shuffles {card} back into its deck.', { name, card });
      return t('{name} removes {card}.', { name, card });
    case 'turned-up':
      return quoting(
        t('{name} draws {card} from {deck}.', { name, card, deck: deckName(event.name) }),
        event.text.text,
      );
  }
}

function ofDraw(
  { seat, to, count, name: title }: Extract<OpenEvent, { type: 'drawn' }>,
  names: Names,
): string {
  const [name, deck] = [names(seat), deckName(title)];
  if (to === null) {
    return t('{name} lays {count, plural, one {a card} other {# cards}} from {deck} face down.', {
      name,
      count,
      deck,
    });
  }
  if (to === seat) {
    return t('{name} draws {count, plural, one {a card} other {# cards}} from {deck}.', {
      name,
      count,
      deck,
    });
  }
  return t('{name} deals {other} {count, plural, one {a card} other {# cards}} from {deck}.', {
    name,
    other: names(to),
    count,
    deck,
  });
}

function ofMarker(
  { seat, to, random }: Extract<OpenEvent, { type: 'marker-passed' }>,
  names: Names,
): string {
  const name = names(seat);
  if (to === null) return t('{name} puts the turn marker away.', { name });
  if (random) return t('Chance gives the turn marker to {other}.', { other: names(to) });
  if (to === seat) return t('{name} takes the turn marker.', { name });
  return t('{name} passes the turn marker to {other}.', { name, other: names(to) });
}

export function narrate(event: Told, names: Names): Sentence | undefined {
  switch (event.type) {
    case 'card-added':
    case 'card-edited':
    case 'counted':
    case 'revealed':
    case 'field-revealed':
    case 'hidden':
    case 'given':
    case 'removed':
    case 'turned-up':
      return ofCard(event, names);
    case 'shown':
      return event.to === event.seat
        ? t('{name} peeks at a card.', { name: names(event.seat) })
        : t('{name} shows {other} a card.', { name: names(event.seat), other: names(event.to) });
    case 'seen':
      return quoting(t('You see this card:'), faceText(event.face));
    case 'taken':
      return t('You now hold “{title}”.', { title: titleOf(event.card.face) });
    case 'sheets-changed':
      return t('{name} changes everyone’s sheet.', { name: names(event.seat) });
    case 'deck-added':
      return event.seat
        ? t('{name} adds a deck: {deck}.', {
            name: names(event.seat),
            deck: deckName(event.deck.name),
          })
        : undefined;
    case 'card-written':
      return t('{name} writes a card into {deck}.', {
        name: names(event.seat),
        deck: deckName(event.name),
      });
    case 'drawn':
      return ofDraw(event, names);
    case 'dealt':
      return t('Each player is dealt {count, plural, one {a card} other {# cards}} from {deck}.', {
        count: event.count,
        deck: deckName(event.name),
      });
    case 'shuffled':
      return t('{name} shuffles {deck}.', { name: names(event.seat), deck: deckName(event.name) });
    case 'table-added':
      return event.seat
        ? t('{name} adds a random table: {table}.', {
            name: names(event.seat),
            table: event.table.name,
          })
        : undefined;
    case 'table-rolled':
      return t('{name} rolls on {table}: {entry}', {
        name: names(event.seat),
        table: event.name,
        entry: event.entry,
      });
    case 'roll-saved':
      return event.seat
        ? t('{name} saves a roll: {roll}.', {
            name: names(event.seat),
            roll: event.roll.name || event.roll.dice,
          })
        : undefined;
    case 'put-away':
      return event.name
        ? t('{name} puts “{title}” away.', { name: names(event.seat), title: event.name })
        : undefined;
    case 'asked':
      return t('{name} asks: {question}', {
        name: names(event.question.asker),
        question: event.question.text,
      });
    case 'answered':
      return t('{name} has answered.', { name: names(event.seat) });
    case 'answers-opened':
      if (event.answers.length === 0) return t('The question is closed, with no answers.');
      return quoting(
        t('The answers are opened.'),
        ...answerLines(event.choices, event.answers, names),
      );
    case 'marker-passed':
      return ofMarker(event, names);
    case 'scene-started':
      return { heading: event.title };
    case 'ended':
      return t('{name} ends the game.', { name: names(event.seat) });
    default:
      return undefined;
  }
}

/**
 * What comes to light stands alone, and is in the tale. All else is housekeeping: a run of it folds
 * into its last sentence, and the tale leaves it out.
 */
export function gist(event: Told): Gist | undefined {
  switch (event.type) {
    case 'scene-started':
      return { text: event.title };
    case 'revealed':
    case 'field-revealed':
    case 'turned-up':
    case 'seen':
    case 'table-rolled':
    case 'asked':
    case 'answers-opened':
      return { alone: true };
    default:
      return undefined;
  }
}
