// Installs the package outside the checkout, from `tarball` or `git`, and uses it as its users do.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'tiny-tables-user-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));
setTimeout(
  () => assert.fail('Took too long.'),
  Number(process.env.PACKAGE_WAIT_MS ?? 400_000),
).unref();

function run(command, args, cwd = home) {
  return execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

function pack() {
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--pack-destination', home], checkout),
  );
  return join(home, filename);
}

const source = process.argv[2] === 'git' ? `git+${pathToFileURL(checkout)}` : pack();
writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', source]);

const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
assert.equal(run('npx', ['tiny-tables', '--version']).trim(), version);
assert.match(run('npx', ['tiny-tables', '--help']), /serve[^]*simulate/);

cpSync(join(checkout, '.ci/consumer/play.ts'), join(home, 'play.ts'));
const compile = '--strict --module nodenext --target es2023 --skipLibCheck play.ts'.split(' ');
run(process.execPath, [join(checkout, 'node_modules/typescript/bin/tsc'), ...compile]);
const { play, category, order } = await import(pathToFileURL(join(home, 'play.js')).href);
assert.deepEqual([category, Math.sign(order)], ['pair', 1]);

// In a group of its own, so that ending it ends the server that npx started too.
const server = spawn('npx', ['tiny-tables'], {
  cwd: home,
  detached: true,
  env: { PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [greeting] = await once(createInterface(server.stdout), 'line');
  const [url] = /http:\S+/.exec(greeting);
  const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(url)).text());
  assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/);
  writeFileSync(join(home, 'game.json'), await play(url));
  console.log(run('npx', ['tiny-tables', 'verify', 'game.json']));
} finally {
  process.kill(-server.pid);
  await once(server, 'close');
}
