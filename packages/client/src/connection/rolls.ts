import type { Table } from '@tiny-tables/sdk';
import type { GameClient } from '../stage/contract.js';

/** A game that makes its own rolls lets every seat roll in secret, and reveal it later. */
export function gameRolls({ status }: Table, client: GameClient | undefined): boolean {
  return status === 'playing' && client?.roll !== undefined;
}

/** Rolls dice that no rule has asked for, wherever on the page they were typed or tapped. */
export async function rollDice(
  table: Table,
  client: GameClient | undefined,
  dice: string,
  secret = false,
): Promise<void> {
  await (gameRolls(table, client)
    ? client?.roll?.(table, dice, secret)
    : table.roll(dice, { secret }));
}
