import { cardLabel, DECK } from '@tiny-tables/rules/games/doomsday/cards';
import {
  answer,
  inStep,
  playOn,
  playSuggestion,
  promptOf,
  refusalOf,
  useServer,
} from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const site = useServer();

/** Connects through a wiretap. `heard()` is every card in the bytes so far, as a code or in words. */
async function tapped(connect) {
  const tap = await site.tap();
  const heard = () => {
    const bytes = tap.received().toString('latin1');
    const words = bytes.toLowerCase();
    // MessagePack writes a string of two bytes as A2 and then the bytes.
    const coded = (card) => bytes.includes(`\xa2${card}`) || bytes.includes(`"${card}"`);
    return DECK.filter((card) => coded(card) || words.includes(cardLabel(card).toLowerCase()));
  };
  return Object.assign(await connect(tap.url), { heard });
}

const joinTapped = (code, options) => tapped((url) => site.join(code, options, url));

async function cult() {
  const gm = await tapped((url) => site.create({ game: 'doomsday', name: 'Mo', seat: 'gm' }, url));
  const players = [];
  for (const name of ['Ada', 'Bo', 'Cy']) players.push(await joinTapped(gm.code, { name }));
  const fan = await joinTapped(gm.watchCode, { name: 'Fan' });
  await gm.start();
  const everyone = [gm, ...players, fan];
  await inStep(everyone);
  return { gm, players, fan, everyone };
}

const inOrder = (cards) => DECK.filter((card) => [...cards].includes(card));

test('through a whole game, each connection gets exactly the cards that it may know', async () => {
  const { gm, players, everyone } = await cult();
  const seated = [gm, ...players];
  // The test's own account of who may know what, kept from the moves that it makes.
  const open = new Set();
  const known = new Map(seated.map(({ seat }) => [seat, new Set()]));
  const expectOnlyKnown = (table) =>
    expect(table.heard()).toEqual(inOrder([...open, ...(known.get(table.seat) ?? [])]));

  let reveals = 0;
  async function make(table, prompt, values) {
    const { faceDown } = gm.view.own;
    await table.move(prompt.id, values);
    await inStep(everyone);
    if (values.card) open.add(values.card);
    if (prompt.kind === 'reveal' && ++reveals % players.length === 0) open.add(faceDown);
    for (const seat of values.to ?? []) {
      for (const card of values.cards) (seat === 'all' ? open : known.get(seat)).add(card);
    }
  }

  const audiences = [['p2'], ['gm'], ['all'], ['p3', 'gm']];
  const arrivedIn = new Set();
  while (!gm.view.open.verdict) {
    for (const { seat, view } of seated) {
      for (const card of [...view.own.hand, view.own.faceDown]) known.get(seat).add(card);
    }
    everyone.forEach(expectOnlyKnown);

    const { challenge, phase } = gm.view.open;
    if (challenge > audiences.length && !arrivedIn.has(phase)) {
      arrivedIn.add(phase);
      const late = await joinTapped(gm.code, { name: 'Late' });
      const again = seated.map(({ token }) => joinTapped(gm.code, { token }));
      for (const table of [late, ...(await Promise.all(again))]) {
        while (table.hasOlder.log) await table.loadOlder('log');
        await table.lookBack();
        expectOnlyKnown(table);
        await table.leave();
      }
    }

    const [ada] = players;
    if (phase === 'obstacle' && audiences[challenge - 1]) {
      const cards = [ada.view.own.hand.at(-challenge) ?? ada.view.own.hand[0]];
      await make(ada, promptOf(ada, 'show'), { cards, to: audiences[challenge - 1] });
    }
    const next = seated.find(({ awaited }) => awaited);
    const choice = await next.suggest();
    await next.coach();
    await make(next, choice.prompt, choice.answer);
  }

  expect([...arrivedIn]).toEqual(expect.arrayContaining(['obstacle', 'reveal']));
  for (const table of everyone) expect(table.heard()).toEqual(DECK);
});

