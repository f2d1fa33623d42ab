import { randomBytes } from 'node:crypto';
import { Connection } from '@tiny-tables/server/storage/libsql';
import { openPostgres } from '@tiny-tables/server/storage/postgres';
import { snapshotRow } from '@tiny-tables/server/storage/snapshots';
import { appendMove, compileAppend, Conflict, moveRow } from '@tiny-tables/server/storage/writes';
import { wiretap } from '../support/wiretap.js';
import { useScratch } from './scratch.js';
import { describeWith, query, startPostgres } from './services.js';
import { sqlite } from './stored.js';
import { move, open, storeTable, UNAVAILABLE, unstored } from './stores.js';

const scratch = useScratch();
const AWKWARD = `'); drop table moves; -- \u0000 \ud800 𝒜 \\ $1 ?`;

/** `newDatabase` gives the settings for an empty database, and a way to run SQL on it. */
function storageSuite(newDatabase) {
  let database;
  let store;
  beforeEach(async () => {
    database = await newDatabase();
    store = await open(scratch, database.env);
  });

  const stored = () => storeTable(store);
  async function reopen() {
    await store.close();
    return (store = await open(scratch, database.env));
  }

  const rowCounts = async () => {
    const counts = [];
    for (const name of ['tables', 'codes', 'people', 'moves', 'talk']) {
      counts.push((await database.run(`select * from ${name}`)).length);
    }
    return counts;
  };

  test('a snapshot stands for the entries up to its own, until one of them is erased or lost', async () => {
    const table = await stored();
    for (const n of [0, 1, 2, 3]) await store.append(table, move(n));
    const save = (version, revision) =>
      store.saveSnapshot(
        { id: table.id, revision },
        snapshotRow('build', table.id, { state: { version }, text: AWKWARD }),
      );
    const loaded = async (build = 'build') => {
      const { snapshot, entries } = await store.load(table.id, build);
      return [snapshot?.text, ...entries.map(({ n }) => n)];
    };
    const whole = [undefined, 0, 1, 2, 3];
    expect([await save(1, 0), await save(2, 0)]).toEqual([true, true]);
    expect([await loaded(), await loaded('next build')]).toEqual([[AWKWARD, 3], whole]);

    await table.commit({ erased: move(3).entry });
    expect(await loaded()).toEqual([AWKWARD, 3]);
    await table.commit({ revision: 1, erased: move(2).entry });
    // This one was folded before the erasure.
    expect([await save(2, 1), await loaded()]).toEqual([false, whole]);
    expect([await save(4, 2), await loaded()]).toEqual([true, whole]);

    await store.delete({ id: table.id, revision: 2 });
    expect([await save(2, 2), await database.run('select n from snapshots')]).toEqual([false, []]);
  });

  test('a snapshot can be as large as all of a table’s text', async () => {
    const table = await stored();
    await store.append(table, move(0));
    const text = '語'.repeat(3_000_000);
    await store.saveSnapshot(
      table,
      snapshotRow('build', table.id, { state: { version: 0 }, text }),
    );
    expect((await store.load(table.id, 'build')).snapshot.text === text).toBe(true);
  });

  test('a table comes back as it was stored, by either code and after a restart', async () => {
    const table = await stored();
    await store.append(table, move(0, AWKWARD));
    const other = await reopen();
    expect(await other.load(table.id)).toEqual({
      record: table.record,
      revision: 0,
      people: table.people,
      entries: [move(0, AWKWARD).entry],
      requests: ['request-0'],
    });
    expect(await other.find(table.record.watchCode)).toEqual(table.record);
    expect(await other.person(table.id, table.people[0].tokenHash)).toEqual(table.people[0]);
    expect(await other.awaited(table.id)).toEqual(['p1', 'p2']);
    expect([await other.find('AAAAAAAA'), await other.load('none')]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('a move made at any instant of another table’s failing write is kept', async () => {
    const [table, other] = [await stored(), await stored()];
    const doomed = other.commit({ newCodes: [table.record.inviteCode] }).catch((error) => error);
    const appends = [];
    for (let n = 0; n < 100; n++) {
      appends.push(store.append(table, move(n)));
      await Promise.resolve();
    }
    await Promise.all(appends);
    expect(await doomed).toBeInstanceOf(Conflict);
    expect(await store.entries(table.id)).toHaveLength(100);
  });

  test('a move’s time is read back as a number', async () => {
    const [table, before] = [await stored(), Date.now()];
    await store.append(table, move(0));
    const { times } = await store.entryPage(table.id);
    expect(times).toEqual([expect.any(Number)]);
    expect(times[0]).toBeGreaterThanOrEqual(before);
  });

  test('a move is refused once the store has closed', async () => {
    const table = await stored();
    await store.append(table, move(0));
    await store.close();
    await expect(store.append(table, move(1))).rejects.toMatchObject(UNAVAILABLE);
  });

  test('of two writers of one move or one revision, exactly one wins', async () => {
    const table = await stored();
    for (const write of [() => store.append(table, move(0)), () => table.commit({})]) {
      const results = await Promise.allSettled([write(), write()]);
      expect(results.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(Conflict)]);
    }
  });

  test('a fence refuses every write of a former holder, and none of the next', async () => {
    const table = await stored();
    await store.fence(table.id);
    await expect(store.append(table, move(0))).rejects.toThrow(Conflict);
    await expect(table.commit({})).rejects.toThrow(Conflict);
    await expect(store.delete(table)).rejects.toThrow(Conflict);
    const { revision } = await store.load(table.id);
    await store.append({ id: table.id, revision }, move(0));
    await table.commit({ revision, move: move(1) });
    expect(await store.entries(table.id)).toHaveLength(2);
  });

  test('a write is stored whole or not at all', async () => {
    const table = await stored();
    await store.append(table, move(0));
    const before = await rowCounts();
    const write = {
      newCodes: ['CCCCCCCC'],
      people: [{ ...table.people[0], tokenHash: 'another' }],
      talk: [{ channel: 'note', text: 'lost', at: 1 }],
    };
    await expect(table.commit({ ...write, move: move(0) })).rejects.toThrow(Conflict);
    const twin = { ...unstored().record, watchCode: table.record.inviteCode };
    await expect(store.create({ record: twin, people: [] })).rejects.toThrow(Conflict);
    expect(await rowCounts()).toEqual(before);
    await table.commit({ ...write, move: move(1) });
    expect(await rowCounts()).toEqual([1, 3, 2, 2, 1]);
  });

  test('history pages back, and a whisper is read only by its two people', async () => {
    const table = await stored();
    for (let n = 0; n < 60; n++) await store.append(table, move(n));
    const latest = await store.entryPage(table.id);
    expect([latest.items[0].n, latest.items.at(-1).n, latest.more]).toEqual([10, 59, true]);
    const earliest = await store.entryPage(table.id, 10);
    expect([earliest.items.length, earliest.more]).toEqual([10, false]);

    const open = { channel: 'table', from: { id: 'ada' }, text: AWKWARD, at: Date.now() };
    const whisper = { ...open, channel: 'whisper', to: { id: 'bo' }, at: open.at + 1 };
    await table.commit({ talk: [open, whisper] });
    const readBy = async (...reading) => (await store.talkPage(table.id, ...reading)).items;
    expect(await readBy('ada')).toEqual([open, whisper]);
    expect(await readBy('bo')).toEqual([open, whisper]);
    expect(await readBy('cy')).toEqual([open]);
    expect(await readBy('bo', whisper.at)).toEqual([open]);
  });

  test('only listed tables are listed, and deleting one leaves no row', async () => {
    const [table, other] = [await stored(), await stored()];
    const record = { ...table.record, settings: { ...table.record.settings, listed: true } };
    await table.commit({ record, move: move(0), talk: [{ channel: 'note', text: 'x', at: 1 }] });
    expect(await store.listed()).toEqual([record]);
    await store.delete({ id: table.id, revision: 1 });
    await store.delete(other);
    expect(await rowCounts()).toEqual([0, 0, 0, 0, 0]);
  });

  test('a listed table is not crowded out by those that nobody could enter, in an older database too', async () => {
    const list = async (settings, changes) => {
      const { record, commit } = await stored();
      const listed = { ...record, ...changes, settings: { ...record.settings, ...settings } };
      await commit({ record: listed });
      return listed;
    };
    const seats = unstored().record.seats.map((seat) => ({ ...seat, bot: 'easy', name: 'Bot' }));
    const toPlay = await list({ listed: true, spectators: false });
    const toWatch = await list({ listed: true, spectators: true }, { seats });
    for (let count = 0; count < 50; count++) await list({ listed: true, locked: true });
    await list({ listed: true, spectators: false }, { seats });
    const shown = async () => new Set(await store.listed());
    expect(await shown()).toEqual(new Set([toPlay, toWatch]));

    await database.run('update tables set listed = 1');
    await database.run(`delete from kysely_migration where name = '003-listed'`);
    await reopen();
    expect(await shown()).toEqual(new Set([toPlay, toWatch]));
  });

  test('a table is due by its earliest deadline, until it is postponed or next written', async () => {
    const [early, late, paused] = [await stored(), await stored(), await stored()];
    const setDeadlines = ({ record, commit }, revision, ...times) =>
      commit({ revision, record: { ...record, deadlines: times.map((at) => ({ at })) } });
    const now = Date.now();
    const due = async (at, most = 10) => (await store.due(at, most)).map(({ id }) => id);
    await setDeadlines(late, 0, now);
    await setDeadlines(early, 0, now + 500, now - 100);
    await setDeadlines(paused, 0, null);
    expect(await due(now - 101)).toEqual([]);
    expect(await due(now)).toEqual([early.id, late.id]);
    expect(await store.due(now, 1)).toEqual([{ id: early.id, game: early.record.game }]);

    await store.postpone(early.id, now + 50);
    await store.postpone(late.id, now - 50);
    await store.postpone(paused.id, now);
    expect([await due(now - 1), await due(now + 50)]).toEqual([[], [late.id, early.id]]);
    await setDeadlines(early, 1, now - 100);
    await setDeadlines(late, 1);
    expect(await due(now)).toEqual([early.id]);
  });

  test('one move can be read back, with its request', async () => {
    const [table, other] = [await stored(), await stored()];
    for (const n of [0, 1]) await store.append(table, move(n, AWKWARD));
    const { entry, request } = move(1, AWKWARD);
    expect(await store.move(table.id, 1)).toEqual({ entry, request });
    expect(await store.move(table.id, 2)).toBeUndefined();
    expect(await store.move(other.id, 0)).toBeUndefined();
  });

  test('moves that come together are committed together, and a conflict fails only its own', async () => {
    const [first, fenced, repeated, last] = await Promise.all([1, 2, 3, 4].map(stored));
    await store.fence(fenced.id);
    await store.append(repeated, move(0, 'before'));
    const batches = jest.spyOn(store.backend, 'appendAll');
    const tables = [first, fenced, repeated, last];
    const results = await Promise.allSettled(tables.map((each) => store.append(each, move(0))));
    const conflict = expect.any(Conflict);
    expect(results.map(({ reason }) => reason)).toEqual([undefined, conflict, conflict, undefined]);
    expect(await Promise.all(batches.mock.results.map(({ value }) => value))).toEqual([
      [true, false, false, true],
    ]);
    await reopen();
    const journals = await Promise.all(tables.map(({ id }) => store.entries(id)));
    const [made, before] = [move(0).entry, move(0, 'before').entry];
    expect(journals).toEqual([[made], [], [before], [made]]);
  });

  test('a ping leaves nothing behind, and fails if moves cannot be stored', async () => {
    await Promise.all([store.ping(), store.ping()]);
    expect(await rowCounts()).toEqual([0, 0, 0, 0, 0]);
    await database.run('alter table moves rename to elsewhere');
    await expect(store.ping()).rejects.toMatchObject(UNAVAILABLE);
    await database.run('alter table elsewhere rename to moves');
    await store.ping();
  });

  test('a table expires by its last change or move, whichever is later', async () => {
    const [idle, played, changed] = [await stored(), await stored(), await stored()];
    await database.run('update tables set updated_at = 1');
    await store.append(changed, move(0));
    await database.run('update moves set at = 1');
    await store.append(played, move(0));
    await changed.commit({});
    expect(await store.expire('ended', 1_000)).toEqual([]);
    expect(await store.expire('lobby', 1_000)).toEqual([idle.id]);
  });

  test('the bytes in use rise with what is stored, and fall when it is deleted', async () => {
    const used = async () => (await store.usage(0)).usedBytes;
    const table = await stored();
    const before = await used();
    const data = randomBytes(750_000).toString('base64');
    await store.addFiles(table.id, [{ id: 'picture', type: 'image/png', size: 750_000, data }]);
    expect(((await used()) - before) / data.length).toBeCloseTo(1, 1);
    await store.delete(table);
    expect(await used()).toBeLessThanOrEqual(before);
  });

  test('a deletion that was cut short has taken the table out of reach, and the next start ends it', async () => {
    const table = await stored();
    await table.commit({ move: move(0), talk: Array.from({ length: 300 }, (_, at) => ({ at })) });
    store.finishDeleting = async () => undefined;
    await store.delete({ id: table.id, revision: 1 });
    const { id, inviteCode } = table.record;
    const found = [await store.load(id), await store.record(id), await store.find(inviteCode)];
    expect(found).toEqual([undefined, undefined, undefined]);
    await expect(store.append({ id, revision: 1 }, move(1))).rejects.toThrow(Conflict);
    await expect(store.addFiles(id, [])).rejects.toMatchObject({ code: 'deleted' });
    await reopen();
    expect(await rowCounts()).toEqual([0, 0, 0, 0, 0]);
  });

  test('a database from a newer version is refused', async () => {
    await database.run(`insert into kysely_migration values ('999-future', '2999-01-01')`);
    await expect(reopen()).rejects.toMatchObject({ code: 'newer-database' });
  });
}

describe('SQLite', () => {
  storageSuite(() => {
    const DATA_DIR = scratch.folder();
    return { env: { DATA_DIR }, run: (statement) => sqlite(DATA_DIR, statement) };
  });

  test('polls ask the database nothing until something is due, or has been written', async () => {
    const store = await open(scratch, { DATA_DIR: scratch.folder() });
    const { id, record, commit } = await storeTable(store);
    const poll = (at) => Promise.all([store.due(at, 10), store.outbox.due(at, 10)]);
    const queries = jest.spyOn(Connection.prototype, 'query');
    scratch.keep(queries, () => queries.mockRestore());
    async function expectQuietAt(at) {
      await poll(at - 1);
      queries.mockClear();
      expect([await poll(at), queries.mock.calls]).toEqual([[[], []], []]);
    }
    await expectQuietAt(5_000);
    await commit({ record: { ...record, deadlines: [{ at: 9_000 }] } });
    await expectQuietAt(8_999);
    expect(await poll(9_000)).toEqual([[{ id, game: record.game }], []]);
    expect(queries).toHaveBeenCalled();
  });
});

describeWith('postgresql')('PostgreSQL', () => {
  let postgres;
  beforeAll(async () => (postgres = await startPostgres()));
  afterAll(() => postgres?.stop());
  storageSuite(async () => {
    const DATABASE_URL = await postgres.database();
    return { env: { DATABASE_URL }, run: (statement) => query(DATABASE_URL, statement) };
  });

  async function oneTable(DATABASE_URL) {
    const store = await open(scratch, { DATABASE_URL });
    return { store, holding: await storeTable(store) };
  }

  test('a writer that froze in mid-move loses it, and does not hold up the next holder', async () => {
    const url = await postgres.database();
    const { store, holding } = await oneTable(url);
    const frozen = scratch.keep((await openPostgres(url)).db, (db) => db.destroy());
    const writing = frozen.transaction().execute(async (db) => {
      await appendMove(db, compileAppend(db), moveRow(holding, move(0)));
      await store.fence(holding.id);
    });
    await expect(writing).rejects.toThrow();
    expect(await store.entries(holding.id)).toEqual([]);
  });

  test('a locked table, or a move that cannot be stored, holds up no other in its batch', async () => {
    const url = await postgres.database();
    const { store, holding } = await oneTable(url);
    const locked = await storeTable(store);
    const other = scratch.keep((await openPostgres(url)).db, (db) => db.destroy());
    const lock = await other.startTransaction().execute();
    await lock.updateTable('tables').set({ listed: 0 }).where('id', '=', locked.id).execute();
    const waiting = store.append(locked, move(0));
    await store.append(holding, move(0));
    await lock.commit().execute();
    await waiting;

    const bad = store.append(locked, { ...move(1), request: '\0' }).catch((error) => error);
    await store.append(holding, move(1));
    expect(await bad).toMatchObject(UNAVAILABLE);
  });

  test('a connection that goes silent is given up, and the next move takes another', async () => {
    const url = new URL(await postgres.database());
    const tap = scratch.keep(await wiretap({ port: Number(url.port) }), () => tap.close());
    url.port = new URL(tap.url).port;
    const { store, holding } = await oneTable(url.href);
    tap.silence();
    await expect(store.append(holding, move(0))).rejects.toMatchObject(UNAVAILABLE);
    await store.append(holding, move(0));
  });
});
