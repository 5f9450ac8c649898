import { circlesTouch } from "./boxesAndCircles";
import { type Collider, shapesTouch } from "./intersection";
import { OUTLINES, polygonsTouch, reachesEllipse, seenFrom, surroundsOrigin } from "./polygons";
import type { ShapeName } from "./shape";

/** A hitbox of the flavours before Sub. Without a `shape`, `rect` chooses between a box and an ellipse. */
export interface NamedCollider extends Collider {
  shape: ShapeName | undefined;
}

/** Whether the squares around two hitboxes overlap. Merely touching is a miss, unlike in Sub. */
export function areNear(p: Collider, q: Collider): boolean {
  const reach = p.radius + q.radius;
  return Math.abs(p.x - q.x) < reach && Math.abs(p.y - q.y) < reach;
}

/** The test of ExPlus and LuaSTG-x. */
export function namedShapesCollide(p: NamedCollider, q: NamedCollider): boolean {
  return areNear(p, q) && p.colli && q.colli && circlesTouch(p, p.radius, q, q.radius) && touch(p, q);
}

export function radiusOf(shape: ShapeName, a: number, b: number): number {
  if (shape === "obb" || shape === "triangle") return Math.sqrt(a * a + b * b);
  return shape === "point" ? 0 : shape === "circle" ? a : Math.max(a, b);
}

function touch(p: NamedCollider, q: NamedCollider): boolean {
  if (p.shape === "diamond" || p.shape === "triangle") return polygonTouches(p, p.shape, q);
  if (q.shape === "diamond" || q.shape === "triangle") return polygonTouches(q, q.shape, p);
  if (p.shape === "obb" && q.shape === "point") return polygonTouches(p, p.shape, q);
  if (q.shape === "obb" && p.shape === "point") return polygonTouches(q, q.shape, p);
  return shapesTouch(plainForm(p), plainForm(q));
}

function polygonTouches(p: NamedCollider, shape: keyof typeof OUTLINES, q: NamedCollider): boolean {
  const polygon = seenFrom(q, p, OUTLINES[shape]);
  switch (q.shape) {
    case "point":
      return surroundsOrigin(polygon);
    case "circle":
      return reachesEllipse(polygon, q.radius, q.radius);
    case "ellipse":
    case undefined:
      // The real engine looks no further than an ellipse's centre when it meets a triangle.
      return shape === "triangle" && q.a !== q.b
        ? surroundsOrigin(polygon)
        : reachesEllipse(polygon, q.a, q.b);
    default:
      return polygonsTouch(polygon, seenFrom(q, q, OUTLINES[q.shape]));
  }
}

/** The same hitbox as Sub would hold it, with its size multiplied. */
export function plainForm(
  { x, y, a, b, rot, rect, colli, radius, shape }: NamedCollider,
  scale = 1,
): Collider {
  const isRound = shape === "circle" || shape === "point";
  const [along, across] = isRound ? [radius, radius] : [a, b];
  return { x, y, a: along * scale, b: across * scale, rot, rect, colli, radius: radius * scale };
}
