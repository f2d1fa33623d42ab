export type Vector = readonly [x: number, y: number, z: number];
export type Sides = 4 | 6 | 8 | 10;

/** `right`, `up` and `normal` are the axes of the number written on it. */
export interface Facet {
  readonly corners: readonly Vector[];
  readonly centre: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly normal: Vector;
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function times([x, y, z]: Vector, by: number): Vector {
  return [x * by, y * by, z * by];
}

function sum(...vectors: readonly Vector[]): Vector {
  return vectors.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
}

export function unit(vector: Vector): Vector {
  return times(vector, 1 / Math.hypot(...vector));
}

/** Turns `vector` about a unit `axis`, by Rodrigues' formula. */
export function turn(vector: Vector, axis: Vector, angle: number): Vector {
  const along = times(axis, dot(axis, vector) * (1 - Math.cos(angle)));
  return sum(times(vector, Math.cos(angle)), times(cross(axis, vector), Math.sin(angle)), along);
}

/** The number stands with its head towards `top`. */
function facet(corners: readonly [Vector, Vector, Vector, ...Vector[]], top = corners[0]): Facet {
  const [a, b, c] = corners;
  const centre = times(sum(...corners), 1 / corners.length);
  const square = unit(cross(sum(b, times(a, -1)), sum(c, times(a, -1))));
  const normal = times(square, Math.sign(dot(square, centre)));
  const up = unit(sum(top, times(centre, -1)));
  return { corners, centre, normal, up, right: cross(up, normal) };
}

/** A point on a level ring, `turns` of the way round. */
function ring(turns: number, radius: number, y: number): Vector {
  return [radius * Math.cos(2 * Math.PI * turns), y, radius * Math.sin(2 * Math.PI * turns)];
}

function around(amount: number, make: (turns: number) => Facet[]): Facet[] {
  return Array.from({ length: amount }, (_, index) => make(index / amount)).flat();
}

function tetrahedron(): Facet[] {
  const foot = (turns: number): Vector => ring(turns, (1.3 * Math.sqrt(8)) / 3, -1.3 / 3);
  const walls = around(3, (at) => [facet([[0, 1.3, 0], foot(at), foot(at + 1 / 3)])]);
  return [...walls, facet([foot(0), foot(1 / 3), foot(2 / 3)])];
}

function cube(): Facet[] {
  const half = 0.74;
  const corner = (turns: number, y: number): Vector => ring(turns, half * Math.SQRT2, y * half);
  const square = (a: Vector, b: Vector, c: Vector, d: Vector): Facet =>
    facet([a, b, c, d], times(sum(a, b), 0.5));
  const walls = around(4, (at) => [
    square(corner(at, 1), corner(at + 0.25, 1), corner(at + 0.25, -1), corner(at, -1)),
  ]);
  const lid = (y: number): Facet =>
    square(corner(0, y), corner(0.25, y), corner(0.5, y), corner(0.75, y));
  return [lid(1), ...walls, lid(-1)];
}

function octahedron(): Facet[] {
  const waist = (turns: number): Vector => ring(turns, 1.25, 0);
  return around(4, (at) =>
    [1.25, -1.25].map((y) => facet([[0, y, 0], waist(at), waist(at + 0.25)])),
  );
}

function trapezohedron(): Facet[] {
  const tip = 1.1;
  // The one zigzag at which each kite is flat.
  const zigzag = tip * Math.tan(Math.PI / 10) ** 2;
  const kite = (at: number, side: number): Facet =>
    facet([
      [0, side * tip, 0],
      ring(at - 0.1, 1.05, side * zigzag),
      ring(at, 1.05, -side * zigzag),
      ring(at + 0.1, 1.05, side * zigzag),
    ]);
  return around(5, (at) => [kite(at, 1), kite(at + 0.1, -1)]);
}

/** Each die's facets in the order of their numbers, at a size that looks about two units across. */
export const SOLIDS: Readonly<Record<Sides, readonly Facet[]>> = {
  4: tetrahedron(),
  6: cube(),
  8: octahedron(),
  10: trapezohedron(),
};
