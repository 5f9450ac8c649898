import { cos, sin } from "../../lua/math";
import type { Shape } from "./shape";

export type Point = readonly [x: number, y: number];
/** Convex, and counter-clockwise. */
type Polygon = readonly Point[];

/** In units of `a` and `b`. */
export const OUTLINES = {
  obb: [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ],
  diamond: [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ],
  triangle: [
    [1, 0],
    [-1, 1],
    [-1, -1],
  ],
} as const satisfies Record<string, Polygon>;

/** An outline placed as `shape` is, in the axes of `viewer`. */
export function seenFrom(viewer: Shape, shape: Shape, outline: Polygon): Polygon {
  const [x, y] = offsetFrom(viewer, shape);
  return outline.map(([along, across]) => {
    const [dx, dy] = turn(along * shape.a, across * shape.b, shape.rot - viewer.rot);
    return [x + dx, y + dy];
  });
}

/** The centre of `shape`, in the axes of `viewer`. */
function offsetFrom(viewer: Shape, shape: Shape): Point {
  return turn(shape.x - viewer.x, shape.y - viewer.y, -viewer.rot);
}

export function polygonsTouch(p: Polygon, q: Polygon): boolean {
  const separates = (own: Polygon, other: Polygon): boolean =>
    edgesOf(own).some((edge) => other.every((point) => sideOf(edge, point) < 0));
  return !separates(p, q) && !separates(q, p);
}

/** Whether the origin is strictly inside. */
export function surroundsOrigin(polygon: Polygon): boolean {
  return edgesOf(polygon).every((edge) => sideOf(edge, [0, 0]) > 0);
}

/** Whether it touches the ellipse with these half axes around the origin. */
export function reachesEllipse(polygon: Polygon, a: number, b: number): boolean {
  if (a !== b && a * b === 0)
    return polygonsTouch(polygon, [
      [a, b],
      [-a, -b],
    ]);
  const stretched: Polygon = a === b ? polygon : polygon.map(([x, y]) => [x, (y * a) / b]);
  return (
    surroundsOrigin(stretched) || edgesOf(stretched).some(([from, to]) => distanceToSegment(from, to) <= a)
  );
}

/** From the origin. */
function distanceToSegment([x1, y1]: Point, [x2, y2]: Point): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const share = Math.max(0, Math.min(1, -(x1 * dx + y1 * dy) / (dx * dx + dy * dy) || 0));
  const x = x1 + share * dx;
  const y = y1 + share * dy;
  return Math.sqrt(x * x + y * y);
}

function edgesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);
}

/** Positive to the left of an edge, which is inside. */
function sideOf([[x1, y1], [x2, y2]]: [Point, Point], [x, y]: Point): number {
  return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
}

function turn(x: number, y: number, angle: number): Point {
  const c = cos(angle);
  const s = sin(angle);
  return [x * c - y * s, x * s + y * c];
}
