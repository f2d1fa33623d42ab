import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../support/programs.js';
import { ROOT } from '../support/server.js';
import { METRICS_TOKEN } from './metrics.js';
import { describeWith, startNginx, startPostgres, startRedis } from './services.js';

export const describeCluster = describeWith('postgresql', 'redis-server', 'nginx');

/** PostgreSQL and Redis for a whole suite, and two new servers on a new database for each test. */
export function useCluster(scratch) {
  const cluster = {
    async settings() {
      const DATABASE_URL = await cluster.postgres.database();
      return { DATABASE_URL, REDIS_URL: cluster.redis.url, METRICS_TOKEN };
    },

    /** Two servers that clients reach directly. */
    async pair() {
      const shared = await cluster.settings();
      const start = async () => {
        const PORT = await freePort();
        return scratch.server({ ...shared, PORT, NODE_ADDRESS: `127.0.0.1:${PORT}` });
      };
      const [a, b] = await Promise.all([start(), start()]);
      return { a, b, ...shared };
    },

    /** As in docker-compose.yml: only the addresses in the shipped nginx.conf are changed. */
    async behindNginx() {
      const shared = { ...(await cluster.settings()), TRUST_PROXY: '1' };
      const start = (name) => scratch.server({ ...shared, NODE_ADDRESS: `/node/${name}` });
      const [a, b] = await Promise.all(['a', 'b'].map(start));
      const port = await freePort();
      const site = readFileSync(join(ROOT, 'nginx.conf'), 'utf8')
        .replaceAll('a:2567', `127.0.0.1:${a.port}`)
        .replaceAll('b:2567', `127.0.0.1:${b.port}`)
        .replace('listen 8080', `listen 127.0.0.1:${port}`);
      const { url } = scratch.keep(await startNginx(port, site), (nginx) => nginx.stop());
      return { a, b, url };
    },
  };
  beforeAll(async () => {
    cluster.postgres = await startPostgres();
    cluster.redis = await startRedis();
  });
  afterAll(() => Promise.all([cluster.postgres?.stop(), cluster.redis?.stop()]));
  return cluster;
}
