// The parts of the site that a proofreader is walked through. `read(moment)` reads the page.
import { addCatalogue, inLanguage } from '@tiny-tables/rules/engine/messages';
import { answer, inStep } from '../support/tables.js';
import { atRest } from './canvas.js';
import { button, caughtUp } from './harness.js';
import { dialog } from './open-table.js';
import { messagesIn, settled } from './proofreading.js';

export const GAMES = ['caltrops', 'doomsday', 'goblins', 'ants', 'open'];

addCatalogue('ja', messagesIn('locales/ja'));

/** A rehearsal's lines stand for what people type, so they are made in the table's language. */
export const inJapanese = (rehearsing) => inLanguage('ja', rehearsing);

export async function shown(page) {
  await caughtUp(page);
  if (await page.locator('.stage').isVisible()) await atRest(page);
}

/** Much quicker than a pointer, for a button whose reach other suites test. */
export const press = (target) => target.dispatchEvent('click');

export function openFolds(page) {
  return page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));
}

/** Presses something that opens a dialog, reads that with its folds open, and closes it. */
export async function readDialog(page, opener, read) {
  const dialogs = page.locator('dialog');
  const added = dialogs.nth(await dialogs.count());
  await press(opener);
  await added.waitFor();
  await openFolds(page);
  await read(await dialog(page).locator('h2').first().textContent());
  await page.keyboard.press('Escape');
  await added.waitFor({ state: 'detached' });
}

/** Reads each of a table's or a replay's panels, and comes back to the first. */
export async function readPanes(page, read) {
  await settled(page);
  for (const tab of (await page.locator('.panes button:visible').all()).toReversed()) {
    await press(tab);
    await read(`panel ${await tab.textContent()}`);
  }
}

/** The pages that need no table. */
export async function readSite(site, page, read, games) {
  const visit = async (path, selector) => {
    await site.open(page, path, selector);
    await openFolds(page);
    await read(`page ${path.replace('/', ' ')}`);
  };
  await visit('', '.game-card');
  await visit('replay', 'main h1');
  await visit('t/NOSUCHTABLE', 'main h1');
  await visit('editor', '.editor-tools');
  await visit('adventures', '.draft-games');
  for (const game of games) {
    await visit(`new/${game}`, 'main form');
    await visit(`rules/${game}`, 'main [lang] h2');
  }
}

/** Puts one of each kind of thing on an open table. What people type is Japanese. */
export async function setOut(host, guests) {
  const deck = host.view.open.nextId;
  await answer(host, 'add-deck', { kind: 'standard' });
  await answer(host, 'deal', { deck });
  await answer(host, 'draw', { deck });
  await answer(host, 'draw', { deck, to: 'face-down' });
  await answer(host, 'add-card', { title: '宿', text: '雨', counter: 'clock', max: 6 });
  await answer(host, 'add-card', { title: '罠', seenBy: 'me' });
  await answer(host, 'add-table', { name: '天気', entries: '霧\n雪' });
  await answer(host, 'save-roll', { name: '運', dice: '2d6' });
  await answer(host, 'roll', { dice: '2d6', secret: 'yes' });
  await answer(host, 'pass-marker', { to: guests[0].seat });
  await answer(host, 'ask', { question: '行く？', choices: '北\n南' });
  await inStep([host, ...guests]);
}

export const readMenu = (page, read) => readDialog(page, button(page, 'Menu'), read);
