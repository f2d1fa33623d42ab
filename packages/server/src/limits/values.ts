export const MB = 2 ** 20;

/**
 * Every limit on clients; a table's own are in `table/capacity.ts`. Each rate is a token bucket.
 * They stop a flood, yet let a club share one address: nothing that spectators or strangers do
 * there can cost a player a move, an X-card or the way back in. An IPv6 /64 is one address, and in
 * a cluster each server counts for itself.
 */
export const LIMITS = {
  /** Requests that a caller may make whatever else happens at their address. */
  reserve: { burst: 60, perSecond: 2 },
  /** Past the reserve, a request must fit both the person's limit and the pool of their address. */
  person: { burst: 300, perSecond: 30 },
  pool: { burst: 3_000, perSecond: 300 },
  /** A socket's pings and refused requests. Past this it is closed. */
  noise: { burst: 2_000, perSecond: 20 },
  newTables: { burst: 200, perSecond: 200 / 3_600 },
  wrongCodes: { burst: 100, perSecond: 1 / 3 },
  wrongPasswords: { burst: 10, perSecond: 1 / 60 },
  webhookTests: { burst: 10, perSecond: 1 / 60 },

  /** Past `wrongCodes`, an address's codes are answered one at a time, and a wrong one this slowly. */
  wrongCodeMs: 100,
  codesWaiting: 500,
  requestsWaiting: 100,
  unreadBytes: 4 * MB,
  uploadBytesPerAddress: 64 * MB,
  socketsPerPerson: 16,
  spectatorsPerAddress: 500,
  /** A table may have this many spectators, however many others their address has. */
  smallAudience: 25,
  /** An address with this many sockets at tables cannot open another table. */
  socketsPerAddress: 2_000,
  /** Connections that are not at a table. Past this, the address's oldest is closed. */
  otherConnections: 2_000,
};

/** How `MAX_DATA_MB` and the disk are shared out. */
export const STORAGE = {
  /** New tables and files must leave this much of the disk free, or this part of a small one. */
  floorBytes: 256 * MB,
  floorOfSmallDisk: 1 / 10,
  /** The part of the budget that an address may fill with tables and files, and again with play. */
  share: 1 / 16,
  /** What it has stored counts against it for this long, or until the table is deleted. */
  shareMs: 30 * 24 * 60 * 60 * 1000,
  /** Past its share, its seats may still store this much at each table, up to a second share. */
  allowanceBytes: MB / 2,
  /** However small a share is, there are allowances for this many tables. */
  leastAllowances: 4,
  /** What a new table counts as, and a move, a person or a file beyond its text. */
  tableBytes: 4_096,
  rowBytes: 600,
};
