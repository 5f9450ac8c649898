import { pow } from "../../lua/math";
import { boundingRadius, type Collider, type HitTest } from "../collision/intersection";
import { type BentLaser, PLAIN_ENVELOPE } from "./bentLaser";

const { fround } = Math;

export type Target = Omit<Collider, "colli" | "radius">;

const circle: Collider = { x: 0, y: 0, a: 0, b: 0, rot: 0, rect: false, colli: true, radius: 0 };
const other: Collider = { ...circle };

/**
 * Tests a circle at each active node, and nothing between them. A `width` stands in for the nodes' own
 * widths and the envelope.
 */
export function laserTouches(laser: BentLaser, test: HitTest, target: Target, width?: number): boolean {
  const { nodes } = laser;
  if (nodes.length < 2) return false;
  other.x = fround(target.x);
  other.y = fround(target.y);
  other.a = fround(target.a);
  other.b = fround(target.b);
  other.rot = fround(target.rot);
  other.rect = target.rect;
  other.radius = boundingRadius(other);
  for (let i = 0; i < nodes.length; i++) {
    if (!nodes[i].isActive) continue;
    circle.x = nodes[i].x;
    circle.y = nodes[i].y;
    circle.a = circle.b = circle.radius = width === undefined ? hitRadius(laser, i) : fround(width / 2);
    if (test(circle, other)) return true;
  }
  return false;
}

/** A negative base to a fractional power is NaN, which counts as 0: then the older half has no size. */
export function hitRadius({ nodes, envelope }: BentLaser, index: number): number {
  const { height, base, rate, power, doublesFirst } = envelope;
  if (envelope === PLAIN_ENVELOPE) return nodes[index].halfWidth;
  const fromMiddle = fround(fround(index / (nodes.length - 1)) - 0.5);
  const [inner, outer] = doublesFirst ? [2, 1] : [1, 2];
  const curve = power === 0 ? 1 : fround(pow(inner * fromMiddle, power));
  const factor = fround(height + fround(base * fround(1 - fround(outer * rate * curve))));
  return factor > 0 ? fround(nodes[index].halfWidth * factor) : 0;
}
