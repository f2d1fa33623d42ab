import { createHash } from 'node:crypto';
import {
  answer,
  codeOf,
  inStep,
  playOn,
  promptOf,
  refusalOf,
  useServer,
} from '../support/tables.js';

const site = useServer();

test('two players finish a game while a third watches, and the seed is then published', async () => {
  const { ada, bo, cy } = await site.duel();
  const { seedHash, nonces, seed } = cy.info;
  expect(seed).toBeNull();
  expect(nonces).toEqual([ada.contribution.nonce, bo.contribution.nonce]);
  await playOn([ada, bo, cy]);

  expect(cy.outcome.winners).toHaveLength(1);
  expect(cy.view).toEqual({ seat: null, open: ada.view.open, own: null });
  expect(createHash('sha256').update(cy.info.seed, 'hex').digest('hex')).toBe(seedHash);
  expect(cy.info.fingerprint).toEqual(expect.stringMatching(/\w{4}/));
  expect(cy.info.fingerprint).toBe(bo.info.fingerprint);
  expect([await ada.suggest(), ada.prompts]).toEqual([undefined, []]);
});

test('a move is in the view when it resolves', async () => {
  const { ada } = await site.duel();
  await answer(ada, 'pick', { team: 'lotus' });
  expect([ada.version, ada.view.own.pick, ada.awaited]).toEqual([1, 'lotus', false]);
});

test('a pick is absent from the bytes sent to the opponent and the spectator', async () => {
  const received = [];
  for (const team of ['sword', 'shuriken', 'lotus']) {
    const taps = [await site.tap(), await site.tap()];
    const ada = await site.create();
    const bo = await site.join(ada.code, { name: 'Bo' }, taps[0].url);
    const cy = await site.join(ada.watchCode, { name: 'Cy' }, taps[1].url);
    await ada.start();
    await inStep([ada, bo, cy]);
    await Promise.all([bo, cy].map((each) => each.until(() => each.info.watching === 1)));
    taps.forEach((tap) => tap.take());

    await answer(ada, 'pick', { team });
    await inStep([ada, bo, cy]);
    const bytes = taps.map((tap) => tap.take().toString('latin1'));
    for (const each of bytes) expect(each).toMatch(/readied/);
    for (const each of bytes) expect(each).not.toMatch(new RegExp(team, 'i'));
    received.push(bytes);
  }
  expect(received[1]).toEqual(received[0]);
  expect(received[2]).toEqual(received[0]);
});

test('the first sync and the history say the same, whatever was picked', async () => {
  const arrivals = [];
  for (const team of ['sword', 'lotus']) {
    const { ada, bo } = await site.duel();
    await answer(ada, 'pick', { team });
    const late = [
      await site.join(ada.code, { token: bo.token }),
      await site.join(ada.watchCode, { name: 'Di' }),
    ];
    const known = async (table) => {
      const { entries } = JSON.parse(await table.lookBack());
      const advice = await table.coach();
      return { view: table.view, log: table.log, prompts: table.prompts, entries, advice };
    };
    arrivals.push(await Promise.all(late.map(known)));
  }
  expect(arrivals[0][1].log).toHaveLength(2);
  expect(arrivals[0][1].entries).toHaveLength(2);
  expect(arrivals[1]).toEqual(arrivals[0]);
});

test('a bad move names its cause and changes nothing', async () => {
  const { ada, bo, cy } = await site.duel();
  const pick = promptOf(ada, 'pick').id;
  await answer(bo, 'pick', { team: 'sword' });
  await inStep([ada, bo, cy]);
  const before = [ada.view, bo.view, cy.view];

  const refused = (table, id, values) => refusalOf(table.move(id, values));
  expect(await refused(bo, 'throw:1')).toEqual({
    code: 'not-your-turn',
    message: 'It is not your turn: the table is waiting for Ada.',
  });
  expect((await refused(bo, pick, { team: 'lotus' })).code).toBe('stale');
  expect((await refused(ada, pick, { team: 'cannon' })).message).toMatch(/not a choice for “Team”/);
  expect((await refused(ada, pick, {})).message).toMatch(/“Team” needs a choice/);
  expect((await refused(ada, pick, 'sword')).code).toBe('bad-answer');
  expect((await refused(ada, 7)).message).toMatch(/malformed at prompt/);
  expect((await refused(cy, pick, { team: 'sword' })).code).toBe('not-seated');
  expect(await codeOf(ada.export())).toBe('not-ended');

  const again = await site.join(ada.code, { token: ada.token });
  expect([again.view, bo.view, cy.view]).toEqual(before);
  expect(again.version).toBe(1);
});

test('a double tap makes one move', async () => {
  const { ada } = await site.duel();
  const tap = () => ada.move(promptOf(ada, 'pick').id, { team: 'sword' });
  const taps = await Promise.allSettled([tap(), tap()]);
  expect(taps.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect(ada.version).toBe(1);
});

test('when everyone plays in the same instant, every move counts', async () => {
  const { ada, bo, cy } = await site.duel();
  await Promise.all(
    [ada, bo].map((master) => answer(master, 'roleplay', { line: 'For the clan!' })),
  );
  await Promise.all([ada, bo].map((master) => answer(master, 'pick', { team: 'sword' })));
  await Promise.all([ada, bo].map((master) => answer(master, 'throw')));
  await inStep([ada, bo, cy]);
  expect([cy.version, cy.view.open.battle]).toEqual([6, 2]);
});

test('a player can concede, and nobody moves afterwards', async () => {
  const { ada, bo, cy } = await site.duel();
  const pick = promptOf(ada, 'pick').id;
  expect(await codeOf(cy.concede())).toBe('not-seated');
  await bo.concede();
  expect([bo.status, bo.outcome.winners]).toEqual(['ended', ['p1']]);
  expect(await codeOf(ada.move(pick, { team: 'sword' }))).toBe('ended');
});

test('the log pages back to the first move', async () => {
  const { ada, cy } = await site.duel();
  for (let picks = 0; picks < 120; picks++) await answer(ada, 'pick', { team: 'sword' });
  const again = await site.join(ada.code, { token: ada.token });
  expect(again.hasOlder.log).toBe(true);
  while (again.hasOlder.log) await again.loadOlder('log');
  expect(again.log).toHaveLength(121);
  expect(again.log).toEqual(ada.log);
  expect(JSON.stringify(cy.log)).not.toMatch(/sword/i);
});
