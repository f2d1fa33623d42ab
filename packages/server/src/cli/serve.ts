import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { games } from '@tiny-tables/rules';
import { Command } from 'commander';
import { readSettings } from '../settings.js';

interface Flags {
  readonly host?: string;
  readonly port?: string;
  readonly data?: string;
}

function greeting(host: string, port: number): string[] {
  const at = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
  if (host !== '0.0.0.0' && host !== '::') {
    const local = ['127.0.0.1', '::1', 'localhost'].includes(host);
    const advice = [
      'Only this computer can reach it. To let in friends on your network, add --host 0.0.0.0',
      '(npm start -- --host 0.0.0.0).',
    ];
    return [`Tiny Tables is at ${at(host)}`, ...(local ? advice : [])];
  }
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [
    `Tiny Tables is at ${at('127.0.0.1')}`,
    ...addresses.map(({ address }) => `Friends on your network can use ${at(address)}`),
  ];
}

export function serveCommand(pageFolder: string): Command {
  return new Command('serve')
    .description('serve the page and the tables (the default command)')
    .option('--host <host>', 'the address to listen on (HOST; default: 127.0.0.1)')
    .option('--port <port>', 'the port to listen on (PORT; default: 2567)')
    .option('--data <folder>', 'where games are kept (DATA_DIR; default: ./data)')
    .action(async ({ host, port, data }: Flags) => {
      const { env } = process;
      const settings = readSettings({
        ...env,
        HOST: host ?? env.HOST,
        PORT: port ?? env.PORT,
        DATA_DIR: data ?? env.DATA_DIR,
      });
      // Loaded here, so that the other commands start without it.
      const { startServer } = await import('../server.js');
      const server = await startServer({ settings, games, pageFolder });
      for (const signal of ['SIGINT', 'SIGTERM']) {
        process.once(signal, () => void server.stop().finally(() => process.exit()));
      }
      const kept = `Games are kept in ${resolve(settings.DATA_DIR)}`;
      console.log([...greeting(settings.HOST, server.port), kept].join('\n'));
    });
}
