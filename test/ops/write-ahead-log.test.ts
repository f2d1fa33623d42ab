import * as fs from 'node:fs';
import { join } from 'node:path';
import { waitFor } from '../support/waiting.js';
import { useScratch } from './scratch.js';
import { holdOpen, sqlite } from './stored.js';
import { move, open, storeTable } from './stores.js';

const scratch = useScratch();
const MB = 2 ** 20;
let DATA_DIR, store, table, moves;
beforeEach(async () => {
  DATA_DIR = scratch.folder();
  store = await open(scratch, { DATA_DIR, FULL_SYNC: 'off' });
  table = await storeTable(store);
  moves = 0;
});

const logBytes = () => fs.statSync(join(DATA_DIR, 'tiny-tables.db-wal')).size;

/** The log's size after each move. A short move adds two pages to it, or 8 KB. */
async function play(count, text = '') {
  const sizes = [];
  while (sizes.length < count) {
    await store.append(table, move(moves++, text));
    sizes.push(logBytes());
  }
  return sizes;
}

test('a full log is written over from its start, and a kill then loses no move', async () => {
  const sizes = await play(1_500);
  const once = sizes.slice(sizes.findIndex((size) => size >= 4 * MB));
  expect(once.length).toBeGreaterThan(900);
  expect(Math.min(...once)).toBe(4 * MB);
  expect(Math.max(...once)).toBeLessThan(4.1 * MB);

  const copy = scratch.folder();
  for (const name of ['tiny-tables.db', 'tiny-tables.db-wal']) {
    fs.copyFileSync(join(DATA_DIR, name), join(copy, name));
  }
  expect(sqlite(copy, 'select count(*) as stored from moves')).toEqual([{ stored: moves }]);
});

test('it is emptied now and then, so that no erasure has a whole database to scrub', async () => {
  const sizes = await play(150, 'x'.repeat(100_000));
  expect(Math.min(...sizes.slice(50))).toBeLessThan(MB);
  expect(Math.max(...sizes)).toBeLessThan(4.3 * MB);
});

test('one that a backup has kept from starting again is emptied when the backup ends', async () => {
  const release = holdOpen(DATA_DIR, 'begin; select count(*) from moves');
  await play(60, 'x'.repeat(100_000));
  expect(logBytes()).toBeGreaterThan(5 * MB);
  await release();
  await waitFor(() => logBytes() === 0);
  expect(sqlite(DATA_DIR, 'select count(*) as stored from moves')).toEqual([{ stored: moves }]);
});
