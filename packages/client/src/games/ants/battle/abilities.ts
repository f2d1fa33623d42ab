import { t, translate } from '@tiny-tables/rules/engine/messages';
import { battleOf, USER_OF } from '@tiny-tables/rules/games/ants/fighters';
import { ABILITIES, type Ability } from '@tiny-tables/rules/games/ants/party';
import type { Open } from '@tiny-tables/rules/games/ants/state';
import { Container } from 'pixi.js';
import { icon } from '../../../stage/art.js';
import { label } from '../../../stage/text.js';
import { PALETTE } from '../figures/palette.js';
import { MUTED, SIGNS, slab } from './insignia.js';
import { HEIGHTS, type Layout } from './layout.js';
import { ABILITY_NAMES } from '@tiny-tables/rules/games/ants/wording';

const PITCH = 84;

function tally(open: Open, ability: Ability, zoom: number, room: number): Container {
  const isGone = battleOf(open).used.includes(ability) || open.party[USER_OF[ability]].hp === 0;
  // Everyone may know that a Defend is waiting, though not on whom.
  const isWaiting = ability === 'defend' && open.defending;
  const colour = isWaiting ? PALETTE.sun : isGone ? MUTED : PALETTE.cream;
  const sign = icon(SIGNS[ability], 16 * zoom, colour);
  const words = isWaiting
    ? t('On guard')
    : isGone
      ? t('ability^Used')
      : translate(ABILITY_NAMES[ability]);
  const name = label(words, {
    maxWidth: room,
    leastSize: 9 * zoom,
    size: 11 * zoom,
    colour,
    x: 11 * zoom,
    anchor: { x: 0, y: 0.5 },
  });
  return new Container({ children: [sign, name], alpha: isGone && !isWaiting ? 0.7 : 1 });
}

/** Which of the four abilities are left, along the foot of the field. */
export function abilityBar(open: Open, { width, height, zoom }: Layout): Container {
  const tall = HEIGHTS.bar * zoom;
  const pitch = Math.min(PITCH * zoom, width / ABILITIES.length);
  const bar = new Container({ y: height - tall });
  bar.addChild(slab(width, tall));
  ABILITIES.forEach((ability, index) => {
    const x = width / 2 + (index - ABILITIES.length / 2) * pitch + 12 * zoom;
    bar.addChild(tally(open, ability, zoom, pitch - 23 * zoom)).position.set(x, tall / 2);
  });
  return bar;
}
