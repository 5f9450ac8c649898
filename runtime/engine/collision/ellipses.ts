import { atan2, cos, sin } from "../../lua/math";
import { distanceToSegment, offsetFrom, OUTLINES, type Point, turn } from "./polygons";
import type { Shape } from "./shape";

const { abs, max, min, PI, sqrt } = Math;
const NEWTON_STEPS = 2;
const SMALLEST_STEP = 1e-5;

export function circleTouchesEllipse(circle: Shape, ellipse: Shape): boolean {
  return distanceToEllipse(offsetFrom(ellipse, circle), ellipse.a, ellipse.b) <= circle.a;
}

/** Stretches the plane until `p` is a unit circle, which leaves `q` some other ellipse. */
export function ellipsesTouch(p: Shape, q: Shape): boolean {
  const c = cos(q.rot - p.rot);
  const s = sin(q.rot - p.rot);
  const along = 1 / (q.a * q.a);
  const across = 1 / (q.b * q.b);
  // The stretched `q` is xx·x² + 2·xy·x·y + yy·y² = 1, and the eigenvalues give its axes.
  const xx = (along * c * c + across * s * s) * p.a * p.a;
  const yy = (along * s * s + across * c * c) * p.b * p.b;
  const xy = (along - across) * s * c * p.a * p.b;
  const gap = sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
  const [x, y] = offsetFrom(p, q);
  const offset = turn(x / p.a, y / p.b, -atan2(2 * xy, xx - yy) / 2);
  return distanceToEllipse(offset, sqrt(2 / (xx + yy + gap)), sqrt(2 / (xx + yy - gap))) <= 1;
}

/** Stretches the plane until the ellipse is a circle, which makes the box a parallelogram. */
export function boxTouchesEllipse(box: Shape, ellipse: Shape): boolean {
  const [insideX, insideY] = offsetFrom(box, ellipse);
  if (abs(insideX) <= box.a && abs(insideY) <= box.b) return true;
  const [centerX, centerY] = offsetFrom(ellipse, box);
  const corners = OUTLINES.obb.map(([along, across]): Point => {
    const [x, y] = turn(along * box.a, across * box.b, box.rot - ellipse.rot);
    return [centerX + x, ((centerY + y) * ellipse.a) / ellipse.b];
  });
  // A flat ellipse gives NaN, which the real engine also counts as a hit.
  return !corners.every((corner, i) => distanceToSegment(corner, corners[(i + 1) % 4]) > ellipse.a);
}

/** The real engine's estimate, which can be too large near a thin ellipse. */
function distanceToEllipse(point: Point, a: number, b: number): number {
  const x = abs(point[0]);
  const y = abs(point[1]);
  if ((x * x) / (a * a) + (y * y) / (b * b) <= 1) return 0;
  const k = b * b - a * a;
  const ax = a * x;
  const by = b * y;
  let angle = max(0, min(PI / 4 - (k / Math.SQRT2 + ax - by) / (ax + by), PI / 2));
  for (let i = 0; i < NEWTON_STEPS; i++) {
    const c = cos(angle);
    const s = sin(angle);
    const step = (k * s * c + ax * s - by * c) / (k * (c * c - s * s) + ax * c + by * s);
    if (abs(step) < SMALLEST_STEP) break;
    angle -= step;
  }
  return length(a * cos(angle) - x, b * sin(angle) - y);
}

function length(x: number, y: number): number {
  return sqrt(x * x + y * y);
}
