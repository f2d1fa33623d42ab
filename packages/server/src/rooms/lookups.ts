import { entryOfLine } from '@tiny-tables/rules/engine/index';
import { matchLanguage } from '@tiny-tables/sdk/protocol/languages';
import type { ChangeCommand, Lookups } from '../commands/dispatch.js';
import { picturesAnswered } from '../commands/moves.js';
import {
  isInsider,
  languageAt,
  type Person,
  statusOf,
  type TableRecord,
  viewerOf,
} from '../table/record.js';
import type { TableData } from '../table/table-data.js';
import { bringAdventure, startingFiles, uploadedAdventure } from './adventures.js';
import { findGame, type ServerContext } from './context.js';
import { bringKit, kitOf, uploadedKit } from './kits.js';

async function areStored(
  { store, settings }: ServerContext,
  { id }: TableRecord,
  pictures: readonly string[],
): Promise<boolean> {
  const types = await Promise.all(pictures.map((picture) => store.fileType(id, picture)));
  return settings.PICTURES && types.every((type) => type?.startsWith('image/'));
}

/** Fetches what a command needs to know from outside its table, so that deciding it stays pure. */
export async function lookUp(
  context: ServerContext,
  { game, record, revisions, position }: TableData,
  command: ChangeCommand,
  asker: Person,
  language: string,
): Promise<Lookups> {
  const { store, settings } = context;
  const spoken = { reader: language, table: languageAt(record) };
  switch (command.type) {
    case 'rematch': {
      const next = command.game === undefined ? undefined : findGame(context, command.game);
      const open = record.rematch && (await store.find(record.rematch.inviteCode));
      // They can be large, so they are read only for a request that is likely to open a table.
      const opens = !open && statusOf(record) === 'ended' && isInsider(record, asker);
      const files = opens ? await startingFiles(context, record) : [];
      const { options } = command;
      const brings = opens && (next ?? game).takesKit && record.host.id === asker.id;
      const packed = brings
        ? await bringKit(context, next ?? game, options?.kit, spoken)
        : undefined;
      return { next: { game: next, options, lastIsGone: !open, open: open?.game, files, packed } };
    }
    case 'correct':
    case 'withdraw': {
      const told = await store.move(record.id, entryOfLine(command.line));
      const revised = revisions.get(command.line);
      const revision = revised === undefined ? undefined : await store.move(record.id, revised);
      return { line: told && { ...told, revision: revision?.entry } };
    }
    case 'set-adventure': {
      const { file, bundled } = command;
      if (file !== undefined)
        return { adventure: await uploadedAdventure(context, record.id, file) };
      if (bundled === undefined) return {};
      return { adventure: await bringAdventure(context, game, bundled, spoken) };
    }
    case 'configure': {
      const wanted = command.settings.language;
      if (wanted === undefined) return {};
      const table = matchLanguage([wanted], context.languages.offered);
      if (record.header || table === spoken.table) return { language: table };
      const [script, kit] = [record.adventure?.id, record.kit?.id];
      const afresh = { reader: language, table };
      return {
        language: table,
        adventure: script ? await bringAdventure(context, game, script, afresh) : undefined,
        packed:
          kit && context.kits.has(kit) ? await bringKit(context, game, kit, afresh) : undefined,
      };
    }
    case 'set-kit':
      return command.file ? { packed: await uploadedKit(context, record.id, command.file) } : {};
    case 'start':
      return position || record.host.id !== asker.id ? {} : { kit: await kitOf(context, record) };
    case 'move': {
      const prompts = position?.promptsIn(language, viewerOf(record, asker.id));
      const pictures = picturesAnswered(
        prompts?.find(({ id }) => id === command.prompt),
        command.answer,
      );
      return pictures.length === 0
        ? {}
        : { pictureIsStored: await areStored(context, record, pictures) };
    }
    case 'show-handout': {
      const { picture } = command;
      return { pictureIsStored: !!picture && (await areStored(context, record, [picture])) };
    }
    case 'nudge':
      return { now: Date.now() };
    case 'subscribe':
    case 'set-webhook':
      return { notifyHosts: settings.NOTIFY_HOSTS };
    default:
      return {};
  }
}
