import { listGames } from '@tiny-tables/sdk';
import { startServer } from '../support/server.js';

test('a server that cannot be reached is named, with the cause', async () => {
  const server = await startServer();
  try {
    const secure = server.url.replace('http:', 'https:');
    await expect(listGames(secure)).rejects.toThrow(`answers at ${secure} (ERR_SSL_`);
  } finally {
    await server.stop();
  }
  await expect(listGames(server.url)).rejects.toMatchObject({
    code: 'unreachable',
    message: `No Tiny Tables server answers at ${server.url} (ECONNREFUSED).`,
  });
});
