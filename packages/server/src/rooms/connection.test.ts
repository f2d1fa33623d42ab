import { stagedDuel } from '../commands/testing/staged-table.js';
import { Connection } from './connection.js';

test('a Caltrops pick that was optional, and is due again, is sent as a patch', () => {
  const table = stagedDuel();
  const pick = () => table.data.position.prompts.get('p1').find(({ kind }) => kind === 'pick');
  const due = pick();
  table.run('Ada', { type: 'move', prompt: due.id, answer: { team: 'sword' } });
  const connection = new Connection(undefined, undefined, {});
  connection.remember([pick()]);
  expect(connection.diffPrompts([due], false)).toEqual(
    new Map([[due.id, { title: due.title, sort: 'awaited', optional: false }]]),
  );
});
