import * as z from 'zod/mini';
import {
  type GameEvent,
  isSeatId,
  isTableEvent,
  Refusal,
  ROLL_LIMITS,
  type SeatId,
  sentences,
  t,
  TEXT_LIMITS,
} from '../engine/index.js';
import { EXPORT_FORMAT, type ExportedGame } from './export.js';
import { type JsonWeight, weighJson } from './json-weight.js';

/** A table stores at most 8 MB of text, which an old export holds twice, with quotes escaped. */
export const MOST_EXPORT_BYTES = 64 * 1024 * 1024;

/** More than a table's longest game, of 50,000 moves and all the text that it can store. Its set-up may hold a kit. */
const MOST_WEIGHT = { whole: 1.6e9, items: 120_000, heaviestItem: 250e6 };

/** Several times what any event needs. Hashing recurses, so anything deeper is stopped here. */
const DEEPEST = 32;

function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return depth < DEEPEST && Object.values(value).every((each) => isPlain(each, depth + 1));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const seat = z.custom<SeatId>(isSeatId);
const natural = z.int().check(z.minimum(0));
const sha256 = z.string().check(z.regex(/^[\da-f]{64}$/));
const MOST_SEATS = 100;
const MOST_CAST = 10_000;
/** Of one entry's events, draws or words. */
const MOST_PARTS = 100_000;
/** Of a header's options, or an answer's fields. */
const MOST_KEYS = 1_000;

/** The length is checked first, since every bad item of a list is reported. */
function shortList<Item>(item: z.ZodMiniType<Item>, most: number): z.ZodMiniType<Item[]> {
  return z.pipe(z.array(z.unknown()).check(z.maxLength(most)), z.array(item));
}

function shortRecord<Item>(
  key: z.ZodMiniType<string, string>,
  item: z.ZodMiniType<Item>,
  most: number,
): z.ZodMiniType<Record<string, Item>> {
  const isShort = (value: unknown): boolean => isRecord(value) && Object.keys(value).length <= most;
  return z.pipe(z.custom<Record<string, unknown>>(isShort), z.record(key, item));
}

const as = z.optional(z.string());
const mark = z.optional(z.literal(true));
const handout = z.optional(
  z.strictObject({ title: z.optional(z.string()), picture: z.optional(sha256) }),
);
const wording = { text: z.string(), as, handout };
const said = { seat, ...wording };
const correction = { line: z.string(), ...wording };
const withdrawal = { line: z.string(), by: z.enum(['author', 'host']) };
const roll = { seat, notation: z.string(), label: z.optional(z.string()), secret: mark };
const faces = shortList(z.int(), ROLL_LIMITS.faces);

const spoken = z.union([
  z.strictObject({ type: z.literal('table:narrated'), ...said }),
  z.strictObject({ type: z.literal('table:narrated'), seat, seal: sha256 }),
  z.strictObject({ type: z.literal('table:corrected'), ...correction }),
  z.strictObject({ type: z.literal('table:corrected'), line: z.string(), seal: sha256 }),
  z.strictObject({ type: z.literal('table:withdrawn'), ...withdrawal }),
]);

const salted = z.strictObject({
  salt: z.string(),
  ...wording,
  typed: z.optional(z.string()),
  picture: mark,
});
const words = z.optional(shortRecord(sha256, salted, MOST_PARTS));

const tableEvent = z.union([
  spoken,
  z.strictObject({ type: z.literal('story'), seat, seal: sha256 }),
  z.strictObject({ type: z.literal('story'), ...said }),
  z.strictObject({ type: z.literal('abandoned') }),
  z.object({
    type: z.literal('table:rolled'),
    ...roll,
    faces,
    dropped: faces,
    total: z.int(),
    totals: z.optional(faces),
    revealed: mark,
  }),
  z.object({ type: z.literal('table:rolled-secretly'), seat }),
  z.strictObject({ type: z.literal('table:seated'), seat }),
]);

