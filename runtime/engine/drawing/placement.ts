/** Where a sprite goes. It is a record because V8 would box each number passed as an argument. */
export interface Placement {
  x: number;
  y: number;
  /** In radians. */
  rot: number;
  hscale: number;
  vscale: number;
}

/** The same as a row of numbers, which ends with the painter's memory of the last `rot`. */
export const PLACEMENT = {
  x: 0,
  y: 1,
  rot: 2,
  hscale: 3,
  vscale: 4,
  drawnRot: 5,
  drawnCos: 6,
  drawnSin: 7,
  length: 8,
} as const;

export function createPlacement(): Placement {
  return { x: 0, y: 0, rot: 0, hscale: 1, vscale: 1 };
}

/** Readies a row for its first drawing. */
export function forgetRotation(row: Float64Array, start: number): void {
  row[start + PLACEMENT.drawnRot] = NaN;
}
