// Steps at an open table, as a person takes them.
import { waitFor } from '../support/waiting.js';
import { button } from './playing.js';

/** The dialog that is on top. */
export function dialog(page) {
  return page.locator('dialog[open]').last();
}

/** A card, deck or seat on the table, by its name, with its counters' buttons and its words. */
export function thing(page, name, list) {
  const table = page.locator('.card-table');
  const within = list ? table.getByRole('list', { name: list, exact: true }) : table;
  return within.locator('.spot', { has: button(page, name) });
}

/** The names of what is in one of the table's lists: `Seats`, `Cards`, `In play`, `Your hand`. */
export function namesIn(page, list) {
  return page
    .locator('.card-table')
    .getByRole('list', { name: list, exact: true })
    .locator('.spot-whole')
    .allTextContents();
}

/** Waits until a thing on the table says this of itself. */
export function says(page, name, words, list) {
  return thing(page, name, list).filter({ hasText: words }).waitFor();
}

/** Taps a thing, and gives its dialog. */
export async function openThing(page, name, list) {
  await thing(page, name, list)
    .first()
    .locator('.spot-whole')
    .click({ position: { x: 20, y: 14 } });
  await dialog(page).waitFor();
  return dialog(page);
}

export function closed(page) {
  return waitFor(async () => !(await page.locator('dialog[open]').count()), 'the dialog to close');
}

/** Taps a thing, and then each of these buttons: `act(page, 'Seer', 'Give to', 'Bo')`. */
export async function act(page, name, ...presses) {
  await openThing(page, name);
  for (const press of presses) await button(dialog(page), press).click();
  await closed(page);
}

/** Fills in the open dialog by its labels. `true` ticks a box, and `{ option }` picks from a list. */
export async function fillIn(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const form = dialog(page);
    if (value === true) await form.getByLabel(name, { exact: true }).check();
    else if (value.option) await form.getByRole('combobox', { name }).selectOption(value.option);
    else await form.getByRole('textbox', { name, exact: true }).fill(value);
  }
}

/** Opens the form for one of the things under Add, and fills it in. */
export async function beginAdding(page, what, values = {}) {
  await button(page, 'Add').click();
  await button(dialog(page), what).click();
  await fillIn(page, values);
}

/** `add(page, 'Card', { Title: 'The inn', 'Only me': true })` */
export async function add(page, what, values) {
  await beginAdding(page, what, values);
  await dialog(page).locator('.primary').click();
  await closed(page);
}
