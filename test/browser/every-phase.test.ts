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
import { hasForm, LONG_STRETCH, TABLES } from './sights.js';
import { REHEARSED, planTour, playTo, stage } from './tour.js';

async function audit(page, kinds) {
  await caughtUp(page);
  for (const prompt of kinds.map((kind) => promptOf(page.twin, kind)).filter(hasForm)) {
    await unfold(formOf(page, prompt));
    await expectChoiceInSight(page);
  }
  await expectAccessible(page);
  await expectFitForFingers(page);
}

describeInBrowser('on a small phone, in both themes', () => {
  const site = useBrowser(REHEARSED);

  test.each(TABLES)('every phase and prompt of $title is accessible', async (table) => {
    const { wanted } = table;
    const audited = [];
    for (const game of planTour(wanted, table)) {
      const seats = await stage(site, table, game);
      const viewers = { ...seats, fan: await site.join(seats.p1.watchCode, { name: 'Fan' }) };
      let pages = {};
      const closePages = async () => {
        await Promise.all(Object.values(pages).map((page) => page.close()));
        pages = {};
      };
      const pageOf = async (who) =>
        (pages[who] ??= await site.pageOf(viewers[who], { viewport: SMALL_PHONE, canvas: false }));

      for (const version of new Set(game.stops.map(([, at]) => at))) {
        if (version - seats.p1.version > LONG_STRETCH) await closePages();
        await playTo(viewers, game, version);
        const here = game.stops.filter(([, at]) => at === version).map(([sight]) => sight);
        for (const seat of ['gm', 'p1']) {
          const kinds = here.filter((each) => each.startsWith(seat)).map((each) => each.slice(3));
          const newPhase = seat === 'p1' && here.includes(`phase ${seats.p1.view.open.phase}`);
          if (kinds.length === 0 && !newPhase) continue;
          await audit(await pageOf(seat), kinds);
          audited.push(...kinds.map((kind) => `${seat} ${kind}`));
          if (!newPhase) continue;
          await audit(await pageOf('fan'), []);
          audited.push(`phase ${seats.p1.view.open.phase}`);
        }
      }
      await closePages();
      await Promise.all(Object.values(viewers).map((client) => client.leave()));
    }

    expect(wanted.filter((sight) => !audited.includes(sight))).toEqual([]);
  });
});
