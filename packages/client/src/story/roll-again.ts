import { retyped, type Rolled } from '@tiny-tables/rules/engine/notation';
import type { Table } from '@tiny-tables/sdk';
import { rollDice } from '../connection/rolls.js';
import type { GameClient } from '../stage/contract.js';

/** Makes an earlier roll as one's own, with its label. The GM's secret one is secret again. */
export async function rollAgain(
  table: Table,
  client: GameClient | undefined,
  rolled: Rolled,
): Promise<void> {
  await rollDice(table, client, retyped(rolled), rolled.secret);
}
