import type { Traits } from "../../catalog/flavours";

/**
 * Something that sounds in a frame. A frame lists all of them, so a host can start its audio at any
 * frame without having heard the ones before.
 */
export interface Voice {
  /** The id of a sound asset, which has one voice at most. */
  sound: number;
  /** Changes when the voice jumps, as when it is played again. */
  take: number;
  /** Seconds into the sound, as the frame appears. */
  position: number;
  /** Multiplies both pace and pitch. */
  speed: number;
  /** The gain of each ear. A mono sound goes to both. */
  left: number;
  right: number;
  /** In seconds. */
  loop?: Loop;
}

export interface Loop {
  start: number;
  end: number;
}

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
