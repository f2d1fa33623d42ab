import {
  botChoice,
  cueFor,
  enabled,
  logEntry,
  seatTitle,
  seededRandom,
  todaysOptions,
} from '../../../engine/index.js';
import { sentenceOf } from '../../../engine/clauses.js';
import { stage } from '../../../testing/stage.js';
import { planOf } from '../adventure/rules.js';
import { ants } from '../index.js';
import { readDraft, writeMap } from '../map/file.js';
import { MAP_LIMITS } from '../map/map.js';
import { recap } from '../recap.js';
import { campaign } from '../testing/campaigns.js';
import { GARDEN, mapOf, path } from '../testing/maps.js';
import {
  atTheEnd,
  DOWN,
  fighting,
  HIT,
  journey,
  MISS,
  onTheLane,
  outing,
  PARTY_FIRST,
  wipeOut,
} from '../testing/outing.js';
import { nameOf } from '../wording.js';
import { WAY_COUNT } from './balance.js';
import { SITE_SCENES } from '../story/scenes/journey.js';
import { WAYS } from './ways.js';

const ONES = () => 1;
const food = (pieces) => ({ load: Array(pieces).fill('food') });
const options = (table, kind) => table.prompt('p1', kind).fields[0].options;
const told = (table) => table.events.map(({ type }) => type);

/** Four cells along the lane, face to face with an enemy. */
const facing = (encounter, table = journey().walk(1)) =>
  table.move('gm', 'encounter', { encounter }).move('gm', 'entrance');
const face = (table, approach, faces = ONES) => table.move('p1', 'standoff', { approach }, faces);

/** At the lane's end. `faces` are the resource roll and the draw of its scene. */
const arrived = (faces, table = journey()) => table.walk(1).pass([1]).pass(faces);

/** Dice that show `faces`, and then 1s. */
function first(...faces) {
  return () => faces.shift() ?? 1;
}

test('a stored lobby or rematch takes the new edition, and keeps a classic pace that was chosen', () => {
  const today = (stored) => todaysOptions(ants.about.options, { storytelling: true, ...stored });
  expect(today({ pace: 'story' })).toMatchObject({ pace: 'story', edition: 2 });
  expect(today({})).toMatchObject({ pace: 'classic', edition: 2 });
});

test('it opens on a scene, which leaves the GM’s opening as the last thing told', () => {
  const table = stage(ants, { dice: ONES }).move('gm', 'opening', { line: 'Dawn.' });
  expect(table.log('p1')).toEqual(['Dawn.']);
  expect(enabled(table.prompt('p1', 'scene').fields[0])).toEqual(['listen', 'give', 'crown']);
  expect(table.move('p1', 'scene', { choice: 'crown' }, (_, sides) => sides).open).toMatchObject({
    strength: 3,
    party: { soldier: { load: ['thorn'] } },
  });
});

describe('paths', () => {
  test('have names enough for the largest map, each of its own', () => {
    expect([WAYS.length, WAY_COUNT]).toEqual([MAP_LIMITS.paths.max, MAP_LIMITS.paths.max]);
    expect(new Set(WAYS.flatMap(({ name, end }) => [name, end])).size).toBe(2 * WAY_COUNT);
  });

  test('are offered by name, with their prize, their danger and how far they go', () => {
    expect(options(journey(), 'move').map(({ label, detail }) => `${label}. ${detail}`)).toEqual([
      'Dandelion Road: some food, quiet, length unknown. It leads to the Fallen Pear.',
      'Clover Lane: 6 food, risky, 2 moves. It leads to the Cracked Flowerpot.',
    ]);
  });

  test('are walked without a question until there is a fork, or a member is down', () => {
    expect(journey().walk(1).pass([1]).open.place.arrived).toBe(true);
    expect(journey().walk(1).party({ flier: DOWN }).pass([1]).open.phase).toBe('move');
    const forked = mapOf('J10', [
      path('J10', 'EEEEEEEE'),
      path('J10', 'WW', { sense: 10 }),
      path('O10', 'SS', { sense: 5 }),
    ]);
    const table = journey({ map: forked }).walk(1).pass([5, 1]);
    expect(options(table, 'move').map(({ value }) => value)).toEqual(['1', '3', '2', 'colony']);
  });

  test('give their names to the chapters', () => {
    const log = [];
    const watch = ({ entry }) => log.push(logEntry(ants, entry, null, seatTitle));
    campaign({ seed: 1, level: 'best', options: { foodGoal: 10 }, watch });
    const chapters = log.flatMap((entry) => entry.told.flatMap(({ gist }) => gist?.chapter ?? []));
    expect(chapters.length).toBeGreaterThan(1);
    for (const chapter of chapters) expect(chapter).toMatch(/^To the /);
  });
});

