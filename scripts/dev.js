// Vite serves the page with hot reload, and passes the API and the rooms on to a server that
// restarts whenever its source changes. Open pages rejoin by themselves, as after any restart.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const port = Number(process.env.PORT ?? 2567);
const target = `http://127.0.0.1:${port + 1}`;

const watch = ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false'];
const serve = ['packages/server/src/cli/main.ts', 'serve', '--port', String(port + 1)];
const server = spawn(process.execPath, [...watch, ...serve], {
  stdio: ['ignore', 'ignore', 'inherit'],
  env: { ...process.env, HOST: '127.0.0.1' },
});
process.on('exit', () => server.kill());
process.on('SIGINT', () => process.exit());

const vite = await createServer({
  configFile: 'packages/client/vite.config.ts',
  server: {
    host: process.env.HOST ?? '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '/api/': { target }, '^/[\\w-]+/[\\w-]+\\?sessionId=': { target, ws: true } },
  },
});
await vite.listen();
vite.printUrls();
