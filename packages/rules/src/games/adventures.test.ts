import { readdirSync, readFileSync } from 'node:fs';
import { parseAdventure, readAdventure } from '../adventure/index.js';
import { botEpilogue, seatTitle, seededRandom } from '../engine/index.js';
import { verifyExport } from '../open.js';
import { played } from '../record/testing/played.js';
import { games } from './index.js';

const gameOf = (id) => games.find(({ about }) => about.id === id);

function run(keys, settings = {}) {
  const adventure = parseAdventure(games, { format: 1, title: 'T', ...keys });
  const game = gameOf(adventure.game);
  const { steps, text } = played(game, { strategy: 'best', adventure, ...settings });
  const events = steps.flatMap(({ entry }) => entry.events.map(({ event }) => event));
  const { state } = steps.at(-1);
  const epilogues = state.seats.map((seat) =>
    botEpilogue(game, state, seat, seatTitle, seededRandom(0), adventure),
  );
  const of = (type) => events.filter((event) => event.type === type);
  return {
    adventure,
    text,
    state,
    of,
    lines: [...of('story').map(({ text }) => text), ...epilogues],
  };
}

function notesIn(value) {
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, each]) => (key === 'notes' ? [each] : notesIn(each)));
}

const bundled = games
  .filter(({ adventure }) => adventure)
  .flatMap(({ about }) =>
    readdirSync(`adventures/${about.id}`).map((name) => `adventures/${about.id}/${name}`),
  );

test.each(bundled)('%s is told from its opening to an ending, and verifies in full', (path) => {
  const file = readFileSync(path, 'utf8');
  expect(readAdventure(games, file)).toEqual(JSON.parse(file));
  const options = path.includes('/ants/') ? { foodGoal: 10 } : {};
  const { adventure, text, lines } = run(JSON.parse(file), { options });
  expect(lines.join()).toContain(adventure.opening ?? adventure.feud);
  expect(lines.filter((line) => Object.values(adventure.endings).includes(line))).toHaveLength(1);
  for (const secret of [
    ...notesIn(adventure),
    ...(adventure.handouts ?? []).map((each) => each.text),
  ]) {
    expect(text).not.toContain(secret);
  }
  expect(verifyExport(text)).toMatchObject({ status: 'verified' });
});

describe('Goblins', () => {
  const scenes = [
    {
      title: 'One',
      text: 'Easy.',
      trait: 'guile',
      difficulty: 1,
      success: 'Good.',
      failure: 'UNUSED',
    },
    { text: 'Hopeless.', difficulty: 8, success: 'UNUSED', failure: 'Bad.' },
    { difficulty: 1 },
    { difficulty: 1 },
  ];

  test('scenes and cast come in order, and what is not played is in no export', () => {
    const cast = [{ name: 'The Abbess', class: 'rogue', text: 'She knocks.' }, {}, 'UNUSED'];
    const { of, lines, text } = run(
      { game: 'goblins', opening: 'Once.', scenes, cast },
      { players: 2 },
    );
    expect(lines.slice(0, 5)).toEqual(['Once.', 'Easy.', 'Good.', 'Hopeless.', 'Bad.']);
    expect(of('scene-began')[0].title).toBe('One');
    expect(of('check-set').map(({ check }) => check.difficulty)).toEqual([1, 8, 1, 1]);
    expect(of('adventurers-came')[0].adventurers).toMatchObject([
      { name: 'The Abbess', trait: 'agility' },
      { stock: expect.any(String) },
    ]);
    expect(lines).toContain('The Abbess: She knocks.');
    expect(text).not.toContain('UNUSED');
  });

  test.each([2, 3])('an adventurer of toughness %i takes that many successes', (toughness) => {
    const easy = Array(4).fill({ difficulty: 1 });
    const { of, text } = run(
      { game: 'goblins', scenes: easy },
      { players: 3, options: { toughness } },
    );
    const [{ foe }] = of('defeated');
    const wounds = of('wounded').filter((wound) => wound.foe.id === foe.id);
    expect(wounds.map(({ left }) => left)).toEqual(toughness === 2 ? [1] : [2, 1]);
    expect(verifyExport(text)).toMatchObject({ status: 'verified' });
  });
});

