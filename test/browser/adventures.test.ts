import { readFileSync } from 'node:fs';
import { readPictureUrl } from '@tiny-tables/rules/adventure/index';
import { imageDimensionsFromData } from 'image-dimensions';
import { playOn } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import {
  afterwards,
  button,
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectChoiceInSight,
  expectFitForFingers,
  openFold,
  playOnPages,
  screenshot,
  showPane,
  speakBox,
  story,
  useBrowser,
} from './harness.js';

const LAPTOP = { viewport: { width: 1366, height: 768 }, canvas: false };
const PHONE = { viewport: { width: 375, height: 667 }, canvas: false };

const box = (scope, name) => scope.getByLabel(name, { exact: true });
const section = (page, name) => page.getByRole('region', { name, exact: true });
const title = (page) => box(section(page, 'The beginning'), 'Title');
const stored = (page) => page.waitForSelector('[data-stored=true]');

function holds(input, text) {
  return waitFor(async () => (await input.inputValue()) === text, `a box to hold “${text}”`);
}

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = box(scope, label);
    const isList = await control.evaluate(({ tagName }) => tagName === 'SELECT');
    await (isList ? control.selectOption({ label: value }) : control.fill(value));
  }
}

/** Adds an item, such as "Scene 1", to its list and fills it in. */
async function add(page, name, values) {
  await button(page, `Add ${name}`).click();
  const item = page.getByRole('group', { name, exact: true });
  await fill(item, values);
  return item;
}

async function give(opener, name, contents) {
  const chooser = opener.page().waitForEvent('filechooser');
  await opener.click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

async function saved(saver) {
  const [file] = await Promise.all([saver.page().waitForEvent('download'), saver.click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** A JPEG as a phone held upright stores it: on its side, with Exif data that says so and more. */
async function photo(page, width, height) {
  const base64 = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const pen = canvas.getContext('2d');
      pen.fillStyle = 'teal';
      pen.fillRect(0, 0, size.width / 2, size.height);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    { width, height },
  );
  const jpeg = Buffer.from(base64, 'base64');
  const turnedRight = '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(turnedRight, 'hex'),
    Buffer.from('Taken at home'),
  ]);
  const segment = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), segment, exif, jpeg.subarray(2)]);
}

function pictureShown(scope) {
  const image = scope.locator('button img').first();
  return waitFor(() => image.evaluate(({ naturalWidth }) => naturalWidth), 'a picture');
}

