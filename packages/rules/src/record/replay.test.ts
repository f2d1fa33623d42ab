import { awaitedSeats, logEntry, outcomeOf, see } from '../engine/index.js';
import { ants } from '../games/ants/index.js';
import { caltrops } from '../games/caltrops/index.js';
import { games } from '../games/index.js';
import { expectSame } from '../testing/same.js';
import { openReplay } from '../open.js';
import { exportGame, exportSeen, namesAt } from './index.js';
import { edited, played } from './testing/played.js';

function expectLive(game, replay, { steps, journal }, viewer) {
  expect(replay.last).toBe(steps.length - 1);
  for (const [n, { state, entry }] of steps.entries()) {
    const names = namesAt(journal.cast, n);
    const moment = replay.at(n, viewer);
    expectSame(moment.view, see(state, viewer));
    expectSame(moment.outcome, outcomeOf(game, state, names));
    expectSame(replay.logAt(n, viewer), logEntry(game, entry, viewer, names));
    if (replay.file.kind === 'whole') expectSame(moment.awaited, awaitedSeats(game, state));
  }
}

describe.each(games.map((game) => [game.about.id, game]))('%s', (_, game) => {
  const { min, max } = game.about.players;
  const tables = [
    played(game, { label: 1, players: min, strategy: 'easy' }),
    played(game, { label: 2, players: max }),
  ];

  test('a replay equals the live view of every viewer at every move', () => {
    for (const table of tables) {
      const replay = openReplay(table.text);
      // A file leaves out the sealed texts that only some seats saw. A look back has them.
      const seats = table.text.includes('$seal') ? [] : table.steps[0].state.seats;
      for (const viewer of [null, ...seats]) {
        expectLive(game, replay, table, viewer);
      }
    }
  });

  test('a look back holds one viewer’s game and nothing more', () => {
    const [table] = tables;
    for (const viewer of [null, ...table.steps[0].state.seats]) {
      const text = exportSeen(game, table.journal, viewer);
      const replay = openReplay(text);
      expectLive(game, replay, table, viewer);
      expect(replay.perspectives).toEqual([...new Set([null, viewer])]);

      const { entries } = JSON.parse(text);
      expect(['events', 'n', 'words']).toEqual(
        expect.arrayContaining(entries.flatMap(Object.keys)),
      );
      const addressees = entries.flatMap(({ events }) => events.map(({ to }) => to));
      expect(addressees.filter((to) => to !== 'all' && to !== viewer)).toEqual([]);
      expect(text).not.toContain(table.seed);
    }
  });

  test('all secrets can be opened in a game that has any', () => {
    const [{ text, steps }] = tables;
    const replay = openReplay(text);
    expect(replay.perspectives.includes('all')).toBe(game.about.secrets);
    for (const [n, { state, entry }] of game.about.secrets ? steps.entries() : []) {
      expectSame(replay.at(n, 'all').secrets, state.own);
      const told = entry.events.filter(({ to }) => to !== 'vault');
      expect(replay.logAt(n, 'all').told).toHaveLength(told.length);
    }
  });
});

test('a secret map leaves only the player’s and the spectators’ views, and the reason', () => {
  const prepared = { ...played(ants).steps[0].state.own.gm.map, name: 'My own garden' };
  const table = played(ants, { strategy: 'easy', options: { secretMap: true }, prepared });
  const replay = openReplay(table.text);
  expect(replay.perspectives).toEqual([null, 'p1']);
  expect(replay.file.reason).toMatch(/keeping the map secret/);
  expectLive(ants, replay, table, 'p1');
  expect(() => replay.at(0, 'gm')).toThrow('does not hold that view');
  expect(() => replay.at(0, 'all')).toThrow('does not hold that view');
  for (const secret of [table.seed, 'My own garden', '"prepared"', '"draws"', '"to":"gm"']) {
    expect(table.text).not.toContain(secret);
  }
});

test('a seat goes by the name of whoever held it at the time', () => {
  const { journal, seed } = played(caltrops);
  const cast = [...journal.cast, { seat: 'p2', name: 'Late Lu', from: 10 }];
  const replay = openReplay(exportGame(caltrops, { ...journal, cast }, seed));
  expect([9, 10].map((n) => replay.at(n).names('p2'))).toEqual(['Bo', 'Late Lu']);
  expect(replay.at(10).names('p1')).toBe('Ada');
});

test('a game from other rules still replays, since only its events are folded', () => {
  const table = played(caltrops);
  const text = edited(table.text, ({ header }) => (header.rulesVersion = 99));
  expectLive(caltrops, openReplay(text), table, 'p1');
});

test('what cannot be replayed is refused with the cause', () => {
  const { text } = played(caltrops);
  const open = (change) => () => openReplay(edited(text, change));
  expect(open(({ header }) => (header.game = 'chess'))).toThrow('no game called “chess”');
  expect(open(({ entries }) => entries.splice(4, 1))).toThrow('move 4 cannot be shown');
  expect(() => openReplay(text).at(-1)).toThrow('run from 0 to');
});
