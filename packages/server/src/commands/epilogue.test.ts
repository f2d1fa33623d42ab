import { seededRandom, unsealed } from '@tiny-tables/rules/engine/index';
import { epilogue } from './story.js';
import { stagedTable } from './testing/staged-table.js';

test('a bot’s epilogue stores a right-to-left name as it was typed', () => {
  const table = stagedTable('doomsday');
  table.run('Ada', { type: 'rename', name: 'שלום' });
  table.run('Ada', { type: 'add-bot', seat: 'gm' });
  table.run('Ada', { type: 'configure', settings: { turnSeconds: 60 } });
  table.run('Ada', { type: 'start' });
  while (!table.data.position.outcome) {
    if (table.record.settings.paused) {
      table.run('Ada', { type: 'configure', settings: { paused: false } });
    }
    table.runOut();
  }
  const [{ event }] = unsealed(epilogue(table.data, 'gm', seededRandom(1)).step.entry);
  expect(event.text).toContain('שלום');
  expect(event.text).not.toMatch(/[\u2066-\u2069]/);
});
