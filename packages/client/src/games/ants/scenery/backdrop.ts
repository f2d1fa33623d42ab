import type { Twist } from '@tiny-tables/rules/games/ants/party';
import { Container } from 'pixi.js';
import { empty, painting } from '../../../stage/art.js';
import type { View } from './brushes.js';
import { garden, night } from './garden.js';
import { antFarm, throneRoom, wasteland } from './lairs.js';

export type Setting = 'garden' | 'night' | Twist;

const PAINTERS = { garden, night, weevils: throneRoom, neighbours: wasteland, 'ant-farm': antFarm };

/** Painted again only when the setting or its size changes. */
export class Backdrop extends Container {
  private painted = '';

  show(setting: Setting, view: View): void {
    const wanted = [setting, view.width, view.height, view.horizon].join();
    if (wanted === this.painted) return;
    this.painted = wanted;
    empty(this);
    this.addChild(painting(view.width, view.height, (pen) => PAINTERS[setting](pen, view)));
  }
}
