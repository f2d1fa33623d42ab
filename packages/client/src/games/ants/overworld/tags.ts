/** The labels on the map, which say what is known of each path. */
import { capital } from '@tiny-tables/rules/engine/words';
import { t, translate } from '@tiny-tables/rules/engine/messages';
import { wayCalled } from '@tiny-tables/rules/games/ants/journey/ways';
import { type Cell, stepsAlong } from '@tiny-tables/rules/games/ants/map/map';
import type { KnownPath, Thing } from '@tiny-tables/rules/games/ants/state';
import { pathName } from '@tiny-tables/rules/games/ants/wording';
import { Container, Graphics } from 'pixi.js';
import { sprite } from '../../../stage/art.js';
import { clamp } from '../../../stage/motion.js';
import { THINGS } from '../figures/art.js';
import { PALETTE } from '../figures/palette.js';
import type { Plan } from './chart.js';
import { pill } from './pill.js';
import { centreOf } from './view.js';

/** With cells smaller than this, a tag has room for one sign only. */
const CRAMPED = 19;

function heightAt(unit: number): number {
  return clamp(unit * 0.62, 14, 26);
}

/** One fang for each point of peril. */
function fangs(peril: number, height: number): Graphics {
  const signs = new Graphics();
  const side = height * 0.32;
  for (let fang = 0; fang < peril; fang++) {
    const x = (fang - peril / 2) * side;
    signs.poly([x, -side * 0.7, x + side, -side * 0.7, x + side / 2, side * 0.8]);
  }
  return signs.fill('#a3161c');
}

type Facts = { peril: number | null; type: Thing | null; amount: number | null };

function signsOf({ peril, type, amount }: Facts, height: number): (string | Container)[] {
  return [
    ...(type ? [sprite(THINGS[type], height * 0.8)] : []),
    ...(amount && (type ?? 'food') === 'food' ? [`×${amount}`] : []),
    ...(peril ? [fangs(peril, height)] : []),
  ];
}

function put(thing: Container, cell: Cell | undefined, unit: number, down = 0): Container {
  if (cell) thing.position.copyFrom(centreOf(cell, unit));
  thing.y += down;
  return thing;
}

/** Up (−1), unless the path comes in from above. */
function freeSide(cells: readonly Cell[]): number {
  return stepsAlong(cells.slice(-2)) === 'S' ? 1 : -1;
}

/** A named path has its whole name when it is chosen, and otherwise as much as there is room for. */
function tagName(path: KnownPath, isChosen: boolean, isCramped: boolean): string {
  if (path.way === undefined) return String(path.number);
  if (isChosen) return capital(pathName(path));
  const tag = translate(wayCalled(path.way).tag);
  return isCramped || path.spent ? tag.slice(0, 2) : tag;
}

/** At the last known cell: the path's name or number, with a "…" if it goes on, and its known facts. */
export function drawTag(path: KnownPath, unit: number, isChosen: boolean): Container {
  const height = heightAt(unit);
  const fill = path.spent ? '#66705a' : isChosen ? PALETTE.sun : PALETTE.ink;
  const ink = isChosen ? PALETTE.ink : PALETTE.cream;
  const rim = isChosen ? PALETTE.ink : PALETTE.cream;
  const isCramped = unit < CRAMPED;
  const name = `${tagName(path, isChosen, isCramped)}${path.shape || isCramped ? '' : '…'}`;
  const tag = new Container({ children: [pill([name], { height, fill, ink, rim })] });
  const signs = isCramped ? [] : path.spent ? [t('path^spent')] : signsOf(path, height * 0.9);
  if (signs.length > 0)
    tag.addChild(pill(signs, { height: height * 0.9 })).y = freeSide(path.cells) * height * 0.92;
  return put(tag, path.cells.at(-1), unit);
}

/** The GM's notes: what a path holds, at its end, and its threshold, where it begins. */
export function drawNotes(plan: Plan, unit: number, party: Cell): Container[] {
  const { cells, known, sense, type } = plan;
  const height = heightAt(unit) * 0.9;
  const style = { height, fill: '#f1ebfd', rim: PALETTE.secret, ink: PALETTE.secret };
  if (known?.spent) return [];
  if (unit < CRAMPED) {
    return known?.shape ? [] : [put(sprite(THINGS[type], height), cells.at(-1), unit)];
  }
  const aside = known?.shape ? -freeSide(cells) * height : 0;
  const down = cells.at(-1) === party ? height + Math.min(40, unit * 0.6) : aside;
  const prize = put(pill(signsOf(plan, height), style), cells.at(-1), unit, down);
  if (known) return [prize];
  const threshold = pill([`${sense}+`], { ...style, fill: PALETTE.secret, ink: 0xffffff });
  return [put(threshold, cells[1], unit), prize];
}
