import { Container } from 'pixi.js';
import { empty, painting } from '../art.js';
import { ease, mix, type Motion } from '../motion.js';
import type { Drawing, Materials } from './drawing.js';
import type { Placed } from './layout.js';
import type { CounterLine, Thing } from './tabletop.js';

/** Room around a drawing for its shadow and badges. */
const BLEED = 12;

export type Pictures = Omit<Materials, 'valueOf'>;

function countersOf(thing: Thing | undefined): CounterLine[] {
  return thing?.kind === 'index' ? thing.lines.filter((line) => line.kind === 'counter') : [];
}

/** A thing turns over when this changes. */
function sideOf(thing: Thing | undefined): string {
  if (thing?.kind === 'index') return [thing.side, thing.faceDown, !thing.secrecy].join();
  if (thing?.kind === 'playing') return [thing.side, !thing.face, !thing.secrecy].join();
  return String(thing?.side);
}

export function centreOf({ x, y, width, height }: Placed, scale: number): { x: number; y: number } {
  // Its top left is on a whole pixel, or its words would be blurred.
  return {
    x: Math.round(x * scale) + (width * scale) / 2,
    y: Math.round(y * scale) + (height * scale) / 2,
  };
}

/** One thing on the canvas, centred on its position. */
export class Piece extends Container {
  /** It was painted without a picture that had yet to load. */
  isUnfinished = false;
  private readonly body = this.addChild(new Container());
  // These are counted, so that an animation stops when a later one has begun.
  private changes = 0;
  private slides = 0;

  constructor(
    public placed: Placed,
    private readonly zoom: number,
    private readonly pictures: Pictures,
  ) {
    super(centreOf(placed, zoom));
    this.paint();
  }

  paint(drawing: Drawing = this.placed.drawing, valueOf = ({ value }: CounterLine) => value): void {
    const { zoom, pictures } = this;
    const noted = (image: HTMLImageElement | undefined): typeof image => {
      this.isUnfinished ||= image === undefined;
      return image;
    };
    const bleed = Math.round(BLEED * zoom);
    const [width, height] = [drawing.width * zoom, drawing.height * zoom];
    this.isUnfinished = false;
    const sprite = painting(Math.ceil(width) + 2 * bleed, Math.ceil(height) + 2 * bleed, (pen) => {
      pen.translate(bleed, bleed);
      pen.scale(zoom, zoom);
      drawing.paint(pen, {
        portrait: (url) => noted(pictures.portrait(url)),
        picture: (id) => noted(pictures.picture(id)),
        valueOf,
      });
    });
    sprite.position.set(-width / 2 - bleed, -height / 2 - bleed);
    empty(this.body);
    this.body.addChild(sprite);
  }

  /** Goes to its place from wherever it is. */
  slide(motion: Motion): void {
    const [from, to] = [{ x: this.x, y: this.y }, centreOf(this.placed, this.zoom)];
    const slide = ++this.slides;
    if (from.x === to.x && from.y === to.y) return;
    const step = (progress: number): void => {
      if (this.destroyed || slide !== this.slides) return;
      this.position.set(mix(from.x, to.x, progress), mix(from.y, to.y, progress));
    };
    void motion.run(step, { ms: 440 });
  }

  /** Slides to its new place, and turns over or fills its counters if that is how it has changed. */
  become(next: Placed, motion: Motion): void {
    const before = this.placed;
    this.placed = next;
    this.slide(motion);
    if (next.drawing === before.drawing) return;
    const change = ++this.changes;
    const run = (ms: number, step: (progress: number) => void): void => {
      const whileLatest = (progress: number): void => {
        if (!this.destroyed && change === this.changes) step(progress);
      };
      void motion.run(whileLatest, { ms, ease: ease.inOut });
    };
    this.body.scale.set(1);
    if (sideOf(before.thing) !== sideOf(next.thing)) return run(460, this.turning());
    const were = new Map(countersOf(before.thing).map(({ key, value }) => [key, value]));
    const was = ({ key, value }: CounterLine): number => were.get(key) ?? value;
    if (countersOf(next.thing).every((each) => was(each) === each.value)) return this.paint();
    run(220, (progress) =>
      this.paint(next.drawing, (each) => mix(was(each), each.value, progress)),
    );
  }

  /** Arrives face down, and turns over on its way. */
  turnUp(back: Drawing, motion: Motion): void {
    this.paint(back);
    const [step, change] = [this.turning(), ++this.changes];
    void motion.run((progress) => !this.destroyed && change === this.changes && step(progress), {
      ms: 460,
      ease: ease.inOut,
    });
  }

  private turning(): (progress: number) => void {
    let hasTurned = false;
    return (progress) => {
      if (progress >= 0.5 && !hasTurned) this.paint();
      hasTurned = progress >= 0.5;
      this.body.scale.set(Math.abs(Math.cos(Math.PI * progress)), 1 + 0.08 * ease.pulse(progress));
    };
  }
}
