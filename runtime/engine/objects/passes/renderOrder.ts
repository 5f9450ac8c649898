import { baseOf, CAPACITY, IS_LIVE, IS_UNSORTED, LAYER, SERIAL, type Slots } from "../slots";

/** The objects by layer, then by age. Each frame sorts only those that changed, and merges them in. */
export class RenderOrder {
  /** The slots whose objects are new or have moved since `settle`, in the order that happened. */
  readonly unsorted: number[] = [];
  private readonly room = new Int32Array(CAPACITY);
  private sorted = this.room.subarray(0, 0);
  private hasGaps = false;

  constructor(private readonly slots: Slots) {}

  /** Notes a new object, or a new layer or serial. */
  place(slot: number): void {
    const { flags } = this.slots;
    if (flags[slot] & IS_UNSORTED) return;
    flags[slot] |= IS_UNSORTED;
    this.unsorted.push(slot);
  }

  noteFreed(): void {
    this.hasGaps = true;
  }

  /** The slots of the live objects in order, until the next call. */
  settle(): Int32Array {
    const { room, unsorted } = this;
    const { flags } = this.slots;
    if (unsorted.length === 0 && !this.hasGaps) return this.sorted;
    const stayed = this.closeGaps();
    const arrivals = unsorted.filter((slot) => flags[slot] & IS_LIVE).sort((p, q) => this.compare(p, q));
    // From the back, so that each stretch between two arrivals moves once.
    for (let i = arrivals.length - 1, end = stayed; i >= 0; i--) {
      const start = this.placeFor(arrivals[i], end);
      if (start < end) room.copyWithin(start + i + 1, start, end);
      room[start + i] = arrivals[i];
      end = start;
    }

    for (const slot of unsorted) flags[slot] &= ~IS_UNSORTED;
    unsorted.length = 0;
    this.hasGaps = false;
    return (this.sorted = room.subarray(0, stayed + arrivals.length));
  }

  /** Follows a change of slots. */
  renumber(newSlotOf: (slot: number) => number): void {
    for (const row of [this.sorted, this.unsorted])
      for (let i = 0; i < row.length; i++) row[i] = newSlotOf(row[i]);
  }

  compare(slot: number, other: number): number {
    const { numbers } = this.slots;
    const p = baseOf(slot);
    const q = baseOf(other);
    if (numbers[p + LAYER] < numbers[q + LAYER]) return -1;
    return numbers[p + LAYER] > numbers[q + LAYER] ? 1 : numbers[p + SERIAL] - numbers[q + SERIAL];
  }

  /** Gives how many slots have kept their place. */
  private closeGaps(): number {
    const { room } = this;
    const { flags } = this.slots;
    const { length } = this.sorted;
    let count = 0;
    for (let i = 0; i < length; i++)
      if ((flags[room[i]] & (IS_LIVE | IS_UNSORTED)) === IS_LIVE) room[count++] = room[i];
    return count;
  }

  /** Among the first `end` of the sorted. */
  private placeFor(slot: number, end: number): number {
    let [low, high] = [0, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(slot, this.room[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
