import { type Move, must, t } from '../../../engine/index.js';
import type { FaceEvent } from '../events.js';
import { clamped, fieldOf, isBlank, isCounter, writing } from '../face.js';
import { EVERY_SHEET } from '../limits.js';
import { change, moveTo, nameOf, type Table, type WholeCard, wholeCard } from '../placing.js';
import { type CardField, COUNTER_KINDS, type Face, type Writing } from '../state.js';
import { mayEdit, mayHandle, type SeenCard } from '../view.js';
import { aboutCard, type Action, isYes, notYours, type View } from './action.js';

import { counterIn, maxIn, tooManyFields, tooManySegments } from './new-field.js';
import { addToSheets, changeOnSheets, objectionToSharing } from './sheets.js';

type Objection = (seen: View, move: Move) => string | undefined;

function aboutFace(
  objection: (face: Face, move: Move, card: SeenCard) => string | undefined,
): Objection {
  return aboutCard((card, { seat }, move) => {
    if (card.face && mayEdit(seat, card)) return objection(card.face, move, card);
    return t('You can change only a card that you see on the table.');
  });
}

function noField(): string {
  return t('That field is no longer there.');
}

function aboutField(
  objection: (field: CardField, move: Move, face: Face) => string | undefined,
): Objection {
  return aboutFace((face, move) => {
    const field = fieldOf(face, move.number('field'));
    if (!field) return noField();
    return field.kind === 'covered' ? notYours() : objection(field, move, face);
  });
}

function isForSheets(move: Move): boolean {
  return move.number('card') === EVERY_SHEET;
}

function sharedField({ open }: Pick<View, 'open'>, move: Move): CardField | undefined {
  return fieldOf({ fields: open.sheet }, move.number('field'));
}

function targetOf(turn: Table, move: Move): { card: WholeCard; field: CardField } {
  const card = wholeCard(turn, move.seat, move.number('card'));
  return { card, field: must(fieldOf(card.face, move.number('field')), 'that field') };
}

/** Makes a change, and tells the log of it unless it is of a secret. */
function edited(turn: Table, move: Move, before: WholeCard, event: FaceEvent): void {
  const card = change(turn, before, event);
  const isSecret = card.seenBy !== 'everyone' || (event.type === 'field-set' && event.field.secret);
  if (!isSecret) turn.emit({ type: 'card-edited', seat: move.seat, card: nameOf(card) });
}

function setField(turn: Table, move: Move, card: WholeCard, field: CardField): void {
  edited(turn, move, card, { type: 'field-set', card: card.id, field });
}

function newFieldIn(move: Move): CardField {
  const kind = move.one('kind', ['text', 'picture', ...COUNTER_KINDS]);
  const [label, secret] = [move.sealed('label'), isYes(move, 'secret')];
  if (kind === 'text') return writing(label, move.sealed('text'), secret);
  if (kind === 'picture') return { kind, id: 0, label, secret, picture: move.sealed('picture') };
  return counterIn(move, kind, secret);
}

export const addField: Action = {
  objection(seen, move) {
    const [kind, secret] = [move.text('kind'), isYes(move, 'secret')];
    if (kind === 'picture' && isBlank(move.sealed('picture'))) return t('Choose a picture first.');
    const refusal = tooManySegments(move, kind);
    if (refusal) return refusal;
    if (isForSheets(move)) return objectionToSharing(seen.open, [newFieldIn(move)]);
    return aboutFace(({ fields }, _, { owner }) => {
      if (secret && owner !== null && owner !== seen.seat) return notYours();
      // Taking a card as one's own would uncover the secrets that it has already.
      if (secret && fields.some((field) => field.kind === 'covered')) return notYours();
      return tooManyFields(fields.length + 1);
    })(seen, move);
  },
  decide(turn, move) {
    const field = newFieldIn(move);
    if (isForSheets(move)) return addToSheets(turn, move.seat, [field]);
    let card = wholeCard(turn, move.seat, move.number('card'));
    if (field.secret && card.owner === null) {
      card = moveTo(turn, card, { owner: move.seat, seenBy: card.seenBy });
    }
    setField(turn, move, card, { ...field, id: card.face.nextField });
  },
};

