import { type Kysely, SqliteAdapter } from 'kysely';

export type Db = Kysely<Database>;

export function isSqlite(db: Db): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}

/** The database as Kysely sees it. Text columns named for an object hold that object as JSON. */
export interface Database {
  kysely_migration: { name: string; timestamp: string };
  tables: {
    id: string;
    game: string;
    status: string;
    /** 1 while the home page shows the table. */
    listed: number;
    /** Rises when `record` or the table's holder changes, which fences out a stale copy's writes. */
    revision: number;
    record: string;
    updated_at: number;
    /** The earliest of the record's deadlines. */
    due_at: number | null;
  };
  /** Every code that a table has had: a replaced one still lets a known token in. */
  codes: { code: string; table_id: string };
  /** A row for each token, so someone with several is repeated. */
  people: { table_id: string; token_hash: string; person: string };
  moves: {
    table_id: string;
    n: number;
    /** The mover's request id; empty for a bot. */
    request: string;
    /** The seats awaited after this move, joined with commas. */
    awaited: string;
    at: number;
    entry: string;
  };
  /** A game as of entry `n`. It is a cache, and any row may be deleted. */
  snapshots: { table_id: string; n: number; checksum: string; data: string };
  talk: {
    table_id: string;
    at: number;
    /** The two people who may read a whisper; both empty for any other line. */
    sender: string;
    recipient: string;
    line: string;
  };
  /** Where a table's notices go: its webhook, and each person's browsers. */
  recipients: {
    table_id: string;
    id: string;
    /** A person's id, or `webhook`. */
    owner: string;
    /** `null` once a webhook's service has turned it down for good. */
    address: string | null;
    added_at: number;
    /** The end of a back-off, or of the lease of a server that is sending. */
    retry_at: number;
    /** The end of a wait that the service has asked for, which no restart cuts short. */
    limited_until: number;
    failures: number;
    /** Why the last try failed, in ASCII. */
    problem: string | null;
  };
  /** Notices that have not been sent yet. */
  outbox: {
    table_id: string;
    recipient: string;
    /** Whom it is about; empty for the result. */
    person: string;
    kind: string;
    /** New whenever the row is replaced, so that a sender deletes only what it has sent. */
    id: string;
    due_at: number;
    notice: string;
  };
  /** `data` is JSON, or a picture in base64. */
  files: { table_id: string; id: string; type: string; size: number; data: string };
  server_keys: { name: string; value: string };
}
