import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { png } from '@tiny-tables/rules/adventure/testing/pictures';
import { games } from '@tiny-tables/rules/games/index';
import { cardsOf } from '@tiny-tables/rules/games/open/view';
import { readExport, verify } from '@tiny-tables/rules/record/index';
import { fetchKitRules, listKits, peekTable } from '@tiny-tables/sdk';
import { sqlite } from '../ops/stored.js';
import { newFolder, removeFolder } from '../support/folders.js';
import { startNoticeServices } from '../support/notice-services.js';
import { answer, codeOf, inStep, promptOf, refusalOf, useServer } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const KIT = `---
title: The Mill
players: 1-3
sheet:
  - counter: Nerve
    start: 2
cards:
  - title: The miller
    seenBy: gm
    text: SECRET he is the wolf
---
Grind until dawn.

Roll 2d6 when the wheel stops.
`;

const folder = newFolder();
const env = { NOTIFY_AWAY_MS: '100', GAMES: join(folder, 'Old Mill.md') };
let services;
beforeAll(async () => {
  writeFileSync(env.GAMES, KIT);
  services = await startNoticeServices();
  env.NOTIFY_HOSTS = services.host;
});
afterAll(async () => {
  await services.close();
  removeFolder(folder);
});
const site = useServer({ env });

const open = (kit, more) => site.create({ game: 'open', options: { kit }, ...more });
const titles = ({ view }) => cardsOf(view).map(({ face }) => face?.title.text);
const seats = ({ info }) => info.seats.map(({ id, name }) => `${id} ${name}`);
const notes = ({ talk }) => talk.map(({ text }) => text);
const verdictOf = async (table) =>
  verify(
    readExport(await table.export()),
    games.find(({ about }) => about.id === 'open'),
  ).status;

/** Ada hosts, Bo plays and Cy watches. */
async function started(kit, more) {
  return site.duel({ game: 'open', options: { kit }, ...more });
}

