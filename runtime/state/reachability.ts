import { Contents, defineLayout, isObject, type Layout, layoutOf, MAP } from "./layouts";

/** About what V8 takes, in bytes. */
const SIZE = { object: 40, value: 8, string: 16 };
/** From this length, a string that is met again is not counted again. A shorter one is likely a constant. */
const LONG_STRING = 32;

/** A `WeakMap` that snapshots can list. An entry goes in the first collection that does not reach its key. */
export class WeakStateMap<Key extends object, Value> extends Map<Key, Value> {}

defineLayout<WeakStateMap<object, unknown>>(WeakStateMap, {
  ...MAP,
  hold: () => true,
  sweep(map, isGone) {
    for (const key of map.keys()) if (isGone(key)) map.delete(key);
  },
});

/** Finds what can be reached without a weak reference. Unlike JavaScript's collector, it answers alike in every run. */
export class Reachability {
  /** About how much memory the reached objects take. */
  bytes = 0;
  readonly reached = new Set<object>();
  private readonly weakHolders: [object, Layout<object>][] = [];
  private readonly strings = new Set<string>();

  /** Adds all that these objects keep alive. */
  mark(roots: readonly object[]): this {
    let pending = [...roots];
    do this.trace(pending);
    while ((pending = this.valuesOfReachedKeys()).length > 0);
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
    for (let object; (object = pending.pop()) !== undefined;) {
      if (reached.size === reached.add(object).size) continue;
      const layout = layoutOf(object);
      out.count = 0;
      if (layout.hold === undefined) layout.read(object, out);
      else if (layout.hold(object, out)) this.weakHolders.push([object, layout]);
      this.bytes += SIZE.object + out.count * SIZE.value + (layout.extraBytes?.(object) ?? 0);
      if (ArrayBuffer.isView(object)) this.bytes += object.byteLength;
      for (let i = 0; i < out.count; i++) {
        const value = out.values[i];
        if (isObject(value)) pending.push(value);
        else if (typeof value === "string" && value.length >= LONG_STRING) this.countString(value);
      }
    }
  }

  private countString(text: string): void {
    // By its ends, since V8 hashes a very long string by its length alone.
    const mark = `${text.length}:${text.slice(0, LONG_STRING)}${text.slice(-LONG_STRING)}`;
    if (this.strings.size < this.strings.add(mark).size) this.bytes += SIZE.string + text.length;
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
