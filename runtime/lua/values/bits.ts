// Numbers as the `bit` library sees them.

/** Adding this rounds a double to an integer, which then fills the low bits. */
const ROUNDER = 0x18000000000000;
/** Below this, the sum has the exponent of `ROUNDER`, and subtracting that again gives the integer. */
const ROUNDABLE = 0x8000000000000;
const view = new DataView(new ArrayBuffer(8));

export function toBits(x: number): number {
  return Math.abs(x) < ROUNDABLE ? (x + ROUNDER - ROUNDER) | 0 : lowBits(x + ROUNDER);
}

export function rotateLeft(x: number, count: number): number {
  return (x << count) | (x >>> -count);
}

export function swapBytes(x: number): number {
  view.setInt32(0, x);
  return view.getInt32(0, true);
}

function lowBits(x: number): number {
  view.setFloat64(0, x);
  return view.getInt32(4);
}
