// What a GM brings besides the game: an adventure, handouts and pictures. It is stored beside the
// table, and the record says only who may have it.
import { createHash } from 'node:crypto';
import { type Picture, readPictureUrl } from '@tiny-tables/rules/adventure/index';
import {
  type Adventure,
  type Entry,
  type Game,
  GM,
  picturesIn,
  Refusal,
  type SeatId,
  t,
} from '@tiny-tables/rules/engine/index';
import type { Change } from './change.js';
import {
  hasGmSeat,
  type Person,
  seatOf,
  type ShownHandout,
  type StoredFile,
  type TableRecord,
  viewerOf,
} from './record.js';

export const ADVENTURE_TYPE = 'adventure';

/** A table, as far as a route outside its room knows it. */
interface Table {
  readonly record: TableRecord;
}

function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

export function jsonFile(id: string, type: string, value: object): StoredFile {
  const data = JSON.stringify(value);
  return { id, type, size: Buffer.byteLength(data), data };
}

/** Its id is its hash, so a game file names the very picture that was shown. */
export function pictureFile({ type, bytes }: Picture): StoredFile {
  return {
    id: sha256(bytes),
    type,
    size: bytes.length,
    data: Buffer.from(bytes).toString('base64'),
  };
}

/** An adventure as a table keeps it. */
export interface PackedAdventure {
  /** The id of its own file. */
  readonly file: string;
  /** Each picture is replaced by its id. */
  readonly script: Adventure;
  readonly files: readonly StoredFile[];
}

export function packAdventure(adventure: Adventure, keepPictures: boolean): PackedAdventure {
  const pictures: StoredFile[] = [];
  const handouts = adventure.handouts?.map(({ picture, ...rest }) => {
    if (picture === undefined || !keepPictures) return rest;
    const file = pictureFile(readPictureUrl(picture));
    pictures.push(file);
    return { ...rest, picture: file.id };
  });
  const script = { ...adventure, ...(handouts && { handouts }) };
  const file = sha256(JSON.stringify(script));
  return { file, script, files: [jsonFile(file, ADVENTURE_TYPE, script), ...pictures] };
}

export function picturesOf({ handouts = [] }: Adventure): string[] {
  return handouts.flatMap(({ picture }) => picture ?? []);
}

function gmOf({ seats }: TableRecord): string | null {
  return seats.find(({ id }) => id === GM)?.person ?? null;
}

/** Whose eyes the adventure is for: the GM's or, in a game without one, those of whoever brought it. */
export function readsAdventure(record: TableRecord, person: string): boolean {
  const { adventure, seats } = record;
  if (!adventure) return false;
  return person === (seats.some(({ id }) => id === GM) ? gmOf(record) : adventure.by);
}

/** In a game without a GM every seat has its own part in the script. */
export function isCued({ about }: Game, seat: SeatId): boolean {
  return !about.gm || seat === GM;
}

export function requireMayChooseAdventure(record: TableRecord, person: Person): void {
  if (record.header) throw new Refusal('started', t('The game has already started.'));
  const gm = gmOf(record);
  if (person.id === (gm ?? record.host.id)) return;
  throw gm === null
    ? new Refusal('not-host', () =>
        t('Only the host, {name}, can choose the adventure.', { name: record.host.name }),
      )
    : new Refusal('not-gm', t('Only the GM can choose the adventure.'));
}

/** A file leaves with whoever brought it, or anyone could sit down for a look at it. */
export function keepsAdventure(record: TableRecord): boolean {
  const { adventure, host, seats } = record;
  if (!adventure || adventure.id !== undefined || !seats.some(({ id }) => id === GM)) return true;
  return adventure.by === (gmOf(record) ?? host.id);
}

/** The GM or, in a game without one, the host and whoever brought the adventure. */
export function givesHandouts({ record }: Table, person: Person): boolean {
  if (hasGmSeat(record)) return gmOf(record) === person.id;
  return record.host.id === person.id || readsAdventure(record, person.id);
}

/** The seat from which someone shows a handout. Any seat may show everyone a picture. */
export function requireMayShow(table: Table, person: Person, isOpenPicture: boolean): SeatId {
  const seat = seatOf(table.record, person.id)?.id;
  if (seat && (isOpenPicture || givesHandouts(table, person))) return seat;
  throw hasGmSeat(table.record)
    ? new Refusal(
        'not-gm',
        t('Only the GM can show a handout. A player can show everyone a picture.'),
      )
    : new Refusal(
        'not-host',
        t('Only the host, from a seat, can show a handout. A player can show everyone a picture.'),
      );
}

function concerns({ by, to }: ShownHandout, seat: SeatId | undefined): boolean {
  return seat !== undefined && (by === seat || (to?.includes(seat) ?? false));
}

/** Those that a person's seat was shown, or gave. */
export function privateHandouts(record: TableRecord, person: string): ShownHandout[] {
  const seat = record.handouts && seatOf(record, person)?.id;
  return (record.handouts ?? []).filter((each) => each.to && concerns(each, seat));
}

/** A picture's file goes with the last handout that shows it, unless a move or the GM's adventure has it. */
export function isPictureInUse(
  { handouts = [], adventure, pictures }: TableRecord,
  id: string,
): boolean {
  if (pictures?.[id]) return true;
  return handouts.some(({ picture }) => picture === id) || !!adventure?.pictures.includes(id);
}

export function withoutHandout(record: TableRecord, handout: ShownHandout): Change {
  const { id, to, picture } = handout;
  const handouts = record.handouts?.filter((each) => each !== handout);
  const unused = picture && !isPictureInUse({ ...record, handouts }, picture) ? [picture] : [];
  return { record: { handouts }, files: { add: [], erase: to ? [id, ...unused] : unused } };
}

/** The pictures that are in the story. */
export function storyPictures({ handouts = [], pictures = {} }: TableRecord): string[] {
  const shown = handouts.flatMap(({ to, picture }) => (to ? [] : (picture ?? [])));
  const played = Object.keys(pictures).filter((id) => pictures[id]?.includes('all'));
  return [...new Set([...shown, ...played])];
}

/** `record.pictures` after a move, if that takes a picture to someone new. */
export function picturesAfter(record: TableRecord, entry: Entry): TableRecord['pictures'] {
  let after: TableRecord['pictures'];
  for (const { to, picture } of picturesIn(entry)) {
    const known = after ?? record.pictures;
    const reached = known?.[picture] ?? [];
    if (!reached.includes(to)) after = { ...known, [picture]: [...reached, to] };
  }
  return after;
}

/** `person` is `undefined` for someone who reads a finished game by its code. */
export function maySeePicture(
  record: TableRecord,
  person: string | undefined,
  id: string,
): boolean {
  if (storyPictures(record).includes(id)) return true;
  if (person === undefined) return false;
  const seat = viewerOf(record, person);
  if (
    Object.entries(record.pictures ?? {}).some(
      ([each, to]) => each === id && to.some((one) => one === seat),
    )
  )
    return true;
  if (privateHandouts(record, person).some(({ picture }) => picture === id)) return true;
  return readsAdventure(record, person) && (record.adventure?.pictures.includes(id) ?? false);
}
