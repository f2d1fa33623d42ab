import { playSuggestion } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { describeCluster, useCluster } from './cluster.js';
import { openTables } from './metrics.js';
import { http } from './raw.js';
import { useScratch } from './scratch.js';

const scratch = useScratch();
const ROUNDS = 5;

describeCluster('a table behind nginx', () => {
  const cluster = useCluster(scratch);

  test.each(['SIGKILL', 'SIGTERM', 'SIGSTOP'])(
    'moves on after %s; prints how soon',
    async (signal) => {
      const seconds = [];
      for (let round = 0; round < ROUNDS; round++) {
        const { a, b, url } = await cluster.behindNginx();
        const [ada] = await scratch.duel(url);
        const holder = (await openTables(a)) > 0 ? a : b;
        const from = performance.now();
        process.kill(holder.pid, signal);
        if (signal === 'SIGTERM') await waitFor(() => http(holder.url).then(() => false, Boolean));
        await playSuggestion(ada);
        seconds.push((performance.now() - from) / 1000);
        expect(ada.version).toBe(1);
        await Promise.all([a.stop(), b.stop()]);
      }
      const sorted = seconds.sort((one, other) => one - other).map((each) => each.toFixed(1));
      process.stderr.write(
        `From ${signal} to the next acknowledged move: ${sorted.join(', ')} s\n`,
      );
    },
  );
});
