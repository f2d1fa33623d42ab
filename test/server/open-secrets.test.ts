import { verifyExport } from '@tiny-tables/rules';
import { cardOf } from '@tiny-tables/rules/games/open/view';
import { answer, codeOf, inStep, promptOf, useServer } from '../support/tables.js';

const site = useServer();

const KIT = `---
sheet: [{ text: Fear, secret: true }]
cards: [{ title: SECRET-kit-title, seenBy: gm, text: SECRET-kit-text }]
decks: [{ name: Omens }]
---
Grind until dawn.`;

const secretsIn = (text) => [...new Set(text.match(/SECRET(-[a-z]+){2}/g))].sort();

/** A client behind a wiretap, with all that it has been sent, unpacked or not. */
async function tapped(open) {
  const tap = await site.tap();
  const table = await open(tap.url);
  const heard = [];
  table.on('change', () => heard.push(JSON.stringify([table.view, table.prompts, table.log])));
  /** Asks for all that it can, by every route. */
  async function secrets() {
    await table.setLanguage(table.language === 'es' ? 'ja' : 'es');
    await table.loadOlder('log');
    const source = { code: table.code ?? table.watchCode, token: table.token };
    const served = ['replay', 'story', 'outline'].map(async (route) => {
      const body = JSON.stringify({ source, ...(route === 'story' && { format: 'html' }) });
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(`${site.url}/api/games/${route}`, {
        method: 'POST',
        headers,
        body,
      });
      expect(reply.status).toBe(200);
      return reply.json();
    });
    const asked = await Promise.all([
      ...served,
      table.summary(),
      table.lookBack(),
      table.rules(),
      table.status === 'ended' && table.export(),
    ]);
    return secretsIn([tap.received(), heard, JSON.stringify([asked, table.info])].join());
  }
  return { table, secrets };
}

test('each secret of an open table reaches only its own seats, by any route', async () => {
  const host = await tapped((url) =>
    site.create({ game: 'open', seat: 'gm', options: { kit: KIT } }, url),
  );
  const gm = host.table;
  const guest = (code, name) => tapped((url) => site.join(code, { name }, url));
  const people = { gm: host, bo: await guest(gm.code, 'Bo'), cy: await guest(gm.code, 'Cy') };
  people.watcher = await guest(gm.watchCode, 'Di');
  const [bo, cy] = [people.bo.table, people.cy.table];
  await gm.start();
  await inStep([gm, bo, cy]);

  const deck = gm.view.open.decks[0].id;
  await answer(bo, 'add-card', { title: 'SECRET-bo-title', text: 'SECRET-bo-text', seenBy: 'me' });
  await answer(bo, 'add-card', { title: 'SECRET-for-gm', seenBy: 'gm' });
  await answer(bo, 'edit', { card: bo.view.open.sheets.p1, field: 1, text: 'SECRET-bo-fear' });
  await answer(bo, 'write-card', { deck, title: 'SECRET-in-hand' });
  await answer(cy, 'draw', { deck, to: 'hand' });
  await answer(bo, 'write-card', { deck, title: 'SECRET-in-deck' });
  const given = bo.view.open.nextId;
  await answer(bo, 'add-card', { title: 'SECRET-handed-on', seenBy: 'me' });
  await answer(bo, 'give', { card: given, to: 'p2' });
  await answer(cy, 'edit', { card: given, field: 1, text: 'SECRET-written-after' });
  await answer(gm, 'ask', { question: 'Who?' });
  await answer(bo, 'answer', { text: 'SECRET-bo-answer' });
  people.late = await guest(gm.code, 'Ed');
  for (const kind of ['turn-over', 'show', 'give', 'hide', 'rename']) {
    expect(await codeOf(answer(gm, kind, { card: given }))).toBe('illegal');
  }

  const expected = {
    gm: ['for-gm', 'kit-text', 'kit-title'],
    bo: ['bo-answer', 'bo-fear', 'bo-text', 'bo-title', 'for-gm', 'handed-on'],
    cy: ['handed-on', 'in-hand', 'written-after'],
    watcher: [],
    late: [],
  };
  async function expectOnlyTheirOwn() {
    await inStep(Object.values(people).map(({ table }) => table));
    for (const [who, { secrets }] of Object.entries(people)) {
      expect([who, await secrets()]).toEqual([who, expected[who].map((each) => `SECRET-${each}`)]);
    }
  }
  await expectOnlyTheirOwn();
  await answer(gm, 'end');
  await expectOnlyTheirOwn();
  expect(secretsIn(await (await fetch(await gm.shareTale())).text())).toEqual([]);
  expect(verifyExport(await gm.export()).status).toBe('verified');
});

test('two taps at once both count, and two texts sent at once are both kept', async () => {
  const { ada, bo } = await site.duel({ game: 'open' });
  const card = ada.view.open.nextId;
  await answer(ada, 'add-card', { title: 'The inn', text: 'Dry.', counter: 'counter' });
  await bo.until(() => promptOf(bo, 'count'));
  await Promise.all(
    [ada, bo].flatMap((table) => [
      answer(table, 'count', { card, field: 2 }),
      answer(table, 'edit', { card, field: 1, text: `By ${table.seat}` }),
    ]),
  );
  await inStep([ada, bo]);
  const { fields } = cardOf(bo.view, card).face;
  expect(fields.map(({ text, value }) => text?.text ?? value).sort()).toEqual([
    2,
    'By p1',
    'By p2',
  ]);
});
