import { runCli } from '../support/server.js';

test('a value whose flag npm kept for itself is named, with the cure', async () => {
  expect(await runCli(['serve', '8080'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/“8080” is not a flag.*npm start -- --port/),
  });
});
