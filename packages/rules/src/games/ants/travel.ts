import { GM, must } from '../../engine/index.js';
import type { Encounter } from './balance.js';
import { encounterAt } from './encounters.js';
import { encounterTable } from './tables.js';
import { carried, eachMember, foodIn } from './fighters.js';
import { leaveGround } from './loads.js';
import { type Cell, cellsOf, endOf } from './map/map.js';
import { D10, type MemberId, MOVE } from './party.js';
import {
  colonyOf,
  knownPath,
  perilHere,
  placeOf,
  routeBetween,
  type Tree,
  truthOf,
  wayOf,
} from './paths.js';
import { discoveredTree, mapOf, updatePickable } from './sensing.js';
import { type AntsTurn, type Destination, type KnownPath, PLAYER, type WayHome } from './state.js';

/** Four cells along the one route there. Stepping onto the colony ends the move. */
function routeThisTurn(turn: AntsTurn, tree: Tree, goal: Cell): Cell[] {
  const { open } = turn;
  const route = must(routeBetween(tree, placeOf(open).cell, goal), 'a route').slice(0, MOVE + 1);
  const home = route.indexOf(colonyOf(open), 1);
  return home === -1 ? route : route.slice(0, home + 1);
}

/** Cells are revealed as they are walked. */
function trodden(turn: AntsTurn, route: readonly Cell[]): KnownPath[] {
  return turn.open.paths.flatMap((known) => {
    const all = cellsOf(truthOf(mapOf(turn), known));
    const walked = all.findLastIndex((cell) => route.includes(cell));
    if (walked <= known.walked) return [];
    const cells = all.slice(0, Math.max(walked + 1, known.cells.length));
    return [{ ...known, cells, walked, shape: known.shape || walked === all.length - 1 }];
  });
}

/** The path of the last step, so that on a junction it is the one that the party came along. */
function pathAlong(
  turn: AntsTurn,
  tree: Tree,
  route: readonly Cell[],
  paths: readonly KnownPath[],
): number | null {
  const [before, last] = route.slice(-2);
  if (before === undefined || last === undefined) return placeOf(turn.open).path;
  if (last === turn.open.colony) return null;
  const outer = tree.get(last) === before ? last : before;
  const known = [...paths, ...turn.open.paths].find(({ cells }) => cells.includes(outer, 1));
  return must(known, 'a path underfoot').number;
}

export function walk(turn: AntsTurn, destination: Destination): void {
  leaveGround(turn);
  const { open } = turn;
  const goal =
    destination === 'colony'
      ? colonyOf(open)
      : endOf(truthOf(mapOf(turn), knownPath(open, destination)));
  const tree = discoveredTree(turn);
  const route = routeThisTurn(turn, tree, goal);
  const paths = trodden(turn, route);
  const cell = must(route.at(-1), 'a cell');
  const path = pathAlong(turn, tree, route, paths);
  const place = { cell, path, destination, arrived: cell === goal && destination !== 'colony' };
  const named = wayOf(open, destination);
  const setsOut = 'way' in named && route[0] === open.colony && ({ setsOut: true } as const);
  turn.emit({ type: 'moved', route, destination, place, paths, ...named, ...setsOut });
}

/** Behind the GM's screen, since the roll would give away the peril. */
export function rollEncounter(turn: AntsTurn): Encounter {
  const roll = turn.roll(D10);
  const peril = perilHere(turn.open, mapOf(turn));
  turn.tell(GM, { type: 'encounter-rolled', roll, peril });
  return encounterAt(encounterTable(turn.open, turn.own(GM).plan), roll + peril);
}

/** The party unloads and heals. If it was carried home it has nothing: the fallen drop it all. */
export function comeHome(turn: AntsTurn, how: WayHome, hp?: Record<MemberId, number>): void {
  const { open } = turn;
  const food = foodIn(carried(open));
  turn.emit({
    type: 'came-home',
    how,
    food,
    stores: open.stores + food,
    goal: open.settings.foodGoal,
    loads: eachMember((id) => open.party[id].load.filter((thing) => thing !== 'food')),
    packings: open.packings + 1,
    spent: open.site?.path ?? null,
    ...(hp && { hp }),
  });
  if (open.defending) turn.tell(PLAYER, { type: 'defended', member: null });
  if (open.site) {
    turn.tell(GM, { type: 'site-left' });
    updatePickable(turn);
  }
}
