import { playSuggestion } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';

const MOST_PRESSES = 200;

/** An English message as the page of `scope` words it. A page in another language has `messages`. */
export function worded(scope, english) {
  return (scope.page?.() ?? scope).messages?.[english] ?? english;
}

export function button(scope, name) {
  return scope.getByRole('button', { name: worded(scope, name), exact: typeof name === 'string' });
}

/** The story log, whether or not its panel is showing. */
export function story(page) {
  return page.locator('[role=log][aria-label=Story]');
}

/** Brings up `Play`, `Story`, `Chat` or `Summary`. A laptop always shows the controls. */
export async function showPane(page, name, hands = POINTER) {
  // On a phone, a GM's summary is under the notes.
  const merged =
    name === 'Summary' && !(await page.locator('.panes', { hasText: worded(page, name) }).count());
  const tab = page.locator('.panes button[aria-pressed=false]', {
    hasText: worded(page, merged ? 'Notes' : name),
  });
  if (await tab.count()) await hands.press(tab);
}

/** Waits until a page has a move (by default its twin's latest) and has acted it out. */
export async function caughtUp(page, version = page.twin.version) {
  await page.waitForFunction(
    (wanted) => Number(document.querySelector('[data-shown]')?.dataset.shown) >= wanted,
    version,
  );
}

/** Presses Tab, or Shift and Tab, until the focus is on `target` or in its group of radio buttons. */
export async function tabTo(target) {
  const element = await target.elementHandle();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await element.evaluate((wanted) => {
      const at = document.activeElement;
      if (at === wanted || (wanted.type === 'radio' && at.name === wanted.name)) return undefined;
      const ahead = at.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
      return ahead ? 'Tab' : 'Shift+Tab';
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

const POINTER = {
  press: (target) => target.click(),
  toggle: (target) => target.click(),
  type: (target, text) => target.fill(text),
  select: (target, value) => target.selectOption(value),
};

export const KEYBOARD = {
  async press(target) {
    await tabTo(target);
    await target.page().keyboard.press('Enter');
  },
  async toggle(target) {
    await tabTo(target);
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const there = await target.evaluate((wanted) => wanted === document.activeElement);
      await target.page().keyboard.press(there ? 'Space' : 'ArrowDown');
      if (there) return;
    }
    throw new Error(`The arrow keys cannot reach ${target}.`);
  },
  async select(target, value) {
    await tabTo(target);
    await target.page().keyboard.press('Home');
    for (let presses = 0; (await target.inputValue()) !== value; presses++) {
      if (presses === MOST_PRESSES) throw new Error(`${target} does not offer ${value}.`);
      await target.page().keyboard.press('ArrowDown');
    }
  },
  async type(target, text) {
    const { keyboard } = target.page();
    await tabTo(target);
    await keyboard.press('ControlOrMeta+a');
    await (text ? keyboard.insertText(text) : keyboard.press('Delete'));
  },
};

export function formOf(page, prompt) {
  return page.locator(`[data-prompt=${JSON.stringify(prompt.id)}]`);
}

/** The one box in which a seat speaks. */
export function speakBox(page) {
  return page.getByRole('textbox', { name: worded(page, 'Speak in the story') });
}

/** Says a line, or a `/roll`, and waits until it has left the box. */
export async function say(page, text) {
  await speakBox(page).fill(text);
  await speakBox(page).press('Enter');
  await waitFor(async () => (await speakBox(page).inputValue()) === '', `“${text}” to be sent`);
}

async function fill(form, field, value, hands) {
  const control = form.locator(`[data-field=${JSON.stringify(field.name)}]`);
  if (field.type === 'text' || field.type === 'number') {
    const box = control.locator('input, textarea');
    if ((await box.inputValue()) !== String(value)) await hands.type(box, String(value));
    return;
  }
  const select = control.locator('select');
  if (await select.count()) return hands.select(select, value);
  const checked = await control
    .locator(':checked')
    .evaluateAll((inputs) => inputs.map((input) => input.value));
  const wanted = [value].flat();
  const toUncheck =
    field.type === 'choices' ? checked.filter((each) => !wanted.includes(each)) : [];
  for (const each of [...toUncheck, ...wanted.filter((each) => !checked.includes(each))]) {
    await hands.toggle(control.locator(`input[value=${JSON.stringify(each)}]`));
  }
}

/** Opens a prompt's form, if it is only a button so far or is under More. */
export async function unfold(form, hands = POINTER) {
  if (await form.evaluate(({ hidden }) => hidden)) await hands.press(button(form.page(), 'More'));
  const folded = form.locator('button[aria-expanded=false]');
  if (await folded.count()) await hands.press(folded);
  await form.locator('form').waitFor();
}

/** Opens the menu's part for a finished game, unless the page has no such menu or it is open. */
export async function afterwards(page) {
  await page.locator('.result, .replay').first().waitFor();
  if (await page.locator('.live:not(:has(dialog[open]))').count())
    await button(page, 'Menu').click();
  return page;
}

export async function fingerprintOn(page) {
  const shown = await (await afterwards(page)).locator('.fingerprint').textContent();
  await page.keyboard.press('Escape');
  return shown;
}

/** Opens one of the lobby's folds. */
export async function openFold(page, title) {
  const summary = page.locator('summary', { hasText: worded(page, title) });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
}

/** Fills in a prompt's form, unfolding it first if need be, and sends it. It does not wait for a reply. */
export async function answerOnPage(page, { prompt, answer = {} }, hands = page.hands ?? POINTER) {
  const form = formOf(page, prompt);
  await form.waitFor({ state: 'attached' });
  await showPane(page, 'Play', hands);
  await unfold(form, hands);
  const line = prompt.fields.find(({ kind }) => kind === 'line');
  for (const field of prompt.fields.filter(({ name }) => name in answer)) {
    if (field === line) await hands.type(speakBox(page), answer[field.name]);
    else await fill(form, field, answer[field.name], hands);
  }
  await hands.press(form.locator('[type=submit]'));
}

/** Makes a move through the page, by default the bot's for its twin, and waits until it is stored. */
export async function moveOnPage(page, choice) {
  const { twin } = page;
  const next = choice ?? (await twin.suggest());
  if (!next) return;
  const { version } = twin;
  await answerOnPage(page, next);
  await page.locator('.prompt [aria-busy=true]').waitFor({ state: 'detached' });
  const refusals = await formOf(page, next.prompt).locator('.problem').allTextContents();
  if (refusals.length > 0) throw new Error(`${next.prompt.id} was refused: ${refusals.join(' ')}`);
  await waitFor(() => twin.version > version, `${next.prompt.id} to be stored`);
}

/**
 * Plays until `until()` or the end. Each of `players` is a page with a twin, which plays through
 * its controls (by keyboard alone if `page.hands = KEYBOARD`), or an SDK client, which is quicker.
 * `before(player)` is awaited ahead of each move.
 */
export async function playOnPages(players, { until = () => false, before = () => {} } = {}) {
  const tableOf = (player) => player.twin ?? player;
  const tables = players.map(tableOf);
  const inStep = () => tables.every(({ version }) => version === tables[0].version);
  const over = () => until() || tables.every(({ status }) => status === 'ended');
  const due = (player) =>
    tableOf(player).prompts.some(({ optional, sort }) => !optional && sort !== 'delegated');
  for (;;) {
    const next = await waitFor(() => inStep() && (over() || players.find(due)), 'a turn');
    if (!players.includes(next)) return;
    await before(next);
    await (next.twin ? moveOnPage(next) : playSuggestion(next));
  }
}
