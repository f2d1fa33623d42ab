import {
  type Game,
  inLanguage,
  list,
  Refusal,
  t,
  translate,
} from '@tiny-tables/rules/engine/index';
import type { Kit } from '@tiny-tables/rules/kit/kit';
import { readKit } from '@tiny-tables/rules/kit/read';
import { KIT_TYPE, type KitFile, packKit, type PackedKit, rulesFileOf } from '../table/kit.js';
import type { TableRecord } from '../table/record.js';
import type { Spoken } from './adventures.js';
import type { ServerContext } from './context.js';
import { kitsIn } from './shelf.js';

/** In characters. Whatever a text this short holds, it is read sooner than a thread could start. */
const READ_AT_ONCE = 8_000;

/** No game's rules are one word in small letters, or a file's name: that is an id, mistyped. */
const LIKE_AN_ID = /^(?:[a-z][a-z\d_-]{0,63}|[\w./-]{1,200}\.(?:md|txt))$/;

/** Reads a kit's text, or finds the listed kit that it names. A blank one is none. */
export async function bringKit(
  context: ServerContext,
  game: Game,
  given: unknown,
  { reader, table }: Spoken,
): Promise<PackedKit | undefined> {
  if (given === undefined || given === null) return undefined;
  if (!game.takesKit) {
    throw new Refusal('bad-option', () =>
      t('{title} takes no kit.', { title: translate(game.about.title) }),
    );
  }
  if (typeof given !== 'string') {
    throw new Refusal('bad-option', t('A kit is given as its text, or by its id.'));
  }
  const id = given.trim().toLowerCase();
  if (id === '') return undefined;
  const kits = kitsIn(context, table);
  const listed = kits.get(id);
  if (listed) return packKit({ kit: listed.kit, id }, context.generate.id());
  if (LIKE_AN_ID.test(given.trim())) {
    throw new Refusal('bad-option', () =>
      t('There is no kit called “{id}”. Give a kit’s text, or one of these: {known}.', {
        id,
        known: list([...kits.keys()], 'or'),
      }),
    );
  }
  const kit =
    given.length > READ_AT_ONCE
      ? await context.workers.run('kit', given, reader)
      : inLanguage(reader, () => readKit(given));
  return packKit({ kit }, context.generate.id());
}

async function kitFile({ store }: ServerContext, table: string, file: string): Promise<KitFile> {
  const contents = await store.jsonFile<KitFile>(table, file, KIT_TYPE);
  if (contents) return contents;
  throw new Refusal('not-found', t('This table has no such kit: send it again.'));
}

/** A kit that has been uploaded to a table. */
export async function uploadedKit(
  context: ServerContext,
  table: string,
  file: string,
): Promise<PackedKit> {
  return { ...packKit(await kitFile(context, table, file), file), files: [] };
}

export async function kitOf(
  context: ServerContext,
  { id, kit }: TableRecord,
): Promise<Kit | undefined> {
  return kit && (await kitFile(context, id, kit.file)).kit;
}

export async function rulesOf({ store }: ServerContext, { id, kit }: TableRecord): Promise<string> {
  const file = kit && (await store.jsonFile<Pick<Kit, 'rules'>>(id, rulesFileOf(kit), 'rules'));
  return file?.rules ?? '';
}
