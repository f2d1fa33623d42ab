import { CLI, runCli, startServer } from '../support/server.js';

test('a mistyped command is named, with the one that was meant', async () => {
  expect(await runCli(['simulat', 'caltrops'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/unknown command 'simulat'.*Did you mean simulate/s),
  });
});

test.each([[[]], [['--host', '127.0.0.1']]])('with no command and %j, it serves', async (flags) => {
  const server = await startServer({ command: [CLI, ...flags] });
  const { status } = await fetch(`${server.url}/healthz`).finally(() => server.stop());
  expect(status).toBe(200);
});
