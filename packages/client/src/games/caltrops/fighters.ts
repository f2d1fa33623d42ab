import { t } from '@tiny-tables/rules/engine/messages';
import { nameOf } from '@tiny-tables/rules/games/caltrops/state';
import { Container } from 'pixi.js';
import { glow, sprite } from '../../stage/art.js';
import { label } from '../../stage/text.js';
import type { Camp } from './camp.js';
import { LOW_SMOKE, ninja, type Pose, SMOKE } from './figures.js';
import type { Layout } from './layout.js';
import { PALETTE } from './palette.js';

/** Whoever a master has on the roof, with the origin at their feet. */
export interface Fighters {
  readonly group: Container;
  /** The one in front, who strikes or falls. */
  readonly champion: Container | undefined;
}

function poseOf({ open, seat, side, selected, pick }: Camp): Pose | null {
  if (open.result) return open.result.winner === seat ? 'victor' : 'beaten';
  if (open.duel) return 'master';
  return side.team ?? selected ?? pick ?? (side.ready ? null : 'master');
}

function captionOf({ open, seat, side, selected, pick, mine }: Camp): string {
  if (open.phase === 'stance') return side.ready ? t('master^Ready') : '';
  if (open.phase !== 'pick')
    return (side.team && !open.result && nameOf(open, seat, side.team)) || '';
  if (selected) return '';
  if (side.ready) return pick ? t('Sent in secret') : t('Has picked');
  return mine ? '' : t('Choosing…');
}

export function drawFighters(camp: Camp, layout: Layout): Fighters {
  const { open, wing, livery, side } = camp;
  const { middle, reach, ridge, fighter: size, font } = layout;
  const group = new Container({ x: middle + wing * reach, y: ridge });
  const stand = (body: Container, x = 0, scale = 1): Container => {
    body.pivot.y = size * 0.45;
    body.x = x;
    body.scale.set(-wing * scale, scale);
    return group.addChild(body);
  };

  const pose = poseOf(camp);
  const hidden = open.phase === 'pick' && side.ready && !camp.selected;
  let champion: Container | undefined;
  if (pose) {
    group.addChild(glow(size * 1.5, PALETTE.mist, 0.3)).y = -size * 0.42;
    const team = open.duel || open.result ? null : (side.team ?? camp.selected ?? camp.pick);
    const pair = team !== null && camp.clan[team] === 2;
    if (pair) stand(sprite(ninja(pose, livery), size), wing * size * 0.24, 0.84).tint = 0xb4b9d4;
    champion = stand(sprite(ninja(pose, livery), size), pair ? -wing * size * 0.14 : 0);
  }
  if (hidden) {
    // Whoever may know the pick sees it above the smoke.
    stand(sprite(pose ? LOW_SMOKE : SMOKE, size), 0, pose ? 1.2 : 1).y = pose ? font * 0.2 : 0;
  }

  const y = -size * (pose ? 0.86 : 0.64) - font * 0.7;
  const fitting = { leastSize: 10, maxWidth: 2 * Math.min(middle - reach, size * 0.7) - 4 };
  group.addChild(
    label(captionOf(camp), {
      size: font,
      ...fitting,
      colour: PALETTE.paper,
      outline: PALETTE.ink,
      y,
    }),
  );

  return { group, champion };
}
