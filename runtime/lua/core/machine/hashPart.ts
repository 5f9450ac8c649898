import type { Value } from "./value";

export interface Entry {
  readonly key: Value;
  value: Value;
  /** Its place in the order of traversal, or `UNLISTED` if it has never had a value. */
  position: number;
}

const UNLISTED = -1;
const MIN_SWEEP_SIZE = 16;

/**
 * A table's keys that are neither items nor fields, in order of insertion. A cleared entry stays until
 * a later insertion sweeps it away, so that `next` can go on from it.
 */
export class HashPart {
  private readonly byKey = new Map<Value, Entry>();
  private entries: Entry[] = [];
  private sweepAt = MIN_SWEEP_SIZE;

  /** @param isPinned whether generated code holds on to entries, which therefore are never swept */
  constructor(readonly isPinned: boolean) {}

  get(key: Value): Value {
    return this.byKey.get(key)?.value;
  }

  set(key: Value, value: Value): void {
    const entry = value === undefined ? this.byKey.get(key) : this.entry(key);
    if (entry === undefined) return;
    entry.value = value;
    if (entry.position !== UNLISTED || value === undefined) return;
    if (this.entries.length >= this.sweepAt && !this.isPinned) this.sweep();
    entry.position = this.entries.push(entry) - 1;
  }

  /** Removes every trace of a key that has moved to the items. */
  forget(key: Value): void {
    const entry = this.byKey.get(key);
    if (entry === undefined) return;
    entry.value = undefined;
    this.byKey.delete(key);
  }

  entry(key: Value): Entry {
    let entry = this.byKey.get(key);
    if (entry === undefined) {
      entry = { key: key === 0 ? 0 : key, value: undefined, position: UNLISTED };
      this.byKey.set(key, entry);
    }
    return entry;
  }

  positionOf(key: Value): number | undefined {
    const position = this.byKey.get(key)?.position;
    return position === UNLISTED ? undefined : position;
  }

  /** The first entry with a value, at or after a position. */
  entryFrom(position: number): Entry | undefined {
    const { entries } = this;
    for (let i = position; i < entries.length; i++) if (entries[i].value !== undefined) return entries[i];
    return undefined;
  }

  private sweep(): void {
    const live: Entry[] = [];
    for (const entry of this.entries) {
      if (entry.value !== undefined) entry.position = live.push(entry) - 1;
      else if (this.byKey.get(entry.key) === entry) this.byKey.delete(entry.key);
    }
    this.entries = live;
    this.sweepAt = Math.max(MIN_SWEEP_SIZE, 2 * live.length);
  }
}
