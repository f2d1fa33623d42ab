import { cardLabel, theCard } from '@tiny-tables/rules/games/doomsday/cards';
import { answer, inStep, playOn, promptOf } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { atRest, drag, locate, targets } from './canvas.js';
import {
  button,
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectFitForFingers,
  formOf,
  KEYBOARD,
  playOnPages,
  screenshot,
  showPane,
  SMALL_PHONE,
  speakBox,
  story,
  unfold,
  useBrowser,
} from './harness.js';

const unseenOn = (page) =>
  page
    .locator('.tracker td.unseen')
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.card));

/** The control that lies over a card on the stage. */
const piece = (page, card) => page.locator(`.piece input[value="${card}"]`);

describeInBrowser('Doomsday Cult', () => {
  const site = useBrowser();

  async function cult(names, options) {
    const gm = await site.create({ game: 'doomsday', name: 'Mo', seat: 'gm', options });
    const players = [];
    for (const name of names) players.push(await site.join(gm.code, { name }));
    await gm.start();
    await inStep([gm, ...players]);
    return [gm, ...players];
  }

  test('a GM, three cultists and a spectator finish a game', async () => {
    const tables = await cult(['Ada', 'Bo', 'Cy']);
    tables.push(await site.join(tables[0].watchCode, { name: 'Fan' }));
    const pages = [];
    for (const table of tables) pages.push(await site.pageOf(table, { canvas: false }));
    const [gm, ada, bo, cy, fan] = pages;

    await button(gm, 'Suggest').click();
    const pitch = await speakBox(gm).inputValue();
    await button(gm, 'Open the challenge').click();
    await story(fan).getByText(pitch).waitFor();

    const [card] = ada.twin.view.own.hand;
    await unfold(formOf(ada, promptOf(ada.twin, 'show')));
    await ada.getByRole('checkbox', { name: cardLabel(card) }).check();
    await ada.getByRole('checkbox', { name: 'Bo', exact: true }).check();
    await button(ada, `Show ${theCard(card)} to Bo`).click();
    await story(cy).getByText('Ada shows 1 card to Bo.').waitFor({ state: 'attached' });
    for (const page of [gm, bo, cy, fan]) await showPane(page, 'Summary');
    await bo.getByText('Cards you have not seen: 44').waitFor();
    expect(await unseenOn(bo)).not.toContain(card);
    for (const page of [gm, cy, fan]) expect(await unseenOn(page)).toContain(card);

    gm.hands = KEYBOARD;
    // The challenges are alike, so those in the middle are played without the pages.
    const seated = [gm, ada, bo, cy];
    await playOnPages(seated, { until: () => tables[0].view.open.challenge > 1 });
    await playOnPages(tables.slice(0, -1), { until: () => tables[0].view.open.deck < 2 });
    await playOnPages(seated);
    for (const page of pages) {
      await showPane(page, 'Play');
      expect(await page.locator('.result').textContent()).toContain(gm.twin.outcome.text);
      const invited = await page.getByText('The last word is yours').count();
      expect(invited).toBe(Number(gm.twin.outcome.winners.includes(page.twin.seat)));
    }
    await expectAccessible(fan);
  });

  test('one person finishes a game with the automatic GM by keyboard alone', async () => {
    const ada = await site.create({ game: 'doomsday' });
    await ada.start();
    // A lone cultist meets some thirty challenges that are all alike, so the page plays the last few.
    await playOn([ada], () => ada.view?.open.deck < 5);
    const page = await site.pageOf(ada, { canvas: false });
    page.hands = KEYBOARD;
    await playOnPages([page]);
    expect(await page.locator('.result').textContent()).toContain(ada.outcome.text);
    expect(await story(page).textContent()).toContain('The apocalypse');
  });

  test('a showing holds only what was meant for it, and its button says what goes to whom', async () => {
    const [gm, ada, bo, cy] = await cult(['Ada', 'Bo', 'Cy']);
    const page = await site.pageOf(ada);
    const [idle, first, second, third] = ada.view.own.hand;
    const ticked = () => page.locator('[data-field=cards] :checked').count();
    const give = async (card, across) => {
      const from = await locate(page, `card:${card}`);
      const { x, y, width, height } = await page.locator('.stage').boundingBox();
      await drag(page, `card:${card}`, x + width * across - from.x, y + height * 0.15 - from.y);
    };

    const openShowing = () => unfold(formOf(page, promptOf(ada, 'show')));
    await openShowing();
    await piece(page, idle).check();
    await piece(page, 'p2').check();
    await button(page, `Show ${theCard(idle)} to Bo`).waitFor();
    await button(page, 'Show cards').click();
    await openShowing();
    expect(await ticked()).toBe(0);

    await give(first, 0.3);
    await button(page, `Show ${theCard(first)} to Bo`).waitFor();
    await give(second, 0.7);
    await button(page, `Show ${theCard(second)} to Cy`).waitFor();
    await gm.narrate('A floorboard creaks.');
    await caughtUp(page, gm.version);
    await piece(page, third).check();
    await button(page, `Show ${theCard(second)} and ${theCard(third)} to Cy`).click();
    await waitFor(() => cy.view.own.shownBy.p1);
    expect([bo, cy].map(({ view }) => view.own.shownBy.p1)).toEqual([undefined, [second, third]]);
  });

  test('without the peek or the tracker, a GM runs a challenge in two presses', async () => {
    const [gm, ada] = await cult(['Ada'], { peek: false, tracker: false });
    const page = await site.pageOf(gm, { canvas: false });
    await speakBox(page).fill('The hall is double-booked.');
    await button(page, 'Open the challenge').click();
    await waitFor(() => promptOf(ada, 'reveal'));
    await answer(ada, 'reveal', { card: ada.view.own.hand.at(-1) });
    await page.getByRole('heading', { name: 'Tell what comes of it' }).waitFor();
    await speakBox(page).fill('The choir stays.');
    await button(page, 'Tell it').click();
    await playOn([ada], () => ada.view.open.challenge === 2);
    expect(promptOf(ada, 'reveal')).toBeUndefined();
    await showPane(page, 'Summary');
    await page.getByText('How the last challenge went').waitFor();
    expect(await page.locator('.summary-pane').textContent()).not.toMatch(/not seen/i);
  });

  test('with seven hands on a small phone, cards are revealed by touch', async () => {
    const tables = await cult(['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus']);
    const [gm, ada, bo] = tables;
    const phone = { viewport: SMALL_PHONE };
    const page = await site.pageOf(ada, { ...phone, motion: true });
    const { hand } = ada.view.own;

    await answer(gm, 'obstacle');
    await caughtUp(page, gm.version);
    await locate(page, `card:${hand[0]}`);
    await atRest(page);
    const reachable = (await targets(page)).map(({ name }) => name);
    expect(reachable).toEqual(expect.arrayContaining(hand.map((card) => `card:${card}`)));
    await expectFitForFingers(page);
    expect(await page.getByRole('radio').count()).toBe(hand.length);
    await piece(page, hand[1]).check();
    await screenshot(page, 'doomsday-seven-phone');
    await button(page, 'Reveal').click();
    await waitFor(() => gm.view.open.revealed.p1 === hand[1]);

    const other = await site.pageOf(bo, phone);
    const [card] = bo.view.own.hand;
    const from = await locate(other, `card:${card}`);
    const stage = await other.locator('.stage').boundingBox();
    const circle = { x: stage.x + stage.width / 2, y: stage.y + stage.height * 0.54 };
    await drag(other, `card:${card}`, circle.x - from.x, circle.y - from.y);
    await waitFor(() => gm.view.open.revealed.p2 === card);
    await other.close();

    await caughtUp(page);
    await playOn(tables);
    await caughtUp(page);
    await atRest(page);
    expect(await targets(page)).toEqual([]);
    await screenshot(page, 'doomsday-showdown-phone');
  });
});
