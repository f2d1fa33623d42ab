import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  afterwards,
  button,
  caughtUp,
  describeInBrowser,
  expectAccessible,
  moveOnPage,
  playOnPages,
  screenshot,
  showPane,
  useBrowser,
} from '../browser/harness.js';
import { ROOT } from '../support/server.js';
import { answer, playOn } from '../support/tables.js';
import { DRAGON_HOARD, SHELL_GAME } from './projects.js';

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 375, height: 667 };

const diceOn = (page) =>
  page.locator('.plain-die svg').evaluateAll((dice) => dice.map((die) => die.ariaLabel));

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

describeInBrowser('a game that the page has never heard of', () => {
  const site = useBrowser({
    env: { GAMES: `${join(ROOT, 'template/game.js')},${DRAGON_HOARD},${SHELL_GAME}` },
  });

  test('has its cover, colours and rules, and a stage with its seats, dice and summary', async () => {
    const home = await site.visit('', { viewport: LAPTOP });
    const card = home.locator('.game-card', { hasText: 'Dragon Hoard' });
    const cover = await card
      .locator('.cover')
      .evaluate((box) => getComputedStyle(box).backgroundImage);
    expect(await (await fetch(/"(.*)"/.exec(cover)[1])).text()).toContain('<svg');
    expect(cover).toContain('dragon-hoard/cover');
    await screenshot(home, 'package-home', { fullPage: true });
    await card.getByRole('link', { name: /^Rules/ }).click();
    await home.getByRole('heading', { name: 'A raid' }).waitFor();
    await screenshot(home, 'package-rules');

    const ada = await site.create({ game: 'dragon-hoard' });
    const names = [
      'Bartholomew Featherstone',
      'Cy',
      'Wilhelmina Oyelaran-Smith',
      'Ed',
      '<b>Flo</b>',
    ];
    const guests = [];
    for (const name of names) guests.push(await site.join(ada.code, { name }));
    await ada.start();
    const page = await site.pageOf(ada, { viewport: LAPTOP });
    await moveOnPage(page, { prompt: ada.prompts[0], answer: { dice: 5 } });
    await caughtUp(page);
    const { faces, gold } = ada.log.at(-1).told.find(({ event }) => event.faces).event;
    const real = faces.map((face) => `${face} on a d6`);
    expect(await diceOn(page)).toEqual(real);
    await page.locator('.plain-stage .summary', { hasText: `Ada: ${gold}` }).waitFor();
    expect(await page.locator('.plain-seat bdi').allTextContents()).toEqual(['Ada', ...names]);
    const scripts = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(scripts.filter((name) => /PlainStage/.test(name))).not.toEqual([]);
    expect(scripts.filter((name) => /CardStage|CardTable|scene-host/.test(name))).toEqual([]);
    await screenshot(page, 'package-laptop');
    await expectAccessible(page);

    await page.setViewportSize(PHONE);
    await page.reload();
    await page.locator('.plain-stage .summary h2').first().waitFor();
    await page.locator('.plain-die').first().waitFor();
    expect(await diceOn(page)).toEqual(real);
    await screenshot(page, 'package-phone');
    await showPane(page, 'Summary');
    await answer(guests[0], 'raid');
    await page.locator('.summary-pane', { hasText: '16 raids' }).waitFor();
  });

  test('has its cards on the stage, for each viewer and in the replay, with no secret astray', async () => {
    const { ada, bo } = await site.duel({ game: 'night-ferry' });
    const fan = await site.join(ada.watchCode, { name: 'Fan' });
    const page = await site.pageOf(ada, { viewport: LAPTOP });
    const cargoOf = (name) => page.locator('.spot', { hasText: new RegExp(`^Cargo${name}`) });
    const read = async (name) => {
      await cargoOf(name).getByRole('button').click();
      const words = await page.locator('dialog .dialog-body').textContent();
      await button(page, 'Close').click();
      return words;
    };
    await cargoOf('Ada').waitFor();
    await button(page, 'Hide it').click();
    await page.getByText('Cargo: write something first.').waitFor();
    await page.getByRole('textbox', { name: /^Cargo/ }).fill('<b>Bees</b>');
    await screenshot(page, 'cards-first-move');
    await button(page, 'Hide it').click();
    await answer(bo, 'pack', { cargo: 'Wasps' });
    await cargoOf('Ada').getByText('Secret').waitFor();
    expect(await cargoOf('Ada').textContent()).not.toContain('Bees');
    expect(await read('Ada')).toBe('<b>Bees</b>');
    expect(await read('Bo')).toBe('Face down');
    for (const other of [bo, fan]) {
      expect(JSON.stringify([await other.summary(), other.view, other.log])).not.toContain('Bees');
    }

    await page.locator('[data-prompt="look:1"] [type=submit]').click();
    await answer(bo, 'act', { deed: 'fish' });
    await answer(ada, 'act', { deed: 'row' });
    await page.locator('.spot', { hasText: 'PearlsAda: 0Bo: 1' }).waitFor();
    await page.locator('.card-stage .plain-die').waitFor();
    await screenshot(page, 'cards-laptop');
    await expectAccessible(page);
    await answer(bo, 'look', { line: 'A lighthouse, walking.' });
    await page.setViewportSize(PHONE);
    await page.locator('[data-prompt="act:2"]').waitFor();
    await screenshot(page, 'cards-phone');

    const watching = await site.pageOf(fan, { viewport: PHONE, canvas: false });
    await watching.locator('.spot', { hasText: 'CargoAdaFace down' }).waitFor();
    await screenshot(watching, 'cards-no-canvas');

    await playOn([ada, bo]);
    await page.setViewportSize(LAPTOP);
    await page.goto(`${site.url}/replay/${ada.code}`);
    await page.getByRole('slider', { name: 'Move' }).fill('2');
    const seenAs = page.getByRole('combobox', { name: 'Seen as' });
    await seenAs.selectOption('Bo');
    await cargoOf('Ada').getByText('Face down').waitFor();
    expect(await read('Bo')).toBe('Wasps');
    await seenAs.selectOption('All secrets open');
    await cargoOf('Ada').getByText('Secret').waitFor();
    expect([await read('Ada'), await read('Bo')]).toEqual(['<b>Bees</b>', 'Wasps']);
    await screenshot(page, 'cards-replay');
  });

  test('as a bare Game, is played, looked back at, checked, told, and replayed from its file', async () => {
    const { ada, bo } = await site.duel({ game: 'shell-game' });
    await answer(ada, 'hide', { cup: 'left' });
    await answer(bo, 'guess', { cup: 'left' });
    const page = await site.pageOf(bo, { viewport: LAPTOP });
    await page.goto(`${site.url}/replay/${bo.code}`);
    await page.locator('.replay .plain-throw', { hasText: 'Bo lifts the left cup' }).waitFor();
    await screenshot(page, 'package-look-back');
    await page.getByRole('link', { name: 'Back to the table' }).click();
    await playOnPages([page, ada]);

    await button(await afterwards(page), 'Check the dice').click();
    expect(await page.locator('.verdict').textContent()).toMatch(
      /Verified\. .*Every move is legal/,
    );
    expect(await saved(page, 'Save the story as Markdown')).toContain(bo.outcome.text);
    const buffer = Buffer.from(await saved(page, 'Save the game file'));

    await page.setViewportSize(PHONE);
    await page.goto(`${site.url}/replay`);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await page.getByRole('slider', { name: 'Move' }).fill('4');
    await page.getByRole('combobox', { name: 'Seen as' }).selectOption('All secrets open');
    await page.getByText(bo.outcome.text).first().waitFor();
    expect(await diceOn(page)).toHaveLength(1);
    await screenshot(page, 'package-replay-phone');
  });
});
