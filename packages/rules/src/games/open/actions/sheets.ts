import { type SeatId, t } from '../../../engine/index.js';
import { BLANK, isBlank, newFace } from '../face.js';
import { change, lay, type Table, type WholeCard, wholeCard } from '../placing.js';
import { itemAt } from '../shelf.js';
import type { CardField, OpenLayer } from '../state.js';
import { tooManyFields } from './new-field.js';

export function giveSheet(turn: Table, seat: SeatId): void {
  const { sheet } = turn.open;
  if (sheet.length === 0) return;
  lay(turn, newFace(BLANK, sheet), { owner: seat, seenBy: 'everyone', sheet: true });
}

function sheetOf(turn: Table, seat: SeatId): WholeCard | undefined {
  const id = turn.open.sheets[seat];
  return id === undefined ? undefined : wholeCard(turn, seat, id);
}

/** Everyone has seen the labels of a sheet, so the proof has their words too, and they may be read. */
function isAlike(one: CardField, other: CardField): boolean {
  return one.label.text === other.label.text && (!isBlank(one.label) || one.kind === other.kind);
}

function lacking(had: readonly CardField[], fields: readonly CardField[]): CardField[] {
  return fields.filter((field) => !had.some((each) => isAlike(each, field)));
}

function sheetsTooFull(open: OpenLayer, fields: readonly CardField[]): string | undefined {
  const sheets = Object.values(open.sheets).map((id) => itemAt(open.faces, id ?? 0)?.fields ?? []);
  const sizes = [open.sheet, ...sheets].map((had) => had.length + lacking(had, fields).length);
  return tooManyFields(Math.max(...sizes));
}

/** Why these new fields cannot be added to every sheet. */
export function objectionToSharing(
  open: OpenLayer,
  fields: readonly CardField[],
): string | undefined {
  if (fields.some(({ kind }) => kind === 'picture'))
    return t('Add a picture to one sheet at a time.');
  // What every sheet starts with is known to all.
  if (fields.some((field) => field.secret && field.kind === 'text' && !isBlank(field.text))) {
    return t('Everyone would see this text. Add the field empty, and then write in it.');
  }
  if (lacking(open.sheet, fields).length < fields.length) {
    return t('The sheets have a field with that label already.');
  }
  return sheetsTooFull(open, fields);
}

/** Adds to every sheet those of the fields that it lacks. A player who has no sheet gets one. */
export function addToSheets(turn: Table, by: SeatId, fields: readonly CardField[]): void {
  const { sheet, players } = turn.open;
  const last = Math.max(0, ...sheet.map(({ id }) => id));
  const added = lacking(sheet, fields).map((field, place) => ({ ...field, id: last + 1 + place }));
  turn.emit({ type: 'sheet-set', fields: [...sheet, ...added] });
  for (const seat of players) {
    let card = sheetOf(turn, seat);
    if (!card) {
      giveSheet(turn, seat);
      continue;
    }
    for (const field of lacking(card.face.fields, fields)) {
      const numbered = { ...field, id: card.face.nextField };
      card = change(turn, card, { type: 'field-set', card: card.id, field: numbered });
    }
  }
  turn.emit({ type: 'sheets-changed', seat: by, labels: fields.map(({ label }) => label) });
}

/** Changes one of the fields that every sheet starts with, or removes it, on each sheet that has it. */
export function changeOnSheets(
  turn: Table,
  by: SeatId,
  shared: CardField,
  changed: (field: CardField) => CardField | null,
): void {
  const { sheet, players } = turn.open;
  const fields = sheet.flatMap((field) =>
    field.id === shared.id ? (changed(field) ?? []) : field,
  );
  turn.emit({ type: 'sheet-set', fields });
  for (const seat of players) {
    const card = sheetOf(turn, seat);
    const found = card?.face.fields.find((each) => isAlike(each, shared));
    if (!card || !found) continue;
    const field = changed(found);
    if (field) change(turn, card, { type: 'field-set', card: card.id, field });
    else change(turn, card, { type: 'field-cut', card: card.id, field: found.id });
  }
  turn.emit({ type: 'sheets-changed', seat: by, labels: [shared.label] });
}
