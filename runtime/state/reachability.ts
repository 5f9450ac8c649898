import { Contents, defineLayout, isObject, type Layout, layoutOf, MAP } from "./layouts";

/** About what V8 takes, in bytes. */
const SIZE = { object: 64, value: 8, string: 32, shortString: 12 };
/** From this length, a string that is met again is not counted again. A shorter one is often a shared constant. */
const LONG_STRING = 32;
/** V8 hashes a longer string by its length alone. */
const MAX_HASHED_LENGTH = 16383;

/** A `WeakMap` that snapshots can list. An entry goes in the first collection that does not reach its key. */
export class WeakStateMap<Key extends object, Value> extends Map<Key, Value> {}

defineLayout<WeakStateMap<object, unknown>>(WeakStateMap, {
  ...MAP,
  hold: () => true,
  sweep(map, isGone) {
    for (const key of map.keys()) if (isGone(key)) map.delete(key);
  },
});

export interface ReachabilityOptions {
  /** With this, the walk counts memory, and ends early once it has counted this much. */
  maxBytes?: number;
  /** Whether only a `WeakStateMap` is weak. */
  keepsWeakEntries?: boolean;
}

/** Finds what can be reached without a weak reference. Unlike JavaScript's collector, it answers alike in every run. */
export class Reachability {
  /** About how much memory the reached objects take. */
  bytes = 0;
  readonly reached = new Set<object>();
  private readonly weakHolders: [object, Layout<object>][] = [];
  private readonly strings = new Set<string>();

  constructor(private readonly options: ReachabilityOptions = {}) {}

  /** Adds all that these objects keep alive. */
  mark(roots: readonly object[]): this {
    let pending = [...roots];
    do this.trace(pending);
    while (pending.length === 0 && (pending = this.valuesOfReachedKeys()).length > 0);
    return this;
  }

  /**
   * Has each weak container drop what was not reached.
   * @param finalised objects that are dropped as values, but stay as keys so that a finaliser can look them up
   */
  sweep(finalised: ReadonlySet<unknown>): void {
    const isGone = (value: unknown): boolean => isObject(value) && !this.reached.has(value);
    for (const [holder, layout] of this.weakHolders) layout.sweep?.(holder, isGone, finalised);
  }

  private trace(pending: object[]): void {
    const { reached } = this;
    const out = new Contents();
    const { maxBytes, keepsWeakEntries } = this.options;
    for (let object; this.bytes <= (maxBytes ?? 0) && (object = pending.pop()) !== undefined;) {
      if (reached.size === reached.add(object).size) continue;
      const layout = layoutOf(object);
      out.count = 0;
      if (layout.hold === undefined) layout.read(object, out);
      else if (layout.hold(object, out)) {
        if (keepsWeakEntries && !(object instanceof WeakStateMap)) layout.read(object, out);
        else this.weakHolders.push([object, layout]);
      }
      if (maxBytes !== undefined) this.count(object, out);
      for (let i = 0; i < out.count; i++) {
        const value = out.values[i];
        if (isObject(value)) pending.push(value);
      }
    }
  }

  private count(object: object, { values, count }: Contents): void {
    const length = Array.isArray(object) ? object.length : count;
    this.bytes += SIZE.object + length * SIZE.value + (ArrayBuffer.isView(object) ? object.byteLength : 0);
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (typeof value === "string") this.bytes += this.sizeOfString(value);
    }
  }

  private sizeOfString(text: string): number {
    if (text.length < LONG_STRING) return SIZE.shortString;
    const mark =
      text.length <= MAX_HASHED_LENGTH ? text : `${text.length}:${text.slice(0, 256)}${text.slice(-256)}`;
    return this.strings.size < this.strings.add(mark).size ? SIZE.string + text.length : 0;
  }

  private valuesOfReachedKeys(): object[] {
    const values: object[] = [];
    for (const [holder] of this.weakHolders) {
      if (!(holder instanceof WeakStateMap)) continue;
      for (const [key, value] of holder)
        if (isObject(value) && this.reached.has(key) && !this.reached.has(value)) values.push(value);
    }
    return values;
  }
}

/** About how many bytes a root keeps alive. It stops counting past `maxBytes`. */
export function measureMemory(root: object, maxBytes = Infinity): number {
  return new Reachability({ maxBytes }).mark([root]).bytes;
}
