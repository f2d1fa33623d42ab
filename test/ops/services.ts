import { execFile, spawn } from 'node:child_process';
import { chownSync, existsSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { newFolder, removeFolder } from '../support/folders.js';
import { describeIf, endProcess, findProgram, freePort } from '../support/programs.js';
import { waitFor } from '../support/waiting.js';
import { http } from './raw.js';

export const run = promisify(execFile);

const DEBIAN = '/usr/lib/postgresql';
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
const PROGRAMS = {
  postgresql: findProgram(
    ['postgres'],
    versions.map((version) => join(DEBIAN, version, 'bin')),
  ),
  'redis-server': findProgram(['redis-server']),
  nginx: findProgram(['nginx'], ['/usr/sbin']),
  pgbouncer: findProgram(['pgbouncer'], ['/usr/sbin']),
  openssl: findProgram(['openssl']),
};

export const postgresTool = (name) => join(dirname(realpathSync(PROGRAMS.postgresql)), name);

export function describeWith(...programs) {
  const missing = programs.filter((program) => !PROGRAMS[program]).join(' ');
  return describeIf(!missing, `some tests of running a server need: apt-get install ${missing}`);
}

/** PostgreSQL refuses to run as root, so there every program runs as nobody. */
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

function programFolder() {
  const folder = newFolder();
  if (USER.uid) chownSync(folder, USER.uid, USER.gid);
  return folder;
}

/** A program that a test can halt and start again. `signal` ends it and its children at once. */
async function startProgram({ program, args, folder, signal, isReady }) {
  let child;
  const service = {
    async start() {
      let output = '';
      child = spawn(program, args, { ...USER, cwd: folder, env: { LC_ALL: 'C' } });
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (output += text));
      await waitFor(() => {
        if (child.exitCode !== null) throw new Error(`${program} ended:\n${output}`);
        return isReady(output);
      }, `${program} to start`);
    },
    signal: (name) => child.kill(name),
    halt: () => endProcess(child, signal),
    async stop() {
      await service.halt();
      removeFolder(folder);
    },
  };
  await service.start();
  return service;
}

export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** With `tls`, it has a self-signed certificate for `localhost`, in the file `certificate`. */
export async function startPostgres({ tls = false } = {}) {
  const folder = programFolder();
  const port = await freePort();
  const setUp = ['-D', folder, '-U', 'tables', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N'];
  await run(postgresTool('initdb'), setUp, { ...USER, cwd: tmpdir() });
  if (tls) {
    const request = 'req -x509 -nodes -newkey rsa:2048 -keyout server.key -out server.crt';
    const args = [...request.split(' '), '-subj', '/CN=localhost'];
    await run(PROGRAMS.openssl, args, { ...USER, cwd: folder });
  }
  const service = await startProgram({
    program: PROGRAMS.postgresql,
    args: ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', '', '-F', `--ssl=${tls}`],
    folder,
    signal: 'SIGQUIT',
    isReady: (output) => output.includes('ready to accept connections'),
  });
  const urlOf = (name) => `postgres://tables@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    ...service,
    port,
    certificate: join(folder, 'server.crt'),
    /** The URL of a new, empty database. */
    async database(options = '') {
      const name = `test${++databases}`;
      await query(urlOf('postgres'), `create database ${name} ${options}`);
      return urlOf(name);
    },
  };
}

/** PgBouncer in front of a test's PostgreSQL, lending a connection for one transaction at a time. */
export async function startPgBouncer(postgres) {
  const folder = programFolder();
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgres.port} user=tables`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  const service = await startProgram({
    program: PROGRAMS.pgbouncer,
    args: ['pgbouncer.ini'],
    folder,
    signal: 'SIGKILL',
    isReady: (output) => output.includes('process up'),
  });
  return { ...service, port };
}

/** It saves nothing, so a restart forgets all. */
export async function startRedis() {
  const port = await freePort();
  const service = await startProgram({
    program: PROGRAMS['redis-server'],
    args: ['--port', String(port), '--bind', '127.0.0.1', '--save', ''],
    folder: programFolder(),
    signal: 'SIGKILL',
    isReady: (output) => output.includes('Ready to accept connections'),
  });
  return { ...service, url: `redis://127.0.0.1:${port}` };
}

/** `site` is what belongs in nginx's `conf.d`, and listens on `port`. */
export async function startNginx(port, site) {
  const folder = programFolder();
  const url = `http://127.0.0.1:${port}`;
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const paths = temporary.map((kind) => `${kind}_temp_path ${kind};`).join('\n');
  const whole = `daemon off; pid nginx.pid; events {} http { ${paths}\n${site}\n}`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  const service = await startProgram({
    program: PROGRAMS.nginx,
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    folder,
    signal: 'SIGTERM',
    isReady: () => http(url).catch(() => false),
  });
  return { ...service, url };
}
