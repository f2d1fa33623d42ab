import { toldLine } from '../table/notes.js';
import { ownersOf, WEBHOOK } from '../table/notices.js';
import { POLITE_GAP_MS } from '../table/summons.js';
import { stagedDuel, stagedTable } from './testing/staged-table.js';

const NUDGE = { type: 'nudge' };
const say = (text, to) => ({ type: 'say', text, to });

/** Ada and Bo are awaited, Cy watches, and Bo is away. */
function byPost() {
  const table = stagedDuel();
  const notifyHosts = [{ name: '127.0.0.1' }];
  table.run('Ada', { type: 'set-webhook', address: 'http://127.0.0.1/' }, { notifyHosts });
  table.online.delete(table.ids.Bo);
  return table;
}

const notices = ({ outbox }) => outbox.queued.map(({ notice }) => notice);

function pick(table, seat) {
  const { id } = table.data.position.prompts.get(seat).find(({ kind }) => kind === 'pick');
  return { type: 'move', prompt: id, answer: { team: 'lotus' } };
}

describe('a mention', () => {
  test.each(['say', 'narrate'])(
    'by %s sends a notice to someone away, at a polite rate',
    (type) => {
      const table = byPost();
      const call = () => notices(table.run('Ada', { type, text: '@bo, @Cy, @Ada: look!' }));
      expect(call()).toEqual([{ kind: 'mention', person: table.ids.Bo }]);
      table.now += POLITE_GAP_MS - 1;
      expect(call()).toEqual([]);
      table.now++;
      expect(call()).toHaveLength(1);
    },
  );

  test('is only marked for someone who is looking', () => {
    const table = byPost();
    const said = table.run('Bo', say('@Ada and @Cy'));
    expect([said.lines[0].calls, notices(said)]).toEqual([[table.ids.Ada, table.ids.Cy], []]);
  });

  test('in a whisper calls only its listener, and not through the channel', () => {
    const table = byPost();
    const aside = table.run('Ada', say('@Bo is slow', table.ids.Cy));
    expect([aside.lines[0].calls, notices(aside)]).toEqual([undefined, []]);
    const [notice] = notices(table.run('Ada', say('@Bo, @Cy', table.ids.Bo)));
    expect(ownersOf(notice)).toEqual([table.ids.Bo]);
    expect(ownersOf({ ...notice, kind: 'mention' })).toContain(WEBHOOK);
  });

  test('is not a spectator’s to make, or to take away', () => {
    const table = byPost();
    table.online.delete(table.ids.Ada);
    for (const command of [say('@Bo @Ada'), say('@Ada', table.ids.Ada)]) {
      const said = table.run('Cy', command);
      expect([said.lines[0].calls, notices(said)]).toEqual([undefined, []]);
    }
    table.run('Cy', { type: 'rename', name: 'Bo come' });
    expect(notices(table.run('Ada', say('@Bo come back')))).toHaveLength(1);
  });
});

describe('a nudge', () => {
  test('calls the others who are awaited, and is dropped when they move', () => {
    const table = byPost();
    const nudged = table.run('Ada', NUDGE);
    const notice = { kind: 'nudge', person: table.ids.Bo };
    expect(nudged.lines.map(toldLine)).toMatchObject([
      { text: 'Ada nudges Bo.', calls: [table.ids.Bo] },
    ]);
    expect(notices(nudged)).toEqual([notice]);
    expect(table.run('Bo', pick(table, 'p2')).outbox.withdrawn).toContainEqual(notice);
  });

  test('waits twice as long each time, whoever sends it', () => {
    const table = byPost();
    const again = { ...NUDGE, seat: 'p2' };
    for (const gaps of [1, 2, 4]) {
      expect(toldLine(table.run('Cy', again).lines[0]).text).toBe('A spectator nudges Bo.');
      table.now += gaps * POLITE_GAP_MS - 1;
      expect(() => table.changeFor('Ada', again)).toThrow('another 1 minute.');
      table.now++;
    }
  });

  test('is refused where it is of no use, and to the muted', () => {
    expect(stagedTable().refusal('Ada', NUDGE)).toBe('not-started');
    const table = byPost();
    table.run('Ada', pick(table, 'p1'));
    expect(table.refusal('Bo', NUDGE)).toBe('not-awaited');
    expect(table.refusal('Cy', { ...NUDGE, seat: 'p1' })).toBe('not-awaited');
    table.run('Ada', { type: 'mute', person: table.ids.Cy, muted: true });
    expect(table.refusal('Cy', NUDGE)).toBe('muted');
    table.run('Ada', { type: 'configure', settings: { paused: true } });
    expect(table.refusal('Ada', NUDGE)).toBe('paused');
  });
});
