import { countWork, ITEM_SIZE } from "../values/budget";
import { beforeNewItem, beforeNewKey } from "./growth";
import { type Returned, two } from "./results";
import type { Value } from "./value";

interface Entry {
  readonly key: number;
  value: Value;
}

const MIN_SWEEP_SIZE = 16;
/** Sorting by insertion is quicker for a short list, and for a few new entries in a long one. */
const SHORT_LIST = 128;
const FEW_ENTRIES = 8;

/**
 * The positive integer keys that lie beyond a table's items, traversed in ascending order.
 *
 * While the keys come one after another, as in a list from 2 or in a queue, their values are kept in an array:
 * the run. The entries have higher keys, and are sorted only when a traversal needs them.
 */
export class SparseItems {
  private run: Value[] = [];
  private runStart = 0;
  private entries: Entry[] = [];
  private byKey: Map<number, Entry> | undefined = undefined;
  /** How many of the entries, from the first, are in order. */
  private sortedCount = 0;
  /** Of the entry that a traversal took last. */
  private lastPosition = 0;
  private sweepAt = MIN_SWEEP_SIZE;

  /** With the cleared ones, which take room too. */
  get contents(): { run: readonly Value[]; entries: readonly Entry[] } {
    return { run: this.run, entries: this.entries };
  }

  get(key: number): Value {
    return this.isInRun(key) ? this.run[key - this.runStart] : this.byKey?.get(key)?.value;
  }

  set(key: number, value: Value): void {
    if (this.isInRun(key)) {
      this.run[key - this.runStart] = value;
      return;
    }
    const entry = this.byKey?.get(key);
    if (entry !== undefined) entry.value = value;
    else if (value !== undefined) this.add(key | 0, value);
  }

  /** Moves the keys that continue a list to its end. */
  continueList(items: Value[]): void {
    const { length } = items;
    for (let value; (value = this.get(items.length + 1)) !== undefined;)
      this.set(items.push(value), undefined);
    if (items.length - length >= this.sweepAt / 4) this.sweep();
  }

  /** The lowest key above one that has a value, and that value. */
  pairAfter(key: number): Returned | null {
    const { run, runStart, entries } = this;
    for (let i = Math.max(key + 1 - runStart, 0); i < run.length; i++)
      if (run[i] !== undefined) return two(runStart + i, run[i]);
    if (this.sortedCount < entries.length) this.sort();
    const isNext = this.lastPosition < entries.length && entries[this.lastPosition].key === key;
    for (let i = isNext ? this.lastPosition + 1 : this.positionAfter(key); i < entries.length; i++) {
      if (entries[i].value === undefined) continue;
      this.lastPosition = i;
      return two(entries[i].key, entries[i].value);
    }
    return null;
  }

  private isInRun(key: number): boolean {
    return key >= this.runStart && key - this.runStart < this.run.length;
  }

  private add(key: number, value: Value): void {
    if (this.run.length + this.entries.length >= this.sweepAt) this.sweep();
    if (this.run.length === 0) this.runStart = key;
    if (this.entries.length === 0 && key === this.runStart + this.run.length) {
      beforeNewItem(this.run.length);
      this.run.push(value);
      return;
    }
    if (key < this.runStart) this.dissolveRun();
    beforeNewKey(this.entries.length);
    const entry = { key, value };
    this.entries.push(entry);
    (this.byKey ??= new Map()).set(key, entry);
  }

  private sort(): void {
    const { entries } = this;
    countWork(entries.length * ITEM_SIZE);
    if (entries.length > SHORT_LIST && entries.length - this.sortedCount > FEW_ENTRIES)
      this.sortedCount = entries.sort((a, b) => a.key - b.key).length;
    for (; this.sortedCount < entries.length; this.sortedCount++) {
      const entry = entries[this.sortedCount];
      let position = this.sortedCount;
      for (; position > 0 && entries[position - 1].key > entry.key; position--)
        entries[position] = entries[position - 1];
      entries[position] = entry;
    }
  }

  private positionAfter(key: number): number {
    let low = 0;
    let high = this.sortedCount;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries[middle].key <= key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private dissolveRun(): void {
    const dissolved = this.run.map((value, i) => ({ key: this.runStart + i, value }));
    for (const entry of dissolved) (this.byKey ??= new Map()).set(entry.key, entry);
    this.run = [];
    this.entries = dissolved.concat(this.entries);
    this.sortedCount += dissolved.length;
  }

  /** Drops the cleared keys. */
  private sweep(): void {
    const firstLive = this.run.findIndex((value) => value !== undefined);
    this.runStart += this.run.splice(0, firstLive < 0 ? this.run.length : firstLive).length;
    if (this.run.includes(undefined)) this.dissolveRun();
    const { entries, sortedCount } = this;
    this.entries = entries.filter(({ value }) => value !== undefined);
    if (this.entries.length === 0) this.byKey = undefined;
    entries.forEach(({ key, value }, position) => {
      if (value !== undefined) return;
      this.byKey?.delete(key);
      if (position < sortedCount) this.sortedCount--;
    });
    this.sweepAt = Math.max(MIN_SWEEP_SIZE, 2 * (this.run.length + this.entries.length));
  }
}
