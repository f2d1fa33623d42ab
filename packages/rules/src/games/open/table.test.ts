import { chaptersOf, logEntry } from '../../engine/index.js';
import { openReplay, verifyExport } from '../../open.js';
import { storyMarkdown } from '../../record/index.js';
import { openTable } from './index.js';
import { kitOf } from './kit-of.js';
import { KIT } from './testing/random-moves.js';
import { contents, first, nameOf, recorded, staged, titles } from './testing/table.js';

describe('a question', () => {
  const asked = (more) =>
    staged({ gm: true, players: 2 }).move('p1', 'ask', { question: 'Who?', ...more });

  test('awaits every player, and stays sealed from the GM too until all have answered', () => {
    const table = asked();
    expect(table.awaited).toEqual(['p1', 'p2']);
    table.move('p2', 'answer', { text: 'The cook' });
    expect(JSON.stringify([table.seen('gm'), table.seen('p1')])).not.toContain('cook');
    expect(() => table.move('p2', 'ask', { question: 'And?' })).toThrow(/still waiting/);
    table.move('p1', 'answer');
    expect(table.log().at(-1)).toBe(
      'The answers are opened.\nPlayer 1: (no answer)\nPlayer 2: The cook',
    );
    expect(table.awaited).toEqual([]);
  });

  test('is closed by its asker or the GM, and by another player only as the host', () => {
    const table = asked().move('p2', 'answer', { text: 'The cook' });
    expect(['p1', 'gm', 'p2'].map((seat) => table.prompt(seat, 'close').hostOnly)).toEqual([
      undefined,
      undefined,
      true,
    ]);
    expect(table.move('p1', 'close').open.question.answers).toHaveLength(1);
  });

  test('is put to a latecomer only if it was put to everyone', () => {
    expect(asked().seat('p3').awaited).toEqual(['p1', 'p2', 'p3']);
    expect(asked({ who: ['p2', 'gm'] }).seat('p3').awaited).toEqual(['gm', 'p2']);
  });

  test('that is anonymous has its answers shuffled and unsigned', () => {
    const table = asked({ anonymous: 'yes' }).move('p1', 'answer', { text: 'One' });
    table.move('p2', 'answer', { text: 'Two' }, [2, 1]);
    expect(table.log().at(-1)).toBe('The answers are opened.\nTwo\nOne');
    expect(table.open.question.answers.map(({ seat }) => seat)).toEqual([null, null]);
  });

  test('with choices is a vote', () => {
    const table = asked({ choices: 'Stay\nFlee' }).move('p1', 'answer', { text: 'Flee' });
    expect(() => table.move('p2', 'answer', { text: 'Hide' })).toThrow(/not a choice/);
    expect(table.move('p2', 'answer', { text: 'Flee' }).log().at(-1)).toBe(
      'The answers are opened.\nFlee: 2 votes (Player 1 and Player 2)\nStay: 0 votes',
    );
  });
});

describe('a roll', () => {
  const withKit = () => staged({ gm: true, kit: KIT });

  test('takes a counter from the roller’s own sheet', () => {
    const table = withKit().move('p2', 'count', { card: 2, field: 2, by: -3 });
    const roll = table.open.rolls[0].id;
    expect(table.move('p1', 'roll', { roll }, [3, 4]).events[0]).toMatchObject({
      total: 9,
      label: 'Hold',
    });
    expect(table.move('p2', 'roll', { roll }, [3, 4]).events[0].total).toBe(6);
    expect(table.move('p1', 'roll', { dice: '(nerve)d6' }, [1, 1]).events[0].total).toBe(2);
    expect(() => table.move('gm', 'roll', { roll })).toThrow(/no sheet of yours/);
  });

  test('in the open does not give a secret counter away', () => {
    const table = withKit().move('p1', 'add-field', {
      card: 1,
      kind: 'counter',
      label: 'Guilt',
      secret: 'yes',
    });
    expect(() => table.move('p1', 'roll', { dice: '1d6+Guilt' })).toThrow(/secret counter/);
  });

  test('is checked when it is saved', () => {
    expect(() => withKit().move('p1', 'save-roll', { dice: '2d6+Luck' })).toThrow();
    expect(withKit().move('p1', 'save-roll', { dice: '1d8+Nerve' }).open.rolls).toHaveLength(2);
  });

  test('in secret is told only to the roller, who can reveal it once', () => {
    const table = withKit().move('p1', 'roll', { dice: '1d20', secret: 'yes' }, [17]);
    expect(table.log('gm')).toEqual(['Player 1 rolls in secret.']);
    const [{ id }] = table.seen('p1').own.rolls;
    expect(table.move('p1', 'reveal-roll', { roll: id }).log()[0]).toContain('17');
    expect(table.prompt('p1', 'reveal-roll')).toBeUndefined();
  });

  test('on a random table gives an entry, which the table keeps', () => {
    const table = staged().move('p1', 'add-table', { name: 'Sky', entries: 'Fog\nSleet' });
    expect(table.move('p2', 'roll-table', { table: 1 }, [2]).log()).toEqual([
      'Player 2 rolls on Sky: Sleet',
    ]);
    expect(table.open.tables[0].last).toBe(1);
  });
});

