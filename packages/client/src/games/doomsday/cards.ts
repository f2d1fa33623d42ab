import { must } from '@tiny-tables/rules/engine/refusal';
import type { Card } from '@tiny-tables/rules/games/doomsday/cards';
import { Container, Rectangle } from 'pixi.js';
import { discard, empty, painting } from '../../stage/art.js';
import { FIGURE_BOX, paintFigure } from '../../stage/figure.js';
import { TARGET } from '../../stage/gestures.js';
import { ease, type Motion } from '../../stage/motion.js';
import { BACK, CARD, face } from './faces.js';
import { type Spot, TALL } from './layout.js';

/** A card as it should lie. The same key in the next arrangement is the same piece of pasteboard. */
export interface Laid extends Spot {
  readonly key: string;
  /** `null` shows the back. */
  readonly card: Card | null;
  /** Where it comes from if it was not on the table before. It starts face down. */
  readonly from?: Spot;
  readonly faded?: boolean;
  /** A rim of light in this colour. */
  readonly halo?: string;
}

/** Below this width, a card is printed with a large index and nothing else. */
const SMALL = 46;
const FADED = 0xb4a4ac;

function print({ card, width, halo }: Laid): Container {
  const margin = Math.ceil(width * 0.2);
  const height = width * TALL;
  const scale = width / CARD.width;
  const picture = painting(width + 2 * margin, height + 2 * margin, (pen) => {
    const rim = halo ? Math.max(1.5, width * 0.03) : 0;
    pen.save();
    pen.fillStyle = pen.shadowColor = halo ?? '#000000b0';
    pen.shadowBlur = margin * (halo ? 0.9 : 0.5) * pen.getTransform().a;
    pen.roundRect(margin - rim, margin - rim, width + 2 * rim, height + 2 * rim, scale * 10 + rim);
    pen.fill();
    pen.restore();
    for (const mark of card ? face(card, width < SMALL ? 'fanned' : 'full') : BACK) {
      pen.save();
      pen.translate(margin + mark.x * scale, margin + mark.y * scale);
      paintFigure(pen, [mark], FIGURE_BOX * mark.scale * scale);
      pen.restore();
    }
  });
  picture.anchor.set(0.5);
  return picture;
}

class CardView extends Container {
  /** Turns over inside the view, so that a card can flip while it flies. */
  readonly leaf = this.addChild(new Container());
  readonly pins = this.addChild(new Container());
  card: Card | null = null;
  printedWidth = 0;
  private printed = '';

  reprint(laid: Laid): void {
    const { card, width, halo, faded } = laid;
    this.leaf.tint = faded ? FADED : 0xffffff;
    const wanted = [card, width, halo, devicePixelRatio].join();
    if (wanted === this.printed) return;
    if (width !== this.printedWidth) empty(this.pins);
    this.printed = wanted;
    this.card = card;
    this.printedWidth = width;
    const reach = Math.max(width, TARGET);
    this.hitArea = new Rectangle(-reach / 2, (-reach * TALL) / 2, reach, reach * TALL);
    empty(this.leaf);
    this.leaf.addChild(print(laid));
  }

  put({ x, y, rotation = 0, width }: Spot): void {
    this.position.set(x, y);
    this.rotation = rotation;
    this.scale.set(width / this.printedWidth);
  }
}

/** Every card on the table. Told how they should lie, it puts them there or moves them there. */
export class Cards {
  readonly layer = new Container({ sortableChildren: true });
  private readonly views = new Map<string, CardView>();

  constructor(private readonly motion: Motion) {}

  view(key: string): Container | undefined {
    return this.views.get(key);
  }

  /** Fixes a tag to a card, which carries it until the next `put`, or until it changes size. */
  pin(key: string, tag: Container): void {
    must(this.views.get(key), 'a card').pins.addChild(tag);
  }

  put(arrangement: readonly Laid[]): void {
    this.keepOnly(arrangement);
    arrangement.forEach((laid, index) => {
      const view = this.views.get(laid.key) ?? this.add(laid.key);
      view.reprint(laid);
      view.put(laid);
      empty(view.pins);
      view.leaf.scale.set(1);
      view.zIndex = index;
      view.alpha = 1;
    });
  }

  /** New cards arrive one after another, `stagger` milliseconds apart. */
  async move(arrangement: readonly Laid[], ms: number, stagger = 0): Promise<void> {
    this.keepOnly(arrangement);
    let arrivals = 0;
    const flights = arrangement.map(async (laid, index) => {
      const known = this.views.get(laid.key);
      const view = known ?? this.add(laid.key);
      const delay = known || !laid.from ? 0 : stagger * arrivals++;
      const width = view.printedWidth * view.scale.x;
      const card = known ? view.card : laid.from ? null : laid.card;
      view.reprint({ ...laid, card });
      view.put(
        known ? { x: view.x, y: view.y, rotation: view.rotation, width } : (laid.from ?? laid),
      );
      view.zIndex = index;
      if (!known && !laid.from) view.alpha = 0;

      const { x, y, rotation = 0 } = laid;
      const pose = { x, y, rotation, scale: 1, alpha: 1 };
      const flight = this.motion.to(view, pose, { ms, delay, ease: ease.inOut });
      if (card !== laid.card) await this.flip(view, laid, ms, delay);
      await flight;
    });
    await Promise.all(flights);
  }

  private async flip(view: CardView, laid: Laid, ms: number, delay: number): Promise<void> {
    await this.motion.to(view.leaf, { scaleX: 0 }, { ms: ms / 2, delay, ease: ease.in });
    if (!view.destroyed) view.reprint(laid);
    await this.motion.to(view.leaf, { scaleX: 1 }, { ms: ms / 2 });
  }

  private add(key: string): CardView {
    const view = this.layer.addChild(new CardView());
    this.views.set(key, view);
    return view;
  }

  private keepOnly(arrangement: readonly Laid[]): void {
    const keys = new Set(arrangement.map(({ key }) => key));
    for (const [key, view] of this.views) {
      if (keys.has(key)) continue;
      this.views.delete(key);
      discard(view);
    }
  }
}
