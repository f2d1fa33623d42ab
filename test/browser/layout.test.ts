import { games } from '@tiny-tables/rules/games/index';
import { answer, inStep, playOn, promptOf } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { atRest } from './canvas.js';
import {
  button,
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectChoiceInSight,
  expectFitForFingers,
  formOf,
  openFold,
  showPane,
  SMALL_PHONE,
  story,
  unfold,
  useBrowser,
} from './harness.js';

const PHONE = { width: 375, height: 667 };
const WORDS = { viewport: PHONE, canvas: false };
const LONG = 'The bridge sways over the chasm, and something below it is counting. '
  .repeat(6)
  .trim();

/** Radio buttons and checkboxes are the pieces to choose from. */
function controlsOn(page) {
  return page.$$eval('a[href], button, input, select, textarea, summary', (all) =>
    all
      .filter((each) => each.checkVisibility() && !each.matches('[type=radio], [type=checkbox]'))
      .map((each) => each.ariaLabel ?? each.textContent.trim()),
  );
}

const ADVENTURES = {
  caltrops: 'the-borrowed-ladder',
  doomsday: 'the-best-kept-village',
  goblins: 'one-star',
  ants: 'the-slug-kings-toll',
};
const FIRST_MOVES = games
  .filter(({ adventure }) => adventure)
  .flatMap(({ about }) => [about, { ...about, adventure: ADVENTURES[about.id] }]);

