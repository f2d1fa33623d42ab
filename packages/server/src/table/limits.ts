import { Refusal } from '@tiny-tables/rules';
import type { LiveTable } from './live-table.js';
import type { TableRecord } from './record.js';

/** What one table can hold. Each is far above what an evening of play brings. */
export const TABLE_LIMITS = {
  spectators: 1_000,
  /** Everyone who has ever joined, since each token is kept. */
  people: 20_000,
  textBytes: 8 * 1024 * 1024,
  /** Past this, only the moves that the game waits for are taken, so that it can still end. */
  moves: 50_000,
};

export function requireRoomForMoves(version: number): void {
  if (version < TABLE_LIMITS.moves) return;
  const most = TABLE_LIMITS.moves.toLocaleString('en');
  throw new Refusal('too-many-moves', `After ${most} moves, a game takes only those it waits for.`);
}

export function requireRoomForText(table: LiveTable): void {
  if (table.textBytes < TABLE_LIMITS.textBytes) return;
  const most = `${TABLE_LIMITS.textBytes / 1024 / 1024} MB`;
  throw new Refusal(
    'table-full-of-text',
    `This table has stored its ${most} of text: say it aloud.`,
  );
}

/** An X-card or a pause is never refused, so past twice the limit it is only left unrecorded. */
export function hasRoomForNotes({ talkBytes }: TableRecord): boolean {
  return talkBytes < 2 * TABLE_LIMITS.textBytes;
}
