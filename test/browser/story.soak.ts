import { games } from '@tiny-tables/rules';
import { playSuggestion } from '../support/tables.js';
import { waitFor } from '../support/waiting.js';
import { atRest } from './canvas.js';
import {
  caughtUp,
  describeInBrowser,
  expectAccessible,
  expectChoiceInSight,
  expectFitForFingers,
  formOf,
  moveOnPage,
  say,
  screenshot,
  showPane,
  unfold,
  useBrowser,
} from './harness.js';

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 375, height: 667 };
const PHONE_WITH_KEYBOARD = { width: 375, height: 367 };

const NAMES = [
  'Bartholomew Featherstonehaugh',
  'Wilhelmina Vandersloot-Okonkwo',
  'Maximiliano de la Santa Cruz',
  'Anastasia Konstantinopolskaya',
  'Chukwuemeka Oluwaseun Adeyemi',
  'Marguerite Delacroix-Beaumont',
  'Siddhartha Venkataraghavan',
  'Gwendolyn Ap Rhys Llewellyn',
];
const LINES = [
  'The torches gutter. Somewhere below, something *very* large turns over in its sleep, and the dust sifts down between the boards.',
  'I told you we should have brought the longer rope.',
  'Nobody moves. **Nobody breathes.** Then the smallest of us sneezes.',
];

describeInBrowser('a full table with long names, a human GM and typed dialogue', () => {
  const site = useBrowser();

  test.each(games.filter(({ about }) => about.bots !== false).map(({ about }) => about))(
    'plays $id to its epilogues',
    async (about) => {
      const options = about.id === 'ants' ? { foodGoal: 10 } : {};
      const seat = about.gm ? 'gm' : 'player';
      const tables = [await site.create({ game: about.id, name: NAMES[0], seat, options })];
      for (const name of NAMES.slice(1, about.players.max + Number(about.gm))) {
        tables.push(await site.join(tables[0].code, { name }));
      }
      await tables[0].start();
      const pages = [];
      for (const table of tables.slice(0, 2)) {
        pages.push(await site.pageOf(table, { viewport: PHONE }));
      }

      const look = async (page, name, sizes = { LAPTOP, PHONE_WITH_KEYBOARD, PHONE }) => {
        for (const [size, viewport] of Object.entries(sizes)) {
          await page.setViewportSize(viewport);
          await showPane(page, 'Play');
          if (viewport === PHONE_WITH_KEYBOARD) await page.locator('.speak-box textarea').focus();
          // The canvas is laid out again a frame after the page.
          await page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
          );
          await screenshot(page, `${about.id}-${page.twin.seat}-${name}-${size}`);
          if (name !== 'end' && viewport !== PHONE_WITH_KEYBOARD) await expectChoiceInSight(page);
        }
      };

      const seen = new Set();
      const inStep = () => tables.every(({ version }) => version === tables[0].version);
      const over = () => tables.every(({ status }) => status === 'ended');
      const dueAt = ({ prompts }) =>
        prompts.find((each) => !each.optional && each.sort !== 'delegated');
      for (;;) {
        const table = await waitFor(() => inStep() && (over() || tables.find(dueAt)), 'a turn');
        if (table === true) break;
        // The SDK's moves come faster than a canvas in software can draw them.
        for (const each of pages) await caughtUp(each);
        const page = pages.find(({ twin }) => twin === table);
        const { kind } = dueAt(table);
        if (!page || seen.has(`${table.seat} ${kind}`)) {
          await playSuggestion(table);
          continue;
        }
        seen.add(`${table.seat} ${kind}`);
        await say(page, LINES[seen.size % LINES.length]);
        await caughtUp(page);
        await look(page, kind);
        await expectAccessible(page);
        await expectFitForFingers(page);
        for (const optional of table.prompts.filter((each) => each.optional)) {
          if (seen.has(`${table.seat} ${optional.kind}`)) continue;
          seen.add(`${table.seat} ${optional.kind}`);
          await unfold(formOf(page, optional));
          await look(page, optional.kind, { PHONE });
          await expectAccessible(page);
          await expectFitForFingers(page);
          await formOf(page, optional).locator('h2 button').click();
        }
        await moveOnPage(page);
      }

      for (const page of pages) {
        await page.waitForSelector('.result');
        await say(page, 'Years later, they still told it wrong in every tavern on the coast.');
      }
      for (const page of pages) await look(page, 'end');
      await showPane(pages[0], 'Story');
      await screenshot(pages[0], `${about.id}-story-PHONE`);
      const stream = await site.visit(`stream/${tables[0].watchCode}`, { viewport: LAPTOP });
      await stream.locator('.caption').getByText('every tavern').last().waitFor();
      await atRest(stream);
      await screenshot(stream, `${about.id}-stream-LAPTOP`);
      expect(tables[0].log.at(-1).told[0]).toMatchObject({ afterword: true });
    },
  );
});
