/** Acts out what happens on the map. */
import { t } from '@tiny-tables/rules/engine/messages';
import type { Attack, OpenEvent } from '@tiny-tables/rules/games/ants/events';
import type { Cell, Point } from '@tiny-tables/rules/games/ants/map/map';
import { D10 } from '@tiny-tables/rules/games/ants/party';
import type { Open, Thing } from '@tiny-tables/rules/games/ants/state';
import { nameOf, thingsIn } from '@tiny-tables/rules/games/ants/wording';
import { type ColorSource, Graphics } from 'pixi.js';
import { discard, empty, sprite } from '../../../stage/art.js';
import { Die } from '../../../stage/die.js';
import { announce, burst } from '../../../stage/effects.js';
import { clamp, ease } from '../../../stage/motion.js';
import type { SceneContext } from '../../../stage/scene.js';
import { THINGS } from '../figures/art.js';
import { PALETTE } from '../figures/palette.js';
import { knownSoFar, ROAD } from './chart.js';
import { walkingTime } from './column.js';
import type { Garden } from './garden.js';
import { type Layout, storesAt } from './gauges.js';

/** The party's die, where it lies between throws. */
export function partyDie({ card, window }: Layout, face: number | null): Die {
  const size = card * 1.3;
  const [x, y] = [window.x + window.width - size * 0.7, window.y + window.height - size * 0.75];
  return new Die({ sides: D10, size, colour: PALETTE.honey, face, x, y });
}

/** One event, with the game as it stood before it and after it. */
export class Moment {
  constructor(
    private readonly context: SceneContext,
    private readonly garden: Garden,
    private readonly was: Open,
    private readonly now: Open,
  ) {}

  async act(event: OpenEvent): Promise<void> {
    const { garden, was, now } = this;
    switch (event.type) {
      case 'sense-rolled':
      case 'search-rolled':
        return this.throwDie(event.roll);
      case 'sensed':
        garden.drawGauges(now);
        return void this.ripple();
      case 'discovered':
      case 'learned':
        return this.chartPath(event.path);
      case 'studied':
        return this.study(event.path, event.roll);
      case 'regrown':
        garden.draw(now);
        return this.say(t('The garden regrows'));
      case 'moved':
        return this.walk(event.route);
      case 'marched':
        return this.walk(ROAD.slice(was.road ?? 0, event.road + 1));
      case 'no-encounter':
        return this.remark(t('All quiet'));
      case 'site-reached':
        garden.draw(now);
        await this.context.motion.from(garden.site, { scale: 0 }, { ms: 250, ease: ease.back });
        return event.state === 'out-of-reach' ? this.context.motion.wait(700) : undefined;
      case 'searched':
        // In the story pace the die was thrown before any points were added.
        if (!was.quest) await this.throwDie(event.roll);
        return event.found ? undefined : this.remark(t('Nothing here'));
      case 'attacked':
        return this.batter(event);
      case 'collected':
        return this.collect(event.things);
      case 'healed':
        garden.drawGauges(now);
        return this.say(t('{name}: {hp} HP', { name: nameOf(event.member, now), hp: event.hp }));
      case 'came-home':
        return this.comeHome(event.food);
      case 'bank-changed':
      case 'member-changed':
      case 'queen-changed':
      case 'adjusted':
        return garden.drawGauges(now);
      case 'packed':
        return this.settle(0);
      default:
        return undefined;
    }
  }

  private get party(): Point {
    return this.garden.camera.locate(this.garden.chart(this.now).party);
  }

  private async settle(ms: number): Promise<void> {
    await this.garden.camera.follow(this.garden.chart(this.now), ms);
    this.garden.draw(this.now);
  }

  private say(text: string, ms = 650): Promise<void> {
    const { width, window, bar } = this.garden.layout;
    const x = clamp(this.party.x, 110, width - 110);
    const y = clamp(this.party.y + bar * 1.6, window.y + bar, window.y + window.height - bar / 2);
    const paint = { colour: PALETTE.cream, outline: PALETTE.ink, bold: true };
    return announce(this.context, text, { size: bar * 0.8, ...paint, x, y, ms });
  }

  /** Words that fade while the game goes on. */
  private remark(text: string): void {
    void this.say(text);
  }

  private async throwDie(face: number): Promise<void> {
    const { controls, layout } = this.garden;
    const thrown = controls.getChildByLabel('die');
    const die = partyDie(layout, null);
    const to = { x: die.x, y: die.y };
    if (thrown) {
      die.position.copyFrom(thrown);
      discard(thrown);
    }
    die.label = 'die';
    this.context.sound('dice');
    await controls.addChild(die).roll(this.context.motion, face, { to, ms: 380 });
  }

