import { readFileSync } from 'node:fs';
import { readKit } from '@tiny-tables/rules/kit/read';
import { answer, inStep } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { atRest, framesDrawn } from './canvas.js';
import {
  button,
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectFitForFingers,
  KEYBOARD,
  say,
  screenshot,
  useBrowser,
} from './harness.js';
import {
  act,
  add,
  beginAdding,
  closed,
  dialog,
  fillIn,
  namesIn,
  openThing,
  says,
  thing,
} from './open-table.js';

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

async function expectFit(page) {
  await expectAccessible(page);
  await expectFitForFingers(page);
}

describeInBrowser('the open table', () => {
  const site = useBrowser();

  async function started(kit) {
    const ada = await site.create({ game: 'open', name: 'Ada', options: { kit } });
    const bo = await site.join(ada.code, { name: 'Bo' });
    await ada.start();
    await inStep([ada, bo]);
    return { ada, bo };
  }

  test('a game is set up at the table, played with its secrets kept, and saved as a kit', async () => {
    const { ada, bo } = await started('# Night watch\n\nRoll 2d6.');
    const [laptop, phone] = await Promise.all([site.pageOf(ada, LAPTOP), site.pageOf(bo, PHONE)]);
    await phone.getByText('The table is clear').waitFor();
    expect(await phone.locator('.open-tray button').allTextContents()).toEqual([' Add']);

    await add(laptop, 'Counter or clock', { 'What it counts': 'Dawn', Clock: true });
    await add(laptop, 'Card', { Title: 'The traitor', Text: 'It is the cook.', 'Only me': true });
    await add(laptop, 'Deck');
    await add(laptop, 'Random table', { Name: 'Weather', 'The results, one on each line': 'Fog' });
    await beginAdding(laptop, 'Character sheets', {
      'New field': 'Nerve',
      'It holds': { option: 'Number' },
      'Starts at': '２',
    });
    await button(laptop, 'Add to every sheet').click();
    await button(laptop, 'Done').click();
    await add(laptop, 'Saved roll', { Dice: '2d6+Nerve', Name: 'Hold on' });

    await thing(phone, 'Dawn')
      .getByRole('button', { name: /^Raise/ })
      .click({ clickCount: 3 });
    await says(laptop, 'Dawn', '3 of 6');
    await button(phone, /^Hold on/).dblclick();
    await laptop.locator('.free-roll', { hasText: '2d6+2' }).waitFor();
    await act(phone, 'Weather', 'Roll on it');
    await says(laptop, 'Weather', 'Fog');
    expect(await laptop.locator('.story-roll', { hasText: 'Hold on' }).count()).toBe(1);

    await act(phone, 'Playing cards', 'One more', 'Deal to everyone');
    const hand = await waitFor(async () => {
      const cards = await namesIn(phone, 'Your hand');
      return cards.length === 2 && cards;
    }, 'a hand');
    await says(laptop, 'Bo', '2 cards in hand', 'Seats');
    expect(await laptop.content()).not.toContain(hand[0]);
    expect(await phone.content()).not.toMatch(/traitor|cook/);
    await screenshot(phone, 'open-table-phone');
    await screenshot(laptop, 'open-table-laptop');
    await expectFit(phone);
    await act(phone, hand[0], 'Play');
    await says(laptop, hand[0], 'Bo', 'In play');

    await button(laptop, 'Menu').click();
    const saving = laptop.waitForEvent('download');
    await button(laptop, 'Save as a kit').click();
    const text = readFileSync(await (await saving).path(), 'utf8');
    expect(text).not.toMatch(/traitor|cook/);
    expect(readKit(text)).toMatchObject({
      title: 'Night watch',
      rules: expect.stringContaining('Roll 2d6.'),
      sheet: [{ label: 'Nerve', start: 2 }],
      cards: [{ title: 'Dawn' }],
      decks: [{ cards: 'standard' }],
      tables: [{ name: 'Weather' }],
      rolls: [{ dice: '2d6+Nerve' }],
    });
    await laptop.keyboard.press('Escape');

    await act(laptop, 'The traitor', 'Reveal');
    await says(phone, 'The traitor', 'It is the cook.');
    await add(laptop, 'Question', { Question: 'Who stays?' });
    await answer(ada, 'answer', { text: 'Nobody' });
    await says(phone, 'Who stays?', '1 of 2');
    await phone.locator('.prompt[data-open]').getByRole('textbox').fill('I do');
    await phone.locator('.prompt[data-open] [type=submit]').click();
    await says(laptop, 'Who stays?', /Ada: Nobody.*Bo: I do/);

    await openThing(laptop, 'Bo', 'Seats');
    await button(laptop, 'Give the turn marker').click();
    await button(phone, 'Pass the marker').click();
    await says(phone, 'Ada', 'Has the turn marker', 'Seats');

    await button(laptop, 'Menu').click();
    await button(laptop, 'End the game').click();
    await button(laptop, 'End it').click();
    await closed(laptop);
    await phone.locator('.open-tray').waitFor({ state: 'detached' });
    await says(phone, 'Dawn', '3 of 6');
  });

  test('secrets are written, peeked at, rolled and voted, and the replay has each seat’s', async () => {
    const gm = await site.create({ game: 'open', name: 'Mo', seat: 'gm' });
    const bo = await site.join(gm.code, { name: 'Bo' });
    await gm.start();
    const page = await site.pageOf(gm, LAPTOP);

    await button(page, 'Add').click();
    await dialog(page).waitFor();
    await expectFit(page);
    await page.keyboard.press('Escape');
    await add(page, 'Scene', { Title: 'The cellar' });
    await page.locator('.caption', { hasText: 'The cellar' }).waitFor();

    await add(page, 'Deck', { 'Cards that we all write in secret': true, Name: 'Fears' });
    await openThing(page, 'Fears');
    await fillIn(page, { 'A card for the deck': 'Deep water' });
    await button(page, 'Shuffle it in').click();
    await button(page, 'Deal to').click();
    await expectFit(page);
    await button(page, 'The middle, face down').click();
    await closed(page);
    await act(page, 'A face-down card', 'Peek');
    await page.locator('.open-glimpse', { hasText: 'Deep water' }).waitFor();
    await act(page, 'A face-down card', 'Give to', 'Bo');
    await says(page, 'Bo', '1 card in hand', 'Seats');

    await say(page, '/secret 1d1+6');
    await act(page, '1d1+6: 7', 'Reveal');
    await waitFor(() => JSON.stringify(bo.log).includes('got 7'), 'the roll to be told');

    await beginAdding(page, 'Vote', { Question: 'Go down?' });
    await page.getByText('Ask only some').click();
    await fillIn(page, { Mo: true, Bo: true });
    await button(page, 'Call the vote').click();
    await Promise.all([gm, bo].map((voter) => answer(voter, 'answer', { text: 'No' })));
    await says(page, 'Go down?', /No: (Mo and Bo|Bo and Mo): 2 of 2/);
    await closed(page);

    await beginAdding(page, 'Picture', { Title: 'The map' });
    await dialog(page).locator('[type=file]').setInputFiles('packages/client/public/icon-192.png');
    await button(page, 'Add the card').click();
    await closed(page);
    await answer(gm, 'end');

    const replay = await site.visit(`replay/${gm.watchCode}`, { ...LAPTOP, canvas: false });
    await replay.getByRole('slider').press('End');
    await button(replay, 'The map').click();
    await dialog(replay)
      .getByRole('img', { name: /^Enlarge/ })
      .waitFor();
    await replay.keyboard.press('Escape');
    expect(await namesIn(replay, 'Bo’s hand')).toEqual([]);
    await replay.getByRole('combobox', { name: 'Seen as' }).selectOption('All secrets open');
    await replay.getByRole('list', { name: 'Bo’s hand' }).waitFor();
  });

  test('a turn’s chores take two taps each, and a phone keeps its room for the table', async () => {
    const { ada, bo } = await started(`---
sheet: [{ text: Home }]
decks:
  - { name: Omens, cards: [Crow, Comet, Flood] }
  - { name: Doubts, cards: ['Who lit the fire?'] }
---
Roll 2d6.`);
    const [omens, doubts] = ada.view.open.decks.map(({ id }) => id);
    const page = await site.pageOf(bo, { ...PHONE, canvas: false });
    await says(page, 'Bo', 'Home', 'Cards');
    expect(await thing(page, 'Ada', 'Cards').textContent()).not.toContain('Home');

    await answer(ada, 'pass-marker', { to: bo.seat });
    await button(page, 'Pass the marker').waitFor();
    expect(await page.locator('.waiting').boundingBox()).toMatchObject({ height: 0 });

    await answer(ada, 'draw', { deck: omens, count: 2 });
    await answer(ada, 'draw', { deck: omens, to: 'face-down' });
    await answer(ada, 'roll', { dice: '2d6' });
    await page.locator('.free-roll').waitFor();
    await openThing(page, /^(Crow|Comet|Flood)$/);
    expect(await page.locator('.free-roll').count()).toBe(0);
    await button(page, 'Discard all face up').click();
    await says(page, 'Discards', '2 cards');
    expect(await namesIn(page, 'In play')).toEqual(['A face-down card']);
    await closed(page);

    await answer(ada, 'draw', { deck: doubts });
    await act(page, 'Who lit the fire?', 'Ask everyone');
    await page.getByText('Your move', { exact: true }).waitFor();
    expect(await button(page, 'Pass the marker').count()).toBe(0);
    await Promise.all([ada, bo].map((each) => answer(each, 'answer', { text: 'Not I' })));
    await says(page, 'Who lit the fire?', 'Ada: Not I', 'Question');
    expect(await namesIn(page, 'In play')).toEqual(['A face-down card']);
    await act(page, 'Who lit the fire?', 'Ask again');
    await says(page, 'Who lit the fire?', '0 of 2');

    await answer(ada, 'add-card', { text: 'It was me.', seenBy: 'me', to: bo.seat });
    await page.locator('.open-glimpse', { hasText: 'alone: It was me.' }).waitFor();
  });

  test('words on a card outlast someone else’s change, a reload and the card itself', async () => {
    const { ada, bo } = await started();
    const card = ada.view.open.nextId;
    await answer(ada, 'add-card', { title: 'The inn', text: 'Warm and dry.' });
    const page = await site.pageOf(bo, { ...PHONE, canvas: false });
    const box = dialog(page).getByRole('textbox', { name: 'Text', exact: true });
    const field = ada.view.open.faces.flat()[card].fields[0].id;

    await button(page, 'The inn').dblclick();
    await box.fill('Warm and dry. The cook lies.');
    await answer(ada, 'edit', { card, field, text: 'Cold and dry.' });
    await page.getByText('Someone else has just written here').waitFor();
    await expectFit(page);
    await page.reload();
    await button(page, 'The inn').click();
    expect(await box.inputValue()).toBe('Warm and dry. The cook lies.');
    await page.keyboard.press('Escape');
    await says(page, 'The inn', 'Cold and dry. The cook lies.');
    await caughtUp(page);

    await button(page, 'The inn').click();
    await fillIn(page, { Text: 'It burns down.' });
    await answer(ada, 'remove', { card });
    await page.getByText('This is no longer on the table.').waitFor();
    await button(page, 'Save').click();
    await closed(page);
    await page.locator('.spot-whole').last().click();
    expect(await box.inputValue()).toBe('It burns down.');
  });

  test('500 cards are reached by keyboard, and an idle table draws nothing', async () => {
    const cards = Array.from(
      { length: 500 },
      (_, index) => `  - { title: Room ${index + 1}, fields: [{ counter: Rats }] }`,
    );
    const { ada } = await started(`---\ncards:\n${cards.join('\n')}\n---\nExplore.`);
    const page = await site.pageOf(ada, { ...PHONE, motion: true });
    await atRest(page);
    expect(await page.locator('.spot button[tabindex="0"]').count()).toBe(1);

    await page.locator('.spot button[tabindex="0"]').focus();
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await KEYBOARD.press(button(thing(page, 'Room 499'), 'Raise Rats'));
    await says(page, 'Room 499', 'Rats: 1');
    const { y } = await thing(page, 'Room 499').boundingBox();
    expect(y > 0 && y < PHONE.viewport.height).toBe(true);

    await answer(ada, 'add-deck', { kind: 'standard' });
    await thing(page, 'Deck').waitFor({ state: 'attached' });
    await waitFor(
      async () => Math.abs((await thing(page, 'Room 499').boundingBox()).y - y) < 40,
      'what was in view to stay there',
    );

    await waitFor(async () => {
      const before = await framesDrawn(page);
      for (let frame = 0; frame < 10; frame++) {
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      return before === (await framesDrawn(page));
    }, 'the canvas to rest');
  });
});
