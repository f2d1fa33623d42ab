import { listAdventures, listKits } from '@tiny-tables/sdk';
import { inStep, promptOf } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import {
  afterwards,
  button,
  describeInBrowser,
  formOf,
  moveOnPage,
  say,
  showPane,
  speakBox,
  unfold,
  worded,
} from './harness.js';
import {
  GAMES,
  inJapanese,
  openFolds,
  press,
  readDialog,
  readMenu,
  readPanes,
  readSite,
  setOut,
  shown,
} from './language-tour.js';
import { closed, dialog, openThing } from './open-table.js';
import { LAPTOP, PHONE, PSEUDO, settled, useProofreading } from './proofreading.js';
import { hasForm, LONG_STRETCH, TABLES } from './sights.js';
import { planTour, playTo, stage } from './tour.js';

/**
 * The languages of the host, the next seat, and the third seat or a spectator. The table's own is
 * always Japanese, so that its stock lines cannot be taken for English that was left.
 */
const CASTS = [
  ['ja', 'es', 'en'],
  ['es', 'ja', 'en'],
];

/** A resize draws the stage afresh, so the size that a page has comes first. */
const bothSizes = (page) =>
  page.viewportSize().width === PHONE.width ? [PHONE, LAPTOP] : [LAPTOP, PHONE];

const kindOf = (move) => move.prompt.split(':')[0];

