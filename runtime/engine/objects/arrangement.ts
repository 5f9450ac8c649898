import type { ObjectType } from "../../lua/scriptEngine";
import { baseOf, CAPACITY, NO_SLOT, NUMBERS_PER_SLOT, type Slots } from "./slots";

// A new object takes the slot of one that has died, so in time a walk by age jumps all over memory, and waits at
// each step. Moving the objects back into that order lets the processor read ahead by itself.

/** By the slot that an object had, the one that it has now; and the reverse. */
const destinations = new Int32Array(CAPACITY);
const origins = new Int32Array(CAPACITY);

/**
 * Gives the live objects the first slots, in order of creation. The caller must renumber whatever else holds a slot,
 * with the function that this returns.
 */
export function arrange(
  slots: Slots,
  oldest: number,
  tableType: ObjectType<number> | undefined,
): (slot: number) => number {
  const { length } = slots.objects;
  forgetMoves(length);
  moveIntoOrder(slots, oldest);
  for (const { next, previous } of [slots.inOrder, slots.inGroup]) {
    renumberLinks(next, length);
    renumberLinks(previous, length);
  }
  tellOwners(slots, tableType);
  return newSlotOf;
}

function newSlotOf(slot: number): number {
  return slot === NO_SLOT ? NO_SLOT : destinations[slot];
}

// Each loop has a function of its own, as V8 drops a compiled loop when it first meets the code after it.

function forgetMoves(length: number): void {
  for (let slot = 0; slot < length; slot++) destinations[slot] = origins[slot] = slot;
}

function moveIntoOrder(slots: Slots, oldest: number): void {
  const { next } = slots.inOrder;
  for (let origin = oldest, to = 0; origin !== NO_SLOT; origin = next[origin], to++) {
    const from = destinations[origin];
    if (from === to) continue;
    swap(slots, from, to);
    destinations[(origins[from] = origins[to])] = from;
    destinations[(origins[to] = origin)] = to;
  }
}

/** All but the links. */
function swap({ numbers, flags, objects, tables, images, firstClasses }: Slots, p: number, q: number): void {
  for (let i = baseOf(p), j = baseOf(q), end = i + NUMBERS_PER_SLOT; i < end; i++, j++) {
    const number = numbers[i];
    numbers[i] = numbers[j];
    numbers[j] = number;
  }
  const bits = flags[p];
  flags[p] = flags[q];
  flags[q] = bits;
  swapItems(objects, p, q);
  swapItems(tables, p, q);
  swapItems(images, p, q);
  swapItems(firstClasses, p, q);
}

function swapItems(items: unknown[], p: number, q: number): void {
  const item = items[p];
  items[p] = items[q];
  items[q] = item;
}

function renumberLinks(links: Int32Array, length: number): void {
  const old = links.slice(0, length);
  for (let slot = 0; slot < length; slot++) links[slot] = newSlotOf(old[origins[slot]]);
}

function tellOwners({ objects, tables }: Slots, tableType: ObjectType<number> | undefined): void {
  for (let slot = 0; slot < objects.length; slot++) {
    if (origins[slot] === slot) continue;
    objects[slot].slot = slot;
    const table = tables[slot];
    if (table !== undefined) tableType?.redirect(table, slot);
  }
}