describe('a standoff', () => {
  test('says what each approach costs, and what the party lacks for it', () => {
    expect(
      options(facing('spider'), 'standoff').map((each) => each.detail ?? each.disabled),
    ).toEqual([
      expect.stringMatching(/^You will win, and lose about \d+ HP\. \+3 food\.$/),
      'Roll 4+: pass, and learn a path; else the Worker −4 HP, and fight.',
      'Home with no food: the queen’s strength −1.',
      'You have not that much, even at home.',
      'You would need 4 points in the bank.',
    ]);
  });

  test('is paid from the loads, and then from the stores', () => {
    const table = facing('spider')
      .party({ worker: food(1) })
      .set({ open: { stores: 5 } });
    expect(face(table, 'pay').open).toMatchObject({
      battle: null,
      stores: 4,
      party: { worker: food(0) },
    });
  });

  test('a parley passes, or costs the speaker a wound before the battle', () => {
    expect(face(facing('spider'), 'parley', [4, 1]).open.battle).toBeNull();
    const { open } = face(facing('mantis'), 'parley', [6, ...PARTY_FIRST]);
    expect([open.party.worker.hp, open.battle.round]).toEqual([5, 1]);
  });

  test('sneaking spends points either way, and is harder with food', () => {
    const sneak = (party) =>
      face(
        facing('mantis')
          .set({ open: { bank: 7 } })
          .party(party),
        'sneak',
        first(4, 1, 2),
      ).open;
    expect(sneak({})).toMatchObject({ bank: 1, battle: null });
    expect(sneak({ worker: food(1) })).toMatchObject({ bank: 1, battle: { round: 1 } });
  });

  test('flight drops half the food and ends the trip', () => {
    const { open } = face(facing('mantis').party({ worker: food(5) }), 'flee');
    expect(open).toMatchObject({ phase: 'homecoming', stores: 3, strength: 4 });
  });

  test.each([
    [
      'fight',
      'beetle-and-aphid',
      { bank: 0 },
      {
        soldier: { load: ['thorn'] },
        worker: { load: ['thorn'] },
        flier: { load: ['thorn'] },
        weevil: { load: ['thorn'] },
      },
    ],
    ['sneak', 'mantis', { bank: 10 }, {}],
    ['parley', 'spider', { bank: 0 }, {}],
    ['pay', 'mantis', { bank: 0, stores: 9 }, { soldier: { hp: 3 }, worker: { hp: 3 } }],
    ['flee', 'mantis', { bank: 0 }, { soldier: DOWN, flier: DOWN, worker: { hp: 2, ...food(1) } }],
  ])('the best bot would %s', (approach, encounter, open, party) => {
    const { state } = facing(encounter).set({ open }).party(party);
    expect(botChoice(ants, state, 'p1', seededRandom(1), 'best').answer).toEqual({ approach });
  });
});

describe('a battle', () => {
  const dice = () => {
    const random = seededRandom(1);
    return (_, sides) => random.roll(sides);
  };

  test('that is not in doubt is over in the press that chooses it', () => {
    expect(told(face(facing('beetle-and-aphid'), 'fight', dice()))).toContain('battle-won');
  });

  test('that is in doubt asks for orders, until it is not', () => {
    const table = face(facing('mantis'), 'fight', PARTY_FIRST);
    expect(table.kinds('p1')[0]).toBe('orders');
    table.move('gm', 'ruling-amount', { what: 'mantis', by: -20 });
    expect(table.kinds('p1')).toEqual(['play-out', 'orders']);
    expect(told(table.move('p1', 'play-out', {}, dice()))).toContain('battle-won');
  });
});

describe('a path’s end', () => {
  const scenes = Object.values(SITE_SCENES).flat();

  test('always has a choice that any party can make', () => {
    const isFree = ({ by, result: { bank = 0 } }) => !by && bank >= 0;
    expect(scenes.filter(({ choices }) => !choices.some(isFree))).toEqual([]);
  });

  test('a barrier is one decision', () => {
    const { open } = arrived([3, 1]).move('p1', 'scene', { choice: 'squeeze' }, ONES);
    expect(open).toMatchObject({ phase: 'homecoming', stores: 6 });
  });

  test('noise brings one check, at a higher peril', () => {
    const table = arrived([3, 1]).move('p1', 'scene', { choice: 'roll' });
    table.move('gm', 'encounter', {}, [7]);
    expect(table.event('encounter-rolled')).toMatchObject({ roll: 7, peril: 5 });
    expect(face(table.move('gm', 'entrance'), 'pay').open).toMatchObject({
      phase: 'homecoming',
      stores: 4,
    });
  });
});