describe('a kit', () => {
  test('names the table, gives everyone its rules, and keeps its GM’s cards from the rest', async () => {
    const tap = await site.tap();
    const gm = await open(KIT, { seat: 'gm' });
    const bo = await site.join(gm.code, { name: 'Bo' }, tap.url);
    expect(bo.info.kit).toMatchObject({ title: 'The Mill', gm: 'optional' });
    expect(await peekTable(site.url, gm.code)).toMatchObject({ kit: 'The Mill', freeSeats: 2 });
    expect(await bo.rules()).toContain('Grind until dawn.');
    const rules = {
      title: 'Rules',
      lines: ['Grind until dawn.', 'Roll 2d6 when the wheel stops.'],
    };
    expect(await bo.summary()).toEqual([rules]);

    await gm.start();
    await inStep([gm, bo]);
    expect(await bo.summary()).toContainEqual(rules);
    expect(await bo.summary({ rules: false })).not.toContainEqual(rules);
    expect(JSON.stringify(gm.view)).toContain('SECRET');
    const lookBack = await bo.lookBack();
    await answer(gm, 'end');
    const tale = await (await fetch(await gm.shareTale())).text();
    expect(tale).toContain('The Mill');
    expect([tap.received(), lookBack, tale, await bo.export()].join()).not.toContain('SECRET');
    expect(await verdictOf(bo)).toBe('verified');
  });

  test('of 200 KB is stored apart from all that a move stores or sends', async () => {
    const rules = Array.from(
      { length: 5_000 },
      (_, n) => `Rule ${n}: the wheel turns, and turns again.`,
    );
    const { ada } = await started(rules.join('\n'));
    expect((await ada.summary()).at(-1).lines.at(-1)).toBe(rules.at(-1));
    const [{ record }] = sqlite(
      site.server.dataDir,
      'select record from tables where id = ?',
      ada.id,
    );
    expect(record.length + JSON.stringify([ada.view, ada.info, ada.log]).length).toBeLessThan(
      10_000,
    );
  });

  test.each([
    ['a mistake', '---\ntitle: Mill\nplayers: many\n---\n', /line 3/i],
    ['too much text', 'wheel '.repeat(400_000), /at most/],
    ['a mistyped id', 'lamplighter', /no kit called “lamplighter”.* lamplighters/],
    ['only its file’s name', 'kits/Mill.md', /no kit called/],
    ['no text', { title: 'Mill' }, /text, or by its id/],
  ])('with %s is refused, with the cause', async (_, kit, cause) => {
    expect((await refusalOf(open(kit))).message).toMatch(cause);
  });

  test('is listed if it is bundled or the server was started with it, but for its secrets', async () => {
    const kits = await listKits(site.url);
    expect(kits.filter(({ tile }) => tile)).toMatchObject([{ id: 'old mill', title: 'The Mill' }]);
    expect(JSON.stringify([kits, await fetchKitRules(site.url, 'old mill')])).not.toContain(
      'SECRET',
    );
    for (const { id, title } of kits)
      expect((await open(id)).info.kit).toMatchObject({ id, title });
    expect(kits.map(({ id }) => id)).toContain('lamplighters');
  });

  test('can be changed in the lobby by the host, and takes the GM’s seat away if it has none', async () => {
    const ada = await open(undefined, { seat: 'gm' });
    const bo = await site.join(ada.code, { name: 'Bo' });
    expect([ada.info.kit, await ada.rules()]).toEqual([null, '']);
    expect(await codeOf(bo.setKit(KIT))).toBe('not-host');
    await ada.setKit('---\ngm: no\n---\nNobody leads.');
    expect(seats(ada).slice(0, 2)).toEqual(['p1 Bo', 'p2 Ada']);
    expect(await bo.rules()).toContain('Nobody leads.');
    await ada.setKit(null);
    expect([seats(ada)[0], await bo.rules()]).toEqual(['gm ', '']);
    expect(sqlite(site.server.dataDir, 'select id from files where table_id = ?', ada.id)).toEqual(
      [],
    );
  });

  test('goes on to the rematch, unless the host brings another', async () => {
    const { ada, bo } = await started(KIT);
    await bo.stand();
    await answer(ada, 'end');
    await ada.rematch();
    const again = await site.join(ada.me.rematch, { token: ada.token });
    expect(seats(again).slice(0, 3)).toEqual(['gm ', 'p1 Ada', 'p2 ']);
    expect(await again.rules()).toBe(await ada.rules());
    await again.start();
    expect(JSON.stringify(again.view)).toContain('Nerve');
    await answer(again, 'end');
    await again.rematch({ options: { kit: 'lamplighters' } });
    const next = await site.join(again.me.rematch, { token: ada.token });
    expect([next.info.kit.id, await next.rules()]).toEqual([
      'lamplighters',
      await fetchKitRules(site.url, 'lamplighters'),
    ]);
  });
});

