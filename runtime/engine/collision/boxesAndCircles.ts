import { cos, sin } from "../../lua/math";
import type { Shape } from "./shape";

// These round as the real engine does, to single precision, since exact touching is common with them.
const { abs, fround: f, max } = Math;

export function circlesTouch(p: Shape, pRadius: number, q: Shape, qRadius: number): boolean {
  return isWithin(f(f(p.x) - f(q.x)), f(f(p.y) - f(q.y)), f(f(pRadius) + f(qRadius)));
}

export function boxTouchesCircle(box: Shape, circle: Shape): boolean {
  const c = f(cos(f(box.rot)));
  const s = f(sin(f(box.rot)));
  const dx = f(f(box.x) - f(circle.x));
  const dy = f(f(box.y) - f(circle.y));
  const along = max(0, f(abs(dot(c, s, dx, dy)) - f(box.a)));
  const across = max(0, f(abs(dot(-s, c, dx, dy)) - f(box.b)));
  return isWithin(along, across, f(circle.a));
}

export function boxTouchesBox(p: Shape, q: Shape): boolean {
  return !hasSeparatingAxis(p, q) && !hasSeparatingAxis(q, p);
}

/** Whether one of `p`'s two axes has a gap between the boxes. */
function hasSeparatingAxis(p: Shape, q: Shape): boolean {
  const [pc, ps, qc, qs] = [f(cos(f(p.rot))), f(sin(f(p.rot))), f(cos(f(q.rot))), f(sin(f(q.rot)))];
  const [ax, ay, bx, by] = [f(qc * f(q.a)), f(qs * f(q.a)), f(-qs * f(q.b)), f(qc * f(q.b))];
  const dx = f(f(p.x) - f(q.x));
  const dy = f(f(p.y) - f(q.y));
  const separates = (x: number, y: number, halfSize: number): boolean => {
    const reach = max(abs(dot(x, y, f(ax + bx), f(ay + by))), abs(dot(x, y, f(ax - bx), f(ay - by))));
    return f(reach + f(halfSize)) < abs(dot(x, y, dx, dy));
  };
  return separates(pc, ps, p.a) || separates(-ps, pc, p.b);
}

function isWithin(x: number, y: number, distance: number): boolean {
  return dot(x, y, x, y) <= f(distance * distance);
}

export function dot(x1: number, y1: number, x2: number, y2: number): number {
  return f(f(x1 * x2) + f(y1 * y2));
}
