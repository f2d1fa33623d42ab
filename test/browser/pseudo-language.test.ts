import { inStep } from '../support/tables.js';
import { describeInBrowser } from './harness.js';
import { inJapanese, readMenu, readSite, setOut, shown } from './language-tour.js';
import { faultsOn, PSEUDO, useProofreading } from './proofreading.js';
import { playTo, rehearsalWith, stage } from './tour.js';

const MOMENTS = [
  { game: 'caltrops', players: 2, sight: 'p1 stance' },
  { game: 'doomsday', players: 2, sight: 'p1 reveal' },
  { game: 'goblins', players: 2, sight: 'p1 send' },
  { game: 'ants', players: 1, sight: 'p1 move' },
];

describeInBrowser('in a made-up language that is one more folder, on a phone', () => {
  const site = useProofreading();

  test('the site and a moment of each game have no English, and nothing cut off', async () => {
    const page = await site.reader(PSEUDO);
    const read = (moment) => site.proofread(page, moment);
    await readSite(site, page, read, ['open']);

    for (const table of MOMENTS) {
      const rehearsal = inJapanese(() => rehearsalWith(table.sight, table));
      const seats = await stage(site, { ...table, language: 'ja' }, rehearsal);
      await playTo(seats, rehearsal, rehearsal.sights.get(table.sight));
      await site.seat(page, seats.p1);
      await shown(page);
      await read(table.game);
    }

    const ada = await site.create({ game: 'open', language: 'ja' });
    const bo = await site.join(ada.code, { name: 'Bo' });
    await site.seat(page, ada);
    await read('lobby');
    await ada.start();
    await inStep([ada, bo]);
    await setOut(ada, [bo]);
    await page.locator('.open-tray').waitFor();
    await shown(page);
    await read('open table');
    await readMenu(page, read);
  });

  test('English, a wrong language and an overflow are found when they are planted', async () => {
    const page = await site.reader(PSEUDO);
    await site.open(page, '', '.game-card');
    await page.evaluate(() => {
      const main = document.querySelector('main');
      const plant = (tag, textContent, style = {}) => {
        const element = Object.assign(document.createElement(tag), { textContent });
        Object.assign(element.style, { width: '2em', whiteSpace: 'nowrap', ...style });
        return main.appendChild(element);
      };
      plant('p', 'Roll').title = 'Pass';
      plant('p', '雨が降った。');
      plant('p', 'çļîþþéđ çļîþþéđ', { overflow: 'hidden' });
      plant('button', 'šþîļţ šþîļţ šþîļţ');
      new OffscreenCanvas(1, 1).getContext('2d').fillText('Food', 0, 0);
    });
    expect((await faultsOn(page)).map((fault) => fault.split(':')[0])).toEqual([
      '“pass” is not en-XA',
      '“roll” is not en-XA',
      'Japanese marked as en-XA',
      '“food” is not en-XA',
      'clipped',
      'spilt',
    ]);
  });
});
