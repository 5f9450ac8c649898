import { atan, cos, sin } from "../../lua/math";
import { boxTouchesCircle, dot } from "./boxesAndCircles";
import type { Point } from "./polygons";
import type { Shape } from "./shape";

// Every step rounds to single precision where the real engines' geometry does. That is more than the last digit:
// its formulas break down for some ordinary shapes, and rounding decides for which. A NaN is then a miss.

const { abs, fround: f, max, PI } = Math;
const NEWTON_STEPS = 2;
const SMALLEST_STEP = f(1e-5);

/** Also for an "ellipse" that is round, whose rounding is not that of two circles. */
export function circleTouchesEllipse(circle: Shape, ellipse: Shape): boolean {
  const offset = minus(centerOf(circle), centerOf(ellipse));
  return distanceToEllipse(offset, f(ellipse.a), f(ellipse.b), f(ellipse.rot)) <= f(circle.a);
}

/** Stretches the plane until `p` is a unit circle, which leaves `q` some other ellipse. */
export function ellipsesTouch(p: Shape, q: Shape): boolean {
  if (isRound(p)) return circleTouchesEllipse(p, q);
  if (isRound(q)) return circleTouchesEllipse(q, p);
  const [a, b] = [f(p.a), f(p.b)];
  const [c, s] = direction(f(f(q.rot) - f(p.rot)));
  const [along, across] = [f(1 / square(f(q.a))), f(1 / square(f(q.b)))];
  // The stretched `q` is xx·x² + 2·xy·x·y + yy·y² = 1, and the eigenvalues give its axes.
  const xx = f(dot(along, across, square(c), square(s)) * square(a));
  const yy = f(dot(across, along, square(c), square(s)) * square(b));
  const xy = f(f(f(along - across) * f(s * c)) * f(a * b));
  const trace = f(xx + yy);
  const gap = root(dot(f(xx - yy), 4 * xy, f(xx - yy), xy));
  // This is 0 / 0 for some ellipses with parallel axes.
  const rot = f(atan(f((2 * xy) / f(f(gap + xx) - yy))));
  // For long thin ellipses that cross, the difference cancels to nothing.
  const [short, long] = [root(f(2 / f(trace + gap))), root(f(2 / f(trace - gap)))];
  const [x, y] = turnBack(minus(centerOf(p), centerOf(q)), f(p.rot));
  return distanceToEllipse([f(x / a), f(y / b)], short, long, rot) <= 1;
}

/** Stretches the plane until the ellipse is a circle, which makes the box a parallelogram. */
export function boxTouchesEllipse(box: Shape, ellipse: Shape): boolean {
  if (isRound(ellipse)) return boxTouchesCircle(box, ellipse);
  const origin = centerOf(ellipse);
  const across = leftOf(direction(f(ellipse.rot)));
  const gain = times(across, f(f(f(ellipse.a) / f(ellipse.b)) - 1));
  const stretch = (point: Point): Point => plus(point, times(gain, dot(...across, ...minus(point, origin))));

  const forwards = direction(f(box.rot));
  const front = plus(times(forwards, f(box.a)), centerOf(box));
  const side = times(leftOf(forwards), f(box.b));
  const center = stretch(centerOf(box));
  const [first, second] = [plus(front, side), minus(front, side)].map((at) => minus(stretch(at), center));
  return distanceToParallelogram(minus(origin, center), first, second) <= f(ellipse.a);
}

/** The real engine's estimate, which can be too large near a thin ellipse. */
function distanceToEllipse(offset: Point, a: number, b: number, rot: number): number {
  if (a === b) return max(f(lengthOf(offset) - a), 0);
  const [x, y] = turnBack(offset, rot).map(abs);
  if (f(f(square(x) / square(a)) + f(square(y) / square(b))) <= 1) return 0;
  const [k, ax, by] = [f(square(b) - square(a)), f(a * x), f(b * y)];
  const guess = f(PI / 4 - (k / Math.SQRT2 + ax - by) / f(ax + by));
  let angle = guess > 0 ? Math.min(guess, f(PI / 2)) : 0;
  for (let i = 0; i < NEWTON_STEPS; i++) {
    const [c, s] = direction(angle);
    const slope = f(dot(f(k * s), ax, c, s) - f(by * c));
    const step = f(slope / f(dot(k, ax, f(square(c) - square(s)), c) + f(by * s)));
    if (abs(step) < SMALLEST_STEP) break;
    angle = f(angle - step);
  }
  const [c, s] = direction(angle);
  return lengthOf(minus([f(a * c), f(b * s)], [x, y]));
}

/**
 * For one around the origin, with two neighbouring corners. A point that is beyond no corner and no edge counts
 * as inside, and so does nearly every point if the parallelogram is flat.
 */
function distanceToParallelogram(point: Point, first: Point, second: Point): number {
  const sides = [minus(second, first), minus(times(second, -1), first)];
  // By bits: a corner's first says that it ends the first side, and its second that it ends the second.
  const offsets = [minus(point, first), minus(point, second), plus(point, second), plus(point, first)];
  const isPast = (corner: number, side: number): boolean =>
    dot(...sides[side], ...offsets[corner]) * (corner & (1 << side) ? 1 : -1) > 0;

  for (const corner of [0, 1, 3, 2])
    if (isPast(corner, 0) && isPast(corner, 1)) return lengthOf(offsets[corner]);
  for (const [side, from, to, outwards] of EDGES) {
    if (isPast(from, side) || isPast(to, side)) continue;
    const along = sides[side];
    if (f(cross(along, first) * cross(along, offsets[from])) * outwards > 0)
      return abs(cross(offsets[from], unit(along)));
  }
  return 0;
}

/** Of a parallelogram: the side that each runs along, its corners, and whether the first corner is on it. */
const EDGES = [
  [0, 0, 1, 1],
  [0, 3, 2, -1],
  [1, 0, 2, 1],
  [1, 1, 3, -1],
] as const;

const isRound = ({ a, b }: Shape): boolean => f(a) === f(b);
const centerOf = ({ x, y }: Shape): Point => [f(x), f(y)];
const square = (value: number): number => f(value * value);
const root = (value: number): number => f(Math.sqrt(value));
const direction = (angle: number): Point => [f(cos(angle)), f(sin(angle))];
const leftOf = ([x, y]: Point): Point => [-y, x];
const plus = (p: Point, q: Point): Point => [f(p[0] + q[0]), f(p[1] + q[1])];
const minus = (p: Point, q: Point): Point => [f(p[0] - q[0]), f(p[1] - q[1])];
const times = ([x, y]: Point, factor: number): Point => [f(x * factor), f(y * factor)];
const cross = (p: Point, q: Point): number => dot(p[0], p[1], q[1], -q[0]);
const lengthOf = ([x, y]: Point): number => root(dot(x, y, x, y));
const unit = (vector: Point): Point => times(vector, f(1 / lengthOf(vector)));

function turnBack([x, y]: Point, angle: number): Point {
  const [c, s] = direction(angle);
  return [dot(x, y, c, s), dot(y, x, c, -s)];
}
