import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinTable } from '@tiny-tables/sdk';
import Libsql from 'libsql';
import { BUSY_TABLES, busyRig, measureTurn, type Turn } from './compare.js';
import { LongGame } from './long-game.js';
import { newFolder, Rig } from './rig.js';
import { figure, median, spread } from './statistics.js';

const megabytes = (bytes: number): string => `${figure(bytes / 1024 / 1024)} MB`;

async function repeat(rounds: number, measure: () => Promise<number>): Promise<number[]> {
  const values: number[] = [];
  for (let round = 0; round < rounds; round++) values.push(await measure());
  return values;
}

const TABLE_STEPS = [BUSY_TABLES, 1_000, 1_500, 2_000, 2_500, 3_000, 4_000, 5_000, 6_000];
const SLOWEST_P99_MS = 50;

/** More and more tables at one move a second, until the slowest moves are too slow. */
async function* moreTables(): AsyncGenerator<string> {
  const rig = await busyRig('ours', 300);
  for (const count of TABLE_STEPS) {
    await rig.ask('fill', { count, spread: true });
    const rounds: Turn[] = [];
    for (let round = 0; round < 3; round++) rounds.push(await measureTurn(rig, 4));
    const cpu = rounds.map(({ cpuPerMove }) => cpuPerMove);
    const p99 = rounds.map(({ latencyP99 }) => latencyP99);
    const { rss } = await rig.usage();
    yield `${figure(count)} tables: ${spread(cpu)} µs a move, p99 ${spread(p99)} ms, ${megabytes(rss)}`;
    if (median(p99) > SLOWEST_P99_MS && count >= 2_000) break;
  }
  await rig.stop();
}

async function* longGame(): AsyncGenerator<string> {
  const rig = await Rig.start('ours');
  const STRETCH = 60;
  const cpuOver = async (game: LongGame, from: number): Promise<number> => {
    await game.playTo(from);
    return (await rig.during(() => game.playTo(from + STRETCH))).cpuMicroseconds / STRETCH;
  };

  const long = await LongGame.open(rig.url);
  const [early, late]: [number[], number[]] = [[], []];
  for (let round = 0; round < 15; round++) {
    late.push(await cpuOver(long, 3_000 + round * STRETCH));
    const young = await LongGame.open(rig.url);
    early.push(await cpuOver(young, 0));
    await young.leave();
  }
  yield `Ants: ${spread(early)} µs a move around move 30, ${spread(late)} µs from move 3,000`;

  const exact = await LongGame.open(rig.url);
  await exact.playTo(3_000);
  await Promise.all([long.leave(), exact.leave()]);
  const [{ code = '', token }] = exact.seats;
  const revival = await repeat(9, async () => {
    // The room is dropped once its last client has gone.
    await sleep(500);
    const start = performance.now();
    const table = await joinTable(rig.url, code, { token });
    const took = performance.now() - start;
    await table.leave();
    return took;
  });
  yield `Ants: rejoining a stored game of 3,000 moves takes ${spread(revival)} ms, revival included`;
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

async function* startUp(): AsyncGenerator<string> {
  const [small, large] = [newFolder(), newFolder()];
  for (const folder of [small, large]) {
    const rig = await Rig.start('ours', folder);
    await rig.ask('playThrough', 1);
    await rig.stop();
  }
  multiply(large, 99_999);
  const [one, many]: [number[], number[]] = [[], []];
  for (let round = 0; round < 14; round++) {
    const start = performance.now();
    const rig = await Rig.start('ours', round % 2 ? large : small);
    await fetch(`${rig.url}/healthz`);
    (round % 2 ? many : one).push(performance.now() - start);
    await rig.stop();
  }
  yield `Start-up: ${spread(one)} ms with one stored table, ${spread(many)} ms with 100,000`;
}

async function* finishedTables(): AsyncGenerator<string> {
  const rig = await Rig.start('ours');
  const settled = async (games: number): Promise<string> => {
    await rig.ask('playThrough', games);
    await sleep(6_000);
    const { heap, rss } = await rig.usage({ collect: true });
    return `heap ${megabytes(heap)}, resident ${megabytes(rss)}`;
  };
  yield `Memory after 300 tables to warm up: ${await settled(300)}`;
  yield `Memory after 1,000 more have finished: ${await settled(1_000)}`;
  await rig.stop();
}

/** How our server's costs grow, a finding a line. */
export async function* measureGrowth(): AsyncGenerator<string> {
  for (const part of [longGame, startUp, finishedTables, moreTables]) yield* part();
}