describeInBrowser('the layout of a table', () => {
  const site = useBrowser();

  async function started(game, names = ['Bo']) {
    const gm = await site.create({ game, name: 'Mo', seat: 'gm' });
    const tables = [gm];
    for (const name of names) tables.push(await site.join(gm.code, { name }));
    await gm.start();
    await inStep(tables);
    return tables;
  }

  test.each(FIRST_MOVES)(
    'each seat’s first move in $title shows a phone at most 12 controls, with adventure $adventure',
    async ({ id, gm, players, adventure }) => {
      const options = adventure && { adventure };
      const host = await site.create({ game: id, options, ...(gm && { seat: 'gm' }) });
      const tables = [host];
      while (tables.length < Math.min(2, players.max) + Number(gm)) {
        tables.push(await site.join(host.code, { name: `Guest ${tables.length}` }));
      }
      await host.start();
      await inStep(tables);
      for (let left = tables; left.length > 0;) {
        await playOn(tables, () => left.some(({ awaited }) => awaited));
        await inStep(tables);
        const table = left.find(({ awaited }) => awaited);
        left = left.filter((other) => other !== table);
        // A line that is too long for the caption adds the button that opens it.
        await table.narrate(LONG);
        const page = await site.pageOf(table, { viewport: PHONE });
        await atRest(page);
        await button(page, 'Read all').waitFor();
        if (adventure && (!gm || table.seat === 'gm'))
          await page.getByText('From the script').waitFor();
        const controls = await controlsOn(page);
        expect({ seat: table.seat, controls: controls.length > 12 && controls }).toEqual({
          seat: table.seat,
          controls: false,
        });
        await page.setViewportSize(SMALL_PHONE);
        await expectChoiceInSight(page);
        expect((await page.locator('.stage').boundingBox()).height).toBeGreaterThan(140);
        await page.close();
      }
    },
  );

  test('cards are chosen on the stage alone, by finger or key, and in the form when it is out of sight', async () => {
    const [gm, bo] = await started('doomsday', ['Bo', 'Cy']);
    await answer(gm, 'obstacle', { line: LONG });
    const page = await site.pageOf(bo, { viewport: PHONE });
    const pieces = page.locator('[data-field^=card] .piece input');
    const tiles = page.locator('[data-field^=card] .tile');
    await pieces.first().check();
    await page.keyboard.press('ArrowRight');
    expect(await pieces.nth(1).isChecked()).toBe(true);
    expect([await pieces.count(), await tiles.count()]).toEqual([7, 0]);
    await expectAccessible(page);

    await unfold(formOf(page, promptOf(bo, 'show')));
    await page.locator('[data-field=cards] .piece input').last().check();
    // The keyboard is up.
    await page.setViewportSize({ width: 375, height: 400 });
    await tiles.locator(':checked').waitFor();
    expect([await pieces.count(), await tiles.count()]).toEqual([0, 7]);
  });

  test('the scene stays while lines come and go, opens when it is cut, and the log offers new lines', async () => {
    const [gm, bo] = await started('doomsday');
    await answer(gm, 'obstacle', { line: LONG });
    const page = await site.pageOf(bo, WORDS);
    const caption = page.getByRole('region', { name: 'The scene' });
    for (const line of ['First quip.', 'Second quip.']) await bo.narrate(line);
    await caption.getByText('Second quip.').waitFor();
    expect(await caption.textContent()).toMatch(/The bridge sways.*Bo Second quip/);
    expect(await page.locator('main').getByText(/quip/).filter({ visible: true }).count()).toBe(1);

    await button(page, 'Read all').click();
    await page.getByRole('dialog').getByText(LONG).waitFor();
    await expectAccessible(page);
    await button(page, 'Close').click();

    const faceIn = (part) => part.locator('.face').last().getAttribute('src');
    expect(await faceIn(caption)).toBe(await faceIn(story(page)));

    for (let line = 0; line < 3; line++) await gm.narrate(LONG);
    await showPane(page, 'Story');
    await caughtUp(page, gm.version);
    await story(page).evaluate(
      (log) => new Promise((done) => ((log.onscroll = done), log.scrollTo(0, -200))),
    );
    await gm.narrate('Something new.');
    await button(page, 'New lines').click();
    await gm.narrate('And it follows again.');
    await caughtUp(page, gm.version);
    expect(await story(page).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    expect(await button(page, 'New lines').count()).toBe(0);
  });

  test('a form that has been typed in outlasts its prompt, and Enter does not send it half filled', async () => {
    const { ada } = await site.duel();
    const page = await site.pageOf(ada, WORDS);
    const form = formOf(page, promptOf(ada, 'name'));
    await unfold(form);
    const boxes = form.getByRole('textbox');
    await boxes.first().fill('Whisper');
    await boxes.first().press('Enter');
    await page.keyboard.type('Wil');
    expect(ada.version).toBe(0);

    await ada.abandon();
    await form.getByText('can no longer be sent').waitFor();
    await page.keyboard.type('low');
    expect(await boxes.nth(1).inputValue()).toBe('Willow');
    await button(form, 'Close').click();
    await form.waitFor({ state: 'detached' });

    await page.locator('.result').waitFor();
    expect(
      await page
        .locator('main')
        .getByText(/abandoned/)
        .filter({ visible: true })
        .count(),
    ).toBe(1);
    expect(await page.locator('.result button').allTextContents()).toEqual([
      expect.stringContaining('tale'),
      'Play again',
    ]);
  });

  test('the lobby invites first, names its adventure, and no title widens it', async () => {
    const gm = await site.create({ game: 'doomsday', seat: 'gm' });
    await gm.setAdventure('the-last-summer-season');
    const { title } = await waitFor(() => gm.info.adventure);
    const page = await site.pageOf(gm, WORDS);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toContain(title);
    const { y, height } = await button(page, 'Start the game').boundingBox();
    expect(y + height).toBeLessThan(PHONE.height);
    expect(await page.getByRole('combobox').count()).toBe(0);

    const door = await site.visit(`t/${gm.code}`, WORDS);
    await door.getByRole('heading', { name: title }).waitFor();

    const long = 'W'.repeat(51);
    await gm.setAdventure({ ...(await gm.adventure()), title: long });
    await gm.configure({ title: long });
    await page.getByRole('heading', { name: long, level: 2 }).waitFor();
    await openFold(page, 'Adventure');
    await expectFitForFingers(page);
    await door.reload();
    await door.getByRole('heading', { name: long }).waitFor();
    await expectFitForFingers(door);
  });

  test('a shown picture is the backdrop, and one that is not yet shown is kept', async () => {
    const gm = await site.create({ game: 'doomsday', seat: 'gm' });
    await gm.addBot();
    await gm.start();
    const page = await site.pageOf(gm, { canvas: false });
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } });
    await showPane(page, 'Notes');
    await button(page, 'New handout').click();
    const dialog = page.getByRole('dialog');
    await dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await dialog.locator('img').waitFor();
    await button(dialog, 'Close').click();
    await button(page, 'New handout').click();
    await dialog.locator('img').waitFor();
    await button(dialog, 'Show it to everyone').click();

    await page.locator('.captioned > .backdrop').waitFor();
    await button(page, 'Picture').click();
    await button(page, 'Zoom in').waitFor();
  });

  test('Update from the draft takes the draft that was chosen, though another has its title', async () => {
    const gm = await site.create({ game: 'doomsday', seat: 'gm' });
    await gm.setAdventure('the-night-train');
    const contents = { ...(await gm.adventure()), title: 'Twins' };
    const page = await site.pageOf(gm, { canvas: false });
    await openFold(page, 'Adventure');
    const store = (id, changedAt, blurb) =>
      page.evaluate(
        (draft) =>
          new Promise((done) => {
            indexedDB.open('tiny-tables').onsuccess = ({ target: { result } }) => {
              const writing = result.transaction('adventures', 'readwrite');
              writing.objectStore('adventures').put(draft, draft.id);
              writing.oncomplete = () => done(dispatchEvent(new Event('focus')));
            };
          }),
        { id, revision: 0, changedAt, contents: { ...contents, blurb } },
      );
    await page
      .getByRole('option', { name: /Night Train/i })
      .first()
      .waitFor({ state: 'attached' });
    await store('newer', 9e11, 'The other one.');
    await store('older', 1e11, 'Chosen.');
    await page.getByRole('combobox').selectOption('draft:older');
    await button(page, 'Update from the draft').waitFor();
    const labels = await page.locator('option[value^=draft]').allTextContents();
    expect(new Set(labels).size).toBe(2);

    await store('older', 2e11, 'Chosen, and changed.');
    await waitFor(
      async () => (await page.locator('[value="draft:older"]').textContent()) !== labels[1],
    );
    await button(page, 'Update from the draft').click();
    await waitFor(async () => (await gm.adventure()).blurb === 'Chosen, and changed.');
  });

  test('the solo dialog hides nothing under its button', async () => {
    const page = await site.visit('', WORDS);
    await button(page, /^Choose the adventure.*Goblin/).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Adventure').waitFor();
    const foot = await dialog.locator('.dialog-foot').boundingBox();
    for (const control of await dialog.locator('select, summary').all()) {
      const { y, height } = await control.boundingBox();
      expect(y + height).toBeLessThanOrEqual(foot.y);
    }
  });
});
