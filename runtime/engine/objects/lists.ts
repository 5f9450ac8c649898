import type { GameObject } from "./gameObject";
import { type Links, NO_SLOT, type Slots } from "./slots";

/** Linked as in the real engine: what a pass reaches after a callback has changed a list depends on it. */
export class ObjectList {
  firstSlot = NO_SLOT;
  private lastSlot = NO_SLOT;

  constructor(
    private readonly slots: Slots,
    private readonly links: Links,
  ) {}

  get first(): GameObject | undefined {
    return this.slots.objectIn(this.firstSlot);
  }

  get last(): GameObject | undefined {
    return this.slots.objectIn(this.lastSlot);
  }

  append({ slot }: GameObject): void {
    this.insertAfter(this.lastSlot, slot);
  }

  /** For the flavours that keep a group in order of creation. */
  insertByAge({ slot, serial }: GameObject): void {
    let before = this.lastSlot;
    while (before !== NO_SLOT && this.slots.objects[before].serial > serial)
      before = this.links.previous[before];
    this.insertAfter(before, slot);
  }

  remove({ slot }: GameObject): void {
    const { next, previous } = this.links;
    this.join(previous[slot], next[slot]);
    previous[slot] = next[slot] = NO_SLOT;
  }

  /** Follows a change of slots. */
  renumber(newSlotOf: (slot: number) => number): void {
    this.firstSlot = newSlotOf(this.firstSlot);
    this.lastSlot = newSlotOf(this.lastSlot);
  }

  private insertAfter(before: number, slot: number): void {
    const after = before === NO_SLOT ? this.firstSlot : this.links.next[before];
    this.join(before, slot);
    this.join(slot, after);
  }

  private join(before: number, after: number): void {
    if (before === NO_SLOT) this.firstSlot = after;
    else this.links.next[before] = after;
    if (after === NO_SLOT) this.lastSlot = before;
    else this.links.previous[after] = before;
  }
}
