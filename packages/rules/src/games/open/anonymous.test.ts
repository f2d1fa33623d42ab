import { exportSeen } from '../../record/export.js';
import { openTable } from './index.js';
import { recorded } from './testing/table.js';

test('a look back does not tell which anonymous answer came last', () => {
  const places = Array.from({ length: 12 }, (_, seed) => {
    const table = recorded({}, seed).move('p1', 'ask', { question: 'Who?', anonymous: 'yes' });
    for (const seat of ['p1', 'p2', 'p3']) table.move(seat, 'answer', { text: `From ${seat}` });
    const { words } = JSON.parse(exportSeen(openTable, table.journal, null)).entries.at(-1);
    return Object.values(words).findIndex(({ text }) => text === 'From p3');
  });
  expect(new Set(places)).toEqual(new Set([0, 1, 2]));
});
