import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import type { Finding } from './finding.js';
import { LongGame } from './long-game.js';
import { newFolder, Rig } from './rig.js';
import { figure, spread } from './statistics.js';

const megabytes = (bytes: number): string => `${figure(bytes / 1024 / 1024)} MB`;

async function* longGame(): AsyncGenerator<Finding> {
  const rig = await Rig.start('ours');
  const STRETCH = 60;
  const cpuOver = async (game: LongGame, from: number): Promise<number> => {
    await game.playTo(from);
    return (await rig.during(() => game.playTo(from + STRETCH))).cpuMicroseconds / STRETCH;
  };

  const long = await LongGame.open(rig.url);
  const [early, late]: [number[], number[]] = [[], []];
  for (let round = 0; round < 7; round++) {
    late.push(await cpuOver(long, 3_000 + round * STRETCH));
    const young = await LongGame.open(rig.url);
    early.push(await cpuOver(young, 0));
    await young.leave();
  }
  yield {
    measure: 'CPU a move in Ants, around move 30 and from move 3,000 (µs)',
    figure: `${spread(early)}; ${spread(late)}`,
  };
  await long.leave();
  await rig.stop();
}

/** Copies the one finished table that a database holds, with its codes, people and moves. */
function multiply(folder: string, copies: number): void {
  const database = new Libsql(join(folder, 'tiny-tables.db'));
  const each = `with recursive copy(k) as (select 1 union all select k + 1 from copy where k < ${copies})`;
  const key = `printf('copy%08d', k)`;
  database.exec(`
    pragma journal_mode = off;
    ${each} insert into tables (id, game, status, listed, revision, updated_at, record)
      select ${key}, game, status, listed, revision, updated_at, record from copy, tables;
    ${each} insert into codes (table_id, code) select ${key}, code || k from copy, codes;
    ${each} insert into people select ${key}, token_hash, person from copy, people;
    ${each} insert into moves select ${key}, n, request, awaited, at, entry from copy, moves where n < 4;
    pragma journal_mode = wal;
  `);
  database.close();
}

async function* startUp(): AsyncGenerator<Finding> {
  const [small, large] = [newFolder(), newFolder()];
  for (const folder of [small, large]) {
    const rig = await Rig.start('ours', folder);
    await rig.ask('playThrough', 1);
    await rig.stop();
  }
  multiply(large, 99_999);
  const [one, many]: [number[], number[]] = [[], []];
  for (let round = 0; round < 6; round++) {
    const start = performance.now();
    const rig = await Rig.start('ours', round % 2 ? large : small);
    await fetch(`${rig.url}/healthz`);
    (round % 2 ? many : one).push(performance.now() - start);
    await rig.stop();
  }
  yield {
    measure: 'start-up with one stored table, and with 100,000 (ms)',
    figure: `${spread(one)}; ${spread(many)}`,
  };
}

async function* finishedTables(): AsyncGenerator<Finding> {
  const rig = await Rig.start('ours');
  const settled = async (games: number): Promise<string> => {
    await rig.ask('playThrough', games);
    await sleep(6_000);
    const { heap, rss } = await rig.usage({ collect: true });
    return `heap ${megabytes(heap)}, resident ${megabytes(rss)}`;
  };
  yield { measure: 'memory after 300 tables to warm up', figure: await settled(300) };
  yield { measure: 'memory after 1,000 more have finished', figure: await settled(1_000) };
  await rig.stop();
}

/** How our server's costs grow. */
export async function* growth(): AsyncGenerator<Finding> {
  for (const part of [longGame, startUp, finishedTables]) yield* part();
}
