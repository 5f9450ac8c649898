import type { Traits } from "../../catalog/flavours";

/** What is kept of a volume that a script sets. What is heard is always between 0 and 1. */
export function volumeReader({ keepsAnyVolume }: Traits): (value: number) => number {
  return keepsAnyVolume ? Math.fround : toVolume;
}

export function toVolume(value: number): number {
  return clamp(value, 0);
}

export function toPan(value: number): number {
  return clamp(value, -1);
}

/** To a float between `min` and 1. A NaN, which Web Audio would refuse, becomes 0. */
function clamp(value: number, min: number): number {
  return Math.min(Math.max(Math.fround(value), min), 1) || 0;
}
