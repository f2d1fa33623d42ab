import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { png } from '@tiny-tables/rules/adventure/testing/pictures';
import { describeIf, endProcess } from '../support/programs.js';
import { CLI } from '../support/server.js';
import { codeOf, playOn, refusalOf } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { useScratch } from './scratch.js';
import { sqlite } from './stored.js';

const scratch = useScratch();
const MB = 2 ** 20;

/** Mounts a disk of 48 MB that only this process and those that enter its namespace can see. */
const mounting = (folder, then) => [
  '-rm',
  'sh',
  '-c',
  `mount -t tmpfs -o size=48m tmpfs "$0" && ${then}`,
  folder,
];
const canMount = spawnSync('unshare', mounting(tmpdir(), 'true')).status === 0;

async function smallDisk() {
  const folder = scratch.folder();
  const holder = spawn('unshare', mounting(folder, 'echo && exec cat'));
  scratch.keep(holder, () => endProcess(holder, 'SIGKILL'));
  await once(holder.stdout, 'data');
  const at = (name) => `/proc/${holder.pid}/root${folder}/${name}`;

  function command(...args) {
    const enter = ['-U', '-m', '--preserve-credentials', '-t', String(holder.pid)];
    const child = spawn('nsenter', [...enter, process.execPath, CLI, ...args, '--data', folder], {
      env: { PATH: process.env.PATH, RATE_LIMITS: 'off' },
    });
    const run = { child, output: '', status: once(child, 'close').then(([status]) => status) };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (run.output += text));
    return scratch.keep(run, () => endProcess(child, 'SIGKILL'));
  }

  return {
    folder,
    at,
    command,
    async serve() {
      const server = command('serve', '--port', '0');
      const [url] = await waitFor(() => /http:\S+:\d+(?=\s)/.exec(server.output));
      return Object.assign(server, { url });
    },
    /** Another program takes all but so many bytes. */
    fill(left = 0) {
      const { bavail, bsize } = fs.statfsSync(at(''));
      fs.appendFileSync(at('filler'), Buffer.alloc(bavail * bsize - left));
    },
    /** `tiny-tables.db` alone, in a folder of its own. */
    copy() {
      const copy = scratch.folder();
      fs.copyFileSync(at('tiny-tables.db'), join(copy, 'tiny-tables.db'));
      return copy;
    },
  };
}

async function gmTable(url) {
  const gm = await scratch.create(url, { game: 'goblins', seat: 'gm' });
  await gm.addBot();
  await gm.start();
  let pictures = 0;
  return { gm, show: () => gm.showHandout({ picture: new Blob([png(++pictures, 9, MB)]) }) };
}

describeIf(canMount, 'the tests of a full disk need unshare, and leave to mount')('a disk', () => {
  test('that is nearly full takes no new table, picture or backup, and games go on', async () => {
    const disk = await smallDisk();
    const { url } = await disk.serve();
    const players = await scratch.duel(url);
    const { show } = await gmTable(url);
    disk.fill(4 * MB);
    expect([await codeOf(scratch.create(url)), await codeOf(show())]).toEqual([
      'server-full',
      'server-full',
    ]);
    const backup = disk.command('backup', join(disk.folder, 'backup.db'));
    expect([await backup.status, backup.output]).toEqual([
      1,
      expect.stringMatching(/needs \d+ MB/),
    ]);
    expect(fs.readdirSync(disk.at('')).filter((name) => name.startsWith('backup'))).toEqual([]);
    await players[0].say('Still here');
    await playOn(players);
  });

  test('that is full lets the X-card through, and a table be deleted, which makes room', async () => {
    const disk = await smallDisk();
    const server = await disk.serve();
    const [ada, bo] = await scratch.duel(server.url);
    const { gm, show } = await gmTable(server.url);
    for (let count = 0; count < 8; count++) await show();
    await ada.narrate('Something to fold into the database');
    disk.fill();
    // The server makes what room it can by emptying its log, and that is taken too.
    await waitFor(async () => {
      disk.fill();
      return ada.say('Is there room?').then(
        () => false,
        ({ code }) => code === 'unavailable' || code === 'server-full',
      );
    });
    disk.fill();

    await bo.raiseXCard();
    await waitFor(() => ada.info.xCard);
    await gm.delete();
    await ada.lowerXCard();
    await ada.say('There is room again');
    await scratch.create(server.url);

    disk.fill();
    server.child.kill('SIGTERM');
    expect(await server.status).toBe(0);
    const copy = disk.copy();
    expect(sqlite(copy, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(sqlite(copy, 'select id from files')).toEqual([]);
    const said = sqlite(copy, 'select line from talk').map(({ line }) => JSON.parse(line));
    expect(said.map(({ note, text }) => note?.id ?? text)).toEqual(
      expect.arrayContaining(['x-card-raised', 'There is room again']),
    );
  });

  test('that has no room even to stop in ends the server with a failure, and the folder holds everything', async () => {
    const disk = await smallDisk();
    const server = await disk.serve();
    const { gm, show } = await gmTable(server.url);
    await show();
    fs.rmSync(disk.at('tiny-tables.reserve'));
    disk.fill();
    expect(await refusalOf(gm.say('Hello?'))).toMatchObject({ code: 'unavailable' });
    server.child.kill('SIGTERM');
    expect(await server.status).toBe(1);
    expect(server.output).toContain(`keep the whole folder ${disk.folder}`);

    const copy = disk.copy();
    fs.copyFileSync(disk.at('tiny-tables.db-wal'), join(copy, 'tiny-tables.db-wal'));
    expect(sqlite(copy, 'select type from files')).toEqual([{ type: 'image/png' }]);
    const again = await scratch.join((await disk.serve()).url, gm.code, { token: gm.token });
    expect(again.status).toBe('playing');
  });
});