test('a private showing and the face-down card are the same secrets after a crash', async () => {
  const { gm, players, fan, everyone } = await cult();
  const [ada, bo, cy] = players;
  const cards = ada.view.own.hand.slice(0, 2);
  await answer(ada, 'show', { cards, to: [bo.seat] });
  await inStep(everyone);
  const views = everyone.map(({ view }) => view);

  await site.server.restart();
  const again = [];
  for (const { token } of everyone) again.push(await joinTapped(gm.watchCode, { token }));
  expect(again.map(({ view }) => view)).toEqual(views);
  expect(again.map((table) => table.heard())).toEqual([
    [gm.view.own.faceDown],
    ada.view.own.hand,
    inOrder([...bo.view.own.hand, ...cards]),
    cy.view.own.hand,
    [],
  ]);
  expect(fan.log.at(-1).told.map(({ text }) => text)).toEqual(['Ada shows 2 cards to Bo.']);
});

test('cultists who all reveal in the same instant are all heard', async () => {
  const { gm, players, everyone } = await cult();
  await playSuggestion(gm);
  const cards = players.map(({ view }) => view.own.hand[0]);
  await Promise.all(players.map((table, at) => answer(table, 'reveal', { card: cards[at] })));
  await inStep(everyone);
  expect(gm.view.open.played).toEqual([cards]);
});

test('a bad move is refused with its cause, the same wherever the card is, and changes nothing', async () => {
  const { gm, players, everyone } = await cult();
  const [ada, bo] = players;
  await answer(gm, 'obstacle');
  await inStep(everyone);
  const before = everyone.map(({ version, view }) => [version, view]);
  const why = async (kind, values) => (await refusalOf(answer(ada, kind, values))).message;
  const [held] = ada.view.own.hand;

  for (const card of [bo.view.own.hand[0], gm.view.own.faceDown, '1X']) {
    expect(await why('reveal', { card })).toBe('You do not hold that card.');
    expect(await why('show', { cards: [card], to: ['p2'] })).toBe('You do not hold that card.');
  }
  expect(await why('reveal', {})).toBe('“Your card” needs a choice.');
  expect(await why('show', { cards: [], to: ['p2'] })).toContain('you chose 0');
  expect(await why('show', { cards: [held, held], to: ['p2'] })).toContain('same choice twice');
  for (const to of ['p1', 'p7']) {
    expect(await why('show', { cards: [held], to: [to] })).toContain('the other cultists');
  }
  const early = await refusalOf(gm.move('outcome:1'));
  expect(early.message).toContain('waiting for Ada, Bo and Cy');
  expect(everyone.map(({ version, view }) => [version, view])).toEqual(before);
});

test('an eighth cultist is told that the table is full, and may watch the seven finish', async () => {
  const gm = await site.create({ game: 'doomsday', name: 'Mo', seat: 'gm' });
  for (let seat = 0; seat < 7; seat++) await gm.addBot();
  const eighth = await site.join(gm.code, { name: 'Hal' });
  expect([eighth.seat, eighth.notice]).toEqual([null, expect.stringContaining('full')]);
  expect((await refusalOf(gm.addBot())).message).toMatch(/full|no free seat/i);
  expect((await refusalOf(eighth.sit('p8'))).message).toMatch(/seat/i);

  await gm.start();
  await playOn([gm, eighth]);
  expect(eighth.view.open.players).toHaveLength(7);
});

test('one person plays alone, and the automatic GM never repeats itself', async () => {
  const ada = await site.create({ game: 'doomsday' });
  await ada.start();
  await playOn([ada]);
  const told = ada.log.flatMap(({ told }) => told).filter((it) => it.by === 'gm' && !it.afterword);
  expect(new Set(told.map(({ text }) => text)).size).toBe(2 * ada.view.open.challenge);
});

test('a bot that wins summons in the afterword, before the automatic GM’s epilogue', async () => {
  // The cards are the server's, so games are played until a bot cultist wins one.
  const ada = await waitFor(async () => {
    const table = await site.create({ game: 'doomsday' });
    for (let bots = 0; bots < 6; bots++) await table.addBot();
    await table.start();
    await playOn([table]);
    return !['gm', table.seat].includes(table.outcome.winners[0]) && table;
  });
  const speakers = () =>
    ada.log.flatMap(({ told }) => told).flatMap(({ by, afterword }) => (afterword ? by : []));
  await waitFor(() => speakers().includes('gm'), 'the epilogue');
  expect(speakers()).toEqual([...ada.outcome.winners, 'gm']);
});
