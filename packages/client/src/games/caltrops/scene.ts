import { must } from '@tiny-tables/rules/engine/refusal';
import {
  evolveOpen,
  evolveOwn,
  type OpenEvent,
  type OwnEvent,
} from '@tiny-tables/rules/games/caltrops/events';
import type { Caltrops, Open } from '@tiny-tables/rules/games/caltrops/state';
import { Container } from 'pixi.js';
import { empty } from '../../stage/art.js';
import type { Kit, Scene, Size } from '../../stage/scene.js';
import type { Frame } from '../contract.js';
import { type Actors, celebrate, cutDown, reroll, reveal, tie, toss, vanish } from './action.js';
import { backdrop } from './backdrop.js';
import { campsOf } from './camp.js';
import { drawBanner, drawClan } from './clan.js';
import { drawFighters } from './fighters.js';
import { drawHand } from './hand.js';
import { type Layout, layOut } from './layout.js';
import { drawMoon, drawTitle } from './moon.js';

/** What is on the canvas now. Between the events of one move, it is ahead of the last frame. */
interface Drawn {
  readonly frame: Frame<Caltrops>;
  readonly layout: Layout;
  readonly actors: readonly Actors[];
  readonly moon: Container;
}

function withoutThrows({ sides }: Open): Pick<Open, 'sides'> {
  const cleared = Object.entries(sides).map(
    ([seat, side]) => [seat, side && { ...side, faces: null }] as const,
  );
  return { sides: Object.fromEntries(cleared) };
}

class Rooftop implements Scene<Caltrops> {
  private readonly scenery = new Container();
  private readonly cast = new Container();
  private painted = '';
  private latest: Drawn | undefined;

  constructor(private readonly kit: Kit) {
    kit.root.addChild(this.scenery, this.cast);
  }

  show(frame: Frame<Caltrops>, size: Size): void {
    const { kit, cast } = this;
    const { open } = frame.view;
    const layout = layOut(size);
    this.paint(layout, open.duel !== null);
    empty(cast);
    const camps = campsOf(frame, kit.drafts);
    const moon = cast.addChild(drawMoon(open, camps, layout), drawTitle(open, layout));
    const actors = camps.map((camp) => ({
      camp,
      banner: cast.addChild(drawBanner(camp, layout), drawClan(kit, camp, layout)),
      fighters: drawFighters(kit, camp, layout),
      hand: drawHand(kit, camp, layout),
    }));
    cast.addChild(...actors.map(({ fighters }) => fighters.group));
    cast.addChild(...actors.map(({ hand }) => hand.tray));
    this.latest = { frame, layout, actors, moon };
  }

  async animate(event: OpenEvent | OwnEvent): Promise<void> {
    const { kit } = this;
    const { layout, actors, frame } = this.drawn;
    switch (event.type) {
      case 'picked':
      case 'pick-spent': {
        const own = must(frame.view.own, 'a seat');
        const view = { ...frame.view, own: { ...own, ...evolveOwn(own, event) } };
        this.latest = { ...this.drawn, frame: { ...frame, view } };
        return;
      }
      case 'roleplayed':
        this.advance(event);
        kit.sound('tap');
        return kit.motion.from(this.of(event.seat).banner, { scale: 1.25 });
      case 'readied':
        this.advance(event);
        return event.duel ? undefined : vanish(kit, this.of(event.seat));
      case 'revealed':
        this.advance(event);
        return reveal(kit, layout, this.drawn.actors);
      case 'thrown':
        await toss(kit, layout, this.of(event.seat), event.faces);
        return this.score(event);
      case 'rerolled':
        await reroll(kit, this.of(event.seat), event.die, event.faces);
        return this.score(event);
      case 'tied':
        await tie(kit, layout, actors);
        return this.redraw(withoutThrows(frame.view.open));
      case 'ninja-fell':
        await cutDown(kit, layout, this.of(event.winner), this.of(event.loser));
        this.latest = { ...this.drawn, frame: this.changed(evolveOpen(frame.view.open, event)) };
        return;
      case 'battle-began':
        this.advance(event);
        return kit.motion.from(this.drawn.moon, { alpha: 0 });
      case 'duel-began':
        await kit.motion.to(kit.root, { alpha: 0 }, { ms: 350 });
        this.advance(event);
        kit.sound('gong');
        return kit.motion.to(kit.root, { alpha: 1 }, { ms: 900 });
      case 'won':
        if (!event.conceded)
          await cutDown(kit, layout, this.of(event.winner), this.of(event.loser));
        this.advance(event);
        return celebrate(kit, layout, this.of(event.winner), this.of(event.loser));
      default:
        return;
    }
  }

  private get drawn(): Drawn {
    return must(this.latest, 'a table');
  }

  private of(seat: string): Actors {
    const actors = this.drawn.actors.find(({ camp }) => camp.seat === seat);
    return must(actors, 'a master');
  }

  private paint(layout: Layout, duel: boolean): void {
    const wanted = [layout.width, layout.height, devicePixelRatio, duel].join();
    if (wanted === this.painted) return;
    this.painted = wanted;
    empty(this.scenery);
    this.scenery.addChild(backdrop(layout, duel));
  }

  private changed(change: Partial<Open>): Frame<Caltrops> {
    const { frame } = this.drawn;
    return { ...frame, view: { ...frame.view, open: { ...frame.view.open, ...change } } };
  }

  private redraw(change: Partial<Open>): void {
    this.show(this.changed(change), this.drawn.layout);
  }

  private advance(event: OpenEvent): void {
    this.redraw(evolveOpen(this.drawn.frame.view.open, event));
  }

  private score(event: OpenEvent): Promise<void> {
    this.advance(event);
    return this.kit.motion.from(this.drawn.moon, { scale: 1.08 }, { ms: 350 });
  }
}

export function create(kit: Kit): Scene<Caltrops> {
  return new Rooftop(kit);
}
