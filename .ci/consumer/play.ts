// A program of someone who has installed the package: it must compile against its types, and run.
import { compareHands, rankHand } from 'tiny-tables/rules';
import { createTable, joinTable, type Table } from 'tiny-tables/sdk';

async function playToTheEnd(table: Table): Promise<void> {
  for (;;) {
    await table.until(({ awaited, status }) => awaited || status === 'ended');
    const next = await table.suggest();
    if (table.status === 'ended') return;
    if (next) await table.move(next.prompt.id, next.answer);
  }
}

export async function play(url: string): Promise<string> {
  const host = await createTable(url, { game: 'caltrops', name: 'Ada' });
  const guest = await joinTable(url, host.code, { name: 'Bo' });
  // @ts-expect-error The types are real ones, which know what a status can be.
  if (guest.status === 'asleep') throw new Error('No such status.');
  await host.start();
  await Promise.all([host, guest].map(playToTheEnd));
  const exported = await guest.export();
  await Promise.all([host.leave(), guest.leave()]);
  return exported;
}

export const category: string = rankHand(['AS', 'AD', '2C']).category;
export const order: number = compareHands(['AS'], ['KD']);