describeInBrowser('adventures', () => {
  const site = useBrowser();

  async function begin(game, values, device = LAPTOP) {
    const page = await site.visit('adventures', device);
    await button(page, new RegExp(game)).click();
    await button(page, /A blank page/).click();
    await fill(section(page, 'The beginning'), values);
    return page;
  }

  /** Opens a table from the editor, and gives its host's twin. */
  async function run(page) {
    await button(page, 'Run it').click();
    await box(page, 'Your name').fill('Gwen');
    await button(page, 'Open the table').click();
    return site.twin(page);
  }

  /** Presses the open prompt's button, once the script has put `line` in the box. */
  async function tell(page, line) {
    const { version } = page.twin;
    await waitFor(async () => (await speakBox(page).inputValue()).includes(line), `“${line}”`);
    await page.locator('.prompt[data-open] [type=submit]').click();
    await waitFor(() => page.twin.version > version, 'the move');
  }

  function playUntil(tables, table, kind) {
    const until = () => table.prompts.some((prompt) => prompt.kind === kind);
    return playOnPages(tables, { until });
  }

  async function finishAndVerify(page, others = []) {
    await playOn([page.twin, ...others]);
    await button(await afterwards(page), 'Check the dice').click();
    expect(await page.locator('[data-verdict]').getAttribute('data-verdict')).toBe('verified');
    await page.keyboard.press('Escape');
  }

  test('drafts survive a second tab, a reload and a bad file, and a photo is made fit to share', async () => {
    const page = await begin('Goblin', { Title: 'The Goat' }, PHONE);
    await add(page, 'Scene 1', { Title: 'First', Difficulty: '9' });
    await page.getByText(/Scene 1 has .* for “difficulty”/).waitFor();
    await box(page, 'Difficulty').fill('3');
    await add(page, 'Scene 2', { Title: 'Second' });
    await button(page, 'Move Scene 2 up').click();
    const handout = await add(page, 'Handout 1', { Title: 'The goat' });
    await give(button(handout, 'Add a picture'), 'goat.png', '<svg></svg>');
    await handout.getByText(/in the SVG format/).waitFor();
    await give(button(handout, 'Add a picture'), 'goat.txt', await photo(page, 4200, 2100));
    await handout.getByRole('img').waitFor();
    await stored(page);
    await screenshot(page, 'adventure-editor-phone', { fullPage: true });
    await expectAccessible(page);
    await expectFitForFingers(page);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await box(other, 'Blurb').fill('From the other tab.');
    await holds(box(page, 'Blurb'), 'From the other tab.');
    await box(page, 'Opening').fill('From the first.');
    await holds(box(other, 'Opening'), 'From the first.');
    await page.reload();
    const text = await saved(button(page, 'Save a file'));
    const file = JSON.parse(text);
    expect(file).toMatchObject({
      blurb: 'From the other tab.',
      opening: 'From the first.',
      scenes: [{ title: 'Second' }, { title: 'First', difficulty: 3 }],
    });
    const { bytes } = readPictureUrl(file.handouts[0].picture);
    expect(imageDimensionsFromData(bytes)).toEqual({ type: 'jpeg', width: 1024, height: 2048 });
    expect(Buffer.from(bytes).toString('latin1')).not.toMatch(/Exif|Taken at home/);

    // A tab that has slept through a change writes a copy, and not over it.
    const asleep = await page.context().newPage();
    await asleep.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
    await asleep.addInitScript(() =>
      addEventListener('focus', (event) => event.stopImmediatePropagation()),
    );
    await asleep.goto(page.url());
    await holds(title(asleep), 'The Goat');
    await title(page).fill('The Kid');
    await holds(title(other), 'The Kid');
    await title(asleep).fill('The Nanny');
    await asleep.getByText(/Both are kept/).waitFor();

    await page.getByRole('link', { name: 'Your adventures' }).click();
    await give(button(page, 'Open a file'), 'goat.json', text.replace('"scenes"', '"scense"'));
    await page.getByText(/unknown key, .scense./).waitFor();
    expect(await page.locator('.draft-row b').allTextContents()).toEqual(['The Nanny', 'The Kid']);
    await screenshot(page, 'adventure-drafts-phone');
    await expectAccessible(page);
    await expectFitForFingers(page);
    await give(button(page, 'Open a file'), 'goat.json', `\uFEFF${text}`);
    expect(await saved(button(page, 'Save a file'))).toBe(text);
  });

  test('Goblins: the script fills the GM’s prompts, and handouts reach whom they are shown to', async () => {
    const page = await begin('Goblin', {
      Title: 'The Goat',
      Opening: 'The goat wants a lawyer.',
      'Private notes': 'The goat is the duke.',
    });
    await add(page, 'Scene 1', {
      Title: 'Hide it',
      'The trouble': 'It will not fit.',
      Trait: 'Guile',
      Difficulty: '2',
      'Private notes': 'It bites.',
    });
    await add(page, 'Adventurer 1', { Name: 'Captain Ash', Class: 'Wizard' });
    const ending = 'The goat stays.';
    await fill(page, { 'If the warren is saved': ending, 'If it falls': ending });
    const handout = await add(page, 'Handout 1', { Title: 'Wanted', Text: 'One goat.' });
    const picture = await photo(page, 300, 400);
    await give(button(handout, 'Add a picture'), 'goat.jpg', picture);
    await handout.getByRole('img').waitFor();
    await stored(page);
    await box(page, 'The trouble').focus();
    await screenshot(page, 'adventure-editor');

    await page.goto(`${site.url}/new/goblins`);
    await box(page, 'Your name').fill('Gwen');
    await page.getByRole('radio', { name: 'The GM' }).check();
    await button(page, 'Open the table').click();
    const gm = await site.twin(page);
    await openFold(page, 'Adventure');
    await section(page, 'Adventure').getByRole('combobox').selectOption({ label: 'The Goat' });
    const ada = await site.join(gm.code, { name: 'Ada' });
    const bo = await site.join(gm.code, { name: 'Bo' });
    const phone = await site.pageOf(ada, PHONE);
    await phone.getByRole('heading', { name: 'The Goat', level: 2 }).waitFor();
    await screenshot(page, 'adventure-lobby');
    await expectAccessible(page);
    await button(page, 'Start the game').click();

    const everyone = [gm, ada, bo];
    await playUntil(everyone, gm, 'scene');
    await holds(box(page, 'Title of the scene'), 'Hide it');
    await holds(speakBox(page), 'The goat wants a lawyer.');
    await button(page, 'Note').click();
    await page.locator('.cue-note', { hasText: 'It bites.' }).waitFor();
    await box(page, 'Title of the scene').fill('Stow it');
    await page.reload();
    await page.locator('.tile:has(:checked)', { hasText: 'Guile' }).waitFor();
    await screenshot(page, 'adventure-prompt');
    await tell(page, 'The goat wants a lawyer.');
    await holds(speakBox(page), 'It will not fit.');
    await speakBox(page).fill('');
    await button(page, 'Script').waitFor();
    await speakBox(page).fill('It has eaten the door.');
    await tell(page, 'It has eaten the door.');
    await caughtUp(phone, gm.version);
    const told = await story(phone).textContent();
    expect(told).toMatch(/wants a lawyer.*Stow it.*eaten the door/s);
    expect(told).not.toMatch(/will not fit|bites|duke/);

    await showPane(page, 'Notes');
    await page.getByText('The goat is the duke.').waitFor();
    await button(page, 'Show: Wanted').click();
    await button(page, 'Show it to everyone').click();
    expect(await pictureShown(phone.locator('.caption'))).toBe(400);
    await screenshot(phone, 'adventure-caption-phone');
    await screenshot(page, 'adventure-notes');
    await page.getByText('The whole script').click();
    await page.locator('.script', { hasText: 'Captain Ash' }).waitFor();
    await expectAccessible(page);

    await speakBox(page).evaluate(
      (target, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.png'));
        target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      },
      [...(await photo(page, 50, 60))],
    );
    const dialog = page.getByRole('dialog');
    await fill(dialog, { Text: 'It winks at you.' });
    await dialog.getByRole('checkbox', { name: 'Ada' }).check();
    await screenshot(page, 'adventure-handout');
    await expectAccessible(page);
    await button(page, 'Show it to Ada').click();
    await button(phone, 'Handouts 1').click();
    await phone.getByText('It winks at you.').waitFor();
    expect(await pictureShown(section(phone, 'Handouts'))).toBe(60);
    expect(await bo.handouts()).toEqual([]);
    await screenshot(phone, 'adventure-private-phone');
    await expectFitForFingers(phone);

    await page.setViewportSize(PHONE.viewport);
    await playOnPages(everyone, {
      until: () => gm.prompts.some(({ fields }) => fields.some(({ name }) => name === 'name1')),
    });
    await showPane(page, 'Play');
    await holds(box(page, 'Adventurer 1'), 'Captain Ash');
    await box(page, 'Adventurer 2').fill('Old Nan');
    await expectChoiceInSight(page);
    await expectFitForFingers(page);
    await screenshot(page, 'adventure-party-phone');
    await tell(page, '');
    await finishAndVerify(page, [ada, bo]);
    await holds(speakBox(page), ending);
    await speakBox(page).press('Enter');
    await holds(speakBox(page), '');
    const tale = await saved(button(await afterwards(page), 'Save the story as a web page'));
    expect(tale).toMatch(/data:image\/jpeg.*Captain Ash.*Old Nan.*The goat stays/s);
    expect(tale).not.toMatch(/winks|bites|duke/);

    const replay = await site.visit(`replay/${gm.watchCode}`, LAPTOP);
    await replay.getByRole('slider').press('End');
    const earlier = button(replay, /earlier/i);
    if (await earlier.count()) await earlier.click();
    expect(await pictureShown(story(replay))).toBe(400);
  });

  test('Doomsday is run from a changed copy of a bundled adventure', async () => {
    const page = await site.visit('adventures', LAPTOP);
    await button(page, /Doomsday/).click();
    await button(page, /The Night Train/).waitFor();
    await screenshot(page, 'adventure-start');
    await button(page, /The Night Train/).click();
    await box(page, 'Opening').fill('The train is late.');
    const gm = await run(page);
    await gm.addBot();
    await gm.start();
    await tell(page, 'The train is late.');
    await finishAndVerify(page);
    expect(await gm.export()).toContain('The train is late.');
  });

  test('Caltrops offers the host their clan', async () => {
    const page = await begin('Caltrops', { Title: 'The Well' });
    await page.getByRole('textbox', { name: 'The feud' }).fill('Two clans, and one well.');
    await add(page, 'Clan 1', { Name: 'Heron' });
    const host = await run(page);
    await host.addBot();
    await host.start();
    await tell(page, 'Two clans, and one well.');
    await finishAndVerify(page);
    expect(await host.export()).toMatch(/Heron/);
  });

  test('Ants is run on a map from the map editor, with a place and an enemy of its own', async () => {
    const page = await begin('Ants', { Title: 'The Toll', Opening: 'A slug has come.' });
    await button(page, 'Draw or open a map').click();
    await button(page, 'Generate').click();
    await box(page, 'Map name').fill('The patch');
    await screenshot(page, 'adventure-map');
    await expectAccessible(page);
    await button(page, 'Done').click();
    await add(page, 'Enemy 1', { Name: 'Slug King', Look: 'Grub' });
    const place = await add(page, 'Place 1', { Name: 'The Throne' });
    await place.getByRole('combobox').selectOption('Slug King');
    // The number of the first path is drawn on its first cell.
    await place.locator('circle[r="11"]').first().click({ force: true });
    await screenshot(page, 'adventure-place');
    const gm = await run(page);
    expect(await gm.adventure()).toMatchObject({
      map: { name: 'The patch' },
      places: [{ name: 'The Throne', enemies: ['Slug King'] }],
    });
    await gm.setOptions({ foodGoal: 10 });
    await gm.addBot();
    await gm.start();
    await tell(page, 'A slug has come.');
    await finishAndVerify(page);
    expect(await gm.export()).toMatch(/The patch/);
  });

  test('Play solo picks an adventure that is new to the browser, and offers the choices beside it', async () => {
    const page = await site.visit('', PHONE);
    const playing = async () => {
      const table = await site.twin(page);
      await page.waitForSelector('[data-status=playing]');
      await page.goto(site.url);
      return table.info;
    };
    await button(page, /Play solo: .*Goblin/).click();
    const first = await playing();
    await button(page, /Play solo: .*Goblin/).click();
    const second = await playing();
    expect(new Set([first.adventure.id, second.adventure.id]).size).toBe(2);

    await screenshot(page, 'adventure-home-phone', { fullPage: true });
    await button(page, /Choose the adventure.*Goblin/).click();
    await openFold(page, 'More options');
    await fill(page.getByRole('dialog'), {
      Adventure: `${first.adventure.title} (played)`,
      Players: 'Only you',
      Alarm: 'On',
    });
    await screenshot(page, 'adventure-solo-phone');
    await expectAccessible(page);
    await expectFitForFingers(page);
    await button(page, 'Play').click();
    const third = await playing();
    expect(third).toMatchObject({ adventure: first.adventure, options: { alarm: true } });
    expect(third.seats.filter(({ id, name }) => id !== 'gm' && name)).toHaveLength(1);
  });
});
