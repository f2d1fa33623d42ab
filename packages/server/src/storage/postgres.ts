import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database } from './schema.js';

const SILENCE_MS = 12_000;

/**
 * A connection that goes silent is destroyed. The driver's own `query_timeout` would hand it back
 * to the pool instead, perhaps inside a transaction, where a later move would never be committed.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('No answer came')));
}

export function openPostgres(url: string): Kysely<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    stream: impatientSocket,
    connectionTimeoutMillis: 5_000,
    idleTimeoutMillis: 10_000,
    statement_timeout: 10_000,
    // A process that freezes in a transaction must not keep its table locked from the next holder.
    idle_in_transaction_session_timeout: 5_000,
  });
  // A broken connection also fails the query that needs it, and is reported there.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
