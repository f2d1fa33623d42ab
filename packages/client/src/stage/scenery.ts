import { Container } from 'pixi.js';
import { empty } from './art.js';

/** Holds a backdrop, which is too slow to paint for every frame. */
export class Scenery extends Container {
  private painted = '';

  /** Calls `picture` only if what it depends on, or the screen's density, has changed. */
  paint(dependsOn: readonly unknown[], picture: () => Container): void {
    const wanted = JSON.stringify([dependsOn, devicePixelRatio]);
    if (wanted === this.painted) return;
    this.painted = wanted;
    empty(this);
    this.addChild(picture());
  }
}
