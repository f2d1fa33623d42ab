import { isAwaited } from '../../engine/index.js';
import { openTable } from './index.js';
import { LIMITS } from './limits.js';
import { mergeText } from './merge.js';
import { contents, staged, titles } from './testing/table.js';

const VIEWERS = ['p1', 'p2', 'gm', null];
const seeing = (table) => VIEWERS.filter((viewer) => titles(table, viewer)[0] !== null);
const withCard = (card) => staged({ gm: true }).move('p1', 'add-card', { title: 'Key', ...card });

describe('a card', () => {
  test.each([
    [{}, VIEWERS],
    [{ seenBy: 'gm' }, ['p1', 'gm']],
    [{ seenBy: 'me' }, ['p1']],
    [{ seenBy: 'me', to: 'p2' }, ['p2']],
    [{ seenBy: 'nobody' }, []],
  ])('that is added with %j is seen by %j', (card, viewers) => {
    expect(seeing(withCard(card))).toEqual(viewers);
  });

  test('needs something on it', () => {
    expect(() => staged().move('p1', 'add-card', { title: ' ' })).toThrow(/needs a title/);
  });

  test('is revealed by its title, by its owner alone', () => {
    const table = withCard({ text: 'Under the mat', seenBy: 'gm' });
    expect(table.prompt('gm', 'reveal')).toBeUndefined();
    expect(() => table.move('gm', 'turn-over', { card: 1 })).toThrow(/owner/);
    table.move('p1', 'rename', { card: 1, title: 'Iron key' });
    const [{ options }] = table.prompt('p1', 'reveal').fields;
    expect(options).toEqual([{ value: '1', label: 'Iron key' }]);
    table.move('p1', 'reveal', { card: '1' });
    expect(table.log()).toEqual(['Player 1 reveals “Iron key”.\nUnder the mat']);
    expect(seeing(table)).toEqual(VIEWERS);
    expect(table.prompt('p1', 'reveal')).toBeUndefined();
  });

  test('that is given away is seen by its new owner, and no longer by the old', () => {
    const table = withCard({ seenBy: 'me' }).move('p1', 'give', { card: 1, to: 'p2' });
    expect(seeing(table)).toEqual(['p2']);
    expect(table.log()).toEqual(['Player 1 gives a card to Player 2.']);
    expect(seeing(table.move('p2', 'give', { card: 1 }))).toEqual([]);
  });

  test('can be hidden again', () => {
    expect(seeing(withCard().move('p2', 'hide', { card: 1 }))).toEqual(['p2']);
  });

  test('that lies face down can be peeked at, which everyone is told, and turned over', () => {
    const table = withCard({ seenBy: 'nobody' }).move('p2', 'show', { card: 1 });
    expect(table.log('p1')).toEqual(['Player 2 peeks at a card.']);
    expect(table.log('p2')).toContain('You see this card:\nKey');
    expect(seeing(table.move('p2', 'turn-over', { card: 1 }))).toEqual(VIEWERS);
  });

  test('that is hidden can be removed by the GM, unread, and by no other player', () => {
    const table = withCard({ seenBy: 'me' });
    expect(() => table.move('p2', 'remove', { card: 1 })).toThrow(/owner/);
    table.move('gm', 'remove', { card: 1 });
    expect(table.log('gm')).toEqual(['The GM removes a card.']);
    expect(table.seen('p1').own.faces.flat().filter(Boolean)).toEqual([]);
    expect(() => table.move('p1', 'rename', { card: 1 })).toThrow(/no longer there/);
  });

  test('that is for the GM is seen by one who comes late', () => {
    const table = staged().move('p1', 'add-card', { title: 'Key', seenBy: 'gm' }).seat('gm');
    expect(seeing(table)).toEqual(['p1', 'gm']);
  });

  test('past the limit is refused', () => {
    const table = staged().set({ open: { cardCount: LIMITS.cards } });
    expect(() => table.move('p1', 'add-card', { title: 'More' })).toThrow(/at most 2,000 cards/);
  });
});

describe('a counter', () => {
  test.each([
    [{ counter: 'counter' }, [1, 1, -5], -3],
    [{ counter: 'counter', start: 2, max: 3 }, [5], 3],
    [{ counter: 'counter', start: 2, max: 3 }, [-5], 0],
    [{ counter: 'clock' }, [9, -1], 5],
    [{ counter: 'boxes', max: 4 }, [-1, 1], 1],
  ])('%j changed by %j shows %i', (card, changes, value) => {
    const table = withCard(card);
    changes.forEach((by, at) => table.move(`p${at + 1}`, 'count', { card: 1, field: 1, by }));
    expect(contents(table, null, 1)).toEqual([value]);
  });

  test('is clamped to a lower maximum', () => {
    const table = withCard({ counter: 'clock', start: 5 });
    table.move('p2', 'edit-field', { card: 1, field: 1, max: 4 });
    expect(contents(table, null, 1)).toEqual([4]);
  });

  test('is drawn with at most 24 segments', () => {
    expect(() => withCard({ counter: 'clock', max: 25 })).toThrow(/up to 24/);
  });
});

