import type { Point } from '@tiny-tables/rules/games/ants/map/map';
import { knownRoute } from '@tiny-tables/rules/games/ants/paths';
import type { Destination, Open, Own } from '@tiny-tables/rules/games/ants/state';
import { Container, Graphics } from 'pixi.js';
import { empty } from '../../../stage/art.js';
import { clamp } from '../../../stage/motion.js';
import type { SceneContext, Size } from '../../../stage/scene.js';
import { Camera } from './camera.js';
import { type Chart, chartOf } from './chart.js';
import { Column } from './column.js';
import { drawFoliage } from './foliage.js';
import { drawGauges, type Layout, layoutOf } from './gauges.js';
import { drawColony, drawEnemy, drawSite } from './landmarks.js';
import { drawLawn } from './lawn.js';
import { Rulers } from './rulers.js';
import { drawNotes, drawTag } from './tags.js';
import { drawPlan, drawRange, drawRim, drawRoute, drawTrail } from './trails.js';
import { centreOf, chartedExtent } from './view.js';

const BLANK_PAPER = '#f4f1d4';

/** The overworld's picture, in layers. Those of the map are drawn `unit` pixels to the cell. */
export class Garden {
  readonly camera: Camera;
  layout: Layout = layoutOf({ width: 0, height: 0 });
  /** The GM's layer, while it is on show. */
  screen: Own | undefined;
  column: Column | undefined;
  site = new Container();
  readonly tags = new Map<number, Container>();
  readonly controls = new Container();

  private unit = 1;
  private readonly paper = new Container();
  private readonly ground = new Container({ eventMode: 'none' });
  private readonly foliage = new Container({ eventMode: 'none' });
  private readonly trails = new Container();
  private readonly party = new Container();
  private readonly labels = new Container({ label: 'map labels' });
  private readonly rulers = new Rulers();
  private readonly gauges = new Container();

  constructor(private readonly context: SceneContext) {
    this.camera = new Camera(context, () => this.align());
    const { paper, ground, foliage, trails, party, labels, rulers, gauges, controls } = this;
    context.root.addChild(paper, ground, foliage, trails, rulers, party, labels, gauges, controls);
  }

  chart(open: Open, choice?: Destination): Chart {
    return chartOf(open, this.screen?.map, choice);
  }

  resize(size: Size): void {
    if (size.width === this.layout.width && size.height === this.layout.height) return;
    this.layout = layoutOf(size);
    [this.paper, this.foliage].forEach(empty);
    this.foliage.addChild(drawFoliage(size));
    const sheet = new Graphics().rect(0, 0, size.width, size.height).fill(BLANK_PAPER);
    this.context.gestures.tap(this.paper.addChild(sheet), 'map', (at: Point) => {
      if (this.camera.steered.value) this.camera.centreOn(at);
    });
    sheet.cursor = 'grab';
  }

  /** Draws everything afresh, at the camera's present scale. */
  draw(open: Open, choice?: Destination): void {
    this.unit = this.camera.view.cell;
    empty(this.party);
    this.column = this.party.addChild(new Column(open.party, this.chart(open), this.unit));
    this.drawMap(open, choice);
    this.drawGauges(open);
    this.align();
  }

  drawGauges(open: Open): void {
    empty(this.gauges);
    this.gauges.addChild(drawGauges(open, this.screen, this.layout));
  }

  /** Leaves the party alone, so that the map can grow while it walks. */
  drawMap(open: Open, choice?: Destination): void {
    const { unit, ground, trails, labels } = this;
    const chart = this.chart(open);
    const chosen = choice ?? open.place?.destination;
    [ground, trails, labels].forEach(empty);
    this.tags.clear();
    this.rulers.visible = !chart.enemy;

    ground.addChild(drawLawn(chart, unit));
    if (open.phase === 'sense' || open.phase === 'bank') {
      const range = ground.addChild(drawRange(open.settings.senseRange, unit));
      range.position.copyFrom(centreOf(chart.party, unit));
    }
    for (const plan of chart.plans) {
      trails.addChild(drawPlan(plan, unit));
      for (const note of drawNotes(plan, unit, chart.party)) labels.addChild(note);
    }
    const goal = chart.paths.find(({ number }) => number === chosen);
    if (goal) trails.addChild(drawRim(goal.cells, unit));
    const { min, max } = chartedExtent(chart, 'x');
    for (const path of chart.paths.toReversed()) {
      trails.addChild(drawTrail(path, unit));
      if (chart.enemy) continue;
      const tag = labels.addChild(drawTag(path, unit, path === goal));
      // A long name at the side of the map would run out of the frame.
      tag.x = clamp(tag.x, min * unit + tag.width / 2, max * unit - tag.width / 2);
      // The party and what it has found need the room.
      tag.visible = !(open.place?.arrived && path === goal);
      if (path.cells.at(-1) === chart.party) {
        // What has been dropped lies above the party, so the tag then goes below.
        tag.y += clamp(unit * 1.1, 27, 62) * (open.ground.length > 0 ? 1.5 : -1);
      }
      this.tags.set(path.number, tag);
    }
    const route = choice && knownRoute(open, choice);
    if (route) trails.addChild(drawRoute(route, unit)).eventMode = 'none';
    trails.addChild(drawColony(chart, unit), ...drawEnemy(chart, unit));
    this.site = labels.addChild(drawSite(open, chart, unit));
    this.clearGauges();
  }

  private align(): void {
    const origin = this.camera.project({ x: 0, y: 0 });
    for (const layer of [this.ground, this.trails, this.party, this.labels]) {
      layer.position.set(Math.round(origin.x), Math.round(origin.y));
      layer.scale.set(this.camera.view.cell / this.unit);
    }
    this.rulers.align(this.camera);
    this.clearGauges();
  }

  /** A tag whose cell is in sight moves just enough to come out from under the gauges. */
  private clearGauges(): void {
    const { y: top, height } = this.layout.window;
    for (const tag of this.tags.values()) {
      tag.pivot.y = 0;
      const { minY, maxY } = tag.getBounds();
      const shift = Math.max(0, top - minY) - Math.max(0, maxY - top - height);
      if (Math.abs(shift) < maxY - minY + this.camera.view.cell)
        tag.pivot.y = -shift / this.labels.scale.y;
    }
  }
}