describeInBrowser('every reader in their own language, on a phone and a laptop', () => {
  const site = useProofreading();
  const reading = (page) => (moment) => site.proofread(page, moment, bothSizes(page));
  const readers = (cast) =>
    Promise.all(cast.map((language) => site.reader(language, { canvas: language !== 'en' })));

  async function readEveryPane(page, moment) {
    for (const size of bothSizes(page)) {
      await page.setViewportSize(size);
      await readPanes(page, (pane) => site.proofread(page, `${moment} ${pane}`));
    }
  }

  /** A prompt's form and, on a phone, where there is least room, its help and its hint. */
  async function readPrompt(page, prompt, size) {
    const read = (part) => site.proofread(page, `${part} ${prompt.kind}`);
    const form = formOf(page, prompt);
    await showPane(page, 'Play');
    await unfold(form);
    await read('prompt');
    // A hint may open the form of another move.
    const open = page.locator('.prompt[data-open]');
    const help = open.locator('.prompt-foot [aria-pressed]');
    if (size === PHONE && (await help.count())) {
      await press(help);
      await read('help for');
      if (await button(form, 'Hint').count()) {
        await press(button(form, 'Hint'));
        await page.locator('.prompt-foot .notice').waitFor();
        await read('hint for');
      }
      await press(help);
    }
    const close = open.locator('h2 [aria-expanded=true]');
    if (await close.count()) await press(close);
  }

  /** Reads whichever of the phase and the prompts this page has not come to before. */
  async function readNew(page) {
    const { view, prompts } = page.twin;
    const isNew = (sight) => !page.sights.has(sight) && page.sights.add(sight);
    const phase = `phase ${view.open.phase}`;
    const isNewPhase = isNew(phase);
    const asked = prompts.filter((each) => isNew(`${view.seat} ${each.kind}`) && hasForm(each));
    // Other suites take an English page through every prompt.
    if (page.language === 'en' || (!isNewPhase && asked.length === 0)) return;
    await shown(page);
    for (const size of bothSizes(page)) {
      await page.setViewportSize(size);
      await settled(page);
      if (isNewPhase && size === LAPTOP) await site.proofread(page, phase);
      else if (isNewPhase)
        await readPanes(page, (pane) => site.proofread(page, `${phase} ${pane}`));
      for (const prompt of asked) await readPrompt(page, prompt, size);
    }
  }

  /** What a seat can do at any time, and a refusal. */
  async function readExtras(page) {
    const read = (moment) => site.proofread(page, moment);
    await readMenu(page, reading(page));
    if (!page.twin.seat) return;
    await page.setViewportSize(PHONE);
    await showPane(page, 'Play');
    await speakBox(page).fill('/roll 1d0');
    await speakBox(page).press('Enter');
    await page.locator('.problem').first().waitFor();
    await read('a refused roll');
    await speakBox(page).fill('');
    await button(page, 'More').click();
    await read('more');
    await readDialog(page, button(page, 'Speak as…'), read);
    if (!(await button(page, 'Dice').isVisible())) await button(page, 'More').click();
    await readDialog(page, button(page, 'Dice'), read);
  }

  /** The result, the check of the dice, the stream, the tale and the replay. */
  async function readEnding(pages) {
    const host = pages[0].twin;
    await waitFor(() => host.info.fingerprint, 'the game to end');
    const tale = new URL(await host.shareTale(), site.url).pathname.slice(1);
    for (const page of pages) {
      const read = reading(page);
      await page.locator('.result').waitFor({ state: 'attached' });
      await shown(page);
      await readEveryPane(page, 'result');
      // A laptop shows the result whichever panel is open.
      await page.setViewportSize(LAPTOP);
      await button(await afterwards(page), 'Check the dice').click();
      await page.locator('[data-verdict=verified]').waitFor();
      await openFolds(page);
      await read('the check of the dice');
      expect(await page.locator('.fingerprint').textContent()).toBe(host.info.fingerprint);
      if (page.language === 'en') continue;

      await site.open(page, `stream/${host.watchCode}`, '[data-shown]');
      await shown(page);
      await site.proofread(page, 'stream', [LAPTOP]);
      await site.open(page, tale, 'h1');
      await read('tale');
      await site.open(page, `replay/${host.watchCode}`, '.replay');
      await page.getByRole('slider').press('End');
      await readEveryPane(page, 'replay');
    }
  }

  /**
   * Plays a rehearsal as far as move `last`. A seat's first move of each kind is made on its page.
   */
  async function play(table, rehearsal, last, pages) {
    const seats = await stage(site, { ...table, language: 'ja' }, rehearsal);
    if (Object.keys(seats).length < pages.length) {
      seats.fan = await site.join(seats.p1.watchCode, { name: 'Fan' });
    }
    const clients = Object.values(seats);
    const stops = new Set([0, last, ...rehearsal.stops.map(([, at]) => at)]);
    let followed = -Infinity;
    for (let version = 0; version <= last; version++) {
      const move = version < last && rehearsal.moves[version];
      const mover = pages[Object.keys(seats).indexOf(move.seat)];
      const isFirst = move && !mover.made.has(kindOf(move));
      if (!isFirst && !stops.has(version)) continue;
      const isFar = version - followed > LONG_STRETCH;
      if (isFar) await Promise.all(pages.map((page) => page.goto('about:blank')));
      await playTo(seats, rehearsal, version);
      followed = version;
      for (const [index, page] of pages.entries()) {
        if (isFar) await site.seat(page, clients[index]);
        await readNew(page);
        if (page.language === 'en' || page.sights.has('extras')) continue;
        page.sights.add('extras');
        await readExtras(page);
      }
      if (!isFirst) continue;
      mover.made.add(kindOf(move));
      const prompt = mover.twin.prompts.find(({ id }) => id === move.prompt);
      if (!hasForm(prompt)) continue;
      await moveOnPage(mover, { prompt, answer: move.answer });
      await inStep(clients);
    }
    return clients;
  }

  describe.each(CASTS.map((cast) => ({ cast })))('$cast.0, $cast.1 and $cast.2', ({ cast }) => {
    test.each(TABLES)('play $title, and come to every phase and prompt', async (table) => {
      const pages = await readers(cast);
      for (const page of pages) Object.assign(page, { sights: new Set(), made: new Set() });
      const tour = inJapanese(() => planTour(table.wanted, table));
      const whole = tour.find(({ ended }) => ended);
      expect(whole).toBeDefined();
      for (const game of tour) {
        const last =
          game === whole ? game.moves.length : Math.max(...game.stops.map(([, at]) => at));
        const clients = await play(table, game, last, pages);
        if (game === whole) await readEnding(pages);
        await Promise.all(clients.map((client) => client.leave()));
      }
      const seen = pages.flatMap(({ sights }) => [...sights]);
      expect(table.wanted.filter((sight) => !seen.includes(sight))).toEqual([]);
    });

    test('play the open table, and open every dialog', async () => {
      const kit = (await listKits(site.url)).find(({ gm }) => gm !== 'no').id;
      const ada = await site.create({ game: 'open', language: 'ja', seat: 'gm', options: { kit } });
      const guests = [];
      for (const name of ['Bo', 'Cy']) guests.push(await site.join(ada.code, { name }));
      const clients = [ada, ...guests];
      const pages = await readers(cast);
      for (const [index, page] of pages.entries()) {
        await site.seat(page, clients[index]);
        await openFolds(page);
        await reading(page)('lobby');
      }
      await ada.start();
      await inStep(clients);
      await setOut(ada, guests);

      for (const page of pages) {
        if (page.language !== 'en') await readOpenTable(page);
        if (promptOf(page.twin, 'answer')) {
          const prompt = promptOf(page.twin, 'answer');
          await moveOnPage(page, { prompt, answer: { text: '北' } });
        }
        await say(page, '/roll 2d6');
        await button(page, 'Add').click();
        await button(dialog(page), 'Card').click();
        const title = `札${page.twin.version}`;
        await dialog(page)
          .getByRole('textbox', { name: worded(page, 'Title') })
          .fill(title);
        await dialog(page).locator('.primary').click();
        await closed(page);
        await openThing(page, title);
        await page.keyboard.press('Escape');
        await inStep(clients);
      }
      await button(pages[0], 'Menu').click();
      await button(pages[0], 'End the game').click();
      await reading(pages[0])('ending the game');
      await button(pages[0], 'End it').click();
      await readEnding(pages);
    });
  });

  async function readOpenTable(page) {
    // A dialog is nowhere narrower than on the phone, where `readExtras` leaves the page.
    const read = (moment) => site.proofread(page, moment);
    await shown(page);
    await readEveryPane(page, 'table');
    await readExtras(page);
    for (const thing of await page.locator('.spot-whole').all()) {
      await readDialog(page, thing, async (title) => {
        await read(title);
        for (const fold of await dialog(page).locator('[aria-expanded]').all()) {
          await fold.click();
          await site.proofread(page, `${title}, unfolded`);
        }
      });
    }
    const additions = page.locator('.open-additions button');
    for (let index = 0, count = 1; index < count; index++) {
      await readDialog(page, button(page, 'Add'), async (title) => {
        count = await additions.count();
        if (index === 0) await read(title);
        await additions.nth(index).click();
        await openFolds(page);
        await read(`addition ${index}`);
      });
    }
  }

  describe.each(['es', 'ja', PSEUDO])('in %s', (language) => {
    test('the site’s pages and both editors', async () => {
      const page = await site.reader(language);
      const read = reading(page);
      await readSite(site, page, read, GAMES);

      await site.open(page, '', '.game-card');
      for (const opener of await page.locator('[aria-haspopup=dialog]').all()) {
        await readDialog(page, opener, read);
      }

      await site.open(page, 'editor', '.editor-tools');
      await button(page, 'Generate').click();
      await read('a generated map');
      await readDialog(page, button(page, 'Run this map'), read);
      await button(page, 'map^Clear').click();
      await button(page, 'Run this map').click();
      await read('an unfinished map');

      for (const game of GAMES.filter((each) => each !== 'open')) {
        await site.open(page, 'adventures', '.draft-games');
        await readDialog(page, page.locator(`.draft-games [data-game=${game}]`), read);
        await page.locator(`.draft-games [data-game=${game}]`).click();
        await dialog(page).locator('.starting-point').nth(1).click();
        await button(page, 'Run it').waitFor();
        await openFolds(page);
        await read(`a draft for ${game}`);
        for (const item of await page
          .locator('.item > h3 [aria-expanded=false]')
          .elementHandles()) {
          await item.click();
          await read(`an item for ${game}`);
        }
        await readDialog(page, button(page, 'Run it'), read);
      }
    });

    test('each game’s invitation, lobby and bundled adventure', async () => {
      const page = await site.reader(language);
      const read = reading(page);
      for (const game of GAMES.filter((each) => each !== 'open')) {
        const [{ id: adventure }] = await listAdventures(site.url, game);
        const seat = game === 'caltrops' ? 'player' : 'gm';
        const ada = await site.create({ game, seat, language: 'ja', options: { adventure } });
        await site.open(page, `t/${ada.code}`, 'main form');
        await read(`the invitation to ${game}`);
        const bo = await site.join(ada.code, { name: 'Bo' });
        await site.join(ada.code, { name: 'Cy' });
        await site.seat(page, ada);
        await openFolds(page);
        await read(`the lobby of ${game}`);
        await readMenu(page, read);
        await button(page, 'Start the game').click();
        await inStep([ada, bo]);
        await shown(page);
        await readEveryPane(page, `an adventure for ${game}`);
        await bo.raiseXCard();
        await page.locator('.banner, dialog[open]').first().waitFor();
        await read('the X-card');
      }
    });
  });
});
