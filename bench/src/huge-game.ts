import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, joinTable } from '@tiny-tables/sdk';
import { Rig } from './rig.js';

/** With its text in both the answer and the event, the longest line takes 60 KB of the file. */
const LINE = '👨‍👩‍👧‍👦'.repeat(1_200);
const ROUNDS = 5;

/** A time for each round. */
export interface Stall {
  readonly ownMs: readonly number[];
  readonly othersMs: readonly number[];
}

/** What a large game's export and revival take, and how long each keeps other tables waiting. */
export async function measureHugeGame(): Promise<{ bytes: number; export: Stall; revival: Stall }> {
  const rig = await Rig.start('ours');
  await rig.ask('playThrough', 16);
  const host = await createTable(rig.url, { game: 'goblins', name: 'Ada', seat: 'gm' });
  const { code, token } = host;
  await host.addBot();
  await host.start();
  const full = (error: unknown): true => {
    if (error instanceof Error && 'code' in error && error.code === 'table-full-of-text')
      return true;
    throw error;
  };
  while (!(await host.narrate(LINE).catch(full)));
  await host.abandon();
  const bytes = Buffer.byteLength(await host.export());

  async function stallOf(
    work: () => Promise<unknown>,
    between: () => Promise<unknown>,
  ): Promise<Stall> {
    const [own, others]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await between();
      await rig.ask('startPlayingFast', undefined);
      const start = performance.now();
      await work();
      own.push(performance.now() - start);
      others.push(await rig.ask('stopPlayingFast', undefined));
    }
    return { ownMs: own, othersMs: others };
  }

  const exported = await stallOf(
    () => host.export(),
    () => sleep(0),
  );
  await host.leave();
  const revival = await stallOf(
    async () => (await joinTable(rig.url, code, { token })).leave(),
    // The room is dropped once its last client has gone.
    () => sleep(1_500),
  );
  await rig.stop();
  return { bytes, export: exported, revival };
}
