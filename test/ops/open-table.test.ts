import { verifyExport } from '@tiny-tables/rules';
import { cardsOf } from '@tiny-tables/rules/games/open/view';
import { answer, inStep, promptOf } from '../support/tables.js';
import { useScratch } from './scratch.js';
import { describeWith, startPostgres } from './services.js';

const scratch = useScratch();

const KIT = `---
sheet: [{ counter: Nerve }]
cards: [{ title: The miller, seenBy: gm, text: Zoë’s 狼 🐺 \\u0000 }]
decks: [{ name: Roles, cards: [Seer], deal: 1, fill: Villager }]
---
Grind until dawn.`;

const held = ({ seat, view, prompts, log, awaited }) => ({ seat, view, prompts, log, awaited });

/** The server is killed in the lobby, in the middle of a question and after the end. */
async function expectToOutlastRestarts(env) {
  const server = await scratch.server(env);
  const gm = await scratch.create(server.url, { game: 'open', seat: 'gm', options: { kit: KIT } });
  let clients = [gm, await scratch.join(server.url, gm.code, { name: 'Bo' })];
  async function restart() {
    await Promise.all(clients.map((client) => client.people()));
    const before = clients.map(held);
    await Promise.all(clients.map((client) => client.leave()));
    await server.restart();
    clients = await Promise.all(
      clients.map(({ token }) => scratch.join(server.url, gm.code, { token })),
    );
    expect(clients.map(held)).toEqual(before);
    expect(await clients[1].rules()).toBe('Grind until dawn.');
    return clients;
  }

  const [host, bo] = await restart();
  await host.start();
  await answer(host, 'ask', { question: 'Who?', anonymous: 'yes' });
  await answer(bo, 'add-card', { title: 'Mine', text: 'A knife.', seenBy: 'me' });
  clients.push(await scratch.join(server.url, gm.code, { name: 'Late' }));
  await answer(bo, 'answer', { text: 'The miller.' });

  const [again, back, late] = await restart();
  await answer(late, 'answer', { text: 'Nobody.' });
  await answer(back, 'reveal', { card: promptOf(back, 'reveal').fields[0].options[0].value });
  await answer(again, 'end');
  await inStep(clients);
  const { answers } = late.view.open.question;
  expect(answers.map(({ text }) => text.text).sort()).toEqual(['Nobody.', 'The miller.']);
  expect(cardsOf(late.view).map(({ face }) => face?.title.text)).toContain('Mine');

  const [last] = await restart();
  const { fingerprint } = last.info;
  expect(verifyExport(await last.export(), { fingerprint }).status).toBe('verified');
}

test('an open table in SQLite outlasts restarts', () => expectToOutlastRestarts({}));

describeWith('postgresql')('an open table in PostgreSQL', () => {
  test('outlasts restarts', async () => {
    const postgres = scratch.keep(await startPostgres(), () => postgres.stop());
    await expectToOutlastRestarts({ DATABASE_URL: await postgres.database() });
  });
});
