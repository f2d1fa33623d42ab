import { must } from '@tiny-tables/rules/engine/refusal';
import { rotated } from '@tiny-tables/rules/engine/lists';
import type { OpenTableView } from '@tiny-tables/rules/games/types';
import { type Answer, createTable, joinTable, type Table } from '@tiny-tables/sdk';
import type { Finding } from './finding.js';
import { Rig } from './rig.js';
import { ratios, spread } from './statistics.js';

const ROUNDS = 9;
const PASSES_A_ROUND = 40;
const GUESTS = ['Bo', 'Cy', 'Di'];

/** An open table of four players. Half of its cards are the host's secret. */
class CardTable {
  moves = 0;

  private constructor(
    private readonly host: Table,
    private readonly guests: readonly Table[],
  ) {}

  static async open(url: string, cards: number): Promise<CardTable> {
    const host = await createTable(url, { game: 'open', name: 'Ada', seat: 'player' });
    const guests = await Promise.all(GUESTS.map((name) => joinTable(url, host.code, { name })));
    await host.start();
    const table = new CardTable(host, guests);
    for (let count = 0; count < cards; count++) await table.#add(count % 2 ? 'me' : 'everyone');
    return table;
  }

  /** One of each usual move, which leaves as many cards as there were. */
  async playPass(): Promise<void> {
    const card = await this.#add('me');
    await this.#move('reveal', { card: String(card) });
    await this.#move('count', { card, field: 2 });
    await this.#move('edit', { card, field: 1, text: 'The tide has come in.' });
    await this.#move('roll', { dice: '2d6' });
    await this.#move('remove', { card });
  }

  async leave(): Promise<void> {
    await Promise.all([this.host, ...this.guests].map((seat) => seat.leave()));
  }

  async #add(seenBy: string): Promise<number> {
    const { nextId } = (must(this.host.view, 'a view') as OpenTableView).open;
    const text = 'A lantern hangs at the end of the pier.';
    await this.#move('add-card', { title: `Card ${nextId}`, text, counter: 'counter', seenBy });
    return nextId;
  }

  async #move(kind: string, answer: Answer): Promise<void> {
    const { host, guests } = this;
    const prompt = host.prompts.find((each) => each.kind === kind);
    await host.move(must(prompt, `a prompt to ${kind}`).id, answer);
    await Promise.all(guests.map((guest) => guest.until(() => guest.version >= host.version)));
    this.moves++;
  }
}

export async function* manyCards(): AsyncGenerator<Finding> {
  const rig = await Rig.start('ours');
  const [few, many]: [number[], number[]] = [[], []];
  const tables = [
    { table: await CardTable.open(rig.url, 10), costs: few },
    { table: await CardTable.open(rig.url, 500), costs: many },
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { table, costs } of rotated(tables, round)) {
      const before = table.moves;
      const { cpuMicroseconds } = await rig.during(async () => {
        for (let pass = 0; pass < PASSES_A_ROUND; pass++) await table.playPass();
      });
      costs.push(cpuMicroseconds / (table.moves - before));
    }
  }
  await Promise.all(tables.map(({ table }) => table.leave()));
  await rig.stop();
  yield {
    measure: 'CPU a move at an open table with 500 cards ÷ with 10',
    figure: spread(ratios(many, few)),
    target: '3',
  };
  yield { measure: 'CPU a move with 10 cards (µs)', figure: spread(few) };
}