/** Someone else has written there since `base`. A move without one may not have seen another's words. */
function isCrossed(
  move: Move,
  { revision, writer = move.seat }: Pick<Writing, 'revision' | 'writer'>,
): boolean {
  const base = move.number('base');
  return base >= 0 ? base !== revision : writer !== move.seat;
}

export const edit: Action = {
  objection: aboutField((field, move, { fields }) => {
    if (field.kind !== 'text') return noField();
    return isCrossed(move, field) ? tooManyFields(fields.length + 1) : undefined;
  }),
  decide(turn, move) {
    const { card, field } = targetOf(turn, move);
    if (field.kind !== 'text') return;
    const written = { ...field, text: move.sealed('text'), writer: move.seat };
    if (!isCrossed(move, field)) {
      setField(turn, move, card, { ...written, revision: field.revision + 1 });
    } else if (!isBlank(written.text)) {
      // Sealed words cannot be merged here, so both are kept.
      setField(turn, move, card, { ...written, id: card.face.nextField, revision: 0 });
    }
  },
};

export const rename: Action = {
  objection: aboutFace((face, move) =>
    isCrossed(move, face)
      ? t('Someone has just changed that title. Look at it, and try again.')
      : undefined,
  ),
  decide(turn, move) {
    const card = wholeCard(turn, move.seat, move.number('card'));
    edited(turn, move, card, { type: 'title-set', card: card.id, title: move.sealed('title') });
  },
};

/** What the move leaves out stays as it is. */
function reshaped(field: CardField, move: Move): CardField {
  const label = isBlank(move.sealed('label')) ? field.label : move.sealed('label');
  if (!isCounter(field) || move.number('max') < 0) return { ...field, label };
  const resized = { ...field, label, max: maxIn(move, field.kind) };
  return { ...resized, value: clamped(resized, field.value), start: clamped(resized, field.start) };
}

export const editField: Action = {
  objection(seen, move) {
    if (!isForSheets(move))
      return aboutField(({ kind }) => tooManySegments(move, kind))(seen, move);
    const field = sharedField(seen, move);
    return field ? tooManySegments(move, field.kind) : noField();
  },
  decide(turn, move) {
    if (isForSheets(move)) {
      const shared = must(sharedField(turn, move), 'that field');
      return changeOnSheets(turn, move.seat, shared, (field) => reshaped(field, move));
    }
    const { card, field } = targetOf(turn, move);
    setField(turn, move, card, reshaped(field, move));
  },
};

export const removeField: Action = {
  objection(seen, move) {
    if (!isForSheets(move)) return aboutField(() => undefined)(seen, move);
    return sharedField(seen, move) ? undefined : noField();
  },
  decide(turn, move) {
    if (isForSheets(move)) {
      const shared = must(sharedField(turn, move), 'that field');
      return changeOnSheets(turn, move.seat, shared, () => null);
    }
    const { card, field } = targetOf(turn, move);
    edited(turn, move, card, { type: 'field-cut', card: card.id, field: field.id });
  },
};

export const count: Action = {
  objection: aboutField((field) => (isCounter(field) ? undefined : noField())),
  decide(turn, move) {
    const { card, field } = targetOf(turn, move);
    if (!isCounter(field)) return;
    const value = clamped(field, field.value + move.number('by'));
    if (value === field.value) return;
    change(turn, card, { type: 'field-set', card: card.id, field: { ...field, value } });
    if (card.seenBy !== 'everyone' || field.secret) return;
    const { id, label, max } = field;
    const counted = { field: { id, label, value, max }, by: value - field.value };
    turn.emit({ type: 'counted', seat: move.seat, card: nameOf(card), ...counted });
  },
};

export const revealField: Action = {
  objection: aboutCard((card, { seat }, move) => {
    const field = fieldOf(card.face, move.number('field'));
    if (!field || card.inHand) return noField();
    if (!field.secret) return t('That field is not secret.');
    return mayHandle(seat, card) ? undefined : notYours();
  }),
  decide(turn, move) {
    const { card, field: secret } = targetOf(turn, move);
    const field = { ...secret, secret: false };
    change(turn, card, { type: 'field-set', card: card.id, field });
    if (card.seenBy !== 'everyone') return;
    turn.emit({ type: 'field-revealed', seat: move.seat, card: nameOf(card), field });
  },
};
