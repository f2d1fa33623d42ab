import { msg, t, translate } from '../../../engine/messages.js';
import { between, pick, type Random, sample } from '../../../engine/random.js';
import { must } from '../../../engine/refusal.js';
import {
  type AntsMap,
  type Cell,
  cellAt,
  cellsOf,
  type Course,
  distance,
  ITEMS,
  type MapPath,
  neighbours,
  outwards,
  stepsAlong,
} from './map.js';

const PATHS = { min: 10, max: 14 };
/** The ruling allows five, but a cell has only four sides to leave by. */
const TRUNKS = { min: 3, max: 4 };
const STEPS = { min: 4, max: 14 };
const ITEM_PATHS = { min: 2, max: 3 };
const EASY_THRESHOLD = 3;
/** A layout that is this hard to add a path to has boxed itself in, and is begun again. */
const TRIES = 200;

const MOODS = [
  msg('garden^dewy'),
  msg('garden^tangled'),
  msg('garden^sunlit'),
  msg('garden^forgotten'),
  msg('garden^mossy'),
  msg('garden^windfall'),
  msg('garden^humming'),
  msg('garden^wild'),
];
const PLACES = [
  msg('garden^orchard'),
  msg('garden^herb bed'),
  msg('garden^bean rows'),
  msg('garden^rockery'),
  msg('garden^allotment'),
  msg('garden^meadow'),
  msg('garden^border'),
];

function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/**
 * Winds away from `from`, drifting outwards. It keeps a cell's width from every other path, so that
 * none seems to join where it does not. `undefined` if it comes out too short, or straight.
 */
function wander(
  random: Random,
  colony: Cell,
  taken: Set<Cell>,
  from: Cell,
  longest: number,
): Course | undefined {
  const cells = [from];
  const length = between(random, { min: STEPS.min, max: longest });
  let here = from;
  while (cells.length <= length) {
    const isUsed = (cell: Cell): boolean => taken.has(cell) || cells.includes(cell);
    const open = neighbours(here).filter(
      (next) => !isUsed(next) && neighbours(next).every((side) => side === here || !isUsed(side)),
    );
    if (open.length === 0) break;
    const onward = open.filter((next) => distance(next, colony) > distance(here, colony));
    here = pick(random, [...open, ...onward, ...onward]);
    cells.push(here);
  }
  const steps = stepsAlong(cells);
  return steps.length >= STEPS.min && new Set(steps).size > 1 ? { from, steps } : undefined;
}

function layOut(random: Random, colony: Cell, longest: number): Course[] {
  const wanted = between(random, PATHS);
  const trunks = between(random, TRUNKS);
  const taken = new Set([colony]);
  const courses: Course[] = [];
  for (let tries = 0; courses.length < wanted; tries++) {
    if (tries === TRIES) return layOut(random, colony, longest);
    const from =
      courses.length < trunks ? colony : pick(random, cellsOf(pick(random, courses)).slice(2, -1));
    const course = wander(random, colony, taken, from, longest);
    if (course === undefined) continue;
    courses.push(course);
    for (const cell of cellsOf(course)) taken.add(cell);
  }
  return courses;
}

/** Longer and more perilous paths tend to hold more. */
function stock(random: Random, course: Course, isTrunk: boolean, longest: number): MapPath {
  const peril = pick(random, isTrunk ? [1, 1, 2] : [1, 2, 2, 3]);
  const worth = course.steps.length / (longest / 2) + peril / 2 + (random.roll(3) - 2) / 2;
  const sense = between(random, { min: 2, max: 8 });
  return { ...course, sense, peril, resource: 'food', amount: clamp(Math.round(worth), 1, 3) };
}

/** A legal map in canonical form, with no path over `longest` steps. The same draws give the same map. */
export function generateNamelessMap(random: Random, longest: number): AntsMap {
  const middle = { min: 8, max: 11 };
  const colony = must(cellAt({ x: between(random, middle), y: between(random, middle) }), 'a cell');
  const [first, ...others] = layOut(random, colony, longest).map((course) =>
    stock(random, course, course.from === colony, longest),
  );
  const easy = { ...must(first, 'a first path'), sense: random.roll(EASY_THRESHOLD) };
  const branches = others.filter((path) => path.from !== colony);
  const items = sample(random, ITEMS, between(random, ITEM_PATHS));
  const holders = sample(random, branches, items.length);
  const rest = others.map((path) => {
    const item = items[holders.indexOf(path)];
    return item === undefined ? path : { ...path, resource: item, amount: 1 };
  });
  return { format: 1, name: '', colony, paths: outwards(colony, [easy, ...rest]) };
}

export function generateMap(random: Random): AntsMap {
  const map = generateNamelessMap(random, STEPS.max);
  const mood = translate(pick(random, MOODS));
  const place = translate(pick(random, PLACES));
  return { ...map, name: t('The {mood} {place}', { mood, place }) };
}
