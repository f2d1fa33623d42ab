import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Hall } from './hall.js';
import type { Usage } from './probe.js';

/** Each one's script and arguments. */
const SERVERS = {
  // `BENCH_SERVER` names another build's command, to measure it in place of this one.
  ours: [process.env.BENCH_SERVER ?? '../dist/cli.js'],
  baseline: [process.env.BENCH_BASELINE ?? '../dist/cli.js'],
  boardgameio: ['dist/servers/boardgameio.js'],
  durable: ['dist/servers/boardgameio.js', '--flat-file'],
  floor: ['dist/servers/floor.js'],
} as const;
export type Contender = keyof typeof SERVERS;

export interface Call {
  readonly method: keyof Hall;
  readonly argument: unknown;
}

/** No step of the benchmark takes this long unless something is stuck. */
const PATIENCE_MS = 300_000;

const scratch = mkdtempSync(join(tmpdir(), 'tiny-tables-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder(): string {
  return mkdtempSync(join(scratch, 'data-'));
}

function launch(file: string, args: string[], execArgv: string[], env: object = {}): ChildProcess {
  const stdio = ['ignore', 'ignore', 'inherit', 'ipc'] as const;
  const child = fork(file, args, {
    execArgv,
    env: { NODE_ENV: 'production', ...env },
    stdio: [...stdio],
  });
  return child.on('exit', (code) => {
    if (!child.killed) throw new Error(`${file} ended by itself, with status ${code}.`);
  });
}

async function reply<Reply>(child: ChildProcess): Promise<Reply> {
  const [message] = (await once(child, 'message', {
    signal: AbortSignal.timeout(PATIENCE_MS),
  })) as [Reply];
  return message;
}

async function end(child: ChildProcess): Promise<void> {
  child.kill();
  await once(child, 'exit');
}

/** One server and its clients, each in a process of its own, on loopback. */
export class Rig {
  #clients: ChildProcess | undefined;

  private constructor(
    readonly contender: Contender,
    readonly url: string,
    private readonly server: ChildProcess,
  ) {}

  /** `BENCH_PROFILE=folder` has our server write a CPU profile there when it stops. */
  static async start(
    contender: Contender,
    dataDir = newFolder(),
    settings: object = {},
  ): Promise<Rig> {
    const profile = contender === 'ours' && process.env.BENCH_PROFILE;
    const flags = ['--expose-gc', '--import', './dist/probe.js'];
    if (profile) flags.push('--cpu-prof', `--cpu-prof-dir=${profile}`);
    const env = {
      PORT: '0',
      DATA_DIR: dataDir,
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'warn',
      ...settings,
    };
    const [script, ...args] = SERVERS[contender];
    const server = launch(script, args, flags, env);
    const { port } = await reply<AddressInfo>(server);
    return new Rig(contender, `http://127.0.0.1:${port}`, server);
  }

  async ask<Method extends keyof Hall>(
    method: Method,
    argument: Parameters<Hall[Method]>[0],
  ): Promise<Awaited<ReturnType<Hall[Method]>>> {
    this.#clients ??= launch(
      'dist/load.js',
      [this.contender, this.url, SERVERS[this.contender][0]],
      ['--expose-gc'],
    );
    this.#clients.send({ method, argument } satisfies Call);
    return (await reply<{ result: Awaited<ReturnType<Hall[Method]>> }>(this.#clients)).result;
  }

  /** With `collect`, after a full garbage collection. */
  usage({ collect = false } = {}): Promise<Usage> {
    this.server.send({ collect });
    return reply(this.server);
  }

  /** What the server spent while `work` ran. */
  async during<Result>(
    work: () => Promise<Result>,
  ): Promise<{ result: Result; cpuMicroseconds: number; bytesSent: number }> {
    const before = await this.usage();
    const result = await work();
    const after = await this.usage();
    return {
      result,
      cpuMicroseconds: after.cpuMicroseconds - before.cpuMicroseconds,
      bytesSent: after.bytesSent - before.bytesSent,
    };
  }

  async stop(): Promise<void> {
    if (this.#clients) await end(this.#clients);
    await end(this.server);
  }
}
