import { promptOf } from '../support/tables.js';
import {
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectChoiceInSight,
  expectFitForFingers,
  formOf,
  SMALL_PHONE,
  unfold,
  useBrowser,
} from './harness.js';
import { REHEARSED, planTour, playTo, stage } from './tour.js';

const TABLES = [
  {
    game: 'caltrops',
    players: 2,
    sights: {
      phase: 'pick throw stance reroll over',
      p1: 'roleplay pick throw narrate stance reroll',
    },
  },
  {
    game: 'doomsday',
    players: 2,
    sights: {
      phase: 'obstacle reveal discard showdown',
      gm: 'obstacle turn-up last-word',
      p1: 'show reveal discard last-word',
    },
  },
  {
    game: 'goblins',
    players: 2,
    sights: {
      phase: 'muster setting telling check fight won lost',
      gm: 'scene open aside',
      p1: 'muster send reroll mourn challenge aside',
    },
  },
  {
    game: 'ants',
    players: 1,
    options: { foodGoal: 10 },
    sights: {
      phase: 'opening sense bank facts move encounter battle site twist march ending over',
      gm: 'opening facts encounter strike narrate routine twist ending',
      p1: 'sense bank move site march pack heal attack hold auto defend command fly push',
    },
  },
];

/** These are for programs. The page has the box to speak in instead. */
const UNDRAWN = ['goblins aside', 'ants narrate'];

async function audit(page, kinds) {
  await caughtUp(page);
  for (const kind of kinds) {
    await unfold(formOf(page, promptOf(page.twin, kind)));
    await expectChoiceInSight(page);
  }
  await expectAccessible(page);
  await expectFitForFingers(page);
}

describeInBrowser('on a small phone, in both themes', () => {
  const site = useBrowser(REHEARSED);

  test.each(TABLES)('every phase and prompt of $game is accessible', async (table) => {
    const wanted = Object.entries(table.sights).flatMap(([whose, names]) =>
      names.split(' ').map((name) => `${whose} ${name}`),
    );
    const audited = [];
    for (const game of planTour(wanted, table)) {
      const seats = await stage(site, table, game);
      const viewers = { ...seats, fan: await site.join(seats.p1.watchCode, { name: 'Fan' }) };
      const pages = {};
      const pageOf = async (who) =>
        (pages[who] ??= await site.pageOf(viewers[who], { viewport: SMALL_PHONE, canvas: false }));

      for (const version of new Set(game.stops.map(([, at]) => at))) {
        await playTo(viewers, game, version);
        const here = game.stops.filter(([, at]) => at === version).map(([sight]) => sight);
        for (const seat of ['gm', 'p1']) {
          const kinds = here.filter((each) => each.startsWith(seat)).map((each) => each.slice(3));
          const newPhase = seat === 'p1' && here.includes(`phase ${seats.p1.view.open.phase}`);
          if (kinds.length === 0 && !newPhase) continue;
          const drawn = kinds.filter((kind) => !UNDRAWN.includes(`${table.game} ${kind}`));
          await audit(await pageOf(seat), drawn);
          audited.push(...kinds.map((kind) => `${seat} ${kind}`));
          if (!newPhase) continue;
          await audit(await pageOf('fan'), []);
          audited.push(`phase ${seats.p1.view.open.phase}`);
        }
      }
      await Promise.all(Object.values(pages).map((page) => page.close()));
      await Promise.all(Object.values(viewers).map((client) => client.leave()));
    }

    expect(audited.sort()).toEqual(wanted.sort());
  });
});
