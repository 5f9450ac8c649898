import fc from "fast-check";
import { expect, test } from "vitest";
import { boundingRadius, collides } from "../../runtime/engine/collision/intersection";
import { between } from "./arbitraries";

const KINDS = ["circle", "ellipse", "box"] as const;
const shapes = (kind: (typeof KINDS)[number]) =>
  fc
    .record({
      x: between(-18, 18),
      y: between(-18, 18),
      a: between(6, 18),
      b: between(6, 18),
      rot: between(-7, 7),
    })
    .map((shape) => ({
      ...shape,
      b: kind === "circle" ? shape.a : shape.b,
      rect: kind === "box",
      colli: true,
      radius: 0,
    }))
    .map((shape) => ({ ...shape, radius: boundingRadius(shape) }));
type Shape = Parameters<typeof collides>[0];

/** How far a shape reaches in a direction. */
function reach({ x, y, a, b, rot, rect }: Shape, angle: number) {
  const [along, across] = [a * Math.cos(angle - rot), b * Math.sin(angle - rot)];
  const extent = rect ? Math.abs(along) + Math.abs(across) : Math.hypot(along, across);
  return x * Math.cos(angle) + y * Math.sin(angle) + extent;
}

/** The widest gap in any direction, which for convex shapes is negative when they overlap. */
function gapBetween(p: Shape, q: Shape) {
  const angles = Array.from({ length: 720 }, (_, i) => (i * Math.PI) / 360);
  const normals = [p.rot, q.rot].flatMap((rot) => [0, 1, 2, 3].map((i) => rot + (i * Math.PI) / 2));
  return Math.max(...[...angles, ...normals].map((angle) => -reach(p, angle) - reach(q, angle + Math.PI)));
}

test.each(KINDS.flatMap((p) => KINDS.map((q) => [p, q] as const)))(
  "%s against %s agrees with brute force",
  (pKind, qKind) => {
    // The engine estimates the distance to an ellipse, unless from a box.
    const isEstimated = [pKind, qKind].includes("ellipse") && ![pKind, qKind].includes("box");
    const outcomes = { true: 0, false: 0 };
    fc.assert(
      fc.property(shapes(pKind), shapes(qKind), (p, q) => {
        const gap = gapBetween(p, q);
        fc.pre(Math.abs(gap) > (isEstimated ? 0.5 : 0.01));
        expect(collides(p, q)).toBe(gap < 0);
        outcomes[`${gap < 0}`]++;
      }),
      { seed: 1, numRuns: 600 },
    );
    expect(Math.min(outcomes.true, outcomes.false)).toBeGreaterThan(100);
  },
);
