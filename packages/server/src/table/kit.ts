// A table's kit is stored beside it, like an adventure. The record has only what anyone may know of it.
import type { Kit } from '@tiny-tables/rules/kit/kit';
import type { KitSummary } from '@tiny-tables/sdk/protocol/material-routes';
import { jsonFile } from './material.js';
import type { StoredFile, StoredKit, TableRecord } from './record.js';

export const KIT_TYPE = 'kit';

/** What a kit's file holds. It has an `id` if it is one of the server's. */
export interface KitFile {
  readonly kit: Kit;
  readonly id?: string;
}

export interface PackedKit {
  readonly kit: StoredKit;
  readonly files: readonly StoredFile[];
}

export function summaryOfKit({ kit, id }: KitFile): KitSummary {
  const { title, tagline, author, licence, players, gm } = kit;
  return {
    ...(id && { id }),
    ...(title && { title }),
    ...(tagline && { tagline }),
    ...(author && { author }),
    ...(licence && { licence }),
    players,
    gm,
  };
}

/** Everyone reads the rules, and often, so they are kept apart from the GM's cards. */
export function rulesFileOf({ file }: StoredKit): string {
  return `${file}-rules`;
}

/** The ids of the files that a table starts with: its kit's and its adventure's. */
export function filesOf({ kit, adventure }: Pick<TableRecord, 'kit' | 'adventure'>): string[] {
  return [
    ...(kit ? [kit.file, rulesFileOf(kit)] : []),
    ...(adventure ? [adventure.file, ...adventure.pictures] : []),
  ];
}

/** `file` is public, so it is no hash, against which a guess at the kit's secrets could be tried. */
export function packKit(contents: KitFile, file: string): PackedKit {
  const kit = { ...summaryOfKit(contents), file };
  const rules = jsonFile(rulesFileOf(kit), 'rules', { rules: contents.kit.rules });
  return { kit, files: [jsonFile(file, KIT_TYPE, contents), rules] };
}
