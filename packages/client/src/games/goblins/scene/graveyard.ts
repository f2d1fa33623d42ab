import { t } from '@tiny-tables/rules/engine/messages';
import { goblinOf, type Open } from '@tiny-tables/rules/games/goblins/state';
import { Container } from 'pixi.js';
import { glow, sprite } from '../../../stage/art.js';
import type { Box } from '../../../stage/scene.js';
import { label } from '../../../stage/text.js';
import { tombstone } from '../figures/tokens.js';
import { PALETTE } from '../figures/palette.js';

const TEXT = 13;

/** A stone for each dead goblin; where there is no room for that, the newest stone and a count. */
export function drawGraveyard(open: Open, { x, y, width, height }: Box): Container {
  const yard = new Container({ x, y });
  const stones = open.graves.map(({ seat, goblin }) =>
    tombstone(goblinOf(open, seat, goblin).specialty),
  );
  const newest = stones.at(-1);
  if (y === 0) {
    if (!newest) return yard;
    const count = { size: height * 0.45, colour: PALETTE.bone, bold: true, y: height / 2 };
    yard.addChild(sprite(newest, height * 0.7, width * 0.22, height / 2));
    yard.addChild(label(String(stones.length), { ...count, x: width * 0.68 }));
    return yard;
  }

  const columns = Math.max(3, Math.ceil(Math.sqrt(stones.length * 1.4)));
  const size = Math.min(width / (columns + 0.4), height * 0.5);
  const front = height - TEXT * 1.6;
  const mist = yard.addChild(glow(width * 1.2, '#9fd8c8', 0.22));
  mist.height = size * 1.6;
  mist.position.set(width / 2, front - size * 0.2);
  stones.forEach((stone, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, stones.length - row * columns);
    const across = (place % columns) - (inRow - 1) / 2 + (row % 2) * 0.2;
    const grave = sprite(stone, size, width / 2 + across * size, front - size * (0.5 + row * 0.55));
    grave.angle = ((place * 7) % 13) - 6;
    yard.addChildAt(grave, 1);
  });
  const words = newest ? t('Graveyard: {count}', { count: stones.length }) : t('No graves yet');
  const at = { x: width / 2, y: height - TEXT * 0.8 };
  yard.addChild(label(words, { size: TEXT, colour: PALETTE.dim, outline: PALETTE.ink, ...at }));
  return yard;
}
