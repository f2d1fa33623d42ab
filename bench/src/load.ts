// The clients of one server, in a process of their own. The parent calls the hall's methods.
import { pathToFileURL } from 'node:url';
import type * as Sdk from '@tiny-tables/sdk';
import { boardgameio } from './clients/boardgameio.js';
import type { OpenDuel } from './clients/duel.js';
import { floor } from './clients/floor.js';
import { ours } from './clients/ours.js';
import { Hall } from './hall.js';
import type { Call, Contender } from './rig.js';

const [contender, url, server] = process.argv.slice(2) as [Contender, string, string];
const sdk = new URL('sdk.js', pathToFileURL(server)).href;
const built: OpenDuel = async (url) => ours(url, (await import(sdk)) as typeof Sdk);
const clients = { ours: built, baseline: built, boardgameio, durable: boardgameio, floor };
const hall = new Hall(() => clients[contender](url));

process.on('message', ({ method, argument }: Call) => {
  void hall[method](argument as never).then((result) => process.send?.({ result }));
});
process.on('disconnect', () => process.exit());
