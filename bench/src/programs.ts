// The tests find and start their programs with these too.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, resolve } from 'node:path';

/** The first of `names` that is on the PATH or in `folders`. A name may be a full path. */
export function findProgram(
  names: readonly (string | undefined)[],
  folders: readonly string[] = [],
): string | undefined {
  const places = [...(process.env.PATH ?? '').split(delimiter), ...folders];
  return names
    .flatMap((name) => (name ? places.map((place) => resolve(place, name)) : []))
    .find((path) => existsSync(path));
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
