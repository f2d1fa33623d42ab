import { answer, playOn, promptOf } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import {
  answerOnPage,
  button,
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectFitForFingers,
  formOf,
  screenshot,
  showPane,
  SMALL_PHONE,
  speakBox,
  story,
  useBrowser,
} from './harness.js';

const QUICK = { canvas: false };

const chat = (page) => page.getByRole('log', { name: 'Chat' });
const heard = (page) => page.locator('.announcer p').allTextContents();

describeInBrowser('talk at the table', () => {
  const site = useBrowser();

  test('names and lines in any script are shown as typed, and break nothing', async () => {
    const names = ['<b>Ada</b>', 'مريم 🧙‍♀️', '__proto__', 'W'.repeat(32)];
    const lines = [
      ...[254, 255, 256].map((bytes) => 'x'.repeat(bytes)),
      '<img src=x onerror="alert(1)"> &amp;',
      'שלום, world 👩‍👩‍👧‍👦',
    ];
    const host = await site.create({ game: 'doomsday', name: names[0] });
    for (const name of names.slice(1)) await site.join(host.code, { name });
    const page = await site.pageOf(host, { ...QUICK, viewport: SMALL_PHONE });
    const seated = await page.locator('.seat:not([data-free]) .seat-name').allTextContents();
    expect(seated).toEqual(names);

    const box = page.getByRole('textbox', { name: 'Message' });
    for (const line of lines) {
      await box.fill(line);
      await box.press('Enter');
      await waitFor(async () => (await box.inputValue()) === '');
    }
    expect(await chat(page).locator('.said').allTextContents()).toEqual(lines);
    await expectFitForFingers(page);

    await host.start();
    const prompt = await waitFor(() => promptOf(host, 'reveal'));
    const card = prompt.fields[0].options[0].value;
    await answerOnPage(page, { prompt, answer: { card, line: lines[3] } });
    await showPane(page, 'Story');
    await story(page).getByText(lines[3]).waitFor();
    await expectFitForFingers(page);
    expect(await page.locator('main bdi b, .story b, main img:not(.face)').count()).toBe(0);
  });

  test('a refusal is shown beside its form, and the words stay in their box', async () => {
    const { ada, bo } = await site.duel();
    const page = await site.pageOf(ada, QUICK);
    const long = 'é'.repeat(2001);
    const prompt = promptOf(ada, 'roleplay');
    await answerOnPage(page, { prompt, answer: { line: long } });
    const form = formOf(page, prompt);
    expect(await form.getByRole('alert').textContent()).toContain('at most 2,000 characters');
    expect(await speakBox(page).inputValue()).toBe(long);

    await speakBox(page).clear();
    await answerOnPage(page, { prompt: promptOf(ada, 'pick') });
    await page.getByRole('alert').getByText('Team: choose one first.').waitFor();

    await showPane(page, 'Chat');
    const box = page.getByRole('textbox', { name: 'Message' });
    await box.fill(long);
    // Another's move takes neither the focus nor the words.
    await answer(bo, 'pick', { team: 'sword' });
    await caughtUp(page, bo.version);
    await page.keyboard.press('Enter');
    await page.locator('.composer').getByText('at most 2,000 characters').waitFor();
    expect(await box.inputValue()).toBe(long);
    await screenshot(page, 'refusals');
    expect(ada.version).toBe(1);
  });

  test('chat, whispers, the audience and reactions each reach whom they should', async () => {
    const { ada, bo, cy } = await site.duel();
    for (let line = 1; line <= 60; line++) await bo.say(`Line ${line}.`);
    const page = await site.pageOf(ada, { viewport: SMALL_PHONE });

    await cy.say('Go, Ada');
    await bo.whisper(ada.me.id, 'I will pick Sword');
    await button(page, 'Chat 2').click();
    await chat(page).getByText('Bo whispers to you I will pick Sword').waitFor();
    expect(await heard(page)).toEqual(expect.arrayContaining(['Bo has whispered to you.']));
    expect((await heard(page)).join()).not.toContain('Sword');

    await button(page, 'Reactions and whispers').click();
    await button(page, 'Gasp').click();
    await page.getByLabel('Who hears it').selectOption({ label: 'Whisper to Bo' });
    expect(await button(page, 'Gasp').count()).toBe(0);
    await page.getByRole('textbox', { name: 'Whisper to Bo' }).fill('Liar');
    await button(page, 'Send').click();
    await waitFor(() => bo.talk.at(-1).text === 'Liar');
    expect(bo.talk.slice(-2)).toMatchObject([{ text: 'gasp' }, { channel: 'whisper' }]);
    await screenshot(page, 'chat-phone');
    await expectFitForFingers(page);
    await expectAccessible(page);

    await chat(page).getByText('Audience Cy Go, Ada').waitFor();
    await button(page, 'Hide audience').click();
    await chat(page).getByText('Go, Ada').waitFor({ state: 'detached' });

    expect(await chat(page).getByText('Line 1.').count()).toBe(0);
    await button(page, 'Show earlier').click();
    await chat(page).getByText('Line 1.').waitFor();

    // The keyboard comes up.
    const box = page.getByRole('textbox', { name: 'Whisper to Bo' });
    await box.focus();
    await page.setViewportSize({ width: 360, height: 320 });
    await waitFor(async () => {
      const { y, height } = await box.boundingBox();
      return y > 0 && y + height < 320;
    });
    await box.fill('Still a liar');
    await button(page, 'Send').click();
    await waitFor(() => bo.talk.at(-1).text === 'Still a liar');
  });

  test('the X-card pauses the table, names nobody, and any seat lowers it', async () => {
    const { ada, bo } = await site.duel();
    const [host, guest] = [await site.pageOf(ada, QUICK), await site.pageOf(bo, QUICK)];
    await button(guest, 'Raise the X-card').click();
    await host.locator('.banner', { hasText: 'The X-card is raised' }).waitFor();
    expect(await host.locator('.banners').innerHTML()).not.toMatch(/\bBo\b/);
    await answerOnPage(host, { prompt: promptOf(ada, 'pick'), answer: { team: 'sword' } });
    await host.getByRole('alert').getByText('nobody can move').waitFor();
    await screenshot(host, 'x-card');
    await button(host, 'Resume').click();
    await story(guest).getByText('The X-card was lowered.').waitFor();
    await host.getByRole('alert').waitFor({ state: 'detached' });
  });

  test('a screen reader hears each move in order, and secrets only on request', async () => {
    const { ada, bo } = await site.duel();
    const page = await site.pageOf(ada);
    await answer(ada, 'pick', { team: 'lotus' });
    await caughtUp(page);
    await showPane(page, 'Summary');
    const secrets = page.getByRole('region', { name: 'Summary' }).locator('details');
    expect(await secrets.innerText()).not.toContain('Lotus');
    expect((await heard(page)).join()).not.toContain('Lotus');
    await secrets.locator('summary').click();
    expect(await secrets.innerText()).toContain('Lotus');

    await answer(bo, 'pick', { team: 'sword' });
    await waitFor(async () => /^Your move: Throw/.test((await heard(page)).at(-1)));
    const told = ada.log.flatMap(({ told }) => told).filter(({ text, only }) => text && !only);
    const story = (await heard(page)).filter((line) => !line.startsWith('Your move'));
    expect(story).toEqual(told.map(({ text }) => text));
  });

  test('the story keeps its newest line in sight, and pages back to its first', async () => {
    const ada = await site.create({ game: 'doomsday' });
    await ada.start();
    await playOn([ada], () => ada.version > 55);
    const page = await site.pageOf(ada, QUICK);
    await playOn([ada], () => ada.version > 60);
    await caughtUp(page);
    const [newest, window] = [story(page).locator('.story > *').last(), story(page)];
    const bottom = async (part) => part.evaluate((each) => each.getBoundingClientRect().bottom);
    expect(await bottom(newest)).toBeLessThanOrEqual(await bottom(window));

    const first = ada.log[0].told.find(({ text }) => text).text;
    expect(await story(page).textContent()).not.toContain(first);
    await button(story(page), 'Show earlier').scrollIntoViewIfNeeded();
    const reading = await story(page).locator('.story-words').nth(1).elementHandle();
    const before = await bottom(reading);
    await button(story(page), 'Show earlier').click();
    await story(page).locator('.story > :first-child', { hasText: first }).waitFor();
    expect(await bottom(reading)).toBeCloseTo(before, -1);
  });

  test('a long story drops its oldest lines, but not while they are being read', async () => {
    const ada = await site.create({ game: 'open' });
    await ada.start();
    const page = await site.pageOf(ada, QUICK);
    const lines = story(page).locator('.markup');
    const tellUpTo = async (last) => {
      const numbers = Array.from({ length: last - ada.version }, (_, at) => ada.version + 1 + at);
      await Promise.all(numbers.map((n) => ada.narrate(`Line ${n}`)));
      await lines.getByText(`Line ${last}`, { exact: true }).waitFor();
    };
    const beginsAt = (n) =>
      waitFor(async () => (await lines.first().textContent()) === `Line ${n}`);
    const scrollTo = (top) =>
      story(page).evaluate((log, top) => {
        log.scrollTop = top;
        return new Promise((done) => log.addEventListener('scroll', done, { once: true }));
      }, top);

    await tellUpTo(300);
    await scrollTo(-2_000);
    await tellUpTo(310);
    expect(await lines.count()).toBe(310);
    await scrollTo(0);
    await tellUpTo(311);
    await beginsAt(111);
    await button(story(page), 'Show earlier').click();
    await beginsAt(1);
    expect(await button(story(page), 'Show earlier').count()).toBe(0);
  });
});
