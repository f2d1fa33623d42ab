import type { Twist } from '@tiny-tables/rules/games/ants/party';
import { painting } from '../../../stage/art.js';
import { Scenery } from '../../../stage/scenery.js';
import type { View } from './brushes.js';
import { garden, night } from './garden.js';
import { antFarm, throneRoom, wasteland } from './lairs.js';

export type Setting = 'garden' | 'night' | Twist;

const PAINTERS = { garden, night, weevils: throneRoom, neighbours: wasteland, 'ant-farm': antFarm };

export class Backdrop extends Scenery {
  show(setting: Setting, view: View): void {
    const { width, height, horizon } = view;
    this.paint([setting, width, height, horizon], () =>
      painting(width, height, (pen) => PAINTERS[setting](pen, view)),
    );
  }
}
