import fc from "fast-check";
import { expect, test } from "vitest";
import { HITBOX_SHAPES } from "../../../../runtime/catalog/properties";
import { namedShapesCollide, radiusOf } from "../../../../runtime/engine/collision/namedShapes";
import type { ShapeName } from "../../../../runtime/engine/collision/shape";
import { between } from "../arbitraries";

// The judge knows each shape only by an inequality, and looks for a common point by brute force.

/** A shape is where this is at most 1, in units of a and b. It grows in proportion along any ray. */
const GAUGES = {
  circle: Math.hypot,
  ellipse: Math.hypot,
  obb: (x: number, y: number) => Math.max(Math.abs(x), Math.abs(y)),
  diamond: (x: number, y: number) => Math.abs(x) + Math.abs(y),
  triangle: (x: number, y: number) => Math.max(-x, x + 2 * y, x - 2 * y),
};
const RAYS = 400;
/** Closer calls than this are left to rounding, and to the engine's estimate of the distance to an ellipse. */
const MARGIN = 0.04;

const collider = (shape: ShapeName) =>
  fc
    .record({ x: between(-9, 9), y: between(-9, 9), a: between(3, 9), b: between(3, 9), rot: between(-4, 4) })
    .map((box) => ({
      ...box,
      shape,
      rect: shape === "obb",
      colli: true,
      radius: radiusOf(shape, box.a, box.b),
    }));
type Collider = ReturnType<typeof collider> extends fc.Arbitrary<infer T> ? T : never;

function gauge({ x, y, a, b, rot, shape }: Collider, px: number, py: number) {
  if (shape === "point") return Infinity;
  const along = (px - x) * Math.cos(rot) + (py - y) * Math.sin(rot);
  const across = (py - y) * Math.cos(rot) - (px - x) * Math.sin(rot);
  return GAUGES[shape](along / a, across / (shape === "circle" ? a : b));
}

/** The least gauge of `q` at the centre of `p` and round its outline. */
function deepest(p: Collider, q: Collider) {
  let least = gauge(q, p.x, p.y);
  for (let ray = 0; ray < RAYS; ray++) {
    const [dx, dy] = [Math.cos((2 * Math.PI * ray) / RAYS), Math.sin((2 * Math.PI * ray) / RAYS)];
    const reach = 1 / gauge(p, p.x + dx, p.y + dy);
    least = Math.min(least, gauge(q, p.x + dx * reach, p.y + dy * reach));
  }
  return least;
}

const PAIRS = HITBOX_SHAPES.flatMap((first, i) =>
  HITBOX_SHAPES.slice(i).map((second) => [first, second] as const),
);

// The two pairs left out are the engine's quirks, which cases/extended.lua pins.
test.each(PAIRS.filter((pair) => !["ellipse,triangle", "point,point"].includes(String(pair))))(
  "%s and %s",
  (first, second) => {
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(collider(first), collider(second), (p, q) => {
        const depth = Math.min(deepest(p, q), deepest(q, p));
        fc.pre(Math.abs(depth - 1) > MARGIN);
        outcomes.add(depth < 1);
        expect([namedShapesCollide(p, q), namedShapesCollide(q, p)]).toEqual([depth < 1, depth < 1]);
      }),
      { seed: 7, numRuns: 60 },
    );
    expect(outcomes.size).toBe(2);
  },
);
