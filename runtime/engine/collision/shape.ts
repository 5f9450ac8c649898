import type { HITBOX_SHAPES } from "../../catalog/properties";

export type ShapeName = (typeof HITBOX_SHAPES)[number];

/** A centre, half sizes along and across, and a rotation in radians. A circle's radius is `a`. */
export interface Shape {
  x: number;
  y: number;
  a: number;
  b: number;
  rot: number;
}
