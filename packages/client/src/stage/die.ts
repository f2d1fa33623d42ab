import { must } from '@tiny-tables/rules/engine/refusal';
import { Color, type ColorSource, Container, Graphics, Matrix, type PointData } from 'pixi.js';
import { glow, stencil } from './art.js';
import { clamp, ease, mix, type Motion } from './motion.js';
import { dot, type Sides, SOLIDS, turn, unit, type Vector } from './solids.js';
import { fontFamily } from './fonts.js';

export interface DieOptions {
  readonly sides: Sides;
  /** About how wide it looks. */
  readonly size: number;
  readonly colour: ColorSource;
  /** The numbers' colour: black or white to suit `colour`, unless told. */
  readonly ink?: ColorSource;
  /** Without one it is blank: not thrown yet. */
  readonly face?: number | null;
  readonly x?: number;
  readonly y?: number;
}

export interface Toss {
  /** Where it lands, in its parent. Without it, the die hops on the spot. */
  readonly to?: PointData;
  /** How far a flick carries it out of its way before it comes round to land. */
  readonly swerve?: PointData;
  readonly ms?: number;
  readonly delay?: number;
}

const LIGHT = unit([-0.35, 0.5, 0.8]);

/** How each die leans at rest, to show its shape, and how large a number its facets hold. */
const BUILD: Readonly<Record<Sides, { axis: Vector; lean: number; numeral: number }>> = {
  4: { axis: unit([0.5, -0.87, 0]), lean: 0.66, numeral: 1.3 },
  6: { axis: unit([1, -1, 0]), lean: 0.36, numeral: 1.4 },
  8: { axis: [1, 0, 0], lean: 0, numeral: 1.1 },
  10: { axis: [1, 0, 0], lean: -0.12, numeral: 0.9 },
};

function numeral(value: number, size: number, ink: ColorSource): Container {
  const font = `700 ${value > 9 ? 380 : 460}px ${fontFamily()}`;
  const sprite = stencil(`${value} ${font}`, size, ink, (pen) => {
    pen.font = font;
    pen.textAlign = 'center';
    const box = pen.measureText(String(value));
    const middle = (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2;
    pen.fillText(String(value), 256, 256 + middle);
  });
  return new Container({ children: [sprite] });
}

/** Black at 0, the colour itself at 1, and white at 2. */
function lit(colour: Color, light: number): number[] {
  const channels = [colour.red, colour.green, colour.blue];
  return channels.map((each) => (light < 1 ? each * light : mix(each, 1, light - 1)));
}

/** A solid die, centred on its position, that tumbles and lands on the face it is told to. */
export class Die extends Container {
  private readonly body = new Container();
  private readonly facets = new Graphics();
  private readonly numerals: Container[];
  private readonly colour: Color;
  private shown: number | null;

  constructor(private readonly options: DieOptions) {
    const { sides, size, x = 0, y = 0 } = options;
    super({ x, y });
    this.colour = new Color(options.colour);
    this.shown = options.face ?? null;
    const { red, green, blue } = this.colour;
    const ink = options.ink ?? (0.3 * red + 0.6 * green + 0.1 * blue > 0.55 ? 0x14110f : 0xffffff);
    const height = (size / 2) * BUILD[sides].numeral;
    this.numerals = SOLIDS[sides].map((_, index) => numeral(index + 1, height, ink));
    const shadow = glow(size * 1.7, 0x000000, 0.55);
    shadow.height *= 0.5;
    shadow.y = size * 0.36;
    this.body.addChild(this.facets, ...this.numerals);
    this.addChild(shadow, this.body);
    this.pose();
  }

  get face(): number | null {
    return this.shown;
  }

  set face(face: number | null) {
    this.shown = face;
    this.pose();
  }

  /** Throws it from where it is. It resolves when the die lies still, showing `face`. */
  roll(motion: Motion, face: number, toss: Toss = {}): Promise<void> {
    const from = { x: this.x, y: this.y };
    const { to = from, swerve = { x: 0, y: 0 }, ms = 900, delay } = toss;
    const heading = Math.atan2(to.y - from.y, to.x - from.x) + Math.random() - 0.5;
    const axis = unit([Math.sin(heading), Math.cos(heading), Math.random() - 0.5]);
    const spin = Math.PI * (5 + 2 * Math.random());
    const step = (time: number): void => {
      if (this.destroyed) return;
      const travelled = ease.out(time);
      const bounce = Math.abs(Math.sin(3 * Math.PI * time ** 1.25)) * (1 - time) ** 2;
      this.shown = face;
      const astray = ease.pulse(travelled);
      this.x = mix(from.x, to.x, travelled) + swerve.x * astray;
      this.y = mix(from.y, to.y, travelled) + swerve.y * astray;
      this.body.y = -bounce * this.options.size * 1.2;
      this.body.scale.set(1 + bounce * 0.3);
      this.pose(axis, -spin * (1 - time) ** 2);
    };
    return motion.run(step, { ms, delay, ease: ease.linear });
  }

  /** Draws it turned by `angle` from where it would rest. */
  private pose(axis: Vector = [0, 0, 1], angle = 0): void {
    const { sides, size } = this.options;
    const build = BUILD[sides];
    const front = must(SOLIDS[sides][(this.shown ?? 1) - 1], `face ${this.shown} of a d${sides}`);
    const place = (vector: Vector): Vector => {
      const facing: Vector = [
        dot(vector, front.right),
        dot(vector, front.up),
        dot(vector, front.normal),
      ];
      return turn(turn(facing, build.axis, build.lean), axis, angle);
    };
    const project = (vector: Vector): PointData => {
      const [x, y] = place(vector);
      return { x: (x * size) / 2, y: (-y * size) / 2 };
    };
    const edge = { color: lit(this.colour, 1.45), width: Math.max(1, size / 36) };

    this.facets.clear();
    SOLIDS[sides].forEach((facet, index) => {
      const normal = place(facet.normal);
      const number = must(this.numerals[index], 'a numeral');
      number.visible = normal[2] > 0 && this.shown !== null;
      if (normal[2] <= 0) return;
      this.facets
        .poly(facet.corners.map(project))
        .fill(lit(this.colour, 0.5 + 0.6 * Math.max(0, dot(normal, LIGHT))))
        .stroke({ ...edge, join: 'round' });
      const [right, up, centre] = [place(facet.right), place(facet.up), project(facet.centre)];
      number.setFromMatrix(new Matrix(right[0], -right[1], -up[0], up[1], centre.x, centre.y));
      // At rest only the face that counts can be read.
      number.alpha = facet === front ? 1 : clamp(Math.abs(angle), 0, 1);
    });
  }
}
