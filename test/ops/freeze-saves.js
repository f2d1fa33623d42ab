// Freezes a saved table and an export of every game in every phase, into fixtures/<version>/.
// Run it once for each release, after a build: node test/ops/freeze-saves.js
// The fixtures of a released version are never made again: they are what an upgrade must open.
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

const ROOT = join(import.meta.dirname, '../..');
const CLI = join(ROOT, 'dist/cli.js');
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Games are played until all of these are frozen. Any other phase that turns up is frozen too. */
const PHASES = {
  caltrops: 'pick throw stance reroll over',
  doomsday: 'obstacle reveal discard showdown',
  goblins: 'muster setting telling check fight won lost',
  ants: 'opening sense bank facts move encounter battle site twist march ending over',
};
const MOST_GAMES = 100;
/** Every other game is played with these, for the phases that the usual options seldom reach. */
const HARDER = { goblins: { difficultyDie: 8, alarm: true } };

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

const newCode = customAlphabet('ACDEFHJKMNPRTWXY', 8);
const saves = [];
const isFrozen = (game, phase) => saves.some((save) => save.game === game && save.phase === phase);

/** Copies a table's rows as they stand under a new id and codes, so that its game can go on. */
function copyTable({ code, watchCode }) {
  const [{ table_id: id }] = database
    .prepare('select table_id from codes where code = ?')
    .all(code);
  const renamed = { [id]: `frozen${saves.length}`, [code]: newCode(), [watchCode]: newCode() };
  const old = new RegExp(Object.keys(renamed).join('|'), 'g');
  const rename = (value) => value.replace?.(old, (found) => renamed[found]) ?? value;
  for (const name of ['tables', 'codes', 'people', 'moves', 'talk']) {
    const key = name === 'tables' ? 'id' : 'table_id';
    for (const row of database.prepare(`select * from ${name} where ${key} = ?`).raw().all(id)) {
      const marks = row.map(() => '?').join();
      database.prepare(`insert into ${name} values (${marks})`).run(row.map(rename));
    }
  }
  return renamed[code];
}

async function freezeIfNew(clients) {
  const [host] = clients;
  // An answer comes after all that was sent before it, so every client is then up to date.
  await Promise.all(clients.map((client) => client.people()));
  const { game } = host.info;
  const phase = host.view?.open.phase ?? 'lobby';
  if (isFrozen(game, phase)) return;
  const { status } = host;
  saves.push({
    game,
    phase,
    status,
    version: host.version,
    code: copyTable(host),
    tokens: clients.map(({ token }) => token),
    export:
      status === 'lobby' ? null : await (status === 'ended' ? host.export() : host.lookBack()),
  });
}

async function play({ id, gm, players }, options) {
  const host = await createTable(url, {
    game: id,
    name: 'Ada',
    options,
    seat: gm ? 'gm' : 'player',
  });
  const clients = [host];
  while (clients.length < players.min + Number(gm)) {
    clients.push(await joinTable(url, host.code, { name: 'Bo' }));
  }
  await host.say('Welcome, all.');
  await freezeIfNew(clients);
  await host.start();
  for (await freezeIfNew(clients); host.status !== 'ended'; await freezeIfNew(clients)) {
    const mover = clients.find(({ awaited }) => awaited);
    const { prompt, answer } = await mover.suggest();
    await mover.move(prompt.id, answer);
  }
  await host.delete();
}

for (const { about } of games) {
  const missing = () => PHASES[about.id].split(' ').filter((phase) => !isFrozen(about.id, phase));
  for (let round = 0; missing().length > 0; round++) {
    if (round === MOST_GAMES) throw new Error(`${about.title} never reached: ${missing()}`);
    await play(about, round % 2 === 1 ? HARDER[about.id] : {});
  }
}

const copy = join(folder, 'copy.db');
execFileSync(process.execPath, [CLI, 'backup', copy, '--data', folder]);
const target = join(import.meta.dirname, 'fixtures', version);
mkdirSync(target, { recursive: true });
// The saves of one game repeat each other, which a window as large as the file makes nearly free.
const squeeze = (data) =>
  brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } });
writeFileSync(join(target, 'tiny-tables.db.br'), squeeze(readFileSync(copy)));
writeFileSync(join(target, 'saves.json.br'), squeeze(JSON.stringify(saves)));
console.log(`Froze ${saves.length} saves in ${target}`);
process.exit();
