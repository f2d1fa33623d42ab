import { games, generateMap } from '@tiny-tables/rules';
import {
  askBot,
  type Answer,
  must,
  type Prompt,
  seededRandom,
} from '@tiny-tables/rules/engine/index';
import { enabled } from '@tiny-tables/rules/engine/prompts';
import { createTable, joinTable, type Table } from '@tiny-tables/sdk';

const ants = must(
  games.find(({ about }) => about.id === 'ants'),
  'Ants of Destiny',
);
const random = seededRandom('long game');

/** The party walks out and back over quiet ground, so that the game goes on for as long as needed. */
function dawdle({ kind, fields: [field] }: Prompt): Answer | undefined {
  if (field?.type !== 'choice') return undefined;
  if (kind === 'encounter') return { encounter: must(enabled(field)[1], 'a quiet encounter') };
  return kind === 'move' ? { destination: must(enabled(field).at(-1), 'a way') } : undefined;
}

/** A game of Ants between two clients. */
export class LongGame {
  private constructor(readonly seats: readonly [gm: Table, player: Table]) {}

  static async open(url: string): Promise<LongGame> {
    // At the story pace, a game has an end that no dawdling puts off.
    const options = { pace: 'classic', map: generateMap(seededRandom('long game')) };
    const gm = await createTable(url, { game: 'ants', name: 'Ada', seat: 'gm', options });
    const player = await joinTable(url, gm.code, { name: 'Bo' });
    await gm.start();
    return new LongGame([gm, player]);
  }

  async playTo(version: number): Promise<void> {
    const [gm, player] = this.seats;
    while (gm.version < version) {
      await player.until(() => player.status !== 'lobby' && player.version >= gm.version);
      const mover = gm.awaited ? gm : player;
      const view = must(mover.view, 'a view');
      const seen = { ...view, seat: must(view.seat, 'a seat'), own: must(view.own, 'secrets') };
      const { prompt, answer } = askBot(ants, seen, mover.prompts, random, 'easy');
      await mover.move(prompt.id, dawdle(prompt) ?? answer);
      await gm.until(() => gm.version >= mover.version);
    }
  }

  async leave(): Promise<void> {
    await Promise.all(this.seats.map((seat) => seat.leave()));
  }
}