describe('two people who write on one card', () => {
  const write = (table, seat, field, text) =>
    table.move(seat, 'edit', { card: 1, field, text, base: 0 });

  test('keep their own fields', () => {
    const table = withCard().move('p2', 'add-field', { card: 1, label: 'Smell' });
    write(write(table, 'p1', 1, 'Iron'), 'p2', 2, 'Rust');
    expect(contents(table, null, 1)).toEqual(['Iron', 'Rust']);
  });

  test('both keep their words when their saves of one field cross', () => {
    const table = write(write(withCard(), 'p1', 1, 'Iron'), 'p2', 1, 'Brass');
    expect(contents(table, null, 1)).toEqual(['Iron', 'Brass']);
  });

  test('replace only their own words, unless they say which revision they saw', () => {
    const table = withCard();
    const say = (seat, text, more) =>
      table.move(seat, 'edit', { card: 1, field: 1, text, ...more });
    say('p1', 'Iorn');
    say('p1', 'Iron');
    say('p2', 'Brass');
    expect(contents(table, null, 1)).toEqual(['Iron', 'Brass']);
    say('p2', 'Tin', { base: 2 });
    expect(contents(table, null, 1)).toEqual(['Tin', 'Brass']);
  });

  test('are told when their titles cross', () => {
    const table = withCard().move('p1', 'rename', { card: 1, title: 'Iron', base: 0 });
    expect(() => table.move('p2', 'rename', { card: 1, title: 'Tin', base: 0 })).toThrow(/just/);
  });

  test.each([
    ['a red door', 'a big red door', 'a red door, ajar', 'a big red door, ajar'],
    ['a red door', 'a blue door', 'a green door', 'a green\nblue door'],
    ['a red door', 'a red door', '', ''],
    ['', 'Mine', 'Theirs', 'Theirs\nMine'],
    [
      '扉は赤い。鍵は古い。',
      '扉は青い。鍵は古い。',
      '扉は赤い。鍵は新しい。',
      '扉は青い。鍵は新しい。',
    ],
  ])('have “%s” merged from “%s” and “%s”', (base, mine, theirs, merged) => {
    expect(mergeText(base, mine, theirs)).toBe(merged);
  });
});

describe('sheets', () => {
  const sheet = [
    { kind: 'text', label: 'Name', text: '', secret: false },
    { kind: 'counter', label: 'Nerve', start: 2, secret: false },
    { kind: 'text', label: 'Fear', text: '', secret: true },
  ];
  const withSheets = () => staged({ gm: true, players: 2, kit: { sheet } });

  test('go to every player, and to one who comes late, but not to the GM', () => {
    const table = withSheets().move('p1', 'count', { card: 1, field: 2 }).seat('p3');
    expect(table.open.sheets).toEqual({ p1: 1, p2: 2, p3: 3 });
    expect(contents(table, 'p3', 3)).toEqual(['', 2, '']);
  });

  test('keep a secret field from all but its player, until they reveal it', () => {
    const table = withSheets().move('p1', 'edit', { card: 1, field: 3, text: 'Moths' });
    expect(table.log('p1')).toEqual([]);
    expect(VIEWERS.map((viewer) => contents(table, viewer, 1)[2])).toEqual([
      'Moths',
      null,
      null,
      null,
    ]);
    for (const kind of ['edit', 'reveal-field', 'remove-field']) {
      expect(() => table.move('gm', kind, { card: 1, field: 3 })).toThrow(/owner/);
    }
    table.move('p2', 'count', { card: 1, field: 2, by: -1 });
    expect(contents(table, 'p1', 1)).toEqual(['', 1, 'Moths']);
    table.move('p1', 'reveal-field', { card: 1, field: 3 });
    expect(contents(table, null, 1)).toEqual(['', 1, 'Moths']);
  });

  test('all gain, change and lose a field at once, and keep what is written in the rest', () => {
    const table = withSheets()
      .move('p1', 'edit', { card: 1, field: 1, text: 'Ada' })
      .move('p2', 'add-field', { card: 0, kind: 'counter', label: 'Coins', start: 5 })
      .move('p2', 'edit-field', { card: 0, field: 4, max: 3 })
      .move('p2', 'remove-field', { card: 0, field: 2 });
    expect(contents(table, 'p1', 1)).toEqual(['Ada', '', 3]);
    expect(contents(table.seat('p3'), 'p3', 3)).toEqual(['', '', 3]);
  });

  test.each([
    [{ label: 'Name', text: 'Ada' }, /that label already/],
    [{ label: 'Sin', text: 'Pride', secret: 'yes' }, /Everyone would see/],
  ])('do not all gain the field %j', (field, cause) => {
    expect(() => withSheets().move('p1', 'add-field', { card: 0, ...field })).toThrow(cause);
  });

  test('are in the cast once they are written on, with a name or without', () => {
    const table = staged({ players: 2 })
      .move('p1', 'add-field', { card: 0, label: 'Weapon' })
      .move('p1', 'edit', { card: 1, field: 1, text: 'A net' });
    expect(openTable.cast(table.open, () => 'Ada')).toEqual([
      { name: 'Ada', seat: 'p1', details: ['Weapon: A net'] },
    ]);
  });

  test('give a name to speak as', () => {
    const table = withSheets();
    expect(openTable.characters(table.seen('p1'))).toEqual([]);
    table.move('p1', 'edit', { card: 1, field: 1, text: 'Ada Quill\nof the bridge' });
    expect(openTable.characters(table.seen('p1'))).toEqual(['Ada Quill']);
  });
});

test('a bare table waits for nobody, and no prompt goes stale because another seat moves', () => {
  const table = withCard({ seenBy: 'me' });
  const before = table.prompts('p1');
  expect(isAwaited(before)).toBe(false);
  table.move('p2', 'add-card', { title: 'Other' }).move('p2', 'add-deck').seat('p4');
  table.move('p2', 'pass-marker').move('p3', 'ask', { question: 'Why?' });
  expect(table.prompts('p1').map(({ id }) => id)).toEqual(
    expect.arrayContaining(before.map(({ id }) => id)),
  );
});
