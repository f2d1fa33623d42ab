import { t } from '@tiny-tables/rules/engine/messages';
import { canBeMet } from '@tiny-tables/rules/games/goblins/check';
import { GOBLIN_DIE, type Open, prizeFor, sceneOf } from '@tiny-tables/rules/games/goblins/state';
import { traitLabel } from '@tiny-tables/rules/games/goblins/wording';
import { Container, Graphics } from 'pixi.js';
import { sprite } from '../../../stage/art.js';
import type { Box } from '../../../stage/scene.js';
import { label } from '../../../stage/text.js';
import { block, STAR } from '../figures/tokens.js';
import { PALETTE } from '../figures/palette.js';

/** The longest line needs this much, at the smallest size of letter. */
const LEAST_WIDTH = 156;

function wording(open: Open): [title: string, line: string] {
  if (open.scene === 0) return [t('Keep out'), t('No goblins here')];
  const { trait, difficulty } = sceneOf(open);
  const title = `${traitLabel(trait)} ${difficulty}`;
  if (!canBeMet(difficulty)) return [title, t('Cannot be met')];
  if (difficulty === 1) return [title, t('Any roll will do')];
  return [
    title,
    difficulty === GOBLIN_DIE ? t('Roll a 6') : t('Roll {difficulty} or more', { difficulty }),
  ];
}

/** The board that hangs before the door with the scene's check on it. It swings from the roof. */
export function drawSignboard(open: Open, hall: Box): Container {
  const tall = Math.min(Math.max(hall.height * 0.52, 42), hall.height - 4, hall.width * 0.2, 100);
  const wide = Math.max(tall * 3, LEAST_WIDTH);
  const drop = Math.max(4, (hall.height * 0.85 - tall) / 2);
  const board = new Graphics();
  for (const x of [-wide * 0.36, wide * 0.36]) {
    board
      .moveTo(x, 0)
      .lineTo(x, drop)
      .stroke({ color: '#b08d57', width: tall / 24 });
  }
  ['#6e4220', '#633a1b', '#704523'].forEach((colour, plank) => {
    const askew = (plank % 2 ? 1 : -1) * tall * 0.04;
    board
      .roundRect(-wide / 2 + askew, drop + (plank * tall) / 3, wide, tall / 3, tall / 20)
      .fill(colour)
      .stroke({ color: '#3a200e', width: 1.5 });
  });

  const [title, line] = wording(open);
  const x = open.scene === 0 ? 0 : tall * 0.4;
  const paint = { x, colour: PALETTE.bone, bold: true, maxWidth: wide - 2 * x - 6, leastSize: 10 };
  const sign = new Container({ x: hall.x + hall.width / 2, y: hall.y });
  sign.addChild(
    board,
    label(title, { ...paint, size: tall * 0.38, display: true, y: drop + tall * 0.35 }),
    label(line, { ...paint, size: Math.max(11, tall * 0.19), y: drop + tall * 0.75 }),
  );
  if (open.scene > 0) {
    sign.addChild(
      sprite(block(sceneOf(open).trait), tall * 0.7, (tall - wide) / 2, drop + tall / 2),
    );
    const [prize, star] = [prizeFor(open, sceneOf(open).difficulty), tall * 0.33];
    for (let at = 0; at < prize; at++) {
      sign.addChild(sprite(STAR, star, wide / 2 + star * 0.3, drop + (at + 0.5) * star));
    }
  }
  return sign;
}
