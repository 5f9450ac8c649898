// The paths of THlib's moves, which the sketch library shares. `runtime/scripts/core/moves.lua` has them in Lua.

export type Curve = "Bezier" | "CR" | "Basis2";

type Point = [x: number, y: number];

const SAMPLES_PER_POINT = 24;

/** Each takes one axis of the points, and a progress from 0 to 1. */
const CURVES: Record<Curve, (points: number[], progress: number) => number> = {
  Bezier: bezier,
  CR(points, progress) {
    const [i, within] = spanAt(points.length - 1, progress);
    const [from, to] = [points[i], points[i + 1]];
    const [before, after] = [points[i - 1] ?? 2 * from - to, points[i + 2] ?? 2 * to - from];
    return bezier([from, from + (to - before) / 6, to - (after - from) / 6, to], within);
  },
  Basis2(points, progress) {
    const spans = points.length - 2;
    if (spans === 0) return bezier(points, progress);
    const [i, within] = spanAt(spans, progress);
    const from = i === 0 ? points[0] : (points[i] + points[i + 1]) / 2;
    const to = i === spans - 1 ? points[i + 2] : (points[i + 1] + points[i + 2]) / 2;
    return bezier([from, points[i + 1], to], within);
  },
};

/** @param points the start, and at least one more */
export function sampleCurve(curve: Curve, points: readonly Point[]): Point[] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const count = SAMPLES_PER_POINT * (points.length - 1);
  const at = CURVES[curve];
  return Array.from({ length: count + 1 }, (_, i) => [at(xs, i / count), at(ys, i / count)]);
}

function bezier(points: number[], progress: number): number {
  const blend = [...points];
  for (let last = blend.length - 1; last > 0; last--)
    for (let i = 0; i < last; i++) blend[i] += (blend[i + 1] - blend[i]) * progress;
  return blend[0];
}

function spanAt(spans: number, progress: number): [index: number, within: number] {
  const index = Math.min(Math.floor(progress * spans), spans - 1);
  return [index, progress * spans - index];
}
