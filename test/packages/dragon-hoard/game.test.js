import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameChecks, stage } from 'tiny-tables/testing';
import game from './game.js';

// What every game must do: end, reload from its saves, refuse bad moves and keep its secrets.
for (const { name, run } of gameChecks(game)) test(name, run);

// A test of a rule makes a move with the dice that it names.
test('a quiet thief takes what the dice show', () => {
  const table = stage(game).move('p1', 'raid', { dice: 2 }, [4, 6]);
  assert.equal(table.open.gold.p1, 10);
  assert.deepEqual(table.awaited, ['p2']);
});

test('a 1 wakes the dragon', () => {
  const table = stage(game).move('p1', 'raid', { dice: 3 }, [6, 1, 6]);
  assert.equal(table.open.gold.p1, 0);
  assert.deepEqual(table.log(), ['Player 1 rolls 6, 1 and 6, and wakes the dragon.']);
});