describe('the queen', () => {
  const emptyHanded = (strength) =>
    arrived([10, 1]).set({ open: { strength } }).move('p1', 'scene', { choice: 'leave' }, ONES);

  test('weakens when a trip brings no food, which also brings no gain', () => {
    expect(emptyHanded(4).open).toMatchObject({
      strength: 3,
      quest: { homecoming: { offer: [] } },
    });
  });

  test('dies at no strength, and is then on the roll of the dead', () => {
    const { open } = emptyHanded(1);
    expect(open.result).toBe('lost');
    expect(ants.dead(open).map(({ name }) => name)).toEqual(['The queen']);
    expect(ants.dead(emptyHanded(2).open)).toEqual([]);
    expect(ants.cast(open).map(({ name }) => name)).toEqual([
      'Worker',
      'Soldier',
      'Flying Ant',
      'Weevil',
      'The queen',
    ]);
  });

  test('is strengthened by a feast', () => {
    expect(arrived(ONES, journey().party({ worker: food(4) })).open.strength).toBe(5);
  });

  test.each([
    [4, { strength: 1, phase: 'homecoming' }],
    [3, { strength: 0, result: 'lost' }],
  ])('with a strength of %i, pays for a defeat', (strength, after) => {
    const table = facing('mantis').set({ open: { strength } });
    table.party({ worker: { hp: 1 }, soldier: DOWN, flier: DOWN, weevil: DOWN });
    expect(face(table, 'fight', first(2, 9, 1, ...HIT)).open).toMatchObject(after);
  });
});

test('wounds outlast a night at home, but not the filling of the stores', () => {
  const hp = (stores) =>
    arrived(
      ONES,
      journey()
        .party({ worker: { hp: 3 } })
        .set({ open: { stores } }),
    ).open.party.worker.hp;
  expect([hp(0), hp(27)]).toEqual([5, 10]);
});

describe('a ruling stands', () => {
  test('HP taken as the trip is closed stay taken', () => {
    const table = arrived(ONES).move('gm', 'ruling-amount', { what: 'worker', by: -4 });
    table.move('gm', 'homecoming').move('p1', 'gain', { gain: 'worker-hp' }, ONES);
    expect(table.open.party.worker.hp).toBe(8);
  });

  test('a party that flees a path’s end leaves it, at either pace', () => {
    for (const table of [
      facing('spider', journey().walk(1).pass([1])),
      atTheEnd().meet('spider'),
    ]) {
      table.move('gm', 'ruling-truce', { how: 'party-flees' }, ONES);
      expect(table.open).toMatchObject({ site: null, place: { cell: 'J10' } });
    }
  });

  test('food is given only as far as there is room for it', () => {
    const table = onTheLane().party({ soldier: DOWN, flier: DOWN, weevil: DOWN });
    const give = () => table.move('gm', 'ruling-amount', { what: 'carried', by: 30 });
    expect(give().log()).toEqual(['The GM’s ruling: the party gains 5 food.']);
    expect(give).toThrow('can carry no more');
  });
});

describe('what is told is so', () => {
  const summary = (events) =>
    sentenceOf(events.map((event) => ants.gist(event)).filter((gist) => gist?.text));

  test('a round’s summary does not call a beaten enemy hurt', () => {
    const table = fighting('mites').attack('flier', 'mite.2', HIT);
    const wound = table.events;
    table.strike('mite.1', 'worker', MISS).attack('soldier', 'mite.2', HIT);
    expect(summary([...wound, ...table.events])).toBe('The Flying Ant bites; mite 2 is beaten.');
  });

  test('a defeat is narration, which replaces the caption', () => {
    const table = wipeOut(fighting('aphid'));
    expect(ants.gist(table.event('came-home'))).toEqual({ narration: true });
  });

  test('a numbered enemy has no article', () => {
    expect(nameOf('mite#0.1', { names: { enemy0: 'the toll mite' } })).toBe('Toll mite 1');
  });

  test('every path that is discovered is named, and a spent one has no scent', () => {
    const table = outing().sense(10, [1]);
    expect(summary(table.events)).toBe('Path 1 and path 2 are discovered.');
    const paths = table.open.paths.map((each) => ({ ...each, spent: each.number === 1 }));
    table.set({ open: { paths, phase: 'sense' } }).sense(10);
    expect(told(table)).not.toContain('studied');
  });

  test('the recap says how the queen is', () => {
    expect(recap(journey().seen('p1')).at(-1)).toBe(
      'The queen’s strength is 4, and a defeat would cost her 3.',
    );
  });

  test('the GM reads an adventure’s enemies by name before they are met', () => {
    const adventure = { enemies: [{ name: 'the Slug King', look: 'grub' }] };
    const map = mapOf('J10', [path('J10', 'EEEEEE'), path('J10', 'WW', { sense: 10 })]);
    const table = journey({ map: { map, plan: planOf(adventure) } }).walk(1);
    const cue = cueFor(
      ants.adventure,
      adventure,
      table.seen('gm'),
      table.prompt('gm', 'encounter'),
    );
    expect(cue.labels.enemy0).toBe('Choose the Slug King');
    expect(JSON.stringify(table.state)).not.toContain('Slug');
  });

  test('a saved map opens in the editor with its paths in their order', () => {
    const drawn = { ...GARDEN, paths: GARDEN.paths.toReversed() };
    expect(readDraft(writeMap(drawn))).toEqual(drawn);
  });
});
