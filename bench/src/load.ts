// The clients of one server, in a process of their own. The parent calls the hall's methods.
import { boardgameio } from './clients/boardgameio.js';
import { floor } from './clients/floor.js';
import { ours } from './clients/ours.js';
import { Hall } from './hall.js';
import type { Call, Contender } from './rig.js';

const [contender, url] = process.argv.slice(2) as [Contender, string];
const clients = { ours, baseline: ours, boardgameio, durable: boardgameio, floor };
const hall = new Hall(() => clients[contender](url));

process.on('message', ({ method, argument }: Call) => {
  void hall[method](argument as never).then((result) => process.send?.({ result }));
});
process.on('disconnect', () => process.exit());
