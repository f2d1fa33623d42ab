import { awaitedPrompt, enabled } from '@tiny-tables/rules/engine/prompts';
import { must } from '@tiny-tables/rules/engine/refusal';
import type * as Sdk from '@tiny-tables/sdk';
import type { Answer, Prompt, Table } from '@tiny-tables/sdk';
import type { Duel, Viewer } from './duel.js';

function viewer(table: Table): Viewer {
  return {
    reaches: (version) => table.until(() => table.status !== 'lobby' && table.version >= version),
    close: () => table.leave(),
  };
}

/** The first team, roleplay before the duel, and the first caltrop rerolled, as on the other servers. */
function firstChoices({ fields }: Prompt): Answer {
  const choices = fields.filter((field) => field.type === 'choice');
  return Object.fromEntries(
    choices.map((field) => [field.name, must(enabled(field)[0], 'an option')]),
  );
}

/** The SDK must be that of the server's build. */
export async function ours(
  url: string,
  { createTable, joinTable }: Pick<typeof Sdk, 'createTable' | 'joinTable'>,
): Promise<Duel> {
  const host = await createTable(url, { game: 'caltrops', name: 'Ada' });
  const guest = await joinTable(url, host.code, { name: 'Bo' });
  await host.start();
  await viewer(guest).reaches(0);
  let spectators = 0;
  return {
    players: [viewer(host), viewer(guest)],
    version: () => host.version,
    ended: () => host.status === 'ended',
    next() {
      const mover = host.awaited ? host : guest;
      const prompt = awaitedPrompt(mover.prompts);
      const answer = firstChoices(prompt);
      return { player: mover === host ? 0 : 1, send: () => void mover.move(prompt.id, answer) };
    },
    watch: async () =>
      viewer(await joinTable(url, host.watchCode, { name: `Fan ${++spectators}` })),
  };
}
