/** What stands on the map: the colony, whatever guards a path's end, and the last enemy. */
import { t } from '@tiny-tables/rules/engine/messages';
import type { Open, Site } from '@tiny-tables/rules/games/ants/state';
import { signed } from '@tiny-tables/rules/games/ants/wording';
import { Container } from 'pixi.js';
import { sprite } from '../../../stage/art.js';
import { clamp } from '../../../stage/motion.js';
import { CREATURES, THINGS } from '../figures/art.js';
import { ANTHILL, BARRIER, BOULDER, LEAF_PILE } from '../figures/things.js';
import { type Chart, ROAD } from './chart.js';
import { pill } from './pill.js';
import { centreOf } from './view.js';

const OBSTACLES = { trapped: BARRIER, hidden: LEAF_PILE, 'out-of-reach': BOULDER };

export function drawColony({ colony }: Chart, unit: number): Container {
  const { x, y } = centreOf(colony, unit);
  const size = Math.max(26, unit * 1.3);
  return sprite(ANTHILL, size, x, y - size * 0.22);
}

export function drawEnemy({ enemy, colony }: Chart, unit: number): Container[] {
  if (!enemy) return [];
  const { x, y } = centreOf(ROAD.at(-1) ?? colony, unit);
  const figure = sprite(CREATURES[enemy], unit * 2, x + unit * 0.2, y - unit * 1.1);
  figure.scale.x = -1;
  return [figure];
}

function captionOf({ barrier, state, found }: Site): string {
  if (barrier) return t('{hp} HP, Exo {exo}', { hp: barrier.hp, exo: signed(barrier.exo) });
  if (state === 'out-of-reach') return t('Out of reach');
  if (state === 'trapped') return t('Trapped');
  return found > 0 ? t('{found} found', { found }) : t('Hidden');
}

/** Just above the party: the obstacle in its way, or else what it has no room for. */
export function drawSite({ site, ground }: Open, chart: Chart, unit: number): Container {
  const size = clamp(unit * 1.2, 34, 76);
  const { x, y } = centreOf(chart.party, unit);
  const spot = new Container({ x, y: y - size * 0.95, eventMode: 'none' });
  if (site && site.state !== 'open' && (!site.done || site.state === 'out-of-reach')) {
    const caption = pill([captionOf(site)], { height: 20 });
    caption.y = -size * 0.62;
    spot.addChild(sprite(OBSTACLES[site.state], size), caption);
  } else {
    ground.slice(0, 6).forEach((thing, index, shown) => {
      const across = (index - (shown.length - 1) / 2) * size * 0.25;
      spot.addChild(sprite(THINGS[thing], size * 0.35, across, size * 0.15));
    });
  }
  return spot;
}
