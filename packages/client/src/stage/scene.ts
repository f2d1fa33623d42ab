import type { Shape } from '@tiny-tables/rules/engine/index';
import type { Frame } from '../games/contract.js';

export interface SceneFactory<S extends Shape = Shape> {
  create(): { show(frame: Frame<S>): void };
}