describe('Doomsday', () => {
  const many = (prefix, keys) =>
    Array.from({ length: 15 }, (_, at) => ({ text: `${prefix}-${at}`, ...keys }));

  test.each([1, 3, 5])('%i cultists get the acts in order, and no obstacle twice', (players) => {
    const obstacles = [
      ...many('z', { act: 'finale' }),
      ...many('y', { act: 'turn' }),
      ...many('x'),
    ];
    const { lines } = run({ game: 'doomsday', obstacles }, { players });
    const told = lines.filter((line) => /^[xyz]-/.test(line));
    expect(told.map(([act]) => act).join('')).toMatch(/^x+y+z+$/);
    expect(new Set(told).size).toBe(told.length);
  });

  test('an obstacle with a suit waits for a card of that suit, and is followed by its own outcome', () => {
    const obstacles = many('rent', { suit: 'Diamonds' }).map((each) => ({
      ...each,
      success: `${each.text}!`,
      failure: `${each.text}!`,
    }));
    const { lines, state } = run({ game: 'doomsday', obstacles });
    const diamonds = state.open.pile.filter((card) => card.endsWith('D'));
    expect(diamonds.length).toBeGreaterThan(0);
    expect(lines.filter((line) => line?.startsWith('rent'))).toEqual(
      diamonds.flatMap((_, at) => [`rent-${at}`, `rent-${at}!`]),
    );
  });
});

test('Caltrops names each clan for its own master', () => {
  const { state } = run({ game: 'caltrops', clans: [{ name: 'Heron', lotus: 'Reeds' }, 'Carp'] });
  expect(state.open.story.names).toMatchObject({
    p1: { clan: 'Heron', lotus: 'Reeds' },
    p2: { clan: 'Carp' },
  });
});

describe('Ants', () => {
  const path = (steps, sense) => ({
    from: 'J10',
    steps,
    sense,
    peril: 1,
    resource: 'food',
    amount: 3,
  });
  const map = { colony: 'J10', paths: [path('NN', 1), path('SS', 10)] };
  const ants = (keys) => ({ game: 'ants', map, ...keys });

  test('places, own enemies, the table and the twist are played, and an unmet enemy stays unnamed', () => {
    const feeble = { bite: 0, exo: -4, hp: 1, food: 3 };
    const { of, lines, text, state } = run(
      ants({
        enemies: [
          { name: 'Old Slime', look: 'Grub', ...feeble, text: 'It oozes.' },
          { name: 'UNUSED', text: 'UNUSED' },
        ],
        places: [{ name: 'The Pot', at: 'j 9', text: 'It is dark.', enemies: 'old slime' }],
        encounters: [{ upTo: 13, enemies: ['Old Slime'] }],
        homecomings: ['Home.'],
        twist: 'ant farm',
        reveal: 'Plastic!',
        lastBattle: ['Old Slime', 'Old Slime'],
      }),
      { options: { foodGoal: 10 } },
    );
    const script = ['The Pot: It is dark.', 'It oozes.', 'Home.', 'Plastic!'];
    expect(lines.filter((line) => script.includes(line))).toEqual(script);
    expect(state.open).toMatchObject({ twist: 'ant-farm', names: { enemy0: 'Old Slime' } });
    expect(of('battle-began').at(-1).foes).toMatchObject([{ kind: 'grub' }, { kind: 'grub' }]);
    expect(text).not.toContain('UNUSED');
    expect(verifyExport(text)).toMatchObject({ status: 'verified' });
  });

  test.each([
    [{ places: [{ at: 'A1' }] }, 'Place 1 is at A1, which is on no path'],
    [{ places: [{ at: 'Z9' }] }, 'Place 1 has a problem in “at”'],
    [{ places: [{ at: 'J9' }], map: null }, 'needs a “map”'],
    [{ map: { ...map, colony: 'A1' } }, 'problem in “map”. Path 1'],
    [{ lastBattle: ['dragon'] }, 'has “dragon” in “lastBattle”'],
    [{ enemies: ['Slug', 'slug'] }, 'Enemy 2 has the same name'],
    [{ encounters: [{ upTo: 9 }, { upTo: 9 }] }, 'Row 2'],
  ])('%j is refused', (keys, cause) => {
    expect(() => run(ants(keys))).toThrow(cause);
  });
});
