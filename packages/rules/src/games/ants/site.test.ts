import { mapOf, path } from './testing/maps.js';
import { atTheEnd, DOWN, HIT, MISS, wipeOut } from './testing/outing.js';

const attempt = (table, choice, faces) => table.move('p1', 'site', { choice }, faces);

describe('the resource roll', () => {
  test('it comes after that move’s encounter', () => {
    const table = atTheEnd().meet('aphid');
    expect(table.open.site).toBeNull();
    expect(table.attack('worker', 'aphid', [...HIT, 7]).open.site.state).toBe('hidden');
  });

  test.each([1, 2])('on a %i it is taken, and the party is home at once', (roll) => {
    const { open } = atTheEnd()
      .party({ soldier: { hp: 2 } })
      .pass([roll]);
    expect(open).toMatchObject({ stores: 3, trip: 2, phase: 'sense', place: { cell: 'J10' } });
    expect(open.party.soldier.hp).toBe(10);
  });

  test.each([3, 5])('on a %i it is trapped: that is the Exo, and a second d10 the HP', (roll) => {
    const { site } = atTheEnd().pass([roll, 7]).seen(null).open;
    expect(site).toMatchObject({ state: 'trapped', barrier: { exo: roll, hp: 7 } });
  });

  test.each([6, 9])('on a %i it is hidden, and only the GM knows the number', (roll) => {
    const table = atTheEnd().pass([roll]);
    expect(table.log('gm')).toContain(`Resource roll: ${roll}.`);
    expect(table.log('p1').at(-1)).toBe('What path 1 holds is hidden.');
    expect(table.seen('p1')).toEqual(atTheEnd().pass([7]).seen('p1'));
  });

  test('on a 10 it is out of reach, and the party goes home none the wiser', () => {
    const { open } = atTheEnd().pass([10]);
    expect(open).toMatchObject({ stores: 0, trip: 2, paths: [{ spent: true, type: null }] });
  });
});

describe('searching', () => {
  const hidden = () => atTheEnd().pass([7]);

  test('only a roll above the number finds a piece, and either way a check follows', () => {
    expect(attempt(hidden(), 'search', [7]).open).toMatchObject({
      phase: 'encounter',
      site: { found: 0 },
    });
    expect(attempt(hidden(), 'search', [8]).open).toMatchObject({
      phase: 'encounter',
      site: { found: 1 },
      party: { weevil: { load: ['food'] } },
    });
  });

  test('the player learns how many there are only on finding the last', () => {
    const table = attempt(attempt(hidden(), 'search', [9]).pass(), 'search', [9]).pass();
    expect(table.open.paths[0]).toMatchObject({ type: 'food', amount: null });
    expect(attempt(table, 'search', [9]).log()).toContain('Found: 1 food. That was the last.');
    expect(table.open.phase).toBe('encounter');
    expect(table.pass().open.stores).toBe(3);
  });

  test('giving up goes home with no encounter, and spends the path', () => {
    const table = attempt(attempt(hidden(), 'search', [9]).pass(), 'leave');
    expect(table.open).toMatchObject({ stores: 1, phase: 'sense', paths: [{ spent: true }] });
  });

  test('a defeat spends the path after the resource roll, but not before it', () => {
    const spent = (table) => wipeOut(table.meet('beetle')).open.paths[0].spent;
    expect(spent(attempt(hidden(), 'search', [1]))).toBe(true);
    expect(spent(atTheEnd())).toBe(false);
  });
});

describe('a barrier', () => {
  const trapped = (hp) => atTheEnd().pass([4, hp]);

  test('an attempt is one attack by each standing member, and the damage lasts', () => {
    const table = trapped(9).party({ flier: DOWN });
    attempt(table, 'break', [...HIT, 5, 2, ...HIT]).pass();
    expect(table.open.site.barrier).toEqual({ exo: 4, hp: 6, fullHp: 9 });
    expect(table.kinds('p1')).toEqual(['site']);
    expect(Object.values(table.open.party).map(({ hp }) => hp)).toEqual([10, 10, 0, 10]);
  });

  test('a Command counts against it', () => {
    const table = trapped(9).party({ soldier: { commanded: true } });
    attempt(table, 'break', [...MISS, ...MISS, ...MISS]);
    expect(table.open).toMatchObject({
      site: { barrier: { hp: 6 } },
      party: { soldier: { commanded: false } },
    });
  });

  test('what is freed is picked up before the encounter check that still follows', () => {
    const table = attempt(trapped(2), 'break', HIT);
    expect(table.open).toMatchObject({
      phase: 'encounter',
      party: { weevil: { load: ['food', 'food', 'food'] } },
    });
    expect(table.pass().open.stores).toBe(3);
  });
});

test('an item stays with the party at home', () => {
  const map = mapOf('J10', [
    path('J10', 'EEEEEE', { resource: 'shell' }),
    path('J10', 'WW', { sense: 9 }),
  ]);
  expect(atTheEnd({ map }).pass([1]).open).toMatchObject({
    stores: 0,
    party: { flier: { load: ['shell'] } },
  });
});
