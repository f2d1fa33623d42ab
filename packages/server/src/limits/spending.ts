// What a table's commands cost the server's budget of storage.
import type { Viewer } from '@tiny-tables/rules/engine/index';
import type { Command } from '@tiny-tables/sdk/protocol/commands';
import type { Change } from '../table/change.js';
import { isInsider } from '../table/record.js';
import { storyBytesOf, type TableData } from '../table/table-data.js';
import type { Transition } from '../table/transition.js';
import type { Budget } from './budget.js';
import type { Limits } from './limits.js';
import { STORAGE } from './values.js';

interface Sender {
  readonly address: string;
  readonly person: string;
  readonly viewer: Viewer;
}

/** About how much a transition has added to the database, but for pictures and adventures. */
export function playBytes({ before, record, storyBytes, move }: Transition): number {
  const text = storyBytes - before.storyBytes + record.talkBytes - before.record.talkBytes;
  return Math.max(0, text) + (move ? STORAGE.rowBytes : 0);
}

/** Whether a change stores something that the game could go on without. */
function isExtra(table: TableData, { viewer }: Sender, command: Command, change: Change): boolean {
  if (command.type === 'withdraw') return false;
  if (command.type === 'move' && !table.position?.needs(viewer, command.prompt)) return true;
  const { said, step } = change;
  return (
    command.type === 'show-handout' ||
    !!said ||
    (!!step && storyBytesOf(table.game, step.entry) > 0)
  );
}

/** Carries out as much of a change as the budget has room for, or refuses it. */
export function withinBudget(
  { budget, limits }: { readonly budget: Budget; readonly limits: Limits | undefined },
  table: TableData,
  sender: Sender,
  command: Command,
  change: Change,
  carryOut: (change: Change) => Promise<void>,
): Promise<void> {
  const { address, person } = sender;
  const { record, people } = table;
  if (change.opened) {
    limits?.takeNewTable(address);
    return budget.addTable(address, change.opened, () => carryOut(change));
  }
  const files = change.files?.add.filter(({ type }) => type !== 'handout');
  if (files?.length) return budget.addFiles(address, record.id, files, () => carryOut(change));
  const noRoom = budget.noRoomToPlay(address, record.id, isInsider(record, people.get(person)));
  if (!noRoom) return carryOut(change);
  if (isExtra(table, sender, command, change)) throw noRoom;
  // A pause or an X-card still works, and only goes unrecorded.
  return carryOut(change.notes ? { ...change, notes: [] } : change);
}
