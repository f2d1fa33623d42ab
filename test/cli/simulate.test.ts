import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games, generateMap, seededRandom, writeMap } from '@tiny-tables/rules';
import { useFolder } from '../support/folders.js';
import { runCli } from '../support/server.js';

const folder = useFolder();
const run = (line, ...more) => runCli(['simulate', ...line.split(' '), ...more]);
const json = async (line, ...more) => JSON.parse((await run(`${line} --json`, ...more)).stdout);

test.each(games.filter(({ about }) => about.bots !== false).map(({ about }) => about.id))(
  '%s is played to the end and counted',
  async (id) => {
    const { status, stdout, stderr } = await run(`${id} --games 4 --seed 1 --json`);
    expect([status, stderr]).toEqual([0, '']);
    const result = JSON.parse(stdout);
    expect(result).toMatchObject({ games: 4, finished: 4 });
    expect(result.meanMoves).toBeGreaterThan(5);
    expect(Object.values(result.outcomes).reduce((sum, each) => sum + each)).toBe(4);
  },
);

test('a seed repeats a run, and a run without one says which it took', async () => {
  const first = await json('caltrops --games 20');
  expect(await json(`caltrops --games 20 --seed ${first.seed}`)).toEqual(first);
});

test('seats can be played at different levels, with options as people type them', async () => {
  const result = await json(
    'Caltrops --games 100 --seed 1 --bots random --seat P2=Best --option scoring=Highest',
  );
  expect(result.options).toEqual({ scoring: 'highest', storytelling: true, edition: 2 });
  expect(result.seats).toMatchObject({ p1: { strategy: 'random' }, p2: { strategy: 'best' } });
  expect(result.seats.p2.wins).toBe(result.outcomes.p2);
  expect(result.seats.p2.interval[0]).toBeGreaterThan(result.seats.p1.interval[1]);
});

test('without --json it prints a report', async () => {
  const { stdout } = await run('doomsday --games 10 --players 2 --seed a');
  expect(stdout).toMatch(/^Doomsday Cult: 10 of 10 games finished.*\(seed a\)/);
  expect(stdout.match(/p\d, best \([\d.]+% to [\d.]+%\)/g)).toHaveLength(2);
});

test('Ants can be tried on a map from a file', async () => {
  const file = join(folder, 'map.json');
  writeFileSync(file, writeMap(generateMap(seededRandom('mine'))));
  const mine = await json('ants --games 2 --seed 1', '--map', file);
  expect(mine.finished).toBe(2);
  expect(mine.meanMoves).not.toBe((await json('ants --games 2 --seed 1')).meanMoves);
});

test.each([
  ['chess', /The games are caltrops, .*, ants and open/],
  ['caltrops --games 0', /whole number from 1/],
  ['caltrops --games 1.5', /whole number from 1/],
  ['caltrops --players 3', /Caltrops is for 2 players\./],
  ['doomsday --players 8', /1 to 7 players, besides the GM/],
  ['caltrops --option scoring', /Write it like scoring=highest/],
  ['caltrops --option scoring=low', /must be total or highest/],
  ['caltrops --option luck=on', /no option “luck”/],
  ['caltrops --bots clever', /easy, best or random/],
  ['caltrops --seat gm=easy', /no seat gm: its seats are p1 and p2/],
  ['caltrops --seat p1=easy --seat p1=best', /p1 is given twice/],
  ['caltrops --map garden.json', /not played on a map/],
])('simulate %s is refused with the cause', async (line, cause) => {
  expect(await run(line)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
});
