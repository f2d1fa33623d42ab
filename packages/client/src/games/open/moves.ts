import { t } from '@tiny-tables/rules/engine/messages';
import { Refusal } from '@tiny-tables/rules/engine/refusal';
import type { Answer, Table } from '@tiny-tables/sdk';

export function can(table: Table | undefined, kind: string): boolean {
  return table?.prompts.some((prompt) => prompt.kind === kind) ?? false;
}

/** Answers this seat's prompt of a kind. */
export async function send(table: Table, kind: string, answer?: Answer): Promise<void> {
  const prompt = table.prompts.find((each) => each.kind === kind);
  if (!prompt) throw new Refusal('stale', t('That cannot be done just now.'));
  await table.move(prompt.id, answer);
}

/** By counter, what has been tapped since its last change was sent. */
const unsent = new Map<string, number>();

/** Changes a counter. Taps that come while a change is on its way are added up, and go as one. */
export async function count(table: Table, card: number, field: number, by: number): Promise<void> {
  const key = `${table.id} ${card} ${field}`;
  const waiting = unsent.get(key);
  unsent.set(key, (waiting ?? 0) + by);
  if (waiting !== undefined) return;
  try {
    for (let sum = unsent.get(key); sum; sum = unsent.get(key)) {
      unsent.set(key, 0);
      await send(table, 'count', { card, field, by: sum });
    }
  } finally {
    unsent.delete(key);
  }
}
