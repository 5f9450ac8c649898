import fc from "fast-check";
import { expect, test } from "vitest";
import { boundingRadius, collides } from "../../../runtime/engine/collision/intersection";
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

function seededPairs(make: (whole: (min: number, max: number) => number) => number[]) {
  let state = 1;
  const whole = (min: number, max: number) =>
    min + Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * (max - min + 1));
  return Array.from({ length: 360 }, () => [make(whole), make(whole)]);
}

/** Each is x, y, a, b, degrees and whether it is a box. */
const FAMILIES = {
  "whole sizes at steps of 45 degrees": seededPairs((n) => [
    n(-6, 6),
    n(-6, 6),
    n(1, 10),
    n(1, 10),
    n(-8, 8) * 45,
    0,
  ]),
  "long and thin": seededPairs((n) => [n(-20, 20), n(-20, 20), n(50, 300), n(1, 3), n(0, 359), 0]),
  "sides of zero": seededPairs((n) => [
    n(-8, 8),
    n(-8, 8),
    n(0, 2) * n(0, 8),
    n(0, 2) * n(0, 8),
    n(-8, 8) * 15,
    n(0, 1),
  ]),
};

/** A bit for each pair, from XMath d63939b, the geometry of the real engines, compiled with GCC. */
const XMATH_HITS = {
  "whole sizes at steps of 45 degrees": "199V3/9//d/X2l/cn/fa1/wb+b58pv6/+r/LTpzfZ/3nf/8X3n+RWrn816dO",
  "long and thin": "+/W7/7nev999+Xf/v//r1v++cz3c1/K+3x/TuPHOC/fq33t72uv9ur6rb+dP",
  "sides of zero": "gLlerSCEJnCx0ohaUDBzU6B5Hbw4SgwYQQRYhCQItgCA10Bn5rqS6UFG4CZj",
};

function toShape([x, y, a, b, degrees, rect = 0]: number[]) {
  const shape = { x, y, a, b, rot: degrees * (Math.PI / 180), rect: rect === 1, colli: true, radius: 0 };
  return { ...shape, radius: boundingRadius(shape) };
}

test.each(Object.keys(FAMILIES) as (keyof typeof FAMILIES)[])("%s: as in the real engines", (family) => {
  const bytes = Buffer.from(XMATH_HITS[family], "base64");
  const wrong = FAMILIES[family].filter(
    ([p, q], i) => collides(toShape(p), toShape(q)) !== Boolean(bytes[i >> 3] & (128 >> (i & 7))),
  );
  expect(wrong).toEqual([]);
});

test.each([
  ["parallel ellipses, the tall one first", [0, 0, 4, 8, 0], [1, 0, 8, 4, 0], false],
  ["parallel ellipses, the wide one first", [1, 0, 8, 4, 0], [0, 0, 4, 8, 0], true],
  ["thin ellipses that cross", [1, -10, 98, 2, 102], [8, 0, 237, 2, 1], false],
  ["a box of no size, clear of an ellipse", [0, 0, 15, 2, 0], [0, 10, 0, 0, 0, 1], true],
])("the real engines' answer for %s", (_, p, q, isHit) => {
  expect(collides(toShape(p), toShape(q))).toBe(isHit);
});
