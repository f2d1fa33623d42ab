import { optionsFor } from '@tiny-tables/rules/adventure/index';
import {
  type Adventure,
  cleanText,
  type Cue,
  cueFor,
  type Game,
  language,
  type Options,
  Refusal,
  seenBySeat,
  t,
  translate,
} from '@tiny-tables/rules/engine/index';
import { EPILOGUE } from '@tiny-tables/sdk/protocol/constants';
import type { Change } from '../table/change.js';
import { filesOf } from '../table/kit.js';
import {
  isCued,
  keepsAdventure,
  type PackedAdventure,
  picturesOf,
  readsAdventure,
  requireMayChooseAdventure,
} from '../table/material.js';
import { type Person, seatOf, type TableRecord } from '../table/record.js';
import { scriptOf, type TableData } from '../table/table-data.js';

/** An adventure on its way to a table. It has an `id` if it is bundled. */
export interface Brought extends PackedAdventure {
  readonly id?: string;
}

/** What a table's record gains with an adventure. */
export function withAdventure(
  game: Game,
  options: Options,
  { file, script, id }: Brought,
  by: string,
): Pick<TableRecord, 'adventure' | 'options'> {
  const title = cleanText(script.title, 'title');
  const needed = optionsFor(game, script, options);
  const displaced = Object.fromEntries(
    Object.entries(options).filter(([key, value]) => needed[key] !== value),
  );
  return {
    adventure: { file, title, id, by, pictures: picturesOf(script), displaced },
    options: needed,
  };
}

/** A lobby's record as it was before its adventure. */
function withoutAdventure(record: TableRecord): Pick<TableRecord, 'adventure' | 'options'> {
  return { adventure: undefined, options: { ...record.options, ...record.adventure?.displaced } };
}

function removeAdventure(record: TableRecord): Change {
  return {
    record: withoutAdventure(record),
    files: { add: [], keepOnly: filesOf({ kit: record.kit }) },
  };
}

/** `brought` is `undefined` to play without one. All other files go, but for a kit's. */
export function setAdventure(
  table: TableData,
  person: Person,
  brought: Brought | undefined,
): Change {
  const { record } = table;
  requireMayChooseAdventure(record, person);
  if (!brought) return removeAdventure(record);
  return replaceAdventure(table, brought, person.id);
}

export function replaceAdventure(
  { game, record }: TableData,
  brought: Brought,
  by: string,
): Change {
  const { file, script, files } = brought;
  return {
    record: withAdventure(game, withoutAdventure(record).options, brought, by),
    script,
    files: { add: files, keepOnly: [file, ...picturesOf(script), ...filesOf({ kit: record.kit })] },
  };
}

/** What becomes of a lobby's adventure when its `role` changes hands. `record` has the new holder. */
export function releaseAdventure(record: TableRecord, role: 'gm' | 'host'): Change {
  if (record.header || keepsAdventure(record)) return {};
  return {
    ...removeAdventure(record),
    notes: [{ id: `adventure-left-with-${role}` }],
  };
}

export function requireOptionsFit(
  game: Game,
  script: Adventure | undefined,
  options: Options,
): void {
  const needed = optionsFor(game, script, options);
  const clash = game.about.options.find(({ key }) => needed[key] !== options[key]);
  if (!clash) return;
  const value = clash.choices.find((choice) => choice.value === needed[clash.key]);
  throw new Refusal(
    'bad-option',
    t('The adventure needs “{option}” to be “{value}”.', {
      option: translate(clash.label),
      value: translate(value?.label ?? ''),
    }),
  );
}

/** What the script puts in the present prompts of a person's seat. */
export function cues(table: TableData, person: Person): Cue[] {
  const { game, record, position } = table;
  const script = scriptOf(table);
  const seat = seatOf(record, person.id)?.id;
  if (!script || !position || !seat || !isCued(game, seat)) return [];
  const seen = seenBySeat(position.state, seat);
  const found = position
    .promptsIn(language(), seat)
    .flatMap((prompt) => cueFor(game.adventure, script, seen, prompt) ?? []);
  if (position.outcome && !position.state.abandoned) {
    const line = game.adventure?.epilogue?.(script, seen);
    const notes = script.endings?.notes;
    if (line) found.push({ prompt: EPILOGUE, answer: { line }, notes: notes ? [notes] : [] });
  }
  return readsAdventure(record, person.id) ? found : found.map((cue) => ({ ...cue, notes: [] }));
}
