// `npm run pictures` runs this, to remake the README's screenshots from real games.
import { join } from 'node:path';
import { cardsOf } from '@tiny-tables/rules/games/open/view';
import { ROOT } from '../support/server.js';
import { answer, inStep, playOn } from '../support/tables.js';
import { caughtUp, screenshot, useBrowser } from './harness.js';

const site = useBrowser({ env: { RATE_LIMITS: 'off' } });

/** Ada's screen is the one that is shown. */
const PLAYERS = ['Ada', 'Bo', 'Cy'];
const GM = 'Di';

/** A line of `talk` is who says it, the words, and the character if there is one. */
const PICTURES = [
  {
    name: 'table',
    game: 'goblins',
    adventure: 'one-star',
    players: 3,
    whole: true,
    viewport: { width: 1366, height: 800 },
    moment: ({ open }) => open.scene === 2 && open.attempts.p1?.step === 'rerolling',
    talk: [
      ['Bo', '“O mighty sphinx! Have you done something new with your *paws*?”'],
      ['Di', 'Go on.', 'The sphinx'],
      ['Cy', 'I nod along, and start copying riddles off her notepad.'],
      ['Di', 'Your friend has spelt “riddle” wrong. I shall eat him first.', 'The sphinx'],
    ],
  },
  {
    name: 'open',
    play: moveHouse,
    viewport: { width: 1400, height: 800 },
    talk: [['Di', 'Mind the corners. That one bites.', 'The wizard']],
  },
  {
    name: 'caltrops',
    game: 'caltrops',
    adventure: 'the-borrowed-ladder',
    players: 2,
    moment: ({ open }) => open.battle >= 4 && open.phase === 'throw' && open.throws.p2,
    talk: [['Bo', 'You will have your ladder when we have finished with it.', 'The Upstairs Fox']],
  },
  {
    name: 'doomsday',
    game: 'doomsday',
    adventure: 'the-best-kept-village',
    players: 3,
    moment: ({ open }) => open.challenge === 3 && open.phase === 'reveal',
    talk: [['Di', 'Four inches, madam. And it has eaten my tape measure.', 'The Major']],
  },
  {
    name: 'goblins',
    game: 'goblins',
    adventure: 'one-star',
    players: 3,
    moment: ({ open }) => open.phase === 'fight' && open.attempts.p1?.step === 'rerolling',
    talk: [['Di', 'I preferred this dungeon before it was popular.', 'Lord Peregrine']],
  },
  {
    name: 'ants',
    game: 'ants',
    adventure: 'the-slug-kings-toll',
    players: 1,
    moment: ({ open: { battle } }) =>
      battle?.foes.length > 1 && battle.foes.every(({ kind, sheet }) => sheet && kind === 'mite'),
    talk: [
      ['Di', 'Anything to declare? Biting an officer is two crumbs *extra*.', 'The toll mite'],
    ],
  },
];

/** Plays games until one has the moment, with Ada to move. It gives everyone, Ada last. */
async function playTo({ game, adventure, players, moment }) {
  for (;;) {
    const [name, ...others] = PLAYERS.slice(0, players);
    const ada = await site.create({ game, name, options: { adventure } });
    const guests = [];
    for (const other of others) guests.push(await site.join(ada.code, { name: other }));
    if (ada.info.seats.some(({ id }) => id === 'gm')) {
      guests.push(await site.join(ada.code, { name: GM }));
      await guests.at(-1).sit('gm');
    }
    await ada.start();
    // Ada moves last, so that what the others did is on the table.
    const everyone = [...guests, ada];
    await inStep(everyone);
    const there = () => ada.awaited && moment(ada.view) && !guests.some(({ awaited }) => awaited);
    await playOn(everyone, there);
    if (there()) return everyone;
  }
}

/** A few turns of Wizard Movers at the open table. It gives everyone, Ada last. */
async function moveHouse() {
  const options = { kit: 'wizard-movers' };
  const gm = await site.create({ game: 'open', name: GM, seat: 'gm', options });
  const movers = [];
  for (const name of PLAYERS.slice(0, 2)) movers.unshift(await site.join(gm.code, { name }));
  const everyone = [gm, ...movers];
  await gm.start();
  await inStep(everyone);

  const words = [
    ['Big Norris', 'Dropped a moon.'],
    ['Pim', 'Asked questions.'],
  ];
  for (const [index, mover] of movers.entries()) {
    const { id, face } = cardsOf(mover.view).find(
      (card) => card.sheet && card.owner === mover.seat,
    );
    for (const [at, text] of words[index].entries()) {
      await answer(mover, 'edit', { card: id, field: face.fields[at].id, text });
    }
  }
  const job = cardsOf(gm.view).find(({ face }) => face?.title.text === 'The job');
  for (const [at, by] of [5, 1, 1, 7].entries()) {
    await answer(gm, 'count', { card: job.id, field: job.face.fields[at].id, by });
  }
  const [deck] = gm.view.open.decks;
  await answer(gm, 'draw', { deck: deck.id });
  await answer(gm, 'scene', { title: 'The second landing' });
  return everyone;
}

test.each(PICTURES)('$name', async (picture) => {
  const everyone = await (picture.play ?? playTo)(picture);
  for (const [name, text, as] of picture.talk) {
    await everyone.find(({ me }) => me.name === name).narrate(text, { as });
  }
  await inStep(everyone);
  const { viewport = { width: 1100, height: 640 } } = picture;
  const page = await site.pageOf(everyone.at(-1), { colorScheme: 'dark', viewport, painted: true });
  await page.waitForSelector('canvas');
  await caughtUp(page);
  await page.waitForLoadState('networkidle');
  const clip = picture.whole ? undefined : await page.locator('.captioned').boundingBox();
  const path = join(ROOT, 'docs/pictures', `${picture.name}.jpg`);
  expect((await page.screenshot({ path, clip, quality: 85 })).length).toBeGreaterThan(20_000);
  await screenshot(page, picture.name, { clip });
});
