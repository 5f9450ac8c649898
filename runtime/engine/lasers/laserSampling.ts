import { ArgumentError } from "../../lua/errors";
import { atan2 } from "../../lua/math";
import { DEGREES_PER_RADIAN } from "../angles";
import { type BentLaser, distanceBetween } from "./bentLaser";

const { fround } = Math;

/** The real engine would go on until memory ran out. */
const MAX_SAMPLES = 100_000;

export interface Sample {
  x: number;
  y: number;
  /** Degrees, towards the newest node. */
  rot: number;
}

/** Points from the newest node backwards, `step` apart in distance or in nodes. */
export function sampleLaser({ nodes }: BentLaser, step: number, unit: "distance" | "nodes"): Sample[] {
  const samples: Sample[] = [];
  let along = 0;
  for (let i = nodes.length - 1; i > 0; i--) {
    const from = nodes[i];
    const dx = fround(nodes[i - 1].x - from.x);
    const dy = fround(nodes[i - 1].y - from.y);
    const span = unit === "nodes" ? 1 : distanceBetween(from, nodes[i - 1]);
    const [unitX, unitY] = span > 0 ? [fround(dx / span), fround(dy / span)] : [0, 0];
    const rot = fround(fround(fround(atan2(unitY, unitX)) * fround(DEGREES_PER_RADIAN)) + 180);
    for (; along <= span; along = fround(along + fround(step))) {
      if (samples.length === MAX_SAMPLES) throw new ArgumentError(2, "the step is too small");
      samples.push({
        x: fround(fround(unitX * along) + from.x),
        y: fround(fround(unitY * along) + from.y),
        rot,
      });
    }
    along = fround(along - span);
  }
  return samples;
}
