import { games, openReplay, verifyExport } from '@tiny-tables/rules';
import { unsealedAction } from '@tiny-tables/rules/record/seals';
import { inStep, OVERTAKEN } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

/** Whether a client is connected. If not, it is told to try now, which spares a test its backoff. */
export function isBack(client) {
  if (client.connection === 'connected') return true;
  client.wake();
  return false;
}

/** A started game with a client in every seat, the GM's first. They come by each of `urls` in turn. */
export async function fullTable(scratch, urls, { id, gm, players }) {
  const host = await scratch.create(urls[0], { game: id, seat: gm ? 'gm' : 'player' });
  const clients = [host];
  while (clients.length < players.best + Number(gm)) {
    const url = urls[clients.length % urls.length];
    clients.push(await scratch.join(url, host.code, { name: `Guest ${clients.length}` }));
  }
  await host.start();
  await inStep(clients);
  return clients;
}

/**
 * Tables of every game that play on through whatever a test does to their servers, while each
 * client notes the moves that were acknowledged and all that it was shown.
 */
export async function startEvening(scratch, urls, count, { storageFails = false } = {}) {
  const playable = games.filter(({ about }) => about.bots !== false);
  const tables = [];
  for (let index = 0; index < count; index++) {
    const { about } = playable[index % playable.length];
    const turned = urls.map((_, at) => urls[(at + index) % urls.length]);
    const clients = await fullTable(scratch, turned, about);
    tables.push(
      clients.map((client) => ({ client, acknowledged: [], inDoubt: new Set(), shown: new Map() })),
    );
  }
  let moves = 0;
  let onMove;
  let interval;

  async function playSeat({ client, acknowledged, inDoubt, shown }) {
    client.on('change', () => shown.set(client.view, client.version));
    for (;;) {
      await client.until(() => client.awaited || client.status === 'ended');
      if (client.status === 'ended') return;
      await interval;
      const next = await client.suggest();
      if (!next) continue;
      try {
        await client.move(next.prompt.id, next.answer);
        acknowledged.push({ prompt: next.prompt.id, answer: next.answer });
        moves++;
        onMove?.();
      } catch (error) {
        // If storage failed after its commit, the move was refused and yet stored.
        if (storageFails && error.code === 'unavailable') inDoubt.add(next.prompt.id);
        else if (!OVERTAKEN.includes(error.code)) throw error;
      }
    }
  }

  async function audit(seats) {
    const [{ client: host }] = seats;
    const text = await host.export();
    const fingerprint = await waitFor(() => host.info.fingerprint, 'the fingerprint');
    expect(verifyExport(text, { fingerprint })).toMatchObject({ status: 'verified' });
    const replay = openReplay(text);
    for (const { client, acknowledged, inDoubt, shown } of seats) {
      const stored = replay.file.entries.filter(({ action }) => action.seat === client.seat);
      const confirmed = new Set(acknowledged.map(({ prompt }) => prompt));
      const certain = stored
        .map(unsealedAction)
        .filter(({ prompt }) => confirmed.has(prompt) || !inDoubt.has(prompt));
      expect(certain).toMatchObject(acknowledged);
      for (const [view, version] of shown) {
        expect(view).toEqual(replay.at(version, client.seat).view);
      }
    }
  }

  const playing = Promise.all(tables.flat().map(playSeat));
  // Whatever goes wrong is thrown by `finish`.
  playing.catch(() => undefined);
  return {
    moves: () => moves,
    /** Resolves the moment that so many more moves are acknowledged, with games still under way. */
    async afterMoves(more) {
      const due = moves + more;
      const reached = new Promise((resolve) => (onMove = () => moves >= due && resolve()));
      await Promise.race([reached, playing]);
      expect(tables.some(([{ client }]) => client.status === 'playing')).toBe(true);
    },
    /** No new move begins until everyone is back from `mishap`, so the next one hits them all too. */
    async sitOut(mishap, whenBack) {
      const clients = tables.flat().map(({ client }) => client);
      interval = (async () => {
        await mishap();
        await waitFor(() => clients.every(isBack), 'all to rejoin');
        await whenBack?.();
      })();
      await interval;
    },
    /** Every game ends, has each acknowledged move once, and shows what its seats saw live. */
    async finish() {
      await playing;
      for (const seats of tables) await audit(seats);
    },
  };
}
