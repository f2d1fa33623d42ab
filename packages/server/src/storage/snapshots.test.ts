import { games } from '@tiny-tables/rules';
import { parseOptions, playerSeats, simulate } from '@tiny-tables/rules/engine/index';
import { sealed } from '@tiny-tables/rules/record/index';
import { runInSlices } from '../runtime/slices.js';
import { foldJournal } from '../table/table-data.js';
import { readSnapshot, snapshotRow } from './snapshots.js';

const MOVES = 250;

/** A random game's entries, as they come back from the database. */
function journalOf(game, setup, seed) {
  const entries = [];
  for (const { entry } of simulate(game, { setup, seed, strategy: () => 'random' })) {
    if (entries.push(JSON.parse(JSON.stringify(sealed(entry, () => 'salt')))) === MOVES) break;
  }
  return entries;
}

const tables = games.map((game) => [game.about.id, {}, game]);
const ants = games.find(({ about }) => about.id === 'ants');

test.each([...tables, ['ants', { pace: 'classic' }, ants]])(
  'in %s %j, a snapshot and the entries after it fold to what the whole journal does',
  async (_, chosen, game) => {
    const { options, players } = game.about;
    const header = { options: parseOptions(options, chosen), players: playerSeats(players.best) };
    const fold = (entries, snapshot) =>
      runInSlices(foldJournal(game, { record: { header }, snapshot, entries }));
    for (let seed = 0, moves = 0; moves < MOVES; seed++) {
      const entries = journalOf(game, header, seed);
      const whole = await fold(entries);
      let folded;
      for (const entry of entries) {
        const snapshot = folded && readSnapshot('build', snapshotRow('build', 'table', folded));
        expect(snapshot).toEqual(folded);
        folded = await fold([entry], snapshot);
      }
      expect(folded).toEqual(whole);
      moves += entries.length;
    }
  },
);

test.each([
  ['another build’s', 'next build', {}],
  ['another table’s', 'build', { table_id: 'other' }],
  ['renumbered', 'build', { n: 8 }],
  ['changed by a digit', 'build', { data: '{"state":{"version":7},"storyBytes":2}' }],
])('a snapshot that is %s is passed over', (_, build, change) => {
  const snapshot = { state: { version: 7 }, storyBytes: 1 };
  const row = snapshotRow('build', 'table', snapshot);
  expect(readSnapshot('build', row)).toEqual(snapshot);
  expect(readSnapshot(build, { ...row, ...change })).toBeUndefined();
});
