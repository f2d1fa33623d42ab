import { voters } from '../table/consent.js';
import { CAPACITY } from '../table/capacity.js';
import { stagedTable } from './testing/staged-table.js';

const move = (kind, answer = {}) => ({ type: 'move', prompt: `${kind}:any`, answer });
const card = move('add-card', { title: 'Note', text: 'x'.repeat(3_000), counter: 'counter' });

/** Ada hosts, Bo plays, and there is one card. */
function staged() {
  const table = stagedTable('open');
  table.join('Bo');
  table.run('Ada', { type: 'start' });
  table.run('Ada', card);
  return table;
}

function tap(table) {
  const [{ fields }] = table.data.position.state.open.faces.flat().filter(Boolean);
  return move('count', { card: 1, field: fields.find(({ kind }) => kind === 'counter').id });
}

function reply(table, text) {
  const { id } = table.data.position.prompts.get('p2').find(({ kind }) => kind === 'answer');
  return { type: 'move', prompt: id, answer: { text } };
}

test('cards count as text and taps do not; a full table still counts, passes and ends', () => {
  const table = staged();
  const { storyBytes } = table.data;
  expect(storyBytes).toBeGreaterThan(3_000);
  table.run('Bo', tap(table));
  expect(table.data.storyBytes).toBe(storyBytes);

  table.run('Ada', move('ask', { question: 'Who?' }));
  table.data = { ...table.data, storyBytes: CAPACITY.textBytes };
  const tries = [
    move('add-card', { title: 'A' }),
    reply(table, 'Me'),
    reply(table, ''),
    tap(table),
  ];
  expect(tries.map((each) => table.refusal('Bo', each))).toEqual([
    'table-full-of-text',
    'table-full-of-text',
    undefined,
    undefined,
  ]);
  expect(table.run('Ada', move('end')).position.outcome).toBeDefined();
});

test('someone who is muted changes no card, but keeps nobody waiting', () => {
  const table = staged();
  table.run('Ada', move('ask', { question: 'Who?' }));
  table.run('Ada', move('pass-marker', { to: 'p2' }));
  table.run('Ada', { type: 'mute', person: table.ids.Bo, muted: true });
  for (const each of [card, tap(table), move('remove', { card: 1 }), reply(table, 'Rude')]) {
    expect(table.refusal('Bo', each)).toBe('muted');
  }
  for (const each of [reply(table, ''), move('pass-marker')]) {
    expect(table.refusal('Bo', each)).toBeUndefined();
  }
});

test('past the limit on moves even the marker stops, and the game can still end', () => {
  const table = staged();
  table.run('Ada', move('pass-marker', { to: 'p2' }));
  const limit = jest.replaceProperty(CAPACITY, 'moves', table.data.position.state.version);
  expect(table.refusal('Bo', move('pass-marker'))).toBe('too-many-moves');
  expect(table.refusal('Ada', move('end'))).toBeUndefined();
  limit.restore();
});

test.each([
  ['after', ['Ada', 'Cy']],
  ['before', ['Ada', 'Bo', 'Cy']],
])('where Bo leaves %s Cy joins, Bo’s seat needs the word of %j', (when, names) => {
  const table = staged();
  if (when === 'before') table.online.delete(table.ids.Bo);
  table.join('Cy');
  table.online.delete(table.ids.Bo);
  const taker = table.join('Di', { watch: true });
  expect(voters(table.data, table.record.seats[1], taker)).toEqual(
    names.map((name) => table.ids[name]),
  );
});
