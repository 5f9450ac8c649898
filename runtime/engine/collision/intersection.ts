import type { Traits } from "../../catalog/flavours";
import { boxTouchesBox, circlesTouch } from "./boxesAndCircles";
import { boxTouchesEllipse, circleTouchesEllipse, ellipsesTouch } from "./ellipses";
import type { Shape } from "./shape";

const { fround: f } = Math;

export interface Collider extends Shape {
  rect: boolean;
  colli: boolean;
  /** Of the circle around the shape. */
  radius: number;
}

export type HitTest = (p: Collider, q: Collider) => boolean;

export function hitTestFor({ hasSinglePrecision, missesAxialTouch }: Traits): HitTest {
  return hasSinglePrecision ? collidesInSinglePrecision : missesAxialTouch ? collidesStrictly : collides;
}

/** Whether two hitboxes overlap or touch. */
export function collides(p: Collider, q: Collider): boolean {
  const isFar =
    p.x + p.radius < q.x - q.radius ||
    p.x - p.radius > q.x + q.radius ||
    p.y + p.radius < q.y - q.radius ||
    p.y - p.radius > q.y + q.radius;
  return !isFar && canTouch(p, q) && shapesTouch(p, q);
}

/** As earlier releases of Sub test: touching along an axis is a miss, and a circle is just a round ellipse. */
function collidesStrictly(p: Collider, q: Collider): boolean {
  const isFar =
    p.x + p.radius <= q.x - q.radius ||
    p.x - p.radius >= q.x + q.radius ||
    p.y + p.radius <= q.y - q.radius ||
    p.y - p.radius >= q.y + q.radius;
  return !isFar && canTouch(p, q) && boxesOrEllipsesTouch(p, q);
}

/** The same, for an engine that keeps positions in single precision. */
function collidesInSinglePrecision(p: Collider, q: Collider): boolean {
  const isFar =
    f(p.x + p.radius) <= f(q.x - q.radius) ||
    f(p.x - p.radius) >= f(q.x + q.radius) ||
    f(p.y + p.radius) <= f(q.y - q.radius) ||
    f(p.y - p.radius) >= f(q.y + q.radius);
  return !isFar && canTouch(p, q) && boxesOrEllipsesTouch(p, q);
}

export function boundingRadius({ a, b, rect }: Collider): number {
  return rect ? Math.sqrt(a * a + b * b) : Math.max(a, b);
}

/** For shapes whose bounding circles touch. */
export function shapesTouch(p: Collider, q: Collider): boolean {
  if (p.rect || q.rect || q.a !== q.b) return boxesOrEllipsesTouch(p, q);
  return p.a === p.b || circleTouchesEllipse(q, p);
}

function canTouch(p: Collider, q: Collider): boolean {
  return p.colli && q.colli && circlesTouch(p, p.radius, q, q.radius);
}

function boxesOrEllipsesTouch(p: Collider, q: Collider): boolean {
  if (p.rect) return q.rect ? boxTouchesBox(p, q) : boxTouchesEllipse(p, q);
  return q.rect ? boxTouchesEllipse(q, p) : ellipsesTouch(p, q);
}
