import * as fs from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@tiny-tables/rules';
import { Scrubber } from '@tiny-tables/server/storage/scrubber';
import { useStandInTunnel } from '../support/tunnel.js';
import { waitFor } from '../support/waiting.js';
import { isBack } from './evening.js';
import { useScratch } from './scratch.js';
import { holdOpen, sqlite } from './stored.js';
import { move, open, storeTable, unstored } from './stores.js';

const scratch = useScratch();
let DATA_DIR;
beforeEach(() => (DATA_DIR = scratch.folder()));
afterEach(() => jest.restoreAllMocks());

const start = () => open(scratch, { DATA_DIR, FULL_SYNC: 'off' });
const say = (table, text, at = 1) =>
  table.commit({ revision: table.revision++, talk: [{ text, at }] });

const numbers = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const expectSound = () =>
  expect(sqlite(DATA_DIR, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);

/** The number of every `<secret 7>` in any file of the folder. */
function secretsOnDisk() {
  const found = new Set();
  for (const name of fs.readdirSync(DATA_DIR)) {
    const text = fs.readFileSync(join(DATA_DIR, name), 'latin1');
    for (const [, number] of text.matchAll(/<secret (\d+)>/g)) found.add(Number(number));
  }
  return [...found].sort((one, other) => one - other);
}

const TABLES = 40;

/** Mixes the talk of many tables so that SQLite often rearranges its pages. Each has its own secret. */
async function mixedTables(store) {
  const tables = await Promise.all(
    numbers(0, TABLES).map((index) => {
      const table = unstored();
      return storeTable(store, { ...table, record: { ...table.record, id: `t${index}` } });
    }),
  );
  const random = seededRandom('deleted text');
  const rows = numbers(0, 1_000).map((at) => {
    const index = random.roll(TABLES) - 1;
    const line = `<secret ${index}>`.padEnd(random.roll(900));
    return { table_id: `t${index}`, at, sender: '', recipient: '', line };
  });
  await store.backend.db.insertInto('talk').values(rows).execute();
  return tables;
}

test.each([
  ['deleted', (store, table) => store.delete(table)],
  ['expired', (store) => store.expire('lobby', Date.now() + 1)],
])('a table’s text is in no file once it is %s', async (_, remove) => {
  const store = await start();
  const table = await storeTable(store);
  await say(table, '<secret 1>');
  const data = '<secret 2>'.repeat(10_000);
  await store.addFiles(table.id, [{ id: 'file', type: 'handout', size: data.length, data }]);
  expect(secretsOnDisk()).toEqual([1, 2]);
  await remove(store, table);
  expect(secretsOnDisk()).toEqual([]);
});

test('it is in no file however the rows were mixed, and later play brings none back', async () => {
  const store = await start();
  const tables = await mixedTables(store);
  for (const [index, table] of tables.entries()) {
    await store.delete(table);
    await Promise.all(
      tables.slice(index + 1, index + 5).map((other) => say(other, 'More', -index - 1)),
    );
    expect(secretsOnDisk()).toEqual(numbers(index + 1, TABLES));
  }
  expectSound();
});

test('nor when the log has been written over since its rows were mixed', async () => {
  const store = await start();
  const tables = await mixedTables(store);
  const other = await storeTable(store);
  for (const n of numbers(0, 1_000)) await store.append(other, move(n));
  await Promise.all(tables.slice(0, TABLES / 2).map((table) => store.delete(table)));
  expect(secretsOnDisk()).toEqual(numbers(TABLES / 2, TABLES));
  expectSound();
});

test.each([
  ['as each is deleted', false],
  ['at the next start, if an earlier version or a killed server left them', true],
])('a large database loses the stale copies of deleted tables %s', async (_, left) => {
  const scrub = jest.spyOn(Scrubber.prototype, 'scrub');
  if (left) scrub.mockResolvedValue();
  const store = await start();
  const data = 'x'.repeat(17 * 2 ** 20);
  const large = await storeTable(store);
  await store.addFiles(large.id, [{ id: 'file', type: 'handout', size: data.length, data }]);
  const tables = await mixedTables(store);
  await Promise.all(tables.slice(0, TABLES / 2).map((table) => store.delete(table)));
  if (left) {
    expect(secretsOnDisk()[0]).toBeLessThan(TABLES / 2);
    scrub.mockRestore();
    const running = DATA_DIR;
    fs.cpSync(running, (DATA_DIR = scratch.folder()), { recursive: true });
    await start();
  }
  expect(secretsOnDisk()).toEqual(numbers(TABLES / 2, TABLES));
  expectSound();
});

test('the words of a move that is stored again without them are in no file', async () => {
  const random = seededRandom('withdrawn');
  const store = await start();
  const table = await storeTable(store);
  const left = numbers(0, 150);
  for (const n of left) await store.append(table, move(n, `<secret ${n}>`.repeat(random.roll(40))));
  while (left.length > 130) {
    const [n] = left.splice(random.roll(left.length) - 1, 1);
    // A row that grows makes SQLite move its neighbours.
    const erased = move(n, '-'.repeat(random.roll(900))).entry;
    await table.commit({ revision: table.revision++, erased });
    expect(secretsOnDisk()).toEqual(left);
  }
  expectSound();
});

test('other tables’ moves are stored between the slices of a large deletion', async () => {
  const store = await start();
  const [large, other] = [await storeTable(store), await storeTable(store)];
  await Promise.all(numbers(0, 3_000).map((n) => store.append(large, move(n))));
  let deleted = false;
  const deleting = store.delete(large).then(() => (deleted = true));
  let midway = 0;
  for (let n = 0; !deleted; n++) {
    await store.append(other, move(n));
    const ends = [await store.move(large.id, 0), await store.move(large.id, 2_999)];
    if (ends.filter(Boolean).length === 1) midway++;
  }
  await deleting;
  expect(midway).toBeGreaterThan(3);
});

test('it goes as soon as a backup that was reading it has ended', async () => {
  const store = await start();
  const table = await storeTable(store);
  await say(table, '<secret 1>');
  const end = holdOpen(DATA_DIR, 'begin; select count(*) from talk');
  await store.delete(table);
  end();
  expect(secretsOnDisk()).toEqual([1]);
  await waitFor(() => secretsOnDisk().length === 0);
});

describe('the seat links of --share', () => {
  const standIn = useStandInTunnel();

  test('lose a table that is deleted, and do not outlast a server that is killed', async () => {
    const server = await scratch.server({ ...standIn.env, DATA_DIR }, standIn.command);
    const [first] = await Promise.all(
      [1, 2].map((number) => scratch.create(server.url, { name: `<secret ${number}>` })),
    );
    await server.restart();
    const file = join(DATA_DIR, 'seat-links.txt');
    await waitFor(() => server.output.includes(file) && isBack(first));
    expect(fs.readFileSync(file, 'utf8')).toContain('<secret 1>');
    await first.delete();
    expect(secretsOnDisk()).toEqual([2]);
    expect(fs.readFileSync(file, 'utf8')).toContain('<secret 2>');

    await server.kill();
    await scratch.server({ DATA_DIR });
    expect(fs.existsSync(file)).toBe(false);
  });
});