describe('seats', () => {
  test.each(['player', 'gm'])(
    'a host alone starts as the %s, others join late, and it verifies',
    async (seat) => {
      const ada = await open(KIT, { seat });
      expect(await codeOf(ada.addBot())).toBe('no-bots');
      await ada.start();
      const bo = await site.join(ada.code, { name: 'Bo' });
      expect(seats(bo)).toEqual(seat === 'gm' ? ['gm Ada', 'p1 Bo'] : ['p1 Ada', 'p2 Bo']);
      expect(bo.log.at(-1).told[0].text).toBe('Bo joins the table.');
      expect(bo.view.open.sheets[bo.seat]).toBeDefined();
      expect(await bo.suggest()).toBeUndefined();
      await answer(bo, 'add-card', { title: 'Late' });
      await answer(ada, 'end');
      expect(await verdictOf(ada)).toBe('verified');
    },
  );

  test('past the kit’s number a newcomer watches, and can still sit; the watch code gives no seat', async () => {
    const { ada, cy } = await started(KIT);
    await site.join(ada.code, { name: 'Di' });
    const ed = await site.join(ada.code, { name: 'Ed' });
    expect([ed.seat, ed.notice]).toEqual([
      null,
      'The table is full (3 can play), so you are watching.',
    ]);
    expect(await codeOf(cy.sit('p4'))).toBe('not-invited');
    await ed.sit(ed.info.newSeat);
    expect([ed.seat, ed.view.seat, ed.info.newSeat]).toEqual(['p4', 'p4', 'p5']);
  });

  test('a late GM needs every player’s consent, and only then sees what is for the GM', async () => {
    const { ada, bo } = await started();
    await answer(bo, 'add-card', { title: 'SECRET', seenBy: 'gm' });
    const di = await site.join(ada.code, { name: 'Di', seat: 'gm' });
    await di.sit('gm');
    await ada.consent(di.info.proposal.id, true);
    expect([di.seat, ada.info.proposal.waitingNames]).toEqual([null, ['Bo']]);
    await bo.consent(di.info.proposal.id, true);
    await di.until(({ view }) => view.seat === 'gm');
    expect([titles(di), di.info.proposal]).toEqual([['SECRET'], null]);
  });

  test('a seat that is left stays vacant, for its holder or, with their consent, a substitute', async () => {
    const { ada, bo, cy } = await started();
    await answer(bo, 'add-card', { title: 'SECRET', seenBy: 'me' });
    await bo.stand();
    expect(bo.info.seats[1]).toMatchObject({ person: null, bot: null, name: 'Bo' });
    await bo.sit('p2');
    expect(notes(bo)).toEqual(['The seat of Bo is now vacant.', 'Bo is back in their seat.']);
    await bo.stand();
    await ada.giveSeat('p2', cy.me.id);
    expect([cy.seat, ada.info.proposal.waitingNames]).toEqual([null, ['Bo']]);
    await bo.consent(ada.info.proposal.id, true);
    await cy.until(({ view }) => view.seat === 'p2');
    expect(titles(cy)).toEqual(['SECRET']);
  });
});

test('only the host or the GM ends the game, which no mute or pause stops', async () => {
  const { ada, bo } = await started();
  expect(promptOf(bo, 'end')).toBeUndefined();
  expect(await codeOf(bo.move(promptOf(ada, 'end').id))).toBe('not-host');
  await ada.handOver(bo.me.id);
  await bo.until(() => promptOf(bo, 'end'));
  expect(promptOf(ada, 'end')).toBeUndefined();

  const gm = await open(undefined, { seat: 'gm' });
  const host = await site.join(gm.code, { name: 'Di' });
  await gm.start();
  await gm.handOver(host.me.id);
  await host.mute(gm.me.id);
  expect(await codeOf(answer(gm, 'add-card', { title: 'Rude' }))).toBe('muted');
  await host.configure({ paused: true });
  await host.raiseXCard();
  expect(await codeOf(answer(host, 'add-card', { title: 'Wait' }))).toBe('paused');
  await answer(gm, 'end');
  expect(gm.status).toBe('ended');
});

test('a picture reaches only those who have seen its card', async () => {
  const { ada, bo, cy } = await started();
  const unknown = { picture: 'a'.repeat(64) };
  expect(await codeOf(answer(bo, 'add-card', unknown))).toBe('not-found');
  const picture = await bo.uploadPicture(png(3, 3));
  await answer(bo, 'add-card', { title: 'Map', picture, seenBy: 'me' });
  expect((await bo.picture(picture)).type).toBe('image/png');
  for (const other of [ada, cy]) expect(await codeOf(other.picture(picture))).toBe('not-found');
  expect(await ada.storyPictures()).toEqual({});
  await answer(bo, 'reveal', { card: promptOf(bo, 'reveal').fields[0].options[0].value });
  expect((await cy.picture(picture)).type).toBe('image/png');
  await answer(ada, 'end');
  expect(Object.keys(readExport(await ada.export()).pictures)).toEqual([picture]);
});

