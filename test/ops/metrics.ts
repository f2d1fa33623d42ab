import { http } from './raw.js';

export const METRICS_TOKEN = 'a-token-for-the-tests';

/** One figure from a server that was started with `METRICS_TOKEN`. */
export async function metric(server, name) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const { text } = await http(`${server.url}/metrics`, { headers });
  const line = text.split('\n').find((each) => each.startsWith(`${name} `));
  return Number(line?.slice(name.length) ?? 0);
}

export const openTables = (server) => metric(server, 'tiny_tables_open_tables');
