import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameChecks, secretChoices, stage } from 'tiny-tables/testing';
import game from './game.js';

// What every game must do: end, reload from its saves, refuse bad moves and keep its secrets.
for (const { name, run } of gameChecks(game, { secrets: [secretChoices] })) test(name, run);

// A test of a rule plays by hand. A move's fourth argument names the dice that it rolls.
const atTheFirstBend = () =>
  stage(game, { players: 2 })
    .move('p1', 'pack', { cargo: 'Bees.' })
    .move('p2', 'pack', { cargo: 'More bees.' })
    .move('p1', 'look', { line: 'A waterfall!' });

test('strong rowing keeps the ferry dry, and the next player looks out', () => {
  const table = atTheFirstBend()
    .move('p1', 'act', { deed: 'row' })
    .move('p2', 'act', { deed: 'row' }, [1, 3]);
  assert.equal(table.open.leaks, 0);
  assert.deepEqual(table.awaited, ['p2']);
});

test('weak rowing springs a leak, and whoever fished has a pearl', () => {
  const table = atTheFirstBend()
    .move('p1', 'act', { deed: 'fish' })
    .move('p2', 'act', { deed: 'row' }, [3]);
  assert.equal(table.open.leaks, 1);
  assert.deepEqual(table.open.pearls, ['p1']);
});
