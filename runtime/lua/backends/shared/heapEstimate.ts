import { Coroutine } from "../../machine/coroutine";
import { Table } from "../../machine/table";
import { type AllocationObserver, budget } from "../../values/budget";
import { CData, type LuaValue } from "../../values/values";

/** One new value in this many stands for all. A prime, to fit no loop. */
const VALUES_PER_SAMPLE = 1021;
/** After this much has been stored or made, the next table is taken to be among the large ones. */
const BYTES_PER_LOOK = 1 << 16;
/** So that one value which happens to be large does not pass for a thousand such. */
const MAX_SAMPLE_BYTES = 1 << 16;

/** About what V8 takes, in bytes. */
const SIZE = { value: 64, coroutine: 512, item: 8, field: 16, entry: 64, string: 16 };
/** From this length, a string that is met again is not counted again. */
const SHARED_LENGTH = 128;
const PROBES = 64;

interface Sample {
  value: WeakRef<object>;
  /** Garbage of the same age. Until that is gone, the collector has not judged the value either. */
  witness: WeakRef<object>;
  /** How many values it stands for. */
  weight: number;
}

/**
 * Estimates the memory that scripts hold, for a host that cannot measure its heap. It follows a sample of all
 * values and the large ones themselves, and sees which of them the collector leaves.
 */
export class HeapEstimate implements AllocationObserver {
  private samples: Sample[] = [];
  private readonly followed = new WeakSet<object>();
  private valuesUntilSample = VALUES_PER_SAMPLE;
  private bytesUntilLook = BYTES_PER_LOOK;

  /** It observes every script engine of the thread, in place of any other estimate. */
  start(): void {
    budget.observer = this;
  }

  stop(): void {
    if (budget.observer === this) budget.observer = undefined;
    this.samples = [];
  }

  noteBytes(bytes: number): void {
    this.bytesUntilLook -= bytes;
  }

  noteValue(value: object): void {
    // Large C data and the holder of a long string are made just after their bytes were counted.
    if (this.bytesUntilLook < 0) this.followLarge(value);
    else if (--this.valuesUntilSample === 0) {
      this.valuesUntilSample = VALUES_PER_SAMPLE;
      this.follow(value, VALUES_PER_SAMPLE);
    }
  }

  noteStore(table: object, value: unknown): void {
    this.bytesUntilLook -= SIZE.field + (typeof value === "string" ? value.length : 0);
    if (this.bytesUntilLook >= 0) return;
    this.followLarge(table);
    if (value instanceof Table) this.followLarge(value);
  }

  /**
   * In bytes; it stops counting past `limit`. Call it just after a full collection: before one, old
   * garbage counts too, and looking at a value during one keeps it alive.
   */
  measure(limit: number): number {
    const seenStrings = new Set<string>();
    let total = 0;
    this.samples = this.samples.filter(({ value, witness, weight }) => {
      if (total > limit || witness.deref()) return true;
      const held = value.deref();
      if (!held || (weight > 1 && this.followed.has(held))) return false;
      const size = sizeOf(held, seenStrings, limit);
      total += weight > 1 ? weight * Math.min(size, MAX_SAMPLE_BYTES) : size;
      return true;
    });
    return total;
  }

  private followLarge(value: object): void {
    this.bytesUntilLook = BYTES_PER_LOOK;
    if (this.followed.has(value)) return;
    this.followed.add(value);
    this.follow(value, 1);
  }

  private follow(value: object, weight: number): void {
    this.samples.push({ value: new WeakRef(value), witness: new WeakRef({}), weight });
  }
}

/** With its strings, but without the other values that it holds. */
function sizeOf(value: object, seenStrings: Set<string>, limit: number): number {
  if (value instanceof Coroutine) return SIZE.coroutine;
  if (value instanceof CData) return SIZE.value + value.byteLength;
  if (!(value instanceof Table)) return SIZE.value;

  const { $items: items = [], $fields: fields = {}, hash, sparse } = value;
  const names = Object.keys(fields);
  const parts = [hash, sparse].flatMap((part) => part?.contents ?? []);
  const lists = [items, [value.get(0)], ...parts.map(({ run }) => run)];
  let size = SIZE.value + items.length * SIZE.item + names.length * SIZE.field;
  for (const { run, entries } of parts) size += run.length * SIZE.item + entries.length * SIZE.entry;
  const add = (held: LuaValue): void => {
    if (typeof held === "string" && size <= limit) size += sizeOfString(held, seenStrings);
  };
  for (const list of lists) if (mayHoldStrings(list)) list.forEach(add);
  for (const name of names) [name, fields[name]].forEach(add);
  for (const { entries } of parts) for (const entry of entries) [entry.key, entry.value].forEach(add);
  return size;
}

/** Judged by a few items, as reading every one of a long list of numbers would hold the game up. */
function mayHoldStrings(list: readonly LuaValue[]): boolean {
  const stride = Math.ceil(list.length / PROBES) | 1;
  for (let i = 0; i < list.length; i += stride) if (typeof list.at(i) === "string") return true;
  return false;
}

function sizeOfString(text: string, seen: Set<string>): number {
  if (text.length < SHARED_LENGTH) return SIZE.string + text.length;
  // By its ends, since V8 hashes a very long string by its length alone.
  const mark = `${text.length}:${text.slice(0, SHARED_LENGTH / 2)}${text.slice(-SHARED_LENGTH / 2)}`;
  return seen.size < seen.add(mark).size ? SIZE.string + text.length : 0;
}
