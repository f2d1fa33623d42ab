// Where boxes of known sizes go. Nothing here measures or draws.
import type { Box, Size } from '../scene.js';

export const GAP = 10;

export interface Packed extends Size {
  /** In the order in which they were given. */
  readonly boxes: readonly Box[];
}

function around(boxes: readonly Box[]): Packed {
  const width = boxes.reduce((most, box) => Math.max(most, box.x + box.width), 0);
  const height = boxes.reduce((most, box) => Math.max(most, box.y + box.height), 0);
  return { width, height, boxes };
}

/** Boxes of one width, each at the foot of the shortest column. */
export function inColumns(sizes: readonly Size[], columns: number): Packed {
  const feet = Array.from({ length: columns }, () => 0);
  return around(
    sizes.map(({ width, height }) => {
      const y = Math.min(...feet);
      const column = feet.indexOf(y);
      feet[column] = y + height + GAP;
      return { x: column * (width + GAP), y, width, height };
    }),
  );
}

/** Centred rows. A box that can be `fanned` is covered but for that much by the next, if room is short. */
export function inRows(
  sizes: readonly (Size & { readonly fanned?: number })[],
  room: number,
  gap = GAP,
): Packed {
  const isCrowded = sizes.reduce((sum, { width }) => sum + width + gap, -gap) > room;
  const rows: Box[][] = [];
  let [x, y, foot] = [0, 0, -gap];
  sizes.forEach(({ width, height, fanned }, index) => {
    if (index === 0 || x + width > room) {
      rows.push([]);
      [x, y] = [0, foot + gap];
    }
    rows.at(-1)?.push({ x, y, width, height });
    x += (isCrowded && sizes[index + 1]?.fanned && fanned) || width + gap;
    foot = Math.max(foot, y + height);
  });
  const { width } = around(rows.flat());
  return around(
    rows.flatMap((row) => {
      const indent = (width - around(row).width) / 2;
      return row.map((box) => ({ ...box, x: box.x + indent }));
    }),
  );
}