/** The engine's own events are shown without a game's help, so their form is checked here. */
function isEvent(value: unknown): value is GameEvent {
  if (!isRecord(value) || typeof value.type !== 'string' || !isPlain(value)) return false;
  return !isTableEvent({ type: value.type }) || tableEvent.safeParse(value).success;
}

const openHeader = {
  format: z.literal(1),
  game: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  rulesVersion: natural,
  options: shortRecord(z.string(), z.union([z.string(), z.number(), z.boolean()]), MOST_KEYS),
  players: shortList(seat, MOST_SEATS),
  gm: mark,
  seedHash: sha256,
  nonces: shortList(z.string().check(z.regex(/^[\w-]{1,64}$/)), MOST_SEATS),
};

// A name can have a number after it, to tell it from another.
const name = z.string().check(z.maxLength(TEXT_LIMITS.name.bytes + 20));
const cast = shortList(z.strictObject({ seat, name, from: natural }), MOST_CAST);

const events = shortList(
  z.strictObject({
    to: z.union([z.enum(['all', 'vault']), seat]),
    event: z.custom<GameEvent>(isEvent),
  }),
  MOST_PARTS,
);

const plainObject = z.optional(z.custom<object>((value) => isRecord(value) && isPlain(value)));

const texts = z.custom<string[]>(
  (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
);

const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('start'), kit: plainObject }),
  z.strictObject({ type: z.literal('seat'), seat }),
  z.strictObject({
    type: z.literal('move'),
    seat,
    prompt: z.string(),
    answer: shortRecord(z.string(), z.union([z.string(), z.number(), texts]), MOST_KEYS),
    as,
    stock: z.optional(z.int()),
  }),
  z.strictObject({ type: z.literal('concede'), seat }),
  z.strictObject({ type: z.literal('abandon') }),
  z.strictObject({ type: z.literal('narrate'), ...said }),
  z.strictObject({ type: z.literal('correct'), ...correction }),
  z.strictObject({ type: z.literal('withdraw'), ...withdrawal }),
  z.strictObject({ type: z.literal('roll'), ...roll }),
]);

const draws = shortList(
  z.tuple([natural, z.int().check(z.minimum(1), z.maximum(2 ** 32)), z.int()]),
  MOST_PARTS,
);

const shown = z.optional(shortList(natural, MOST_PARTS));
const wholeEntry = z.strictObject({
  n: natural,
  action,
  draws,
  events,
  shown,
  words,
  hash: sha256,
});
const seenEntry = z.strictObject({ n: natural, events, words });
/** Nothing proves the afterword, so it may hold only words, and never an event of the game's. */
const afterwordEntry = z.strictObject({
  n: natural,
  events: z.tuple([z.strictObject({ to: z.literal('all'), event: spoken })]),
  words,
});

const title = z.optional(z.string().check(z.maxLength(TEXT_LIMITS.title.bytes)));
const table = z.strictObject({
  title,
  adventure: title,
  date: z.optional(z.iso.date()),
  language: z.optional(z.string().check(z.regex(/^[a-z\d-]{2,35}$/i))),
});

/** More than a table can show. */
const MOST_PICTURES = 1_000;
const pictures = shortRecord(sha256, z.string(), MOST_PICTURES);

/** The entries are read one by one, so that a long file is refused at its first bad one. */
const common = {
  cast,
  table: z.optional(table),
  pictures: z.optional(pictures),
  entries: z.array(z.unknown()).check(z.minLength(1)),
  afterword: z.optional(z.array(z.unknown())),
};

const outline = z.discriminatedUnion('kind', [
  z.strictObject({
    ...common,
    kind: z.literal('whole'),
    fingerprint: z.string().check(z.regex(/^[\da-f-]{1,64}$/)),
    seed: sha256,
    header: z.strictObject({
      ...openHeader,
      prepared: plainObject,
    }),
  }),
  z.strictObject({
    ...common,
    kind: z.literal('seen'),
    reason: z.string().check(z.regex(/^\P{Cc}{1,300}$/u)),
    seats: shortList(seat, MOST_SEATS),
    header: z.strictObject(openHeader),
  }),
]);

