import { beforeNewItem, beforeNewKey } from "./growth";
import { one, type Returned, two } from "./results";
import type { Value } from "./value";

export interface Entry {
  readonly key: Value;
  value: Value;
  /** Its place among the entries, or `UNLISTED` if it has never had a value. */
  position: number;
}

const UNLISTED = -1;
const MIN_SWEEP_SIZE = 16;

/**
 * A table's keys that are neither items nor fields, in order of insertion. A cleared key keeps its place until
 * a later insertion sweeps it away, so that `next` can go on from it.
 *
 * While the keys come as consecutive negative integers, as in a grid around 0, their values are kept in
 * an array: the run. The entries follow it.
 */
export class HashPart {
  private run: Value[] = [];
  private runStart = 0;
  private entries: Entry[] = [];
  private byKey: Map<Value, Entry> | undefined = undefined;
  private sweepAt = MIN_SWEEP_SIZE;
  /** No position before this has a value, so a traversal can start here. */
  private firstFilled = 0;

  /** @param isPinned whether generated code holds on to entries, which therefore are never swept */
  constructor(readonly isPinned: boolean) {}

  /** With the cleared ones, which take room too. */
  get contents(): { run: readonly Value[]; entries: readonly Entry[] } {
    return { run: this.run, entries: this.entries };
  }

  get(key: Value): Value {
    return this.isInRun(key) ? this.run[key - this.runStart] : this.byKey?.get(key)?.value;
  }

  set(key: Value, value: Value): void {
    if (this.firstFilled > 0 && value !== undefined)
      this.firstFilled = Math.min(this.firstFilled, this.positionOf(key) ?? Infinity);
    if (this.isInRun(key)) this.run[key - this.runStart] = value;
    else this.setOutsideRun(key, value);
  }

  /** Not for a key of the run. */
  entry(key: Value): Entry {
    let entry = this.byKey?.get(key);
    if (entry === undefined) {
      entry = { key: key === 0 ? 0 : key, value: undefined, position: UNLISTED };
      (this.byKey ??= new Map()).set(key, entry);
    }
    return entry;
  }

  positionOf(key: Value): number | undefined {
    if (this.isInRun(key)) return key - this.runStart;
    const position = this.byKey?.get(key)?.position ?? UNLISTED;
    return position === UNLISTED ? undefined : this.run.length + position;
  }

  /** The first key with a value, at or after a position, and that value. */
  pairFrom(position: number): Returned {
    const { run, entries } = this;
    const end = run.length + entries.length;
    let i = Math.max(position, this.firstFilled);
    while (i < end && (i < run.length ? run[i] : entries[i - run.length].value) === undefined) i++;
    if (position === 0) this.firstFilled = i;
    if (i >= end) return one(undefined);
    if (i < run.length) return two(this.runStart + i, run[i]);
    const { key, value } = entries[i - run.length];
    return two(key, value);
  }

  /** For a restore. It takes keys and values in turn, and keeps the entries that generated code may hold. */
  replaceEntries(pairs: readonly Value[]): void {
    if (!this.isPinned) this.byKey = undefined;
    for (const entry of this.byKey?.values() ?? []) [entry.value, entry.position] = [undefined, UNLISTED];
    this.entries = [];
    for (let i = 0; i < pairs.length; i += 2) {
      const entry = this.entry(pairs[i]);
      entry.value = pairs[i + 1];
      entry.position = this.entries.push(entry) - 1;
    }
  }

  private isInRun(key: Value): key is number {
    return isInteger(key) && key >= this.runStart && key - this.runStart < this.run.length;
  }

  private setOutsideRun(key: Value, value: Value): void {
    const known = this.byKey?.get(key);
    if (known !== undefined) known.value = value;
    if (value === undefined || (known !== undefined && known.position !== UNLISTED)) return;
    if (this.run.length + this.entries.length >= this.sweepAt && !this.isPinned) this.sweep();
    if (this.entries.length === 0 && isInteger(key) && this.extendRun(key, value)) return;
    beforeNewKey(this.entries.length);
    const entry = known ?? { key: key === 0 ? 0 : key, value, position: UNLISTED };
    entry.position = this.entries.push(entry) - 1;
    (this.byKey ??= new Map()).set(key, entry);
  }

  private extendRun(key: number, value: Value): boolean {
    if (this.run.length === 0) this.runStart = key | 0;
    else if (key !== this.runStart + this.run.length) return false;
    beforeNewItem(this.run.length);
    this.run.push(value);
    return true;
  }

  private dissolveRun(): void {
    const dissolved = this.run.map((value, i) => Object.assign(this.entry(this.runStart + i), { value }));
    this.run = [];
    this.entries = dissolved.concat(this.entries);
    this.entries.forEach((entry, i) => (entry.position = i));
  }

  private sweep(): void {
    this.firstFilled = 0;
    this.trimRun();
    if (this.run.includes(undefined)) this.dissolveRun();
    const live: Entry[] = [];
    for (const entry of this.entries) {
      if (entry.value !== undefined) entry.position = live.push(entry) - 1;
      else this.byKey?.delete(entry.key);
    }
    this.entries = live;
    this.sweepAt = Math.max(MIN_SWEEP_SIZE, 2 * (this.run.length + live.length));
  }

  private trimRun(): void {
    let cleared = 0;
    while (cleared < this.run.length && this.run[cleared] === undefined) cleared++;
    this.run.splice(0, cleared);
    this.runStart += cleared;
  }
}

function isInteger(key: Value): key is number {
  return typeof key === "number" && (key | 0) === key;
}
