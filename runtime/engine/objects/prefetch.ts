import { baseOf, NO_SLOT, type Slots } from "./slots";

// In a large game each callback would begin by waiting for memory. Reading a batch of objects first, in a
// loop that does nothing else, lets the processor wait for them all at once.

/** Small enough to stay in the nearest cache. */
export const BATCH = 48;
/** The flat arrays of fewer objects are in the cache anyway. Their tables, scattered over the heap, are not. */
const MANY_OBJECTS = 6000;
const NUMBERS_PER_CACHE_LINE = 8;

const batch = new Int32Array(BATCH);
/** Keeps the reads from being optimised away. */
const sink = new Float64Array(1);

/** The batch of a linked list that begins with `slot`. It is good until the next call. */
export function batchFrom(next: Int32Array, slot: number): Int32Array {
  for (let i = 0; i < BATCH; i++) {
    batch[i] = slot;
    if (next[slot] !== NO_SLOT) slot = next[slot];
  }
  return batch;
}

/** Reads the tables of the batch that begins at `row[start]`, and their numbers from `first` to `last`. */
export function prefetch(
  { firstClasses, flags, images, numbers, tables }: Slots,
  row: Int32Array,
  start: number,
  first: number,
  last: number,
): void {
  const end = Math.min(start + BATCH, row.length);
  let sum = 0;
  let found = 0;
  for (let i = tables.length < MANY_OBJECTS ? end : start; i < end; i++) {
    const slot = row[i];
    const base = baseOf(slot);
    if (flags[slot] !== 0 && firstClasses[slot] !== undefined && images[slot] !== undefined) found++;
    sum += numbers[base + first] + numbers[base + first + NUMBERS_PER_CACHE_LINE] + numbers[base + last];
  }
  for (let i = start; i < end; i++) if (tables[row[i]]?.getMetatable() !== undefined) found++;
  sink[0] = sum + found;
}
