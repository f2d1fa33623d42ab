import { columnName, GRID } from '@tiny-tables/rules/games/ants/map/map';
import { Container, type Text } from 'pixi.js';
import { label } from '../../../stage/text.js';
import { PALETTE } from '../figures/palette.js';
import type { Camera } from './camera.js';

function marks(name: (index: number) => string): Text[] {
  const style = { size: 11, colour: PALETTE.deepShade, outline: PALETTE.cream, bold: true };
  return Array.from({ length: GRID }, (_, index) => label(name(index), style));
}

/** The names of the columns and rows, by which the story speaks of cells. They keep to the edges. */
export class Rulers extends Container {
  private readonly columns = marks(columnName);
  private readonly rows = marks((row) => String(row + 1));

  constructor() {
    super({ eventMode: 'none' });
    this.addChild(...this.columns, ...this.rows);
  }

  align(camera: Camera): void {
    const { window, view } = camera;
    const corner = camera.project({ x: -0.5, y: -0.5 });
    const [left, top] = [Math.max(11, corner.x - 10), Math.max(window.y + 5, corner.y - 8)];
    const every = view.cell < 14 ? 2 : 1;
    this.columns.forEach((mark, x) => {
      mark.position.set(camera.project({ x, y: 0 }).x, top);
      mark.visible =
        x % every === 0 && mark.x > left + 10 && mark.x + mark.width / 2 < window.x + window.width;
    });
    this.rows.forEach((mark, y) => {
      mark.position.set(left, camera.project({ x: 0, y }).y);
      mark.visible = y % every === 0 && mark.y > top + 10 && mark.y < window.y + window.height;
    });
  }
}
