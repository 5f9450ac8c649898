import type { Slots } from "../slots";

// Drawing goes by layer, and so jumps about in memory: each callback would begin by waiting for its table.
// Reading a batch of tables first, in a loop that does nothing else, lets the processor wait for them all at once.

/** Small enough to stay in the nearest cache. */
export const BATCH = 48;

/** Keeps the reads from being optimised away. */
const sink = new Int32Array(1);

/** Reads the tables of the batch that begins at `row[start]`. */
export function prefetch({ tables }: Slots, row: Int32Array, start: number): void {
  const end = Math.min(start + BATCH, row.length);
  let found = 0;
  for (let i = start; i < end; i++) if (tables[row[i]]?.getMetatable() !== undefined) found++;
  sink[0] = found;
}
