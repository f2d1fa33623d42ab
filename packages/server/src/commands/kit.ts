import { type Game, GM } from '@tiny-tables/rules/engine/index';
import type { Change } from '../table/change.js';
import { filesOf, type PackedKit } from '../table/kit.js';
import { requireLobby } from '../table/permissions.js';
import {
  freePlayerSeats,
  hasGmSeat,
  type Seat,
  type StoredKit,
  type TableRecord,
} from '../table/record.js';
import { blankSeat, withHolder } from '../table/seats.js';
import type { TableData } from '../table/table-data.js';

export function mayHaveGm({ about }: Game, kit: StoredKit | undefined): boolean {
  return about.gm === 'optional' ? kit?.gm !== 'no' : about.gm;
}

/** Where the kit has no GM, whoever was in that seat plays, if there is room. */
function seatsWith(game: Game, record: TableRecord, kit: StoredKit | undefined): readonly Seat[] {
  const { seats } = record;
  if (mayHaveGm(game, kit)) return hasGmSeat(record) ? seats : [blankSeat(GM), ...seats];
  const gm = seats.find(({ id }) => id === GM);
  const [free] = freePlayerSeats(record);
  const players = seats.filter((seat) => seat !== gm);
  return gm && free ? withHolder(players, free.id, gm) : players;
}

/** `packed` is `undefined` to play without one. All other files go, but for an adventure's. */
export function setKit(table: TableData, packed: PackedKit | undefined): Change {
  requireLobby(table);
  const { game, record } = table;
  const { kit, files = [] } = packed ?? {};
  return {
    record: { kit, seats: seatsWith(game, record, kit) },
    files: { add: files, keepOnly: filesOf({ ...record, kit }) },
  };
}
