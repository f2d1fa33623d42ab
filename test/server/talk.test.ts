import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answer, codeOf, inStep, refusalOf, useServer } from '../support/tables.js';

const site = useServer();

const said = (table) => table.talk.map(({ channel, from, text }) => [channel, from?.name, text]);

test('the table and the audience each have a chat, apart from the story', async () => {
  const { ada, bo, cy } = await site.duel();
  await ada.say('Good luck');
  await cy.say('Go, Bo!');
  await bo.react('gasp');
  await answer(ada, 'roleplay', { line: 'I bow.' });
  await inStep([ada, bo, cy]);

  expect(said(cy)).toEqual([
    ['table', 'Ada', 'Good luck'],
    ['audience', 'Cy', 'Go, Bo!'],
    ['table', 'Bo', 'gasp'],
  ]);
  expect(cy.log[1].told[0]).toMatchObject({ by: 'p1', text: 'I bow.' });
  expect(JSON.stringify(cy.log)).not.toContain('Good luck');
});

test('a whisper reaches two people, live and in history', async () => {
  const tap = await site.tap();
  const { ada, bo, cy } = await site.duel();
  const di = await site.join(ada.watchCode, { name: 'Di' }, tap.url);
  await ada.whisper(bo.me.id, 'Shall we stop at ten?');
  await ada.say('Nothing');
  const again = await site.join(ada.watchCode, { token: di.token }, tap.url);

  expect(said(await site.join(ada.code, { token: bo.token }))).toEqual([
    ['whisper', 'Ada', 'Shall we stop at ten?'],
    ['table', 'Ada', 'Nothing'],
  ]);
  expect(said(again)).toEqual([['table', 'Ada', 'Nothing']]);
  expect(tap.received().includes('stop at ten')).toBe(false);
  expect((await refusalOf(cy.whisper(bo.me.id, 'She picked lotus'))).message).toBe(
    'Spectators can whisper only to the host.',
  );
});

test('chat pages back to its first line', async () => {
  const ada = await site.create();
  const lines = Array.from({ length: 130 }, (_, index) => `Line ${index}`);
  await Promise.all(lines.map((line) => ada.say(line)));
  const bo = await site.join(ada.code, { name: 'Bo' });
  expect(bo.talk.length).toBeLessThan(lines.length);
  while (bo.hasOlder.talk) await bo.loadOlder('talk');
  expect(bo.talk.map(({ text }) => text)).toEqual(lines);
});

test('the X-card pauses the table until any seat resumes it', async () => {
  const { ada, bo, cy } = await site.duel();
  expect(await codeOf(cy.raiseXCard())).toBe('not-seated');
  await bo.raiseXCard();
  expect(await refusalOf(answer(ada, 'pick', { team: 'sword' }))).toEqual({
    code: 'paused',
    message: 'The X-card is raised, so nobody can move.',
  });
  await ada.lowerXCard();
  await answer(ada, 'pick', { team: 'sword' });
  expect(ada.info.xCard).toBe(false);
});

test('nothing sent, stored or logged says who raised the X-card', async () => {
  const traces = [];
  for (const raiser of ['ada', 'bo']) {
    const [own, tap] = [await site.tap(), await site.tap()];
    const duel = await site.duel();
    const { code, watchCode } = duel.ada;
    const hand = await site.join(code, { token: duel[raiser].token }, own.url);
    const witness = await site.join(watchCode, { token: duel.cy.token }, tap.url);
    await witness.until(() => witness.info.watching === 1);
    [own, tap].forEach((each) => each.take());
    const logged = site.server.output;

    await hand.raiseXCard();
    await witness.until(() => witness.talk.length === 1);
    const bytes = tap.take();
    for (const who of [hand.me.id, hand.me.name]) expect(bytes.includes(who)).toBe(false);
    traces.push({ ...witness.talk[0], at: 0 });

    // The raiser alone is sent the request's id, so the files must not have it.
    const [, request] = /reply.*id.([\w-]{12})/s.exec(own.take().toString('latin1'));
    const { dataDir } = site.server;
    const stored = Buffer.concat(readdirSync(dataDir).map((f) => readFileSync(join(dataDir, f))));
    expect(stored.includes('x-card-raised')).toBe(true);
    expect(stored.includes(request)).toBe(false);
    expect(site.server.output).toBe(logged);
  }
  expect(traces[1]).toEqual(traces[0]);
});

const FAMILY = '👨‍👩‍👧‍👦';
/** Text of an exact size in UTF-8, in few characters. */
const ofBytes = (bytes) => FAMILY.repeat(10) + 'x'.repeat(bytes - 250);

test.each([
  ['254 bytes', ofBytes(254)],
  ['255 bytes', ofBytes(255)],
  ['256 bytes', ofBytes(256)],
  ['32 families', FAMILY.repeat(32)],
  ['right-to-left text', 'שלום مرحبا'],
  ['Devanagari', 'नमस्ते'],
  ['markup', '<b>"Bo" & \'co\'</b>'],
  ['a prototype’s name', '__proto__'],
  ['a query', "'; drop table moves; --"],
])('a name and a line of %s come back as typed', async (_, text) => {
  const ada = await site.create({ name: text });
  const bo = await site.join(ada.code, { name: 'Bo' });
  await ada.start();
  await ada.say(text);
  await answer(ada, 'roleplay', { line: text });
  await inStep([ada, bo]);

  for (const table of [bo, await site.join(ada.watchCode, { name: 'Cy' })]) {
    expect([table.info.seats[0].name, table.info.host.name]).toEqual([text, text]);
    expect(said(table)).toEqual([['table', text, text]]);
    expect(table.log[1].told[0].text).toBe(text);
  }
});

test('a line holds 2,000 characters as a person counts them', async () => {
  const ada = await site.create();
  await ada.say(FAMILY.repeat(2_000));
  expect(ada.talk[0].text).toBe(FAMILY.repeat(2_000));
  for (const [text, message] of [
    ['x'.repeat(2_001), /at most 2,000 characters/],
    ['x'.repeat(5_000_000), /too long/],
    [`e${'\u0301'.repeat(41_000)}`, /at most 80,000 bytes/],
    [' \n\u200b', /cannot be empty/],
    ['evil\u202etxt', /control characters/],
  ]) {
    expect((await refusalOf(ada.say(text))).message).toMatch(message);
  }
  expect([ada.talk.length, ada.connection]).toEqual([1, 'connected']);
});

test('two people with one name are told apart', async () => {
  const ada = await site.create();
  const second = await site.join(ada.code, { name: ' ada ' });
  const third = await site.join(ada.watchCode, { name: 'Bo' });
  await third.rename('Ada');
  expect([second.me.name, third.me.name]).toEqual(['ada (2)', 'Ada (3)']);
});

test('spectators see a count of each other', async () => {
  const { ada, cy } = await site.duel();
  const di = await site.join(ada.watchCode, { name: 'Di' });
  await cy.until(() => cy.info.watching === 2);
  await di.leave();
  await cy.until(() => cy.info.watching === 1);
  expect((await cy.people()).map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy']);
});
