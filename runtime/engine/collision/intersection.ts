import { boxTouchesBox, boxTouchesCircle, circlesTouch } from "./boxesAndCircles";
import { boxTouchesEllipse, circleTouchesEllipse, ellipsesTouch } from "./ellipses";
import type { Shape } from "./shape";

export interface Collider extends Shape {
  rect: boolean;
  colli: boolean;
  /** Of the circle around the shape. */
  radius: number;
}

/** Whether two hitboxes overlap or touch. */
export function collides(p: Collider, q: Collider): boolean {
  const isFar =
    p.x + p.radius < q.x - q.radius ||
    p.x - p.radius > q.x + q.radius ||
    p.y + p.radius < q.y - q.radius ||
    p.y - p.radius > q.y + q.radius;
  return !isFar && p.colli && q.colli && circlesTouch(p, p.radius, q, q.radius) && shapesTouch(p, q);
}

export function boundingRadius({ a, b, rect }: Collider): number {
  return rect ? Math.sqrt(a * a + b * b) : Math.max(a, b);
}

/** For shapes whose bounding circles touch. */
export function shapesTouch(p: Collider, q: Collider): boolean {
  if (p.rect && q.rect) return boxTouchesBox(p, q);
  if (q.rect) return shapesTouch(q, p);
  if (p.rect) return isCircle(q) ? boxTouchesCircle(p, q) : boxTouchesEllipse(p, q);
  if (isCircle(p)) return isCircle(q) || circleTouchesEllipse(p, q);
  return isCircle(q) ? circleTouchesEllipse(q, p) : ellipsesTouch(p, q);
}

function isCircle({ a, b }: Shape): boolean {
  return Math.fround(a) === Math.fround(b);
}
