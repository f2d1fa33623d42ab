import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Adventure, type Game, must, Refusal, t } from '@tiny-tables/rules/engine/index';
import type { Brought } from '../commands/adventure.js';
import { filesOf } from '../table/kit.js';
import { ADVENTURE_TYPE, packAdventure } from '../table/material.js';
import type { StoredFile, TableRecord } from '../table/record.js';
import type { ServerContext } from './context.js';
import { findAdventure } from './shelf.js';

/** A refusal is in the `reader`'s language, and what comes with the server is in the `table`'s. */
export interface Spoken {
  readonly reader: string;
  readonly table: string;
}

/** Checks a file's parsed contents, or finds the bundled adventure that a string names. */
export async function bringAdventure(
  context: ServerContext,
  game: Game,
  given: unknown,
  spoken: Spoken,
): Promise<Brought> {
  const pictures = context.settings.PICTURES;
  if (typeof given !== 'string') {
    return context.workers.run(
      'adventure',
      { game: game.about.id, contents: given, pictures },
      spoken.reader,
    );
  }
  const installed = context.installed.find((each) => each.game === game);
  const { adventure, id } = findAdventure(
    context,
    must(installed, 'an installed game'),
    given,
    spoken.table,
  );
  return { ...packAdventure(adventure, pictures), id };
}

/** A table's kit, adventure and pictures, read one at a time so that other tables are served. */
export async function startingFiles(
  { store }: ServerContext,
  record: TableRecord,
): Promise<StoredFile[]> {
  const files: StoredFile[] = [];
  for (const each of new Set(filesOf(record))) {
    const file = await store.file(record.id, each);
    if (file) files.push({ id: each, type: file.type, size: file.size, data: file.data });
    await nextTurn();
  }
  return files;
}

/** An adventure that has been uploaded to a table. */
export async function uploadedAdventure(
  { store }: ServerContext,
  table: string,
  file: string,
): Promise<Brought> {
  const script = await store.jsonFile<Adventure>(table, file, ADVENTURE_TYPE);
  if (script) return { file, script, files: [] };
  throw new Refusal('not-found', t('This table has no such adventure: send it again.'));
}