export function moveName(n: number): string {
  return n === 0 ? t('move 0 (the set-up)') : t('move {n}', { n });
}

function refuse(message: () => string): never {
  throw new Refusal('bad-export', message);
}

/** Only plain keys are quoted: the rest of a file's text could steer a terminal. */
function read<Value>(schema: z.ZodMiniType<Value>, value: unknown, owner: () => string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path
    .join('.')
    .replace(/[^\w.]/g, '?')
    .slice(0, 60);
  return refuse(() => {
    const place = path ? t('“{path}” in {owner}', { path, owner: owner() }) : owner();
    return issue?.code === 'unrecognized_keys'
      ? t('The file has been damaged or altered: {place} has a key too many.', { place })
      : t('The file has been damaged or altered: {place} is missing or malformed.', { place });
  });
}

/** Call it with a file's size before reading the file. */
export function checkExportSize(bytes: number): void {
  if (bytes <= MOST_EXPORT_BYTES) return;
  refuse(() =>
    t('The file is over {most} MB, which is the most a game can take.', {
      most: MOST_EXPORT_BYTES / 2 ** 20,
    }),
  );
}

function checkWeight({ whole, items, heaviestItem }: JsonWeight): void {
  const most = MOST_WEIGHT;
  if (whole <= most.whole && items <= most.items && heaviestItem <= most.heaviestItem) return;
  refuse(() =>
    t('The file holds more than any game does: it is damaged, or not from Tiny Tables.'),
  );
}

/** An entry is played again and written out to be hashed, which takes this many times its weight. */
const HASHING = 2;

/** Refuses a file that could not be read and verified in a heap of this size. */
export function checkExportFits(bytes: Uint8Array, heapBytes: number): void {
  checkExportSize(bytes.length);
  const weight = weighJson(bytes);
  checkWeight(weight);
  // The rest is for the program itself, and for the garbage collector to work in.
  if (weight.whole + HASHING * weight.heaviestItem <= 0.8 * heapBytes - 85e6) return;
  refuse(() =>
    t('The file needs more memory than Node has been given: raise --max-old-space-size.'),
  );
}

function foreign(): string {
  return t('The file is not a game exported from Tiny Tables.');
}

function parseJson(file: Uint8Array | string): unknown {
  checkExportSize(file.length);
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  checkExportSize(bytes.length);
  checkWeight(weighJson(bytes));
  const text =
    typeof file === 'string' ? file.replace(/^\ufeff/, '') : new TextDecoder().decode(file);
  if (text.trim() === '') refuse(() => t('The file is empty.'));
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes('"tinyTables"')) {
      refuse(() =>
        t('The file is cut short or damaged: it is not complete JSON. Export the game again.'),
      );
    }
    return refuse(() => sentences([foreign(), t('An export is JSON, saved as UTF-8.')]));
  }
}

/** The game in a file's bytes or text, or a `Refusal`. Only its form is checked: see `verify`. */
export function readExport(file: Uint8Array | string): ExportedGame {
  const json = parseJson(file);
  if (!isRecord(json) || typeof json.tinyTables !== 'number') refuse(foreign);
  const { tinyTables: format, ...rest } = json;
  if (!Number.isInteger(format) || format < 1 || format > EXPORT_FORMAT) {
    refuse(() =>
      t(
        'The file is in export format {format}, and this Tiny Tables reads formats 1 to {newest}. Open it with a newer one.',
        { format, newest: EXPORT_FORMAT },
      ),
    );
  }
  const { afterword, ...game } = read(outline, rest, () => t('its opening'));
  const closing = afterword && {
    afterword: afterword.map((entry) => read(afterwordEntry, entry, () => t('its afterword'))),
  };
  const entries = <Entry>(schema: z.ZodMiniType<Entry>): Entry[] =>
    game.entries.map((entry, n) => read(schema, entry, () => moveName(n)));
  return game.kind === 'whole'
    ? { ...game, entries: entries(wholeEntry), ...closing }
    : { ...game, entries: entries(seenEntry), ...closing };
}