test('a player’s secret roll is theirs alone, until they reveal it', async () => {
  const { ada, bo } = await started();
  const { total } = await bo.roll('1d20 # SECRET', { secret: true });
  await inStep([ada, bo]);
  expect(JSON.stringify(ada.log)).not.toContain('SECRET');
  await answer(bo, 'reveal-roll', { roll: bo.view.own.rolls[0].id });
  await inStep([ada, bo]);
  expect(ada.log.at(-1).told[0].event).toMatchObject({ total, label: 'SECRET' });
});

test('the marker and a question call those who are away, and a timer moves for nobody', async () => {
  const { ada, bo } = await started(KIT);
  const [phone, hook] = [services.device(), services.webhook()];
  await bo.subscribe(phone.subscription);
  await bo.leave();
  await answer(ada, 'pass-marker', { to: 'p2' });
  await waitFor(() => phone.accepted.length === 1, 'a push for the marker');
  expect(phone.accepted[0]).toMatchObject({ title: 'The Mill', body: 'It is your turn.' });
  await answer(ada, 'pass-marker', { to: 'nobody' });
  await answer(ada, 'ask', { question: 'Who?' });
  await answer(ada, 'answer', { text: 'You.' });
  await waitFor(() => phone.accepted.length === 2, 'a push for the question');

  const { version } = ada;
  await ada.configure({ turnSeconds: 1 });
  await ada.until(() => notes(ada).includes('Bo has run out of time.'));
  expect([ada.version, ada.waitingFor, ada.info.seats[1].deadline]).toEqual([
    version,
    ['p2'],
    null,
  ]);
  await answer(ada, 'close');
  await ada.setWebhook(hook.address);
  await answer(ada, 'end');
  await waitFor(() => hook.accepted.length > 0, 'the result');
  expect(hook.accepted[0].content).toMatch(/^\*\*The Mill\*\*\nThe game is over\.\n/);
  expect(notes(ada)).toEqual(['Bo has run out of time.']);
});

test('a move sends no more with 500 cards on the table than with 10', async () => {
  const sent = [];
  for (const count of [10, 500]) {
    const cards = Array.from(
      { length: count },
      (_, n) => `  - { title: Clue ${1000 + n}, seenBy: gm }\n`,
    );
    const tap = await site.tap();
    const gm = await site.create(
      { game: 'open', seat: 'gm', options: { kit: `---\ncards:\n${cards.join('')}---\n` } },
      tap.url,
    );
    await gm.start();
    await gm.summary();
    tap.take();
    const { options } = promptOf(gm, 'reveal').fields[0];
    await answer(gm, 'reveal', { card: options[4].value });
    sent.push(tap.take().length);
    expect(promptOf(gm, 'reveal').fields[0].options).toEqual(options.toSpliced(4, 1));
  }
  expect(sent[1]).toBeLessThan(sent[0] * 1.1);
});

test('a table is the same after a restart, with its late seats, secrets and rules', async () => {
  const ada = await open(KIT);
  await ada.start();
  const bo = await site.join(ada.code, { name: 'Bo' });
  await answer(bo, 'add-card', { title: 'Mine', text: 'SECRET', seenBy: 'me' });
  await Promise.all([ada.leave(), bo.leave()]);
  await site.server.restart();
  const back = await site.join(ada.code, { token: bo.token });
  expect([back.view, back.prompts, back.log]).toEqual([bo.view, bo.prompts, bo.log]);
  expect(await back.rules()).toContain('Grind until dawn.');
  const host = await site.join(ada.code, { token: ada.token });
  expect((await site.join(ada.code, { name: 'Di' })).seat).toBe('p3');
  await answer(host, 'end');
  expect(await verdictOf(host)).toBe('verified');
});
