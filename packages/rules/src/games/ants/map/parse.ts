import { Refusal } from '../../../engine/refusal.js';
import { tidyText } from '../../../engine/text.js';
import { list } from '../../../engine/words.js';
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
} from './map.js';
import { findProblems, pathCountProblem, pathName } from './problems.js';

export const UNTITLED = 'An unnamed garden';

const MAP_KEYS = ['format', 'name', 'colony', 'paths'];
const PATH_KEYS = ['from', 'steps', 'sense', 'peril', 'resource', 'amount'];

export function refuseMap(message: string): never {
  throw new Refusal('bad-map', message);
}

/** A value as a message quotes it: short, and on one line. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  const start = value.slice(0, 24).replace(/\p{C}/gu, '\ufffd');
  return `“${start}${value.length > 24 ? '…' : ''}”`;
}

/** The map or one of its paths: its values by key, and what a message calls it. */
interface Part {
  readonly name: string;
  readonly values: ReadonlyMap<string, unknown>;
}

function readPart(input: unknown, name: string, keys: readonly string[]): Part {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    refuseMap(`${name} must be an object with the keys ${list(keys)}, not ${quoted(input)}.`);
  }
  const values = new Map<string, unknown>(Object.entries(input));
  const stray = [...values.keys()].find((key) => !keys.includes(key));
  if (stray !== undefined) {
    refuseMap(`${name} has an unknown key, ${quoted(stray)}; the keys are ${list(keys)}.`);
  }
  return { name, values };
}

function refuseValue({ name, values }: Part, key: string, wanted: string): never {
  const value = values.get(key);
  if (value === undefined) refuseMap(`${name} has no “${key}”, which must be ${wanted}.`);
  refuseMap(`${name} has ${quoted(value)} for “${key}”, which must be ${wanted}.`);
}

function textOf(part: Part, key: string): string {
  const value = part.values.get(key);
  return typeof value === 'string' ? value.normalize('NFKC').trim() : '';
}

/** A number may have been typed in quotes. */
function numberOf(part: Part, key: string): number {
  const value = part.values.get(key);
  if (typeof value === 'number') return value;
  return /^\d+$/.test(textOf(part, key)) ? Number(value) : NaN;
}

function isGiven(part: Part, key: string): boolean {
  return (part.values.get(key) ?? '') !== '';
}

function readNumber(part: Part, key: 'sense' | 'peril' | 'amount'): number {
  const { min, max } = MAP_LIMITS[key];
  const value = numberOf(part, key);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  refuseValue(part, key, `a whole number from ${min} to ${max}`);
}

function readCell(part: Part, key: string): Cell {
  const typed = textOf(part, key).toUpperCase();
  const cell = /^[A-Z] ?\d+$/.test(typed) ? cellAt(pointOf(typed)) : undefined;
  return cell ?? refuseValue(part, key, 'a cell on the grid, from A1 to T20');
}

function readSteps(part: Part): string {
  const typed = part.values.get('steps');
  if (typeof typed !== 'string') refuseValue(part, 'steps', 'text such as “NNEES”');
  const steps = textOf(part, 'steps').replace(/[\s,]/g, '').toUpperCase();
  const stray = [...steps].find((letter) => !isStep(letter));
  if (stray === undefined) return steps;
  refuseMap(`${part.name} has ${quoted(stray)} in its steps, which must each be N, E, S or W.`);
}

function readResource(part: Part): Resource {
  const typed = textOf(part, 'resource')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  const resource = RESOURCES.find((each) => each === (typed === 'seedshell' ? 'shell' : typed));
  return resource ?? refuseValue(part, 'resource', list(RESOURCES, 'or'));
}

function readAmount(part: Part, resource: Resource): number {
  if (resource === 'food') return readNumber(part, 'amount');
  if (!isGiven(part, 'amount') || numberOf(part, 'amount') === 1) return 1;
  refuseValue(part, 'amount', '1 or left out, since a path holds one item');
}

function readPath(input: unknown, index: number): MapPath {
  const unplaced = readPart(input, pathName(index), PATH_KEYS);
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
  const wanted = `text of at most ${MAP_LIMITS.nameLength} characters, with no control characters`;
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
  const part = readPart(input, 'The map', MAP_KEYS);
  if (isGiven(part, 'format') && numberOf(part, 'format') !== 1) {
    refuseValue(part, 'format', '1, the only format that this version reads');
  }
  const paths: unknown = part.values.get('paths');
  if (!Array.isArray(paths)) refuseValue(part, 'paths', 'a list of paths');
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
