import { type Character, type Names, type SeatId, TEXT_LIMITS } from '../../engine/index.js';
import type { View } from './actions/action.js';
import { itemAt } from './shelf.js';
import type { CardField, Face, OpenLayer } from './state.js';
import { fieldText } from './wording.js';

/** The label of a sheet's name, as kits in the table's languages write it. */
const NAME_LABEL =
  /^(?:(?:character(?:[’']s)? |your )?name|(?:tu )?nombre|名前|キャラクター名)[:：?]?$/iu;

function sheetOf(open: OpenLayer, seat: SeatId): Face | undefined {
  const id = open.sheets[seat];
  return id === undefined ? undefined : itemAt(open.faces, id);
}

function isName({ kind, label }: CardField): boolean {
  return kind === 'text' && NAME_LABEL.test(label.text);
}

/** Whom a sheet is of: what is in its Name field, or else its title. It is empty until there is either. */
export function nameOn({ title, fields }: Face): string {
  const field = fields.find(isName);
  const written = (field?.kind === 'text' && field.text.text) || title.text;
  const [line = ''] = written.split('\n', 1);
  return [...line.replace(/\s+/g, ' ')].slice(0, TEXT_LIMITS.name.characters).join('').trim();
}

export function characters({ seat, open }: View): string[] {
  const sheet = sheetOf(open, seat);
  const name = sheet && nameOn(sheet);
  return name ? [name] : [];
}

function isDetail(field: CardField): boolean {
  if (field.kind === 'text') return field.text.text !== '' && !isName(field);
  return field.kind !== 'covered' && field.kind !== 'picture';
}

/** A sheet that has words on it, but no name, goes by its player's. */
export function cast(open: OpenLayer, names: Names): Character[] {
  return open.players.flatMap((seat) => {
    const sheet = sheetOf(open, seat);
    if (!sheet) return [];
    const details = sheet.fields.filter(isDetail);
    const name = nameOn(sheet) || (details.some(({ kind }) => kind === 'text') && names(seat));
    return name ? { name, seat, details: details.map(fieldText) } : [];
  });
}