  /** A small die that is rolled at a point of the canvas, and stays until the move is over. */
  private async rollAt(at: Point, face: number, colour: ColorSource): Promise<Die> {
    const size = this.garden.layout.card * 0.85;
    const die = this.context.effects.addChild(new Die({ sides: D10, size, colour, ...at }));
    await die.roll(this.context.motion, face, { ms: 150 });
    await this.context.motion.wait(80);
    return die;
  }

  private async ripple(): Promise<void> {
    const reach = (this.now.settings.senseRange + 0.5) * this.garden.camera.view.cell;
    const rings = [0, 110, 220].map((delay) => {
      const ring = new Graphics().circle(0, 0, reach).stroke({ color: '#d99a14', width: 5 });
      ring.position.copyFrom(this.party);
      ring.scale.set(0);
      const spread = { scale: 1, alpha: 0 };
      return this.context.motion.to(this.context.effects.addChild(ring), spread, {
        ms: 450,
        delay,
        ease: ease.linear,
      });
    });
    this.context.sound('swish');
    await Promise.all(rings);
  }

  private async chartPath(number: number): Promise<void> {
    await this.settle(120);
    const tag = this.garden.tags.get(number);
    if (!tag?.visible) return;
    this.context.sound('tap');
    void burst(this.context, tag.getGlobalPosition(), { colour: PALETTE.honey, reach: 44 });
    await this.context.motion.from(tag, { scale: 0 }, { ms: 140, ease: ease.back });
  }

  private async study(number: number, roll: number): Promise<void> {
    const at = this.garden.tags.get(number)?.getGlobalPosition() ?? this.party;
    discard(await this.rollAt({ x: at.x, y: at.y - 30 }, roll, PALETTE.cream));
  }

  private async walk(route: readonly Cell[]): Promise<void> {
    const { garden, was, now } = this;
    const setOut = {
      ...was,
      phase: 'move',
      place: now.place && { ...now.place, arrived: false },
    } as const;
    const onStep = (steps: number): void =>
      garden.drawMap({
        ...setOut,
        paths: knownSoFar(was.paths, now.paths, route.slice(0, steps + 1)),
      });
    await Promise.all([
      garden.column?.walk(this.context.motion, route, onStep),
      garden.camera.follow(garden.chart(now), walkingTime(route)),
    ]);
    garden.draw(now);
  }

  private async batter({ attacker, throws, damage }: Attack): Promise<void> {
    const { context, garden } = this;
    const { x, y } = garden.site.getGlobalPosition();
    const apart = garden.layout.card * 1.4;
    for (const [bite, exo] of throws) {
      empty(context.effects);
      await Promise.all([
        this.rollAt({ x: x - apart, y }, bite, PALETTE.honey),
        this.rollAt({ x: x + apart, y }, exo, PALETTE.darkSoil),
      ]);
    }
    const name = nameOf(attacker, this.now);
    if (damage === 0) return this.remark(t('{name}: miss', { name }));
    garden.draw(this.now);
    context.sound('hit');
    this.remark(`${name}: −${damage}`);
    void burst(context, { x, y }, { colour: PALETTE.darkSoil, reach: apart });
    await context.motion.shake(garden.site, 8, 160);
  }

  /** Things fly across the canvas, one after another. */
  private async toss(things: readonly Thing[], from: Point, to: Point): Promise<void> {
    const flights = things.map(async (thing, index) => {
      const piece = this.context.effects.addChild(sprite(THINGS[thing], 30, from.x, from.y));
      const timing = { ms: 380, delay: index * 50, ease: ease.inOut };
      await this.context.motion.to(piece, { x: to.x, y: to.y }, timing);
      discard(piece);
    });
    await Promise.all(flights);
  }

  private async collect(things: readonly Thing[]): Promise<void> {
    const { width, height, card } = this.garden.layout;
    this.garden.draw(this.now);
    this.context.sound('chime');
    await Promise.all([
      this.say(t('Found {things}', { things: thingsIn(things) }), 400),
      this.toss(things, this.garden.site.getGlobalPosition(), {
        x: width / 2,
        y: height - card / 2,
      }),
    ]);
  }

  private async comeHome(food: number): Promise<void> {
    const { context, garden, was, now } = this;
    if (garden.column) await context.motion.to(garden.column, { alpha: 0 }, { ms: 120 });
    await this.settle(250);
    if (food === 0) return this.remark(t('party^Home'));
    garden.drawGauges({ ...now, stores: was.stores, party: was.party });
    const pieces = Array.from({ length: food }, (): Thing => 'food');
    await this.toss(pieces, this.party, storesAt(garden.layout));
    garden.drawGauges(now);
    context.sound('chime');
    await this.say(t('{food} food for the stores', { food }), 250);
  }
}
