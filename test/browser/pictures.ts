// `npm run pictures` runs this, to remake the README's screenshots from real games.
import { join } from 'node:path';
import { ROOT } from '../support/server.js';
import { inStep, playOn } from '../support/tables.js';
import { caughtUp, useBrowser } from './harness.js';

const site = useBrowser();

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

const PICTURES = [
  {
    game: 'caltrops',
    players: 2,
    moment: ({ open }) => open.battle >= 4 && open.phase === 'throw' && open.throws.p2,
  },
  {
    game: 'doomsday',
    players: 4,
    moment: ({ open }, version) => version > 20 && open.phase === 'discard',
  },
  {
    game: 'goblins',
    players: 3,
    moment: ({ open }) => open.scene >= 3 && open.attempts.p1?.step === 'rerolling',
  },
  {
    game: 'ants',
    players: 1,
    moment: ({ open }) => open.battle?.blow && open.battle.foes.length > 1,
  },
];

/** Plays games until one has the moment, with the first player to move. */
async function playTo({ game, players, moment }) {
  for (;;) {
    const host = await site.create({ game });
    const guests = [];
    for (const name of NAMES.slice(1, players)) guests.push(await site.join(host.code, { name }));
    await host.start();
    await inStep([host, ...guests]);
    const there = () => host.awaited && moment(host.view, host.version);
    // The first player moves last, so that what the others did is on the table.
    await playOn([...guests, host], there);
    if (there()) return host;
  }
}

test.each(PICTURES)('$game', async (picture) => {
  const page = await site.pageOf(await playTo(picture), { colorScheme: 'dark' });
  await page.waitForSelector('canvas');
  await caughtUp(page);
  await page.waitForLoadState('networkidle');
  const path = join(ROOT, 'docs/pictures', `${picture.game}.jpg`);
  expect((await page.screenshot({ path, quality: 85 })).length).toBeGreaterThan(30_000);
});