test('the turn marker goes round the table, and its holder is awaited', () => {
  const table = staged();
  const holders = [1, 2, 3, 4].map(() => table.move('p2', 'pass-marker').awaited);
  expect(holders).toEqual([['p1'], ['p2'], ['p3'], ['p1']]);
  expect(table.move('p1', 'pass-marker', { to: 'random' }, [3]).awaited).toEqual(['p3']);
  expect(table.move('p1', 'pass-marker', { to: 'nobody' }).awaited).toEqual([]);
});

test('the GM starts scenes, or anyone where there is none', () => {
  expect(staged({ gm: true }).prompt('p1', 'scene')).toBeUndefined();
  expect(staged().move('p1', 'scene', { title: 'Dusk' }).open.scene).toEqual({
    number: 1,
    title: 'Dusk',
  });
});

test('the GM or the host can always end the game, which reveals nothing', () => {
  const table = staged({ gm: true, kit: KIT }).move('p1', 'ask', { question: 'Who?' });
  expect(table.prompt('p1', 'end')).toMatchObject({ hostOnly: true, always: true });
  expect(table.prompt('gm', 'end').hostOnly).toBeUndefined();
  const before = table.seen('p2');
  expect(table.move('gm', 'end').outcome).toMatchObject({ winners: [] });
  expect(table.seen('p2')).toEqual({ ...before, open: { ...before.open, ended: true } });
});

test('a kit’s card for the GM lies face down where there is no GM', () => {
  expect(titles(staged({ gm: true, players: 1, kit: KIT }), 'gm')[1]).toBe('wordAx');
  const table = staged({ players: 1, kit: KIT });
  expect(titles(table, 'p1')[1]).toBeNull();
  expect(titles(table.move('p1', 'turn-over', { card: 2 }), null)[1]).toBe('wordAx');
});

test('a table is saved as its set-up, without its secrets or what was played', () => {
  const table = staged({ gm: true, kit: KIT })
    .move('p1', 'add-card', { title: 'Dawn', counter: 'clock', label: 'Hours' })
    .move('p1', 'count', { card: 1, field: 2 });
  table.move('p1', 'draw', { deck: table.open.decks[0].id }, first);
  const truth = { kind: 'text', label: 'Truth', text: '', secret: true };
  const hours = { kind: 'clock', label: 'Hours', start: 0, max: 6, secret: false };
  expect(kitOf(table.seen('gm'))).toEqual({
    ...KIT,
    cards: [
      { title: 'wordDx', seenBy: 'everyone', fields: [truth] },
      { title: 'Dawn', seenBy: 'everyone', fields: [hours] },
    ],
  });
});

describe('a game that is played through', () => {
  const table = recorded({ players: 2, kit: KIT })
    .move('p1', 'edit', { card: 1, field: 1, text: 'Ada Quill' })
    .move('p1', 'edit', { card: 1, field: 3, text: 'Moths' })
    .move('p2', 'scene', { title: 'The bridge' })
    .say('p1', 'Who goes there?', 'Ada Quill');
  for (let taps = 0; taps < 10; taps++) table.move('p1', 'count', { card: 1, field: 2 });
  table.move('p2', 'add-card', { title: 'A letter', text: 'Come alone.', seenBy: 'me' });
  table.move('p2', 'turn-over', { card: table.state.open.nextId - 1 }).move('p1', 'end');

  test('has one line in its log for ten taps on a counter', () => {
    const log = table.steps
      .slice(0, 15)
      .map(({ entry }) => logEntry(openTable, entry, null, nameOf));
    expect(
      chaptersOf(log)
        .at(-1)
        .passages.map(({ text }) => text),
    ).toEqual(['Who goes there?', 'Pat1 sets Nerve on Pat1’s sheet to 12.']);
  });

  test('has a tale with its scenes, characters and revelations, and no housekeeping', () => {
    const tale = storyMarkdown(openReplay(table.file()), { dice: false });
    for (const part of ['The bridge', 'Ada Quill', 'Nerve: 12', 'Come alone.'])
      expect(tale).toContain(part);
    expect(tale).not.toMatch(/sets Nerve|Moths/);
  });

  test('verifies, though its file lacks what was never revealed', () => {
    expect(table.file()).not.toContain('Moths');
    expect(verifyExport(table.file()).status).toBe('verified');
  });
});

test('a GM who comes late gets the kit’s secrets, but for those that were moved meanwhile', () => {
  const fields = [{ kind: 'text', label: 'Truth', text: 'A wolf', secret: true }];
  const cards = [
    { title: 'The miller', fields: [], seenBy: 'gm' },
    { title: 'The mill', fields, seenBy: 'everyone' },
    { title: 'The well', fields: [], seenBy: 'gm' },
  ];
  const table = staged({ kit: { cards } }).move('p1', 'hide', { card: 3 }).seat('gm');
  expect(titles(table, 'gm')).toEqual(['The miller', 'The mill', null]);
  expect([contents(table, 'gm', 2), contents(table, 'p1', 2)]).toEqual([['A wolf'], [null]]);
  expect(() => table.move('p1', 'show', { card: 1 })).toThrow(/owner/);
});
