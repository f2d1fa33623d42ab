// A server of this build whose tables can be copied as they stand, and written out as a fixture.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import Libsql from 'libsql';
import { customAlphabet } from 'nanoid';
import { games } from '../../dist/rules.js';
import { createTable, joinTable } from '../../dist/sdk.js';

const CLI = join(import.meta.dirname, '../../dist/cli.js');

const folder = mkdtempSync(join(tmpdir(), 'tiny-tables-'));
const server = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--data', folder], {
  env: { RATE_LIMITS: 'off' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => {
  server.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});
const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
const database = new Libsql(join(folder, 'tiny-tables.db'), { timeout: 5_000 });
const stored = database.prepare('select name from sqlite_master').pluck().all();
const COPIED = ['tables', 'codes', 'people', 'moves', 'talk', 'files'].filter((name) =>
  stored.includes(name),
);

const newCode = customAlphabet('ACDEFHJKMNPRTWXY', 8);
export const saves = [];

export const guestAt = ({ code }, name) => joinTable(url, code, { name });

/** A lobby with as few people as the game takes. Ada hosts, and is the GM if there can be one. */
export async function lobby(game, options, language = 'en') {
  const { gm, players } = games.find(({ about }) => about.id === game).about;
  const seat = gm ? 'gm' : 'player';
  const host = await createTable(url, { game, name: 'Ada', options, seat, language });
  const clients = [host];
  while (clients.length < players.min + (gm ? 1 : 0)) clients.push(await guestAt(host, 'Bo'));
  await host.say('Welcome, all.');
  return clients;
}

/** An answer comes after all that was sent before it, so every client is then up to date. */
export const catchUp = (clients) => Promise.all(clients.map((client) => client.people()));

/** Copies a table's rows as they stand under a new id and codes, so that its game can go on. */
function copyTable({ code, watchCode }) {
  const [{ table_id: id }] = database
    .prepare('select table_id from codes where code = ?')
    .all(code);
  const renamed = { [id]: `frozen${saves.length}`, [code]: newCode(), [watchCode]: newCode() };
  const old = new RegExp(Object.keys(renamed).join('|'), 'g');
  const rename = (value) => value?.replace?.(old, (found) => renamed[found]) ?? value;
  for (const name of COPIED) {
    const key = name === 'tables' ? 'id' : 'table_id';
    for (const row of database.prepare(`select * from ${name} where ${key} = ?`).raw().all(id)) {
      const marks = row.map(() => '?').join();
      database.prepare(`insert into ${name} values (${marks})`).run(row.map(rename));
    }
  }
  return renamed[code];
}

/** `notes` tell upgrade.test.ts what else to look for. */
export async function freeze(clients, notes = {}) {
  await catchUp(clients);
  const [host] = clients;
  const { status } = host;
  saves.push({
    game: host.info.game,
    phase: host.view ? host.view.open.phase : 'lobby',
    status,
    version: host.version,
    code: copyTable(host),
    tokens: clients.map(({ token }) => token),
    export:
      status === 'lobby' ? null : await (status === 'ended' ? host.export() : host.lookBack()),
    ...structuredClone(notes),
  });
}

// The saves of one game repeat each other, which a window as large as the file makes nearly free.
const squeeze = (data) =>
  brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });

export function writeFixture(target) {
  const copy = join(folder, 'copy.db');
  execFileSync(process.execPath, [CLI, 'backup', copy, '--data', folder]);
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, 'tiny-tables.db.br'), squeeze(readFileSync(copy)));
  writeFileSync(join(target, 'saves.json.br'), squeeze(JSON.stringify(saves)));
}
