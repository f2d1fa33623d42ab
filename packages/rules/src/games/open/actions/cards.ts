import { type Move, type SeatId, t } from '../../../engine/index.js';
import { BLANK, covered, isBlank, newFace, plainText, writing } from '../face.js';
import {
  lay,
  lift,
  moveTo,
  nameOf,
  type Place,
  putInHand,
  type Table,
  type WholeCard,
  wholeCard,
} from '../placing.js';
import { type CardField, COUNTER_KINDS, SEEN_BY, type SeenBy } from '../state.js';
import {
  cardOf,
  hasSecretFields,
  mayHandle,
  mayMove,
  mayRemove,
  mayReveal,
  type SeenCard,
} from '../view.js';
import { aboutCard, type Action, noRoomFor, notYours, seatIn, type View } from './action.js';
import { discard, returnToDeck } from './decks.js';
import { counterIn, tooManySegments } from './new-field.js';
import { addToSheets, objectionToSharing } from './sheets.js';

function fieldsIn(move: Move): CardField[] {
  const [text, picture] = [move.sealed('text'), move.sealed('picture')];
  const kind = move.one('counter', ['none', ...COUNTER_KINDS]);
  const others: CardField[] = [];
  if (!isBlank(picture))
    others.push({ kind: 'picture', id: 0, label: BLANK, secret: false, picture });
  if (kind !== 'none') others.push(counterIn(move, kind, false));
  return isBlank(text) && others.length > 0 ? others : [writing(BLANK, text), ...others];
}

function isEmpty(move: Move): boolean {
  const texts = ['title', 'text', 'picture'].map((name) => move.sealed(name));
  return texts.every(isBlank) && move.text('counter') === 'none';
}

function sheetFieldsIn(move: Move): CardField[] {
  const secret = move.text('seenBy') !== 'everyone';
  return fieldsIn(move).map((field) => {
    const label = isBlank(field.label) ? move.sealed('title') : field.label;
    return { ...field, label, secret };
  });
}

export const addCard: Action = {
  objection({ open }, move) {
    if (isEmpty(move)) return t('A card needs a title, some text, a counter or a picture.');
    const refusal = tooManySegments(move, move.text('counter'));
    if (move.text('to') !== 'each') return refusal ?? noRoomFor(1, open);
    return refusal ?? objectionToSharing(open, sheetFieldsIn(move));
  },
  decide(turn, move) {
    const { seat } = move;
    if (move.text('to') === 'each') return addToSheets(turn, seat, sheetFieldsIn(move));
    const seenBy = move.one('seenBy', SEEN_BY);
    const to = seatIn(turn.open, move, 'to');
    const owner = to ?? (seenBy === 'gm' || seenBy === 'me' ? seat : null);
    const card = lay(turn, newFace(move.sealed('title'), fieldsIn(move)), { owner, seenBy });
    turn.emit({ type: 'card-added', seat, card: nameOf(card), seenBy });
    if (to && to !== seat) turn.emit({ type: 'given', seat, card: nameOf(card), to });
  },
};

function cardIn(turn: Table, move: Move): WholeCard {
  return wholeCard(turn, move.seat, move.number('card'));
}

function roomForPlay(card: SeenCard | undefined, { open }: View): string | undefined {
  return noRoomFor(card?.inHand ? 1 : 0, open);
}

export const reveal: Action = {
  objection: (seen, move) => roomForPlay(cardOf(seen, move.number('card')), seen),
  decide(turn, move) {
    const hidden = cardIn(turn, move);
    const card = moveTo(turn, hidden, { owner: hidden.owner, seenBy: 'everyone' });
    const [text, played] = [plainText(card.face), hidden.inHand];
    turn.emit({ type: 'revealed', seat: move.seat, card: nameOf(card), text, played });
  },
};

export const turnOver: Action = {
  objection: aboutCard((card, seen) => {
    if (card.seenBy === 'everyone') return t('That card is face up already.');
    return mayReveal(seen.seat, card) ? roomForPlay(card, seen) : notYours();
  }),
  decide: reveal.decide,
};

function whyImmovable(card: SeenCard, seat: SeatId): string | undefined {
  if (card.sheet) return t('A sheet stays with its player, where everyone sees it.');
  return mayMove(seat, card) ? undefined : notYours();
}

export const hide: Action = {
  objection: aboutCard((card, seen) => whyImmovable(card, seen.seat) ?? roomForPlay(card, seen)),
  decide(turn, move) {
    const before = cardIn(turn, move);
    const seenBy = move.one('seenBy', SEEN_BY);
    const owner = seenBy === 'nobody' ? before.owner : move.seat;
    const card = moveTo(turn, before, { owner, seenBy });
    turn.emit({ type: 'hidden', seat: move.seat, card: { ...nameOf(before), id: card.id } });
  },
};

export const show: Action = {
  objection: aboutCard((card, { seat }) => (mayHandle(seat, card) ? undefined : notYours())),
  decide(turn, move) {
    const card = cardIn(turn, move);
    const to = seatIn(turn.open, move, 'to') ?? move.seat;
    turn.emit({ type: 'shown', seat: move.seat, to });
    turn.tell(to, { type: 'seen', face: to === move.seat ? card.face : covered(card.face) });
  },
};

/** A hidden card that nobody owns lies face down. */
function placeFor(seenBy: SeenBy, owner: SeatId | null): Place {
  return { owner, seenBy: owner === null && seenBy !== 'everyone' ? 'nobody' : seenBy };
}

export const give: Action = {
  objection: aboutCard((card, seen, move) => {
    const refusal = whyImmovable(card, seen.seat);
    if (refusal || move.text('to') !== 'table') return refusal;
    if (card.seenBy === 'everyone' && hasSecretFields(card.face)) {
      return t('A card with a secret field needs an owner. Reveal the field first.');
    }
    return roomForPlay(card, seen);
  }),
  decide(turn, move) {
    const card = cardIn(turn, move);
    const to = seatIn(turn.open, move, 'to');
    turn.emit({ type: 'given', seat: move.seat, card: nameOf(card), to });
    if (to && card.deck !== null) {
      lift(turn, card);
      putInHand(turn, to, card.deck, card.face);
    } else {
      moveTo(turn, card, placeFor(card.seenBy, to));
    }
  },
};

export const remove: Action = {
  objection: aboutCard((card, { seat }) => (mayRemove(seat, card) ? undefined : notYours())),
  decide(turn, move) {
    const card = cardIn(turn, move);
    const how = card.deck === null ? 'gone' : move.text('to') === 'deck' ? 'returned' : 'discarded';
    turn.emit({ type: 'removed', seat: move.seat, card: nameOf(card), how });
    if (how === 'gone') lift(turn, card);
    else if (how === 'returned') returnToDeck(turn, card);
    else discard(turn, card);
  },
};
