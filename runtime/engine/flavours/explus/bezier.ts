// `SampleBezier`. Games move objects along the result, so it rounds to single precision wherever the engine does.

import { HostError } from "../../../lua/errors";
import { atan2 } from "../../../lua/math";
import { RADIANS_PER_DEGREE } from "../../angles";

const { fround } = Math;
/** The longest step of a curve's parameter. */
const MAX_STEP = 0.2;
const MAX_STEPS = 1 << 20;

export type Point = readonly [x: number, y: number];
type Curve = readonly [Point, Point, Point, Point];

/**
 * Points about `spacing` apart on a smooth line through the nodes, each with its direction in degrees.
 * @param tension how far a curve's control points lie from its ends, as a part of the distance between those
 */
export function sampleBezier(
  nodes: readonly Point[],
  spacing: number,
  tension: number,
): Record<"x" | "y" | "rot", number>[] {
  const samples = [];
  /** The distance to the next sample. */
  let remaining = 0;
  let steps = 0;
  for (const curve of curvesThrough(nodes, tension)) {
    for (let t = 0, isAtEnd = false; !isAtEnd;) {
      if (++steps > MAX_STEPS)
        throw new HostError("too many points for 'SampleBezier'; is the length above 0?");
      const velocity = velocityAt(curve, t);
      const speed = lengthOf(velocity);
      const wanted = fround(speed ? remaining / speed : MAX_STEP);
      let step = wanted > MAX_STEP ? fround(MAX_STEP) : wanted;
      isAtEnd = fround(step + t) > 1;
      if (isAtEnd) step = fround(1 - t);
      const isDue = remaining <= 0;
      const fallsShort = isDue || isAtEnd || wanted > MAX_STEP;
      if (isDue) {
        const [x, y] = pointAt(curve, t);
        samples.push({ x, y, rot: fround(fround(atan2(velocity[1], velocity[0])) / RADIANS_PER_DEGREE) });
        [remaining, isAtEnd] = [spacing, false];
      }
      remaining = fallsShort ? Math.max(fround(remaining - fround(speed * step)), 0) : 0;
      t = fround(t + step);
    }
  }
  return samples;
}

function curvesThrough(nodes: readonly Point[], tension: number): Curve[] {
  const chords = nodes.slice(1).map((node, i) => plus(node, times(nodes[i], -1)));
  const tangent = (i: number): Point => {
    const sum = plus(chords[i - 1] ?? chords[i], chords[i] ?? chords[i - 1]);
    const length = lengthOf(sum) || Infinity;
    return times([fround(sum[0] / length), fround(sum[1] / length)], tension);
  };
  return chords.map((chord, i) => [
    nodes[i],
    plus(times(tangent(i), lengthOf(chord)), nodes[i]),
    plus(times(tangent(i + 1), -lengthOf(chord)), nodes[i + 1]),
    nodes[i + 1],
  ]);
}

function pointAt(curve: Curve, t: number): Point {
  const s = fround(1 - t);
  const weights = [product(s, s, s), product(3, s, s, t), product(3, s, t, t), product(t, t, t)];
  return plus(...curve.map((point, i) => times(point, weights[i])));
}

function velocityAt([a, b, c, d]: Curve, t: number): Point {
  const quadratic = times(plus(d, times(a, -1), times(b, 3), times(c, -3)), 3);
  const linear = times(plus(a, times(b, -2), c), 6);
  return plus(times(times(quadratic, t), t), times(linear, t), times(plus(b, times(a, -1)), 3));
}

function plus(...points: Point[]): Point {
  return points.reduce((sum, point) => [fround(sum[0] + point[0]), fround(sum[1] + point[1])]);
}

function times([x, y]: Point, factor: number): Point {
  return [fround(x * factor), fround(y * factor)];
}

function product(...factors: number[]): number {
  return factors.reduce((result, factor) => fround(result * factor));
}

function lengthOf([x, y]: Point): number {
  return fround(Math.sqrt(fround(fround(x * x) + fround(y * y))));
}
