import { t } from '../../../engine/messages.js';
import { Refusal } from '../../../engine/refusal.js';
import { tidyText } from '../../../engine/text.js';
import { list } from '../../../engine/words.js';
import {
  isGiven,
  numberOf,
  type Part,
  quoted,
  readPart,
  readWholeNumber,
  refuseValue,
  requireFormatOne,
  spelling,
  textOf,
} from '../../../files/values.js';
import {
  type AntsMap,
  type Cell,
  cellAt,
  isStep,
  MAP_LIMITS,
  type MapPath,
  outwards,
  pointOf,
  type Resource,
  RESOURCES,
  UNTITLED,
} from './map.js';
import { findProblems, pathCountProblem, pathName } from './problems.js';

const MAP_KEYS = ['format', 'name', 'colony', 'paths'];
const PATH_KEYS = ['from', 'steps', 'sense', 'peril', 'resource', 'amount'];

export const BAD_MAP = 'bad-map';

function refuseMap(message: string): never {
  throw new Refusal(BAD_MAP, message);
}

function readNumber(part: Part, key: 'sense' | 'peril' | 'amount'): number {
  return readWholeNumber(part, key, MAP_LIMITS[key]);
}

/** The cell that a person means by "j10" or "J 10", if it is on the grid. */
export function cellNamed(name: string): Cell | undefined {
  const typed = name.normalize('NFKC').trim().toUpperCase();
  return /^[A-Z] ?\d+$/.test(typed) ? cellAt(pointOf(typed)) : undefined;
}

function readCell(part: Part, key: string): Cell {
  const cell = cellNamed(textOf(part, key));
  return cell ?? refuseValue(part, key, t('a cell on the grid, from A1 to T20'));
}

function readSteps(part: Part): string {
  const typed = part.values.get('steps');
  if (typeof typed !== 'string') refuseValue(part, 'steps', t('text such as “NNEES”'));
  const steps = textOf(part, 'steps').replace(/[\s,]/g, '').toUpperCase();
  const stray = [...steps].find((letter) => !isStep(letter));
  if (stray === undefined) return steps;
  refuseMap(
    t('{name} has {letter} in its steps, which must each be N, E, S or W.', {
      name: part.name,
      letter: quoted(stray),
    }),
  );
}

function readResource(part: Part): Resource {
  const typed = spelling(textOf(part, 'resource'));
  const resource = RESOURCES.find((each) => each === (typed === 'seedshell' ? 'shell' : typed));
  return resource ?? refuseValue(part, 'resource', list(RESOURCES, 'or'));
}

function readAmount(part: Part, resource: Resource): number {
  if (resource === 'food') return readNumber(part, 'amount');
  if (!isGiven(part, 'amount') || numberOf(part, 'amount') === 1) return 1;
  refuseValue(part, 'amount', t('1 or left out, since a path holds one item'));
}

function readPath(input: unknown, index: number): MapPath {
  const unplaced = readPart(BAD_MAP, input, pathName(index), PATH_KEYS);
  const from = readCell(unplaced, 'from');
  const part = { ...unplaced, name: pathName(index, from) };
  const resource = readResource(part);
  return {
    from,
    steps: readSteps(part),
    sense: readNumber(part, 'sense'),
    peril: readNumber(part, 'peril'),
    resource,
    amount: readAmount(part, resource),
  };
}

function readName(part: Part): string {
  const typed = part.values.get('name') ?? '';
  const wanted = t('text of at most {nameLength} characters, with no control characters', {
    nameLength: MAP_LIMITS.nameLength,
  });
  if (typeof typed !== 'string') refuseValue(part, 'name', wanted);
  try {
    const name = tidyText(typed.replace(/\s+/g, ' '), 'line');
    if ([...name].length <= MAP_LIMITS.nameLength) return name || UNTITLED;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  refuseValue(part, 'name', wanted);
}

/** Reads every value of a map and keeps its order, without asking whether the layout is legal. */
export function parseDraft(input: unknown): AntsMap {
  const part = readPart(BAD_MAP, input, t('The map'), MAP_KEYS);
  if (isGiven(part, 'format')) requireFormatOne(part);
  const paths: unknown = part.values.get('paths');
  if (!Array.isArray(paths)) refuseValue(part, 'paths', t('a list of paths'));
  const miscount = pathCountProblem(paths.length);
  if (miscount !== undefined && paths.length > MAP_LIMITS.paths.max) refuseMap(miscount);
  return {
    format: 1,
    name: readName(part),
    colony: readCell(part, 'colony'),
    paths: paths.map(readPath),
  };
}

/** Gives a map's canonical form, or refuses it with the first thing that is wrong. */
export function parseMap(input: unknown): AntsMap {
  const map = parseDraft(input);
  const [problem] = findProblems(map);
  if (problem) refuseMap(problem.text);
  return { ...map, paths: outwards(map.colony, map.paths) };
}
