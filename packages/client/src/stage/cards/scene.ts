import { Container, Graphics } from 'pixi.js';
import { discard } from '../art.js';
import type { Frame } from '../contract.js';
import type { Pose, Timing } from '../motion.js';
import type { Scene, SceneContext, Size } from '../scene.js';
import { Scenery } from '../scenery.js';
import type { Drawing } from './drawing.js';
import { felt, rail } from './felt.js';
import { Images } from './images.js';
import type { Layout, Placed } from './layout.js';
import { centreOf, Piece, type Pictures } from './piece.js';
import { CARD, paintBack } from './playing-card.js';
import { scrolled, shown } from './shown.js';

/** Pieces this near to the view are kept painted, so that a scroll finds them ready. */
const NEAR = 160;

function backOf(back: number, { width, height }: Size = CARD): Drawing {
  return { width, height, paint: (pen) => paintBack(pen, { width, height }, back) };
}

function cardsIn(placed: Placed | undefined): number {
  const thing = placed?.thing;
  if (thing?.kind === 'seat') return thing.hand;
  return thing?.kind === 'pile' ? thing.count : 0;
}

/** Paints what is in view of the page's `CardTable`, and animates the difference between layouts. */
class CardScene implements Scene {
  private readonly cloth = new Scenery();
  private readonly edge = new Scenery();
  private readonly mats = new Graphics();
  private readonly things = new Container({ sortableChildren: true });
  private readonly pieces = new Map<string, Piece>();
  private readonly images = new Images(() => this.finishPainting());
  private readonly pictures: Pictures = {
    portrait: (url) => this.images.get(url, () => Promise.resolve(url)),
    picture: (id) => this.images.get(id, async () => shown.peek()?.pictureUrl?.(id)),
  };
  private layout: Layout | undefined;
  private height = 0;

  constructor(private readonly context: SceneContext) {
    context.backdrop.addChild(this.cloth);
    context.root.addChild(this.edge, this.mats, this.things);
    const stopScrolling = scrolled.subscribe(() => {
      this.cull();
      context.redraw();
    });
    context.closed.addEventListener('abort', stopScrolling);
  }

  show(_: Frame, size: Size): void {
    const [before, layout] = [this.layout, shown.value?.layout];
    this.height = size.height;
    this.cloth.paint([size], () => felt(size));
    if (!layout) return;
    const { scale } = layout;
    const edge = { width: size.width, height: Math.round(layout.rail * scale) };
    this.edge.paint([edge], () => rail(edge));
    this.mats.clear().scale.set(scale);
    for (const { x, y, width, height } of layout.mats) {
      this.mats.roundRect(x - 6, y - 5, width + 12, height + 12, 10).fill('#1c123880');
    }
    this.layout = layout;
    const isResized = before?.width !== layout.width || before.scale !== scale;
    if (isResized) for (const key of this.pieces.keys()) this.remove(key);
    else if (before !== layout) this.change(before, layout);
    this.cull();
  }

  private isNear({ y, height }: Placed, scale: number): boolean {
    const top = scrolled.peek();
    return (y + height) * scale > top - NEAR && y * scale < top + this.height + NEAR;
  }

  private add(placed: Placed, scale: number): Piece {
    const piece = this.things.addChild(new Piece(placed, scale, this.pictures));
    this.pieces.set(placed.key, piece);
    return piece;
  }

  private remove(key: string): void {
    const piece = this.pieces.get(key);
    this.pieces.delete(key);
    if (piece) discard(piece);
  }

  private cull(): void {
    const { layout, pieces } = this;
    this.context.root.y = -Math.round(scrolled.peek());
    if (!layout) return;
    [...layout.placed.values()].forEach((placed, order) => {
      if (!this.isNear(placed, layout.scale)) return this.remove(placed.key);
      (pieces.get(placed.key) ?? this.add(placed, layout.scale)).zIndex = order;
    });
  }

  private change(before: Layout, layout: Layout): void {
    const { motion } = this.context;
    for (const [key, piece] of this.pieces) {
      const next = layout.placed.get(key);
      piece.y += shown.peek()?.drift ?? 0;
      if (next) piece.become(next, motion);
      else {
        this.pieces.delete(key);
        void this.leave(piece, { alpha: 0, scale: 0.85 }, { ms: 220 });
      }
    }
    const arrivals = [...layout.placed.values()].filter(
      (placed) => !before.placed.has(placed.key) && this.isNear(placed, layout.scale),
    );
    for (const placed of arrivals) this.arrive(placed, layout);
    if (arrivals.length > 0) this.context.sound('card');
    this.deal(before, layout);
  }

  private arrive(placed: Placed, { placed: all, scale }: Layout): void {
    const { motion } = this.context;
    const { thing } = placed;
    const piece = this.add(placed, scale);
    const source = all.get(thing?.from ?? '');
    if (source) piece.position.copyFrom(centreOf(source, scale));
    piece.slide(motion);
    if (source && thing?.kind === 'playing' && thing.face)
      piece.turnUp(backOf(thing.back, placed), motion);
    else void motion.from(piece, { alpha: 0, scale: 1.2 }, { ms: 280 });
  }

  /** Cards that go into a hand are not on the table, but are seen to fly there. */
  private deal(before: Layout, { placed, scale }: Layout): void {
    const { motion } = this.context;
    const gain = (each: Placed): number => cardsIn(each) - cardsIn(before.placed.get(each.key));
    const all = [...placed.values()];
    const source = all.find((each) => gain(each) < 0);
    if (!source || motion.instant) return;
    const drawing = backOf(source.thing?.kind === 'pile' ? source.thing.back : 0);
    const takers = all.filter((each) => each.thing?.kind === 'seat' && gain(each) > 0);
    takers.forEach((seat, order) => {
      const card = new Piece({ ...source, drawing }, scale, this.pictures);
      this.things.addChild(card).zIndex = all.length;
      const end = { ...centreOf(seat, scale), scale: 0.2, rotation: 1 };
      void this.leave(card, end, { ms: 420, delay: order * 70 });
    });
  }

  private async leave(piece: Piece, end: Pose, timing: Timing): Promise<void> {
    await this.context.motion.to(piece, end, timing);
    discard(piece);
    this.context.redraw();
  }

  private finishPainting(): void {
    if (this.context.closed.aborted) return;
    for (const piece of this.pieces.values()) if (piece.isUnfinished) piece.paint();
    this.context.redraw();
  }
}

export function create(context: SceneContext): Scene {
  return new CardScene(context);
}
